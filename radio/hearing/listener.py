"""Sound goes in; utterances come out, each a live phrase or not."""

from collections.abc import Sequence

import numpy as np

from radio.heard import OPERATOR, Embedding, Example, Heard
from radio.hearing import enrolment
from radio.hearing.audio import signal
from radio.hearing.audio.piece import Piece, closely_joined, utterance
from radio.hearing.audio.segmenter import AFTER, BEFORE, LONGEST, Segmenter, Span, spans
from radio.hearing.audio.signal import FRAME, loudness
from radio.hearing.audio.tape import Tape
from radio.hearing.commands.hypothesis import Hypothesis
from radio.hearing.commands.matcher import WINDOW, Matcher
from radio.hearing.commands.phrasing import Phrasing
from radio.hearing.commands.sentences import Sentences
from radio.hearing.echo import EchoCanceller
from radio.hearing.echo.own_voice import LAG, OwnVoice, looks_like_echo, sounds_like_echo
from radio.hearing.engines.engine import Engine, Expected, LiveSentences
from radio.language.grammar import Grammar
from radio.sound.samples import MIC_RATE, Samples

_DISTANT = 12.0  # dB under the operator's level at which a voice is someone else's
_DISTANT_WHISPER = 30.0
_LAST_WORDS = 5  # enough for a sign-off and the word before it
_SETTLING = signal.frames(3)
_BATCH = 8 * FRAME  # samples worked on together
_STRETCH = 28 * MIC_RATE  # the most that an engine transcribes at once
_PAUSE = signal.frames(0.064)  # after which a command may be answered early
_OVERLAP = signal.frames(1.2)  # of the windows on long talk, so that one holds a whole safety call


def _utterance_in(recording: Samples) -> list[Piece]:
    return utterance(recording - recording.mean()) if len(recording) else []


class Listener:
    """Turns sound into Heard records. Its only clock is the sound that it is fed.

    Call every method but `transcribe` from one thread.
    """

    def __init__(self, engine: Engine, level: float | None = None) -> None:
        self.level = level
        self._engine = engine
        self._matcher = Matcher(engine)
        self._enrolling = False
        self.restart()

    def restart(self) -> None:
        """Forget all the sound so far, and count time from zero."""
        self._canceller = EchoCanceller()
        self._segmenter = Segmenter()
        self._matcher.forget()
        self._phrasing = Phrasing(self._matcher, self._is_echo)
        self._sentences = Sentences(self._matcher, self._between, self._is_echo)
        self._spotted = 0  # up to which frame long talk has been searched
        self._own = OwnVoice()
        self._mic, self._played = Tape(2 * LONGEST), Tape(2 * LONGEST)
        self._offset = 0.0  # some sound cards rest away from zero
        self._spare = np.zeros((2, 0), np.float32)  # less than a frame, of each

    @property
    def talking(self) -> bool:
        span = self._segmenter.span
        held = self._phrasing.waiting or self._sentences.waiting
        return bool(span and span.voiced and span.near) or held

    def expect(
        self,
        grammar: Grammar,
        paraphrases: LiveSentences | None = None,
        *,
        anyone: bool = False,
        enrolling: bool = False,
    ) -> None:
        """Set the live phrases. An utterance is judged by those that are live when it ends.

        What is no phrase of the `grammar` may be one of the `paraphrases`.
        If `anyone` may answer, a known player's talk is given as close a hearing as the operator's.
        While `enrolling`, an utterance comes with its `parts`.
        """
        self._matcher.expect(Expected(grammar, paraphrases), anyone=anyone)
        self._enrolling = enrolling

    def know(self, examples: Sequence[Example]) -> None:
        """Recognise these voices from now on."""
        self._matcher.know(examples)

    def embedding(self, recording: Samples) -> Embedding | None:
        """The speaker embedding of the one utterance in a recording."""
        pieces = _utterance_in(recording)
        return self._matcher.embedding(pieces) if pieces else None

    def parts(self, recording: Samples) -> tuple[Embedding, ...]:
        """An embedding of each word-long stretch of that utterance, to learn a player from."""
        pieces = _utterance_in(recording)
        return enrolment.parts(self._engine, closely_joined(pieces)) if pieces else ()

    def speaking(self, text: str | None) -> None:
        """Note the sentence that the set is saying now, or None when it stops."""
        self._own.speaking(text, self._segmenter.now)

    def feed(self, mic: Samples, played: Samples | None = None) -> list[Heard]:
        """Take any amount of 16 kHz sound, with what went to the loudspeaker meanwhile."""
        both = np.zeros((2, len(mic)), np.float32)
        both[0] = mic
        if played is not None:
            both[1, : len(played)] = played[: len(mic)]
        if not np.abs(both).max(initial=0) <= 8:
            both = np.nan_to_num(both).clip(-8, 8)
        both = np.concatenate([self._spare, both], axis=1)
        whole = both.shape[1] // FRAME * FRAME
        self._spare = both[:, whole:]
        heard = []
        for start in range(0, whole, _BATCH):
            heard += self._steps(*both[:, start : min(start + _BATCH, whole)].reshape(2, -1, FRAME))
        span = self._segmenter.span
        if whole and span and span.voiced and self._segmenter.now - span.stop >= AFTER:
            # It has probably ended: have the answer ready for when that is certain.
            self._phrasing.rehearse(self._piece(span))
        return list(map(self._reported, heard))

    def flush(self) -> list[Heard]:
        """The input has ended: finish whatever is in progress."""
        heard = self.feed(np.zeros(-self._spare.shape[1] % FRAME, np.float32))
        last = self._finished(self._segmenter.finish()) + self._phrasing.release()
        last = self._in_sentences(last) + self._sentences.release()
        return heard + list(map(self._reported, last))

    def unhearable(self, words: Sequence[str]) -> list[str]:
        return self._engine.unhearable(words)

    def transcribe(self, samples: Samples, likely: str = "") -> str:
        """Write down any speech, cutting it at pauses into stretches that an engine can take."""
        stretches: list[list[int]] = []
        for span in (span for span in spans(samples) if span.voiced):
            start, stop = max(0, span.start - BEFORE) * FRAME, (span.stop + AFTER) * FRAME
            if stretches and stop - stretches[-1][0] <= _STRETCH:
                stretches[-1][1] = stop
            else:
                stretches += [[n, min(n + _STRETCH, stop)] for n in range(start, stop, _STRETCH)]
        texts = (self._engine.transcribe(samples[start:stop], likely) for start, stop in stretches)
        return " ".join(filter(None, texts))

    def _steps(self, mic: Samples, played: Samples) -> list[Hypothesis]:
        """Take a batch of sound, which has one frame in each row."""
        for n, total in enumerate(mic.sum(axis=1).tolist()):
            count = min(self._segmenter.now + n + 1, _SETTLING)
            self._offset += (total / FRAME - self._offset) / count
            mic[n] -= self._offset
        clean, echoes = self._canceller.cancel(mic, played)
        clean = clean.reshape(mic.shape)
        steps = map(self._step, clean, played, loudness(clean).tolist(), echoes)
        return [heard for step in steps for heard in step]

    def _step(self, clean: Samples, played: Samples, level: float, echo: float) -> list[Hypothesis]:
        self._mic.add(clean)
        self._played.add(played)
        segmenter = self._segmenter
        heard = self._in_sentences(self._phrases(segmenter.push(clean, level, echo)))
        if self._phrasing.waiting:
            return heard
        if not (segmenter.span or self._sentences.waiting):
            self._matcher.forget()  # its analyses hold sound, and none will be asked for again
        frame = segmenter.span.start if segmenter.span else segmenter.now
        return heard + self._sentences.quiet_until(frame)

    def _in_sentences(self, found: Sequence[Hypothesis]) -> list[Hypothesis]:
        return [heard for one in found for heard in self._sentences.add(one)]

    def _phrases(self, span: Span | None) -> list[Hypothesis]:
        """The utterances that are now complete, given the `span` of speech that has just ended."""
        segmenter = self._segmenter
        if span:
            return self._finished(span)
        span = segmenter.span
        if span and span.near and span.voiced and self._can_answer_early(span):
            return self._finished(segmenter.finish())
        return self._phrasing.quiet_until(span.start if span else segmenter.now)

    def _can_answer_early(self, span: Span) -> bool:
        """Whether the command is already certain, before the silence that ends the utterance."""
        self._engine.prepare(expected := self._matcher.expected)  # while he is still speaking
        if expected.paraphrases:
            expected.paraphrases.prepare()
        unsearched = span.stop - max(span.start, self._spotted - _OVERLAP)
        if expected.grammar.safety and unsearched >= WINDOW:
            self._spotted = span.stop
            return self._phrasing.is_safety_call(self._piece(span))
        pausing = self._segmenter.now - span.stop == _PAUSE and span.stop - span.start < WINDOW
        return pausing and self._phrasing.is_complete(self._piece(span))

    def _finished(self, span: Span | None) -> list[Hypothesis]:
        heard = self._phrasing.add(self._piece(span)) if span else []
        if span and self._own.overlaps(span) and any(not h.words for h in heard):
            self._own.came_back(span)
        return heard

    def _reported(self, heard: Hypothesis) -> Heard:
        """Make the record of an utterance, from the final hypothesis and the known voices."""
        knows_the_operator = self._matcher.voices.has_operator
        parts: tuple[Embedding, ...] = ()
        if self._enrolling and heard.embedding is not None:
            parts = enrolment.parts(self._engine, closely_joined([self._piece_of(heard)]))
        fields = dict(vars(heard))
        return Heard(
            last_words=" ".join(fields.pop("written").split()[-_LAST_WORDS:]),
            **fields,
            not_operator=knows_the_operator and heard.voice != OPERATOR,
            distant=bool(heard.words) and not knows_the_operator and self._is_distant(heard),
            parts=parts,
        )

    def _is_distant(self, heard: Hypothesis) -> bool:
        if self.level is None:
            return False
        margin = _DISTANT_WHISPER if self._piece_of(heard).is_breath else _DISTANT
        return heard.level < self.level - margin

    def _piece_of(self, heard: Hypothesis) -> Piece:
        return self._between(signal.frames(heard.start), signal.frames(heard.end))

    def _piece(self, span: Span) -> Piece:
        return Piece(
            span,
            before=self._mic.cut(max(0, span.start - BEFORE), span.start),
            body=self._mic.cut(span.start, span.stop),
            after=self._mic.cut(span.stop, span.stop + AFTER),
            over_machine=self._own.overlaps(span),
        )

    def _between(self, start: int, stop: int) -> Piece:
        return self._piece(Span(start, stop, voiced=True, near=True))

    def _is_echo(self, phrase: str, piece: Piece) -> bool:
        """Whether it was the set's own voice that said this, coming back through the room."""
        span = piece.span
        played = self._played.cut(span.start - 2 - LAG, span.stop + 2)
        voiceless = not played.any() or signal.voicing(played) < signal.WHISPER
        # Where the room was sent no voice, only static perhaps, the text is all there is to go on.
        if voiceless and self._own.explains(phrase, span):
            return True
        if not played.any():
            return False
        heard = self._mic.cut(span.start - 2, span.stop + 2)
        if voiceless and not self._own.overlaps(span):
            return looks_like_echo(heard, played)
        return sounds_like_echo(heard, played, self._own.mentions(phrase, span))
