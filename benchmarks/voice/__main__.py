"""`python -m benchmarks.voice`. It exits with 1 if the last voice misses a target."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from benchmarks.voice import pace, pitch, quality, rendering, script, timing
from radio import paths
from radio.errors import RadioError
from radio.packs import Pack, Story, load_pack
from radio.speaking.batch import BatchRenderer
from radio.speaking.engines.table import ENGINES
from radio.speaking.profiles import DEFAULT, STORYTELLER, Profile, load_profile
from radio.speaking.renderer import Renderer
from radio.text.pronunciation import Pronunciation

PARTS = ("pace", "pitch", "quality", "clarity", "timing")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.voice")
    parser.add_argument("--only", choices=PARTS, action="append", help="this part; repeatable")
    parser.add_argument("--voice", action="append", help="a voice profile; repeatable")
    parser.add_argument("--pack", type=Path, help="another pack; in other languages, only stories")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="each Nth story and line")
    parser.add_argument(
        "--first", type=int, default=0, metavar="N", help="skip N, to tune on others"
    )
    parser.add_argument("--threads", type=int, default=1, help="for Whisper")
    parser.add_argument(
        "--cache",
        type=Path,
        default=paths.cache() / "voice-benchmark",
        help="keeps takes and transcripts, so that a second run does only what has changed",
    )
    args = parser.parse_args()
    pack = load_pack(args.pack)
    for voice in args.voice or (DEFAULT, STORYTELLER):
        print(f"\n{voice}")
        met = _measure(load_profile(voice), pack, args)
        for part, passed in met.items():
            print(f"{part}: {'met' if passed else 'MISSED'}")
    return 0 if all(met.values()) else 1


def _measure(profile: Profile, pack: Pack, args: argparse.Namespace) -> dict[str, bool]:
    parts, chosen = args.only or PARTS, slice(args.first, None, args.every)
    stories = list(pack.stories.values())[chosen]
    lines = script.lines(pack)[chosen] if "clarity" in parts and pack.language == "en" else []
    cache, met = args.cache / profile.name, {}
    os.environ["RADIO_RENDERED"] = str(cache / "rendered")
    said = [*lines, *(one for story in stories for one in script.told(story, pack.language))]
    batch = BatchRenderer(profile, Pronunciation(pack.pronounce, pack.language))
    if (quick := rendering.measure([one.speech for one in said], batch)) is not None:
        met["rendering"] = quick
    with Renderer(profile, pack.pronounce, pack.language, cache=cache / "speech") as renderer:
        for part, module in (("pace", pace), ("pitch", pitch), ("quality", quality)):
            if part in parts:
                met[part] = module.measure(stories, renderer)
        if "clarity" in parts:
            met["clarity"] = _clarity(stories, lines, renderer, cache, args.threads, pack.language)
        if notices := renderer.notices():
            raise RadioError(f"These figures may be another voice's. {' '.join(notices)}")
    if "timing" in parts and not ENGINES[profile.voices["room"].source.engine].heavy:
        os.environ["RADIO_RENDERED"] = str(cache / "nothing")
        met["timing"] = timing.measure(stories, profile, pack)
    return met


def _clarity(
    stories: Sequence[Story],
    lines: list[script.Said],
    renderer: Renderer,
    cache: Path,
    threads: int,
    language: str,
) -> bool:
    from benchmarks.voice import clarity, judge  # only this part needs Whisper

    whisper = judge.Judge(cache / "heard", threads, language)
    kinds = {"lines": [lines]} if lines else {}
    kinds |= {"stories": [script.told(story, language) for story in stories]}
    clean, coloured = [], []
    for kind, passages in kinds.items():
        wet, dry = (clarity.listen(passages, renderer, whisper, clean=c) for c in (False, True))
        clarity.report(kind, dry, wet)
        clean += dry
        coloured += wet
    clarity.list_mistakes(cache / "mistakes.tsv", clean, coloured)
    print(f"Every misheard sentence is in {cache / 'mistakes.tsv'}")
    return clarity.report("whole pack", clean, coloured) <= clarity.TARGETS.get(language[:2], 0)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except RadioError as error:
        sys.exit(str(error))
