"""How load time grows with a pack's size, and how soon a pack beyond the limits is refused.

Run it as `python benchmarks/packs.py`. Times are processor time, the median of five loads.
"""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import cycle
from pathlib import Path

import yaml

from radio.errors import RadioError
from radio.packs import Story, load_pack

SIZES = (125, 500)  # 1,000 with their answers would pass the limit on values
BEYOND = {
    "a file of 11 MB": "#" * 11_000_000,
    "100,000 levels of nesting": "stories: " + "[" * 100_000,
    "aliases for a billion values": "k0: &k0 ha\n"
    + "".join(f"k{n}: &k{n} [{f'*k{n - 1}, ' * 10}]\n" for n in range(1, 10)),
    "a million values written out": "names:\n" + "- a\n" * 1_000_000,
}


def stories(count: int) -> Iterator[tuple[int, Story]]:
    return zip(range(count), cycle(load_pack().stories.values()))


def write_yaml(folder: Path, count: int) -> None:
    entries = [
        {
            "title": f"{story.title} {number}",
            "themes": list(story.themes),
            "text": story.text,
            "cues": list(story.cues),
            "questions": [{"ask": [*q.asks], "answer": [*q.answers]} for q in story.questions],
        }
        for number, story in stories(count)
    ]
    text = yaml.safe_dump({"built_in_stories": "no", "stories": entries})
    (folder / "pack.yaml").write_text(text, encoding="utf-8")


def write_markdown(folder: Path, count: int) -> None:
    for number, story in stories(count):
        text = f"---\nthemes: {', '.join(story.themes)}\n---\n# {story.title}\n\n{story.text}\n"
        (folder / f"{number}.md").write_text(text, encoding="utf-8")


def refuse(path: Path) -> None:
    try:
        load_pack(path)
    except RadioError as error:
        if "limit" in str(error):
            return
    raise SystemExit(f"{path} was not refused for its size.")


def milliseconds(work: Callable[[Path], object], path: Path) -> float:
    times = []
    for _ in range(5):
        start = time.process_time()
        work(path)
        times.append(time.process_time() - start)
    return 1000 * statistics.median(times)


def main() -> None:
    print(f"built-in pack: {milliseconds(lambda _: load_pack(), Path()):.0f} ms")
    for kind, write in (("one YAML file", write_yaml), ("Markdown files", write_markdown)):
        for count in SIZES:
            with tempfile.TemporaryDirectory() as name:
                write(Path(name), count)
                if len(load_pack(Path(name)).stories) != count:
                    raise SystemExit("Some stories were lost.")
                took = milliseconds(load_pack, Path(name))
            print(f"{count} stories, {kind}: {took:.0f} ms, {took / count:.2f} ms a story")
    for kind, text in BEYOND.items():
        with tempfile.TemporaryDirectory() as name:
            (Path(name) / "pack.yaml").write_text(text, encoding="utf-8")
            print(f"refusing {kind}: {milliseconds(refuse, Path(name)):.1f} ms")


if __name__ == "__main__":
    main()
