"""How well Italian is heard. `python -m benchmarks.italian [--half tune] [--asterisk SOUNDS]`

Each taught phrase is said close to the microphone, with no sound check, at a moment of the game
when it is live. SOUNDS is the folder that holds Asterisk's it_IT voices, who are real people.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.hearing.corpus import seeded
from benchmarks.hearing.voices import Voices
from benchmarks.wordings.__main__ import MOMENTS, Case
from radio import paths
from radio.hearing import Listener, open_listener
from radio.language.grammar import Grammar
from radio.language.phrasebook import Phrasebook
from radio.packs.load import built_in_pack
from radio.sound import MIC_RATE
from radio.sound.audiofile import read_audio
from radio.sound.samples import Samples
from radio.text.pronunciation import Pronunciation

PACK = built_in_pack("it")
BOOK = Phrasebook(PACK.vocabulary, PACK.codes[:4])
VOICES = {
    "tune": ("kokoro:im_nicola", "festival:lp_diphone", "it+f2"),
    "report": ("kokoro:if_sara", "festival:pc_diphone", "it+m3"),
}
CALLS = ("cut cut", "no, basta, cut cut", "cut cut, fermiamoci un momento", "ragazzi, cut cut")


def grammar_at(moment: str) -> Grammar:
    return Case(moment, (), "", "it").desk().expected.grammar


def taught() -> Iterator[tuple[str, Grammar]]:
    """One phrase of each verb, with the grammar of the first moment that has it."""
    seen = set()
    for grammar in map(grammar_at, MOMENTS):
        for phrase in sorted(grammar.phrases, key=lambda phrase: seeded(phrase).random()):
            command = BOOK.parse(phrase)
            if command and command.verb not in seen and _is_taught(phrase):
                seen.add(command.verb)
                yield phrase, grammar


def _is_taught(phrase: str) -> bool:
    command = BOOK.parse(phrase)
    return bool(command and BOOK.word(command).lower() == phrase.lower())


def obeyed(listener: Listener, sound: Samples, grammar: Grammar) -> list[str]:
    padded = np.pad(sound, (MIC_RATE // 2, 2 * MIC_RATE))
    listener.restart()
    listener.expect(grammar)
    hiss = seeded(len(sound)).normal(0, 3e-4, len(padded)).astype(np.float32)
    return [one.phrase for one in (*listener.feed(padded + hiss), *listener.flush()) if one.phrase]


def synthetic(listener: Listener, half: str) -> None:
    voices, spoken = Voices(half, paths.cache() / "benchmark"), Pronunciation(PACK.pronounce, "it")
    phrases, story = list(taught()), grammar_at("story")
    for voice in VOICES[half]:
        counts = Counter[str]()
        for phrase, grammar in phrases:
            for pace in (1.0, 0.85):
                heard = obeyed(listener, voices.say(spoken.spoken(phrase), voice, pace), grammar)
                right = bool(heard) and BOOK.parse(heard[-1]) == BOOK.parse(phrase)
                counts["right" if right else "wrong" if heard else "missed"] += 1
                if not right:
                    print(f"    {phrase} at {pace}: {heard}")
        calls = (obeyed(listener, voices.say(spoken.spoken(one), voice), story) for one in CALLS)
        stops = sum("cut" in map(BOOK.verb, heard) for heard in calls)
        print(f"{voice}: {dict(counts)} of {counts.total()}; {stops} of {len(CALLS)} stops")


def real(listener: Listener, sounds: Path) -> None:
    numbers, story = Grammar([*PACK.vocabulary.numbers, "sì", "no"]), grammar_at("story")
    for speaker in sorted(sounds.glob("it_IT_*")):
        right = sum(
            obeyed(listener, _read(speaker / f"digits/{number}.wav"), numbers) == [word]
            for number, word in enumerate(PACK.vocabulary.numbers, 1)
        )
        talk = [_read(file) for file in sorted(speaker.glob("*.wav"))[::3]]
        false = [phrase for one in talk for phrase in obeyed(listener, one, story)]
        minutes = sum(map(len, talk)) / MIC_RATE / 60
        print(f"{speaker.name}: {right} of 6 numbers; {len(talk)} clips of talk", end=" ")
        print(f"in {minutes:.0f} minutes gave these commands: {false}")


def _read(file: Path) -> Samples:
    return np.concatenate(list(read_audio(file, MIC_RATE)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=list(VOICES), default="report")
    parser.add_argument("--asterisk", type=Path, metavar="SOUNDS", help="hear only these")
    parser.add_argument("--ears-model", help="another of Whisper's models")
    args = parser.parse_args()
    listener = open_listener(model=args.ears_model, language="it")
    if args.asterisk:
        real(listener, args.asterisk)
    else:
        synthetic(listener, args.half)


if __name__ == "__main__":
    main()
