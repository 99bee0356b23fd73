"""python -m benchmarks.questions [typed | spoken | fit]

The weights are fitted on every other story. The figures come from the rest.
"""

import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml

from harness import synthetic
from radio.heard import Heard
from radio.hearing import open_listener
from radio.packs import Question, Story, load_pack
from radio.programmes.questions.answering import Questions
from radio.programmes.questions.matching import WEIGHTS, QuestionMatcher
from radio.runtime.listening import Ears
from radio.session.events import Typed
from radio.session.script import Script

PACK = load_pack()
VOICES = (synthetic.LINDA, "flite:slt", "flite:rms", "flite:awb")


@dataclass(frozen=True)
class Case:
    story: Story
    text: str
    right: list[Question]


def cases(half: int) -> Iterator[Case]:
    asked = yaml.safe_load(Path(__file__).with_name("asked.yaml").read_bytes())
    for key in sorted(asked)[half::2]:
        lists = {"s": PACK.stories[key].questions, "g": PACK.questions}
        for text, *labels in asked[key]:
            yield Case(PACK.stories[key], text, [lists[one[0]][int(one[1:]) - 1] for one in labels])


def aloud(text: str, number: int) -> Heard:
    """A synthetic voice, in a room that rings for 0.4 s, with a little hiss."""
    words = synthetic.say(text, VOICES[number % len(VOICES)])
    dry = np.concatenate([synthetic.silence(0.5), 0.3 * words, synthetic.silence(0.6)])
    hiss = np.random.default_rng(number).normal(0, 0.002, len(dry)).astype(np.float32)
    return Heard(0, len(dry) / synthetic.RATE, sound=synthetic.echoed(dry, 0, 0.4, number) + hiss)


def report(spoken: bool) -> None:
    transcribe: Callable[..., str] = Ears(open_listener()).transcribe if spoken else str
    questions, tally, seconds = Questions(Script(PACK), transcribe), Counter[str](), []
    in_the_story = yaml.safe_load(Path(__file__).with_name("in_the_story.yaml").read_bytes())
    retold = []
    for number, case in enumerate(cases(1)):
        talk = aloud(case.text, number) if spoken else Typed(case.text)
        began = time.perf_counter()
        found = questions.understand([talk], case.story).prepared
        seconds.append(time.perf_counter() - began)
        tally["right" if found in case.right else "wrong" if found else "deflected"] += 1
        tally["with an answer"] += bool(case.right)
        if case.text in in_the_story.get(case.story.id, ()):
            retold.append(found in case.right)
    shares = ", ".join(f"{name} {count / len(seconds):.1%}" for name, count in tally.items())
    print(f"{len(seconds)} questions: {shares}")
    print(f"{sum(retold)} right of the {len(retold)} that the story itself answers")
    print(f"median {statistics.median(seconds):.3f} s, longest {max(seconds):.3f} s")


def fit() -> None:
    """A conditional logit, on each question as it is written and as it is heard."""
    questions = Questions(Script(PACK), Ears(open_listener()).transcribe)
    matcher, choices = QuestionMatcher(PACK), []
    for number, case in enumerate(cases(0)):
        heard = questions.understand([aloud(case.text, number)], case.story).text
        for text in (case.text, heard):
            measured = matcher.measure(text, case.story)
            rows = [[measures[name] for name in WEIGHTS] for measures in measured.values()]
            right = [question in case.right for question in measured]
            # The last choice is that it means none of them.
            choices.append((np.array([*rows, [0] * len(WEIGHTS)]), [*right, not any(right)]))
    weights, ridge = np.zeros(len(WEIGHTS)), 0.03
    for _ in range(25):
        slope, curvature = -ridge * weights, ridge * np.eye(len(weights))
        for x, right in choices:
            chance = (odds := np.exp(x @ weights)) / odds.sum()
            slope += x.T @ (chance * right / (chance @ right) - chance)
            curvature += (x.T * chance) @ x - np.outer(chance @ x, chance @ x)
        weights += 0.8 * np.linalg.solve(curvature, slope)
    print(dict(zip(WEIGHTS, weights.round(1).tolist(), strict=True)))


if __name__ == "__main__":
    mode = sys.argv[1] if sys.argv[1:] else "typed"
    fit() if mode == "fit" else report(spoken=mode == "spoken")
