"""The real words and talk that are fitted on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial

import numpy as np

from benchmarks.hearing.corpus import Clip, Corpus, seeded
from benchmarks.hearing.ears import Live
from benchmarks.hearing.fit.specimen import SITTINGS, Specimen, is_equalised, whispered
from benchmarks.hearing.moments import moments
from benchmarks.hearing.rooms import equalised
from benchmarks.hearing.tables import list_with
from harness import synthetic
from radio.sound.samples import MIC_RATE, Samples


def takes(corpus: Corpus) -> Iterator[Specimen]:
    for speaker, clips in corpus.takes("tune").items():
        counts, vocabulary = Counter[str](), sorted({clip.text for clip in clips})
        lists = [list_with(vocabulary, seeded(vocabulary, n)) for n in range(8)]
        for place, clip in enumerate(clips):
            counts[clip.text] += 1
            draw = seeded(clip.path.name, speaker)
            for turn, sitting in enumerate(
                draw.permutation(SITTINGS)[: 6 * (counts[clip.text] < 5)]
            ):
                options = [one for one in lists if (clip.text in one.phrases) == (turn < 2)]
                live = options[draw.integers(len(options))] if options and turn < 4 else None
                sound = partial(_take, tuple(clips), place, is_equalised(sitting))
                yield Specimen("take", speaker, clip.text, clip.path.name, sitting, sound, live)


def words(corpus: Corpus) -> Iterator[Specimen]:
    clips = corpus.spoken("word", "tune")
    vocabulary = [
        str(word) for word in seeded("words").permutation(sorted({c.text for c in clips}))
    ]
    lists = [Live(["over", "out", "trade", *vocabulary[n::4]]) for n in range(4)]
    for clip in clips:
        draw, own = seeded(clip.path.name, clip.speaker), vocabulary.index(clip.text)
        whisper = draw.random() < 0.25
        sound = partial(whispered, clip.samples) if whisper else clip.samples
        for live in (lists[own % 4], lists[(own + draw.integers(1, 4)) % 4]):
            group, sitting = "whisper" if whisper else "word", draw.choice([0, 0, 1, 4, 6])
            yield Specimen(group, clip.speaker, clip.text, clip.path.name, sitting, sound, live)


def talk(corpus: Corpus) -> Iterator[Specimen]:
    for clip in corpus.spoken("talk", "tune"):
        for n in range(14):
            live = moments()["offers" if n % 2 else "story"] if n < 6 else None
            sound = partial(_snatch, clip, n, is_equalised(n % SITTINGS))
            yield Specimen("talk", clip.speaker, "", str(n), n % SITTINGS, sound, live)


def sentences(corpus: Corpus) -> Iterator[Specimen]:
    """Longer speech by the same speakers. Without it, all long utterances seem to be one voice."""
    for clip in corpus.spoken("talk", "tune"):
        for n in range(SITTINGS):
            sound = partial(_stretch, clip, n, is_equalised(n))
            yield Specimen("talk", clip.speaker, "", f"stretch {n}", n, sound)
    for speaker, clips in corpus.takes("tune").items():
        runs = np.array_split(seeded(speaker, "runs").permutation(len(clips)), len(clips) // 4)
        for n, run in enumerate(runs[:8]):
            places = run[: 2 + n % 3]
            name = "+".join(clips[place].path.name for place in places)
            for sitting in range(SITTINGS):
                sound = partial(_run, tuple(clips), places, is_equalised(sitting))
                yield Specimen("run", speaker, f"run {n}", name, sitting, sound)


def remarks(corpus: Corpus) -> Iterator[Specimen]:
    """A few words of real talk, which no long phrase and no safety call may be found in."""
    for clip in corpus.spoken("talk", "tune"):
        for n in range(SITTINGS, 2 * SITTINGS):
            live, sound = (
                moments()["offers" if n % 2 else "story"],
                partial(_stretch, clip, n, False),
            )
            yield Specimen("remark", clip.speaker, "", f"stretch {n}", n % SITTINGS, sound, live)


def _stretch(clip: Clip, number: int, even: bool) -> Samples:
    talk, draw = _take((clip,), 0, even), seeded(clip.speaker, "stretch", number)
    length = min(len(talk), round(draw.uniform(1, 3.5) * MIC_RATE))
    return talk[draw.integers(len(talk) - length + 1) :][:length]


def _run(clips: tuple[Clip, ...], places: Sequence[int], even: bool) -> Samples:
    return np.concatenate([synthetic.trimmed(_take(clips, place, even)) for place in places])


def _snatch(clip: Clip, number: int, even: bool = False) -> Samples:
    """About a word of talk, from one dip in its loudness to another."""
    talk, draw, step = _take((clip,), 0, even), seeded(clip.speaker, number), MIC_RATE // 50
    power = np.square(talk[: len(talk) // step * step].reshape(-1, step)).mean(axis=1)
    peak = int(draw.choice(np.flatnonzero(power[30:-50] > power.mean()))) + 30
    start = peak - 4 - int(power[peak - 4 : peak - 16 : -1].argmin())
    stop = peak + 6 + int(power[peak + 6 : peak + draw.integers(14, 50)].argmin())
    return talk[start * step : stop * step]


def _take(clips: tuple[Clip, ...], place: int, even: bool) -> Samples:
    return _recordings(clips, even)[place]


@cache
def _recordings(clips: tuple[Clip, ...], even: bool) -> Sequence[Samples]:
    sounds = [clip.samples() for clip in clips]
    return equalised(sounds) if even else sounds
