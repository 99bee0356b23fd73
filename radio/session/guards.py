"""What the ears listen for, with the call sign that a loud hall may put before each command."""

from collections.abc import Sequence

from radio.language.grammar import Grammar
from radio.language.intent_reader import IntentReader
from radio.language.normalise import normal
from radio.language.phrasebook import Phrasebook
from radio.language.verbs import Trait
from radio.session.actions import Expect
from radio.session.hosting import Hosting


def call_sign_prefix(call_sign: str) -> str:
    return f"{normal(call_sign)} " if call_sign else ""


class Guards:
    def __init__(self, book: Phrasebook, call_sign: str) -> None:
        self._safety = book.phrases(["cut"])  # which never needs the call sign
        self._book = book
        self._prefix = call_sign_prefix(call_sign)

    def expect(
        self,
        verbs: Sequence[str],
        paraphrases: IntentReader | None = None,
        hosting: Hosting | None = None,
    ) -> Expect:
        book, prefix = self._book, self._prefix
        in_a_turn = hosting and hosting.awaits_a_sign_off
        if hosting:
            verbs = hosting.taught(verbs)
            paraphrases = paraphrases if hosting.reworded or hosting.operators else None
        verbs = [verb for verb in verbs if verb not in Trait.UNLISTED]
        urgent = book.phrases(verb for verb in verbs if verb in Trait.URGENT)
        grammar = Grammar(
            [prefix + phrase for phrase in book.phrases(verbs)],
            {prefix + head: words for head, words in book.tails(verbs).items()},
            list(dict.fromkeys([*(prefix + phrase for phrase in urgent), *self._safety])),
            self._safety,
            book.vocabulary.paraphrases.turn_primers if in_a_turn else (),
        )
        return Expect(
            grammar,
            paraphrases if paraphrases and paraphrases.is_worth_a_second_hearing else None,
            # While they only perform, a known player's talk need not be heard twice.
            anyone=bool(hosting and (hosting.reworded or not hosting.operators)),
        )

    def bare(self, words: str) -> str:
        """The words without the call sign."""
        return words if self._book.parse(words) else words.removeprefix(self._prefix)
