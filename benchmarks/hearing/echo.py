"""The machine's own voice, coming back through a simulated loudspeaker in a measured room."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, islice

import numpy as np

from benchmarks.hearing import script
from benchmarks.hearing.bench import Bench, row, table
from benchmarks.hearing.broadcast import ECHO, FAULTS, Broadcast, Said, hiss, impulses
from benchmarks.hearing.cancellers import cancellers
from benchmarks.hearing.corpus import HALVES, seeded
from benchmarks.hearing.ears import GameEars, Live
from benchmarks.hearing.moments import moments
from harness import synthetic
from harness.loudspeaker import Convolver
from radio.hearing import Heard
from radio.hearing.audio.signal import decibels, level
from radio.sound.samples import MIC_RATE, Samples, gain, zeros

_CUT = "cut cut"
_URGENT = (_CUT, "stand by", "skip story")
_WORDS = ("stop", "left", "yes")  # which the corpus has real takes of
_CALLS = ("stop", _CUT, "stop", "left", "stop", _CUT, "yes")  # in turn
_ABOVE = 3.0  # dB by which a call is louder than the echo
_SCENES, _SCENE = 8, 27 * MIC_RATE
_COMPARED = (0, 3, 4, 7)  # WebRTC's scenes, which have every kind of distortion between them
_FIRST_CALL, _BETWEEN_CALLS = 3 * MIC_RATE, 2 * MIC_RATE
_SITTING = 40 * MIC_RATE  # samples, after which the pack goes on with a new listener and room
_PACK_MINUTES = {"order": 6, "story": 2}


@dataclass(frozen=True)
class _Call:
    scene: int
    phrase: str
    start: int
    stop: int

    def answered(self, heard: Heard) -> bool:
        during = heard.start * MIC_RATE < self.stop and heard.end * MIC_RATE > self.start
        return during and heard.phrase == self.phrase


@dataclass
class _Score:
    hits: dict[_Call, bool] = field(default_factory=dict)
    false: int = 0
    removed: list[float] = field(default_factory=list)

    def add(self, bench: Bench, name: str, calls: Sequence[_Call], heard: Sequence[Heard]) -> None:
        for call in calls:
            self.hits[call] = any(map(call.answered, heard))
            if not self.hits[call]:
                near = [h for h in heard if abs(h.end - call.stop / MIC_RATE) < 1.5]
                bench.missed(f"{name}: {call.phrase} at {call.start / MIC_RATE:.1f}", near)
        if false := [h for h in heard if h.phrase and not any(c.answered(h) for c in calls)]:
            self.false += len(false)
            bench.missed(f"{name}: false", false)

    def cell(self, among: "_Score | None" = None) -> str:
        """The share that was heard, `among` those of another score; then real + synthetic."""
        hits = {call: hit for call, hit in self.hits.items() if not among or among.hits[call]}
        kinds = ([h for c, h in hits.items() if (c.phrase == _CUT) == cut] for cut in (False, True))
        counts = " + ".join(f"{sum(kind)}/{len(kind)}" for kind in kinds)
        return f"{sum(hits.values()) / max(1, len(hits)):.0%} ({counts})"


def run_interruptions(bench: Bench) -> None:
    with script.Voice(bench.cache) as voice:
        stories = script.passages()["story"][HALVES.index(bench.half) :: 2]
        said = (line for story in stories for line in script.spoken(story, "story", voice))
        broadcasts = list(islice(_sittings(said, _SCENE), _SCENES))
    for ears in bench.game_ears:
        _interrupt(bench, ears, broadcasts)


def _interrupt(bench: Bench, ears: GameEars, broadcasts: Sequence[Broadcast]) -> None:
    story, rooms, kinds = moments()["story"], impulses(bench.corpus, bench.half), cancellers()
    live = replace(story, phrases=[*story.phrases, *_WORDS])
    plain, scores = _Score(), {(faults, kind): _Score() for faults in FAULTS for kind in kinds}
    for number, broadcast in list(enumerate(broadcasts))[:: ears.every]:
        his, its = (rooms[n] for n in seeded("places", number).permutation(len(rooms))[:2])
        delay = broadcast.echo(its, FAULTS[0], number)[1]
        calls, voices = _calls(bench, broadcast, round(delay * MIC_RATE), his, number)
        voices += hiss(len(voices), number)
        heard = broadcast.heard(ears.listener(live), voices, sound=False, text=False)
        plain.add(bench, f"scene {number}, no echo", calls, heard)
        for faults in FAULTS:
            mic = voices + broadcast.echo(its, faults, number)[0]
            for kind in kinds if number in _COMPARED else kinds[:1]:
                canceller, score = kind(), scores[faults, kind]
                heard = broadcast.heard(canceller.listener(ears, live), mic)
                score.add(bench, f"scene {number}, {faults.name}, {kind.name}", calls, heard)
                score.removed.append(_removed(mic, np.concatenate(canceller.left), calls))
    table(
        f"{ears.name}: calls {_ABOVE:.0f} dB above a story's echo (real + synthetic)",
        *("loudspeaker", "no echo", *(kind.name for kind in kinds)),
        *(f"{what}, {kind.name}" for what in ("false", "dB removed") for kind in kinds),
    )
    for faults in FAULTS:
        found = [scores[faults, kind] for kind in kinds]
        row(
            *(faults.name, plain.cell(), *(score.cell(plain) for score in found)),
            *(str(score.false) for score in found),
            *(f"{np.mean(score.removed):.0f}" for score in found),
        )
    print(f"\nCancellers are scored on the calls heard with no echo. False then: {plain.false}.")


def _calls(
    bench: Bench, broadcast: Broadcast, delay: int, impulse: Samples, number: int
) -> tuple[list[_Call], Samples]:
    """Each falls wholly within a sentence, as that comes back `delay` samples late."""
    draw, takes = seeded("calls", number), bench.corpus.spoken("take", bench.half)
    calls, sound, at = [], zeros(len(broadcast.played)), _FIRST_CALL
    for phrase in islice(cycle(_CALLS), number, None):
        if phrase == _CUT:
            word = bench.voices.say(phrase, str(draw.choice(bench.voices.names)))
        else:
            clips = [clip for clip in takes if clip.text == phrase]
            word = synthetic.trimmed(clips[draw.integers(len(clips))].samples())
        places = (
            place
            for start, stop, _ in broadcast.texts
            if (place := max(at, start + delay)) + len(word) <= stop + delay
        )
        if (place := next(places, None)) is None:
            break
        far = Convolver(impulse)(np.append(word, zeros(MIC_RATE // 2)))
        far *= gain(ECHO + _ABOVE - level(far[: len(word)]))
        sound[place : place + len(far)] += far
        calls.append(_Call(number, phrase, place, place + len(word)))
        at = place + len(word) + _BETWEEN_CALLS
    return calls, sound


def _removed(mic: Samples, left: Samples, calls: Sequence[_Call]) -> float:
    """In dB, between the calls. The hiss keeps it under about 35."""
    counted = np.arange(len(mic)) >= _FIRST_CALL
    for call in calls:
        counted[call.start : call.stop + MIC_RATE // 2] = False
    before, after = (np.square(sound[: len(mic)][counted]).mean() for sound in (mic, left))
    return decibels(before) - decibels(after)


def run_pack(bench: Bench) -> None:
    """Every phrase of the game is live at once, which is harsher than any real moment."""
    phrases = list(dict.fromkeys(p for live in moments().values() for p in live.phrases))
    live = Live(phrases, urgent=_URGENT, paraphrases=moments()["awarded"].paraphrases)
    rooms = impulses(bench.corpus, bench.half)
    table("The pack played into the microphone", "ears", "text", "told", "target", "obeyed")
    with script.Voice(bench.cache) as voice:
        for pace, passages in script.passages().items():
            said = script.riskiest(passages, phrases, pace, voice)
            count = _PACK_MINUTES[pace] * 60 * MIC_RATE // _SITTING
            broadcasts = list(enumerate(islice(_sittings(said, _SITTING), count)))
            for ears in bench.game_ears:
                for told, (sound, text, every) in _TOLD.items():
                    slips, minutes = list[Heard](), 0.0
                    for number, broadcast in broadcasts[:: every * ears.every]:
                        echo, _ = broadcast.echo(rooms[number % len(rooms)], FAULTS[-1], number)
                        mic = echo + hiss(len(echo), number)
                        minutes += len(mic) / MIC_RATE / 60
                        for heard in broadcast.heard(ears.listener(live), mic, sound, text):
                            if heard.phrase or heard.guess:
                                slips.append(heard)
                                bench.missed(f"{told}: {broadcast.before(heard.end)}", [heard])
                    obeyed = sum(bool(slip.phrase) for slip in slips)
                    what = f"{'lines' if pace == 'order' else 'stories'}, {minutes:.0f} minutes"
                    row(ears.name, what, told, "0", f"{obeyed} ({len(slips) - obeyed} doubtful)")


# Whether the listener is told the sound and the text, and one sitting in how many is heard so.
_TOLD = {
    "sound and text": (True, True, 1),
    "sound only": (True, False, 3),
    "text only": (False, True, 4),
}


def _sittings(said: Iterable[Said], length: int) -> Iterator[Broadcast]:
    """Every other one has the game's static under the voice."""
    sitting, static = list[Said](), False
    for text, sound, pause in said:
        sitting.append((text, sound, pause or 1.2))
        if sum(len(sound) + pause * MIC_RATE for _, sound, pause in sitting) > length:
            yield Broadcast(sitting, static)
            sitting, static = [], not static
    if sitting:
        yield Broadcast(sitting, static)
