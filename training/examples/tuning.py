"""Utterances for watching a run, in voices, rooms and noises that it never trains on.

They come from the benchmark's tuning half, and are cut where the listener would cut them.
"""

from collections.abc import Iterator, Mapping, Sequence

from benchmarks.hearing.corpus import FOREIGN, Corpus, is_trained, seeded
from benchmarks.hearing.rooms import Scene, rooms
from radio.hearing.audio.piece import joined, utterance
from radio.sound.samples import Samples
from training.store import Clip, Store, written
from training.words import lexicon

_RATIO = 15  # dB between the voice and the noise


def tuning_clips(
    corpus: Corpus, store: Store, synthetic: Mapping[str, Sequence[Clip]], count: int
) -> Iterator[Clip]:
    """Each group has up to `count` clips. `synthetic` has clean ones, by the name of a group."""
    places = [place for room in rooms(corpus, "tune") for place in room]
    quiet = Scene(places)
    cafe, babble = (
        Scene(places, corpus.noise(n, "tune"), _RATIO) for n in ("coffee-shop", "babble")
    )

    def heard(group: str, scene: Scene, sounds: Sequence[tuple[str, Samples]]) -> Iterator[Clip]:
        for number, (text, sound) in enumerate(sounds[:count]):
            if pieces := utterance(scene(sound, seeded(group, number))):
                store.save(name := f"tuning {group} {number}", joined(pieces))
                yield Clip(name, group, written(text))

    english = lexicon()
    words = [*corpus.spoken("take", "tune"), *corpus.spoken("word", "tune")]
    words = [one for one in words if one.source != FOREIGN and english.is_plain(one.text)]
    words = [one for one in words if not is_trained(one.speaker)]
    words.sort(key=lambda one: seeded(one.speaker, one.path.name).random())
    usual = [(one.text, one.samples()) for one in words[:count] if english.may_be_trained(one.text)]
    new = [(one.text, one.samples()) for one in words if not english.may_be_trained(one.text)]
    yield from heard("real words in quiet", quiet, usual)
    yield from heard("real words in a cafe", cafe, usual)
    yield from heard("real words in babble", babble, usual)
    yield from heard("real untrained words in quiet", quiet, new)
    for group, clips in synthetic.items():
        yield from heard(group, quiet, [(clip.text, store.load(clip.name)) for clip in clips])
