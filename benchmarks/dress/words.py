"""What the people at the dress rehearsal say."""

import re
from dataclasses import dataclass
from functools import cache
from random import Random

from radio.game import Command
from radio.game.state import CODES
from radio.language.normalise import normal
from radio.language.phrasebook import Phrasebook
from radio.packs import load_pack

COMPANY = CODES[:4]
STUMBLES = (
    "bravo takes, no, wait",
    "trade with, hang on",
    "where is my torch",
    "let me see the card",
)
NEAR_MISSES = (
    *("And then it was over.", "Get out!", "We were out of ammo.", "I would trade anything."),
    *("Over there.", "Look out!", "Bravo, over.", "He takes it badly.", "That is my memento."),
)
SOUNDING_OFF = ("Present, and still dead, Sergeant.", "Here, Sergeant, what is left of me.")
# With no operator: parts of a story that must not end it, and endings that must.
ASIDES = (
    *("And then it was over.", "We went over the top at dawn.", "I read it over and over."),
    *("Get out, he said.", "The cart turned over.", "Hold on a moment, I told her."),
)
ENDINGS = (
    *("So it has to be mine. Over.", "That is all I remember, over."),
    *("My mother kept it on the shelf. Over.", "I would know it anywhere. Over and out."),
)
QUESTIONS = ("What was his name?", "Did you ever see him again?", "Is that a true story?")

# Half of all commands are given in one of these. They were written with the templates in sight.
_LOOSELY = {
    "transmit": ("Okay, transmit.", "Next story, please.", "Let's have another transmission."),
    "memento": ("Right, show the memento.", "No more questions."),
    "takes": ("{soldier} gets {memento}.", "Give {memento} to {soldier}."),
    "gets_it": ("{soldier} wins.", "It goes to {soldier}.", "Okay, {soldier} gets it."),
    "trade_giving": ("He trades with {soldier}, giving {signal}.",),
    "trade_with": ("I'll trade with {soldier}.", "I'm swapping with {soldier}.", "{soldier}."),
    "no_trade": ("No deal.", "There are no offers.", "No trade this time."),
    "is_it": ("{soldier} is the scapegoat.", "The scapegoat is {soldier}."),
    "guessed_right": ("He guessed right.", "He got it right."),
    "guessed_wrong": ("He guessed wrong.", "Wrong guess."),
    "correction": ("Undo that.", "Sorry, correction."),
    "going_out": ("Okay, I'm going out.", "I'm leaving the room."),
    "back": ("Right, I'm back.",),
}


@dataclass(frozen=True)
class Order:
    """One command. After a miss it is given in the `taught` words."""

    words: str
    taught: str
    heard_as: tuple[str, ...]  # the `text` of any `heard` event that is right


@cache
def book() -> Phrasebook:
    return Phrasebook(load_pack().vocabulary, COMPANY)


def called(text: str) -> str:
    """Piper garbles a lone word unless it is an exclamation."""
    return re.sub(r"(^|\. )(\w+)\.?$", r"\1\2!", text)


def exactly(text: str) -> Order:
    return Order(text, text, (normal(text),))


def order(command: Command, rng: Random, memento: str = "") -> Order:
    """An award's command has both the card's number and its Code."""
    forms = [command]
    if command.verb == "takes":
        forms.insert(0, Command("takes", command.soldier, command.signal))
    elif command.verb == "gets_it":
        forms.append(Command("takes", command.soldier, number=command.number))
    elif command.verb == "trade_with":
        forms.append(Command("answer", command.soldier))
    taught = [book().word(form) for form in forms]
    heard_as = [*map(normal, taught), *["i am back"] * (command.verb == "back")]
    words = rng.choice(_LOOSELY.get(command.verb, taught[:1])) if rng.random() < 0.5 else taught[0]
    values = {"soldier": command.soldier.title(), "signal": command.signal.title()}
    the_memento = " ".join(["the", *memento.split()[1:]])
    return Order(words.format(**values, memento=the_memento), taught[0], tuple(heard_as))
