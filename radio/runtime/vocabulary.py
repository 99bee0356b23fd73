"""Whether the recogniser has every word that the game listens for."""

from typing import TYPE_CHECKING

from radio.screen_words import _
from radio.session.script import Script

if TYPE_CHECKING:
    from radio.hearing import Listener

MOST_NAMED = 8  # words. A model for another language lacks them all.


def unknown_words(listener: "Listener", script: Script, call_sign: str) -> list[str]:
    """The first few that it lacks, of the call sign, the Codes and the words of every command."""
    book, verbs = script.book, script.book.vocabulary.commands
    words = " ".join([*book.phrases(verbs), *book.tails(verbs)]).split()
    wanted = dict.fromkeys(filter(None, [call_sign, *script.codes, *words]))
    return listener.unhearable(list(wanted))[:MOST_NAMED]


def vocabulary_notes(listener: "Listener", script: Script, call_sign: str) -> list[str]:
    """What to tell the operator before a game. With nothing lacking, there is nothing."""
    notes = []
    if unknown := unknown_words(listener, script, call_sign):
        notes.append(
            _(
                "These ears cannot hear {words}; "
                "type any command with such a word, or use --ears whisper.",
                words=", ".join(unknown),
            )
        )
    stops = script.book.phrases(["cut"])
    if listener.unhearable(stops) == stops:
        notes.append(
            _('They cannot hear "{words}", so nobody can stop the game by voice.', words=stops[0])
        )
    return notes
