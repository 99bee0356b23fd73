"""With no operator: whether a speech that ends "over" ends the turn, and no other does."""

from collections.abc import Iterator

import numpy as np

from benchmarks.dress.words import called
from benchmarks.hearing.bench import Bench, row, share, table
from benchmarks.hearing.corpus import seeded
from benchmarks.hearing.ears import BLOCK
from benchmarks.hearing.rooms import Scene, rooms
from radio.heard import Heard
from radio.hearing import Listener, open_listener
from radio.language.verbs import Trait
from radio.packs import load_pack
from radio.programmes.evening.last_word import Ending, LastWord
from radio.runtime.listening import Ears
from radio.session.guards import Guards
from radio.session.hosting import Hosting
from radio.session.script import Script
from radio.sound import Tick
from radio.sound.samples import Samples

SIGNED = {
    "tune": (
        *("Over.", "I won it at a fair. Over.", "She sewed my name in it, over."),
        *("That is the truth, sir. Over.", "So give it here. Over and out."),
        "And I never saw it again. Over.",
    ),
    "report": (
        *("Over.", "My father made it himself. Over.", "I had it in my pocket all along, over."),
        *("That's all I have. Over.", "Ask anybody in the village. Over and out."),
        "It still smells of her kitchen. Over.",
    ),
}
UNSIGNED = {
    "tune": (
        *("By then the war was over.", "He told it over and over.", "I handed it over."),
        *("We lay down in the clover.", "It was my brother's.", "The boat went over."),
    ),
    "report": (
        *("I thought it would never be over.", "She asked me to come over.", "I turned it over."),
        *("We were on the boat to Dover.", "I gave it to my mother.", "The pot boiled over."),
    ),
}
CLIPS = 60  # of each kind of real speech


def run(bench: Bench) -> None:
    script, ears, half = Script(load_pack()), Ears(open_listener()), bench.half
    options, noise = rooms(bench.corpus, half), bench.corpus.noise("coffee-shop", half)

    def endings(sounds: list[tuple[str, Samples]]) -> Iterator[Ending]:
        for name, sound in sounds:
            draw = seeded(name)
            scene = Scene(options[draw.integers(len(options))], noise, 15)
            ending, talk = _ending(script, ears, scene(sound, draw).astype(np.float32))
            if bench.misses and bool(ending) != name.startswith(SIGNED[half]):
                print(f"    {name}: {ending}, {[one.last_words for one in talk]}")
            yield ending

    def synthetic(texts: tuple[str, ...]) -> list[tuple[str, Samples]]:
        voices = bench.voices
        return [(f"{t} by {v}", voices.say(called(t), v)) for v in voices.names for t in texts]

    def real(kind: str) -> list[tuple[str, Samples]]:
        clips = bench.corpus.spoken(kind, half)
        return [(clip.path.name, clip.samples()) for clip in clips[:: len(clips) // CLIPS or 1]]

    table("The end of a turn, far and in café noise", "said", "ends it at once", "after 3.5 s")
    for name, sounds in {
        'a sentence and "over"': synthetic(SIGNED[half]),
        'a sentence that ends in "over", or like it': synthetic(UNSIGNED[half]),
        "real talk": real("talk"),
        "a real single word": real("word"),
    }.items():
        found = list(endings(sounds))
        row(name, *(share([one == kind for one in found]) for kind in ("clear", "likely")))


def _ending(script: Script, ears: Ears, sound: Samples) -> tuple[Ending, list[Heard]]:
    listener: Listener = ears.listener
    ears.restart()
    live = Guards(script.book, "").expect(["over", *Trait.OPEN_TO_ALL], hosting=Hosting(("over",)))
    listener.expect(live.grammar, anyone=live.anyone)
    ticks = [Tick(block, None) for block in np.split(sound, range(BLOCK, len(sound), BLOCK))]
    ticks.append(Tick(sound[:0], None, ended=True))
    events = (one for n, tick in enumerate(ticks) for one in ears.hear(tick, n * 0.02))
    talk = [one for one in events if isinstance(one, Heard) and not one.faint]
    *_, earlier, last = None, None, *talk
    return LastWord(script).of(last, earlier) if last else None, talk
