"""What the questions before a game share: their words, and when to help with an answer."""

from collections.abc import Sequence

from radio.heard import Heard
from radio.language.answers.phrases import with_answers
from radio.language.phrasebook import Phrasebook
from radio.language.verbs import Trait
from radio.packs import Pack
from radio.session.events import Typed
from radio.session.programme import ProgrammeEvent, Quiet, Refused, Utterance, View
from radio.session.script import Script

HESITATION = 20.0  # seconds of silence, after which he is helped once
LONGEST_ANSWER = 4.0  # seconds; more is talk among the players
MOST_HELP = 3  # times running, or a chattering room would be answered for ever
BETWEEN_HELP = 8.0  # seconds that it then lets pass, and twice as long each time


def set_up_script(pack: Pack, codes: Sequence[str] = (), call_sign: str = "") -> Script:
    """A script that knows the answers, and speaks of answers where a game speaks of commands."""
    script = Script(pack, codes, 0, call_sign, Phrasebook(with_answers(pack.vocabulary), codes))
    misses = "not_a_command", "refuse_not_now"
    script.wording.instead = dict.fromkeys(misses, "set_up_not_an_answer")
    return script


def is_unclear(heard: Heard, words: str, book: Phrasebook) -> bool:
    """Whether it is a guess, and no stop. The question's help beats "Did you say...?" then."""
    return not heard.sure and book.verb(words) not in ("", *Trait.URGENT)


def needs_help(event: ProgrammeEvent, view: View, misses: int) -> bool:
    """Whether the event shows that he needs telling what would work."""
    match event:
        case Refused() | Typed():
            return True
        case Quiet():
            return not (misses or view.input_ended)
        case Utterance(Heard(start, end)) if event.ignored or event.passed_on:
            wait = BETWEEN_HELP * 2 ** (misses - MOST_HELP) if misses >= MOST_HELP else 0.0
            return start >= view.quiet_since + wait and end - start <= LONGEST_ANSWER
    return False
