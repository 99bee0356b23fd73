"""Which utterances are let through whatever their voice, and which get "Did you say...?"."""

import math
from collections.abc import Callable, Container
from dataclasses import replace

from radio.language.normalise import contains
from radio.language.parser import Intent
from radio.language.places import SET_UP
from radio.language.verbs import Trait
from radio.session.actions import Note, Report
from radio.session.doubt import Doubt, Question
from radio.session.events import Utterance
from radio.session.floor import Floor
from radio.session.output import Output
from radio.session.programme import Aside, Programme, Requests
from radio.session.speech_queue import SpeechQueue
from radio.session.voices import OPERATOR, WARM_UP
from radio.text.sentences import plain

ANSWERS = ("affirm", "deny")
# These are live all evening and seldom said, so a weak match is most often a scrap of talk.
_UNPROMPTED = Trait.RARELY_MEANT
_NAMING_A_PARTNER = ("trade_with", "answer")
_CLEAR = 0.8  # the confidence that a scrap of talk seldom reaches
_FAR_OFF = 12.0  # dB under the Fallen's last answer, at which a voice is in another room


class Challenger:
    def __init__(
        self,
        programme: Programme,
        output: Output,
        queue: SpeechQueue,
        now: Callable[[], float],
        read: Callable[[str], Intent | None],
    ) -> None:
        self.doubt = Doubt()
        self._programme, self._book = programme, programme.script.book
        self._output, self._queue, self._now = output, queue, now
        self._read = read
        self._level = -math.inf  # of the Fallen's last answer

    @property
    def question(self) -> Question | None:
        return self.doubt.question(self._now())

    @property
    def floor(self) -> Floor | None:
        floor = self._programme.floor()
        if floor and not self._output.running:
            floor = floor.in_a_stop()
        if floor and self.question:
            floor = replace(
                floor, answers=floor.answers + ANSWERS, reworded=floor.reworded + ANSWERS
            )
        return floor

    def admit(self, heard: Utterance, *, guarded: bool) -> Utterance:
        """Let through what another voice may say, and hold back what is only an answer."""
        amid_talk = self.doubt.is_amid_talk(heard) and not (guarded or self._queue.prompting)
        scrap = amid_talk and heard.confidence < _CLEAR
        if scrap and self._output.running and self._verb(heard.phrase) in _UNPROMPTED:
            heard = replace(heard, phrase=None, guess=heard.phrase)
        if (floor := self.floor) and not guarded:
            heard = self._from_the_floor(heard, floor)
            heard = self._if_meant_for_the_set(heard, floor, amid_talk=amid_talk)
        elif heard.loose and not guarded and self._may_be_fiction(heard):
            return replace(heard, phrase=None, guess=None, withheld=heard.phrase or heard.withheld)
        if heard.withheld and self._is_allowed(self._verb(heard.withheld), heard.voice):
            heard = replace(heard, phrase=heard.withheld, guess=None, withheld=None)
        verb = self._verb(heard.phrase)
        if verb and self.doubt.says_it_again(verb, heard) and verb in ANSWERS:
            return replace(heard, phrase=None)
        if self._output.running and self._programme.is_answer(heard):
            return replace(heard, phrase=None, guess=None, withheld=heard.phrase or heard.withheld)
        if amid_talk and verb in _UNPROMPTED:
            # No correction takes these back, so a player's scrap would stay as his voice.
            return replace(heard, embedding=None)
        return heard

    def half_heard(self, guess: str, heard: Utterance) -> Requests:
        verb, now = self._verb(guess), self._now()
        if not verb or (self._queue.over_the_room(now) and verb not in ("cut", "stand_by")):
            return
        if verb in ANSWERS:  # he is waiting on it, and silence would tell him nothing
            reaction = "tone" if self.question else None
        else:
            reaction = self.doubt.react(guess, now)
            if reaction != "ask" and heard.voice == OPERATOR and self.doubt.is_stuck(now):
                yield from self.suggest()
                return
        if reaction == "tone":
            yield Report("doubt", {"text": guess, "asked": False})
            self._output.tone("say_again")
        elif reaction == "ask":
            yield from self.ask(Question(guess, heard))

    def missed(self, *, typed: bool) -> Requests:
        """He was talking to the set, and it was no command that could be obeyed."""
        if self.doubt.is_stuck(self._now()):
            yield from self.suggest()
        elif not typed:
            self._output.tone("say_again")

    def suggest(self) -> Requests:
        script, live = self._programme.script, self._programme.verbs()
        verbs = [*self._programme.likeliest(), *["what_now"] * ("what_now" in live), "say_again"]
        first, *others = map(script.wording.taught, dict.fromkeys(verbs))
        if others:
            yield Aside([script.line("you_could_say", first=first, second=others[0])])

    def takes_up(self, heard: Utterance, live: Container[str]) -> bool:
        """Whether a withheld command gets any notice. Only an unknown voice's has a `guess`."""
        verb = self._verb(heard.withheld)
        if verb in ANSWERS or verb not in live:
            return False
        if (floor := self.floor) and verb not in floor.operators:
            return verb in ("correction", *_NAMING_A_PARTNER)
        if self.doubt.insists(heard):
            return True
        stopped = not self._output.running
        return bool(heard.guess) and (stopped or self.doubt.may_challenge(self._now()))

    def ask(self, question: Question) -> Requests:
        """In a stop the room does not hear it."""
        if intent := self._read(question.text):
            self.doubt.ask(question, self._now())
            yield Report("doubt", {"text": question.text, "asked": True})
            loose = question.heard and question.heard.loose and not self.floor
            phrase = (
                question.text if loose and not intent.unsure else self._book.word(intent.command)
            )
            line = self._programme.script.line("did_you_say", phrase=phrase)
            if self._output.running or self._output.private:
                yield Aside([replace(line, way_out=not self._output.running)])
            else:
                yield Note(plain(line.text))

    def _verb(self, text: str | None) -> str:
        intent = self._read(text or "")
        return intent.command.verb if intent else ""

    def _from_the_floor(self, heard: Utterance, floor: Floor) -> Utterance:
        intent = self._read(words := heard.phrase or heard.withheld or heard.guess or "")
        verb, voices = intent.command.verb if intent else "", self._programme.voices
        if verb in floor.by_name and not contains(words, self._book.phrases([verb])):
            verb = ""
        if verb in ANSWERS and (question := self.question):
            theirs = floor.is_anybodys(self._verb(question.text))
            if theirs or heard.voice == OPERATOR or question.is_for(heard.voice):
                return replace(heard, phrase=heard.phrase or heard.withheld, withheld=None)
            verb = ""
        shared, known = bool(intent and intent.shared), bool(voices and voices.known)
        return floor.admit(heard, verb, shared=shared, known=known)

    def _if_meant_for_the_set(
        self, heard: Utterance, floor: Floor, *, amid_talk: bool
    ) -> Utterance:
        """Where any voice counts, loose words need some other sign that they are an answer."""
        words, verb = heard.phrase or "", self._verb(heard.phrase)
        if heard.loose and verb in _UNPROMPTED and heard.level < self._level - _FAR_OFF:
            return replace(heard, phrase=None)
        known = self._programme.script.pack.paraphrases
        bare = len(set(words.split()) - known.small_words - known.fillers) == 1
        # They call to each other as they haggle.
        if amid_talk and bare and verb in _NAMING_A_PARTNER and "trade_with" in floor.answers:
            return replace(heard, phrase=None, withheld=words, guess=words)
        if verb in floor.answers:
            self._level = heard.level
        return heard

    def _may_be_fiction(self, heard: Utterance) -> bool:
        """A "stop" or a "help" from anyone but him, except where the players are not playing."""
        intent = self._read(heard.phrase or heard.withheld or "")
        if not (intent and intent.shared) or heard.voice == OPERATOR:
            return False
        places = self._programme.situation().places
        playing = self._output.running and places and places.isdisjoint((*WARM_UP, SET_UP))
        return bool(playing or heard.withheld)

    def _is_allowed(self, verb: str, voice: str | None) -> bool:
        if verb in ANSWERS:
            return bool(self.question and self.question.is_for(voice))
        voices = self._programme.voices
        return verb == "new_operator" or bool(voices and voices.trusting and voice is None)
