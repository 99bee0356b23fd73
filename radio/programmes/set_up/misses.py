"""When a question before the game has gone unanswered, and he needs telling what would work."""

from radio.heard import Heard
from radio.language.phrasebook import Phrasebook
from radio.language.verbs import Trait
from radio.session.events import Typed
from radio.session.programme import ProgrammeEvent, Quiet, Refused, Utterance, View

HESITATION = 20.0  # seconds of silence, after which he is helped once
LONGEST_ANSWER = 4.0  # seconds; more is talk among the players
MOST_HELP = 3  # times running, or a chattering room would be answered for ever
LULL = 8.0  # seconds that it then lets pass, and twice as long each time


def is_unclear(heard: Heard, words: str, book: Phrasebook) -> bool:
    """The question's own help serves better than "Did you say...?", unless it may be a stop."""
    return not heard.sure and book.verb(words) not in ("", *Trait.URGENT)


def needs_help(event: ProgrammeEvent, view: View, misses: int) -> bool:
    match event:
        case Refused() | Typed():
            return True
        case Quiet():
            return not (misses or view.input_ended)
        case Utterance(Heard(start, end)) if event.ignored or event.passed_on:
            wait = LULL * 2 ** (misses - MOST_HELP) if misses >= MOST_HELP else 0.0
            return start >= view.quiet_since + wait and end - start <= LONGEST_ANSWER
    return False
