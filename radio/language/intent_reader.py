"""What a sentence in the operator's own words means, at one point of a game.

The parser says which command the words fit. The rules here say whether he gave it as an order:
he may have taken it back or only asked about it, and a stop is ended by very few sentences.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import cycle, pairwise

from radio.game import Command
from radio.language.extraction import CommandExtractor, breaks_in, clauses_of
from radio.language.normalise import Words, contains, letters, normal, without_accents, words_of
from radio.language.parser import Intent, Parser
from radio.language.phrasebook import ASK
from radio.language.places import ASKED, CUT, SET_UP, STOPPED, Situation
from radio.language.repairs import Entities, Repair, RepairFinder
from radio.language.verbs import Trait
from radio.language.vocabulary import UNCLEAR, Vocabulary

MOST_WORDS = 24
NEVER_UNDONE = (*Trait.HARMLESS, "resume", "correction", "affirm")  # by a correction


class IntentReader:
    def __init__(
        self,
        vocabulary: Vocabulary,
        codes: Sequence[str],
        situation: Situation,
        call_sign: str = "",
    ) -> None:
        self._vocabulary, self._codes, self.situation = vocabulary, codes, situation
        self._call_sign, self._known = normal(call_sign), vocabulary.paraphrases
        known, names = self._known, " ".join(name for _, name in situation.mementos)
        called = vocabulary.names_of(codes)
        self._entities = entities = Entities(
            codes=frozenset(
                normal(said) + end for _, said in called for end in ("", *known.endings)
            ),
            numbers=frozenset(known.numbers[1:]),
            objects=frozenset(known.content(words_of(names))),
        )
        self._parser = Parser(vocabulary, codes, situation, self._call_sign)
        self._repairs = repairs = RepairFinder(known, entities, self._parser)
        self._extractor = CommandExtractor(known, entities, repairs, self._fit_if_live, self.admits)

    @property
    def is_worth_a_second_hearing(self) -> bool:
        """Whether the listener has anything to look for besides the taught phrases."""
        return bool(self._known.wordings or self._known.fillers or STOPPED in self.situation.places)

    def intent(self, text: str) -> Intent | None:
        """The command that the whole of `text` gives."""
        intent = self._fit(words_of(text))
        return self.as_an_order(text, intent) if intent else None

    def as_an_order(self, text: str, intent: Intent) -> Intent | None:
        """The intent that `text` has been found to have, as far as it may be obeyed."""
        verb, places = intent.command.verb, self.situation.places
        if verb in Trait.HARMLESS or verb == UNCLEAR or SET_UP in places:
            return intent
        if self._would_end_a_stop(verb):
            return intent if self._may_end_a_stop(text, verb) else None
        if ASK in text or (self._is_a_question(text) and not self._is_a_request(text)):
            return None if verb == "affirm" else replace(intent, unsure=True)
        return intent

    def meant(self, text: str) -> str:
        """The words that give a command, out of a sentence with its punctuation, or none.

        They end with ASK if he may not have meant them as an order.
        """
        for call in self._vocabulary.commands["cut"]:
            if contains(text, [call]):
                return normal(call)
        words = self._extractor.extract(clauses_of(text)) if len(text.split()) <= MOST_WORDS else ()
        kept = " ".join(word for word in words if word != ASK)
        if not (intent := self._fit(words_of(kept))):
            return ""
        verb = intent.command.verb
        # In "Is everyone ready? Transmit." the question is about something else.
        _, asks, last = text.rpartition(ASK)
        if asks and CUT not in self.situation.places and self._fit(words_of(last)) == intent:
            text = last
        if self._would_end_a_stop(verb):
            return kept if ASK not in words and self._may_end_a_stop(text, verb) else ""
        unsure = ASK in words or (self._is_a_question(text) and not self._is_a_request(kept))
        return kept + ASK if unsure and verb not in Trait.HARMLESS else kept

    def afterthought(self, command: str, text: str) -> Repair | None:
        """What `text` does to a `command` that has just been obeyed, if it takes that back."""
        clauses, places = clauses_of(text), self.situation.places
        words = sum(clauses, ())
        if "correction" not in self.situation.verbs or SET_UP in places or len(words) > MOST_WORDS:
            return None
        if words and ASK in text and self._queries(words, words_of(command)):
            return Repair(words_of(command), (), withdraws=False, unsure=True)
        if not (repair := self._repairs.opening(words, breaks_in(clauses))):
            return None
        # After a pause, "Sorry, Charlie" may be only a kind word to the loser. And it is only the
        # transcript's guess at a comma that tells "no, trade" from "no trade".
        hangs_on_a_comma = repair != self._repairs.opening(words)
        unsure = hangs_on_a_comma or self._repairs.is_replacement(repair.after)
        repair = replace(repair, before=words_of(command), unsure=unsure)
        if self._repairs.says_nothing(repair.after):
            return repair if repair.withdraws else None
        # One word is too little to go by, as in "No grabbing" and "Sorry, lads".
        emphatic = repair.withdraws and len(words) - len(repair.after) > 1
        emphatic &= self._known.talk_words.isdisjoint(repair.after)
        intent = self._fit(repair.after)
        another = intent and intent.command.verb not in (*Trait.HARMLESS, UNCLEAR)
        mends = self._repairs.is_replacement(repair.after) or self._repairs.repeats(repair)
        return repair if emphatic or another or mends else None

    def repaired(self, afterthought: Repair) -> str:
        """What is left of a command once its afterthought has been applied."""
        words = self._repairs.apply(afterthought)
        return self.meant(" ".join((*words, ASK) if afterthought.unsure else words))

    # What the listener asks.

    @property
    def awaits_an_answer(self) -> bool:
        return not self.situation.places.isdisjoint(ASKED)

    def prepare(self) -> None:
        self._parser.prepare()

    def meaning(self, words: Words) -> Intent | None:
        """The command that spoken words give. They need the call sign, if there is one."""
        text = " ".join(words)
        addressed = not self._call_sign or f" {self._call_sign} " in f" {text} "
        return self.intent(text) if addressed else None

    def command_in(self, text: str) -> Words:
        """The words that give a command, out of a free transcript."""
        return tuple(self._meant_aloud(text).split())

    def admits(self, words: Words, begun: str = "") -> bool:
        return self._parser.admits(words, begun)

    def ends_a_stop(self, phrase: str) -> bool:
        intent = self._fit(words_of(phrase))
        return bool(intent and self._would_end_a_stop(intent.command.verb))

    def takes_back(self, command: str, written: str) -> bool:
        return self.afterthought(command, written) is not None

    def doubt_of(self, command: str, written: str) -> str:
        """The `command` as a question, if it only begins a clause that means none, or else "".

        "Transmit, lads" has a comma, and so has anybody else's word that follows at once.
        """
        start = f"{normal(command)} "
        goes_on = any(" ".join(clause).startswith(start) for clause in clauses_of(written))
        return command + ASK if goes_on and not self.command_in(written) else ""

    def checked(self, phrase: str, written: str) -> str:
        """What is to be obeyed, when the sound that was taken for `phrase` is written as `written`.

        The check is needed because the nearest phrase to "Bravo takes, no, wait" is an award.
        """
        clauses, said, intent = clauses_of(written), words_of(phrase), self._fit(words_of(phrase))
        words, verb = sum(clauses, ()), intent.command.verb if intent else ""
        if verb in Trait.HOLDS_BACK:
            return phrase
        repair = self._repairs.find(words, breaks_in(clauses))
        if repair or self._extractor.without_address(clauses):
            return self._meant_aloud(written)
        ending = _ending(words, said)
        if self._repairs.withdraws(ending):
            return ""
        if self._would_end_a_stop(verb):
            # A transcript that has misheard the word itself can only show that it was a question.
            legible = contains(written, self._vocabulary.commands[verb])
            fit = self._may_end_a_stop(written, verb) if legible else not self._asks(written)
            return phrase if fit else ""
        asks = self._is_a_question(written.rpartition(ASK)[2].strip() or written)
        unsure = self._repairs.casts_doubt(ending) or (asks and not self._is_a_request(written))
        if unsure and verb not in Trait.HARMLESS and ASK not in phrase:
            return phrase + ASK
        return phrase

    @cached_property
    def hints(self) -> tuple[str, ...]:
        """Names and texts with the words that a recogniser would not expect."""
        codes, hints = [code.title() for code in self._codes], [self._call_sign]
        hints += map(without_accents, self._vocabulary.players.values())
        if any(verb in Trait.NAMES_A_MEMENTO for verb in self.situation.verbs):
            hints += [name for _, name in self.situation.mementos]
        for primer in self._known.primers:
            first, *parts = primer.split("{soldier}")
            hints.append(first + "".join(code + part for code, part in zip(cycle(codes), parts)))
        return tuple(filter(None, hints))

    def _queries(self, question: Words, command: Words) -> bool:
        """Whether a question casts doubt on a command: it is "…, right?", or the command again."""
        if question == command and (intent := self._fit(command)):
            return intent.command.verb not in NEVER_UNDONE
        return set(question) <= self._known.fillers - self._known.repair_words

    def _meant_aloud(self, written: str) -> str:
        """Does as `meant`, but doubts a command that hangs on a comma, which is only a guess."""
        meant, plain = self.meant(written), self.meant(normal(written))
        disputed = meant and plain and self._fit(words_of(meant)) != self._fit(words_of(plain))
        return meant.removesuffix(ASK) + ASK if disputed else meant

    def _fit(self, words: Words) -> Intent | None:
        """The command that these words fit, unless they go on to take it back or mend it."""
        if len(words) > MOST_WORDS or self._repairs.find(words):
            return None
        intent = self._parser.parse(words)
        if intent is None or self._denies_its_own_code(words, intent.command):
            return None
        # He has named both a Memento and a Code, and only the kit knows whether they agree.
        both = intent.command.verb == "takes" and intent.command.signal and intent.command.number
        return replace(intent, unsure=True) if both else intent

    def _denies_its_own_code(self, words: Words, command: Command) -> bool:
        """Whether the words deny a Code that the command has: "Bravo takes Delta, not Bravo"."""
        denials = self._known.negations - self._known.repair_words
        named = {
            normal(one) for _, one in self._vocabulary.names_of([command.soldier, command.signal])
        }
        for place, (word, code) in enumerate(pairwise(words)):
            if word in denials and code in named:
                without = self._parser.parse(words[:place] + words[place + 2 :])
                if without and without.command == command:
                    return True
        return False

    def _is_a_question(self, text: str) -> bool:
        """Whether it has a question mark, a phrase like "okay to", or starts like "did they"."""
        known = self._known
        verb, subject, *_ = *(word for word in words_of(text) if word not in known.fillers), "", ""
        inverted = verb in known.asking_words and subject in known.subjects | self._entities.codes
        return ASK in text or inverted or contains(text, known.questions)

    def _is_a_request(self, text: str) -> bool:
        return contains(text, self._known.requests)

    def _asks(self, text: str) -> bool:
        return self._is_a_question(text) or self._is_a_request(text)

    def _would_end_a_stop(self, verb: str) -> bool:
        """Whether the verb would end a stop, as a "yes" to "Did you say resume?" does too."""
        return verb in ("resume", "affirm") and STOPPED in self.situation.places

    def _may_end_a_stop(self, text: str, verb: str) -> bool:
        """No question may end a stop, and only the taught phrase alone may end a safety stop."""
        if CUT not in self.situation.places:
            return not self._asks(text)
        taught = _any_of(self._vocabulary.commands[verb])
        padding = _any_of([*self._known.fillers, self._call_sign])
        by_itself = re.fullmatch(f"{padding}*{taught}(?:{taught}|{padding})*", letters(text))
        return ASK not in text and by_itself is not None

    def _fit_if_live(self, words: Words) -> Intent | None:
        intent = self._fit(words)
        return intent if intent and intent.command.verb in self.situation.verbs else None


def _any_of(phrases: Sequence[str]) -> str:
    """A regular expression for the letters of any of these phrases."""
    return "(?:" + "|".join(re.escape(letters(phrase)) for phrase in phrases if phrase) + ")"


def _ending(written: Words, phrase: Words) -> Words:
    """What was written after the end of the phrase, or instead of its end."""
    if phrase[-1] in written:
        return written[len(written) - written[::-1].index(phrase[-1]) :]
    return tuple(word for word in written[1:][-2:] if word not in phrase)
