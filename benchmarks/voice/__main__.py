"""`python -m benchmarks.voice`. It exits with 1 if a target is missed."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from benchmarks.voice import pace, pitch, script, timing
from radio import paths
from radio.errors import RadioError
from radio.packs import Story, load_pack
from radio.speaking.profiles import load_profile
from radio.speaking.renderer import Renderer

PARTS = ("timing", "pace", "pitch", "clarity")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.voice")
    parser.add_argument("--only", choices=PARTS, action="append", help="this part; repeatable")
    parser.add_argument("--voice", help="a voice profile")
    parser.add_argument("--pack", type=Path, help="an English pack other than the built-in one")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="each Nth story and line")
    parser.add_argument("--threads", type=int, default=1, help="for Whisper")
    parser.add_argument(
        "--cache",
        type=Path,
        default=paths.cache() / "voice-benchmark",
        help="keeps takes and transcripts, so that a second run does only what has changed",
    )
    args = parser.parse_args()
    parts, pack, profile = args.only or PARTS, load_pack(args.pack), load_profile(args.voice)
    stories = list(pack.stories.values())[:: args.every]
    met = {}
    if "timing" in parts:
        met["timing"] = timing.measure(stories, profile, pack)
    with Renderer(profile, pack.pronounce, cache=args.cache / "speech") as renderer:
        if "pace" in parts:
            met["pace"] = pace.measure(stories, renderer)
        if "pitch" in parts:
            pitch.measure(stories, renderer)
        if "clarity" in parts:
            lines = script.lines(pack)[:: args.every]
            met["clarity"] = _clarity(stories, lines, renderer, args.cache, args.threads)
        if notices := renderer.notices():
            raise RadioError(f"These figures may be another voice's. {' '.join(notices)}")
    for part, passed in met.items():
        print(f"{part}: {'met' if passed else 'MISSED'}")
    return 0 if all(met.values()) else 1


def _clarity(
    stories: Sequence[Story],
    lines: list[script.Said],
    renderer: Renderer,
    cache: Path,
    threads: int,
) -> bool:
    from benchmarks.voice import clarity, judge  # only this part needs Whisper

    whisper = judge.Judge(cache / "heard", threads)
    kinds = {"lines": [lines], "stories": [script.told(story) for story in stories]}
    clean, coloured = [], []
    for kind, passages in kinds.items():
        wet, dry = (clarity.listen(passages, renderer, whisper, clean=c) for c in (False, True))
        clarity.report(kind, dry, wet)
        clean += dry
        coloured += wet
    clarity.list_mistakes(cache / "mistakes.tsv", clean, coloured)
    print(f"Every misheard sentence is in {cache / 'mistakes.tsv'}")
    return clarity.report("whole pack", clean, coloured)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except RadioError as error:
        sys.exit(str(error))
