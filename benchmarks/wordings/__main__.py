"""Wordings that were written without sight of the templates, typed and in synthetic voices.

    python -m benchmarks.wordings [--half tune] [--spoken] [--every 3] [--misses] [--language it]

Each goes to a real session at its moment of a game. Spoken, it passes through the whole listening
path, which knows the voice from the takes of a sound check.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml

from benchmarks.hearing.corpus import seeded
from benchmarks.hearing.ears import BLOCK
from benchmarks.hearing.voices import Voices, family
from harness.desk import Desk, pack
from radio import paths
from radio.game.state import CODES
from radio.heard import Example, Heard
from radio.hearing import OPERATOR, Listener
from radio.hearing.ears import open_engine
from radio.language.normalise import normal
from radio.language.phrasebook import Phrasebook
from radio.packs.load import built_in_pack
from radio.runtime.listening import Ears
from radio.session import events as e
from radio.sound import MIC_RATE, Tick

_AWARD = "transmit, bravo takes delta, out"
_HANDS = (
    "roll call, alpha holds bravo, bravo holds bravo alpha charlie delta, charlie holds bravo, "
    "delta holds bravo, over"
)
_RANK = f"{_AWARD}, {_HANDS}"
# Where the game starts, and what has been said since.
MOMENTS = {
    **{step: (step, "") for step in ("briefing", "crawl", "slap", "march", "rules")},
    "rank": ("reception", _RANK),
    "offers": ("reception", f"{_RANK}, trade"),
    "scapegoat": ("reception", f"{_RANK}, no trade, charlie is it"),
    "waiting": ("reception", f"{_RANK}, no trade, charlie is it, guessed right"),
    "roll_call": ("reception", f"{_AWARD}, roll call"),
    "story": ("reception", f"{_RANK}, transmit"),
    "contest": ("reception", f"{_RANK}, transmit, memento"),
    "awarded": ("reception", f"{_RANK}, transmit, memento, alpha takes charlie"),
    "unnamed": ("epilogue", ""),
    "confirming": ("reception", f"{_RANK}, over and out"),
    "stopped": ("reception", f"{_RANK}, transmit, stand by"),
    "question": ("reception", f"{_RANK}, new operator"),
    "one_left": ("reception", f"{_RANK}, delta has left"),
}
_TAKES = ("over", "out", "transmit", "memento", "trade", "bravo takes delta")


@dataclass(frozen=True)
class Case:
    moment: str
    wanted: tuple[str, ...]  # any one of these; none for talk
    text: str
    language: str = "en"

    def said(self, english: str) -> str:
        """The taught phrase for this command in the case's language."""
        pack = built_in_pack(self.language)
        command = Phrasebook(built_in_pack().vocabulary, CODES).parse(english)
        if self.language == "en" or not command:
            return english
        command = command.recoded(dict(zip(CODES, pack.codes, strict=True)))
        return normal(Phrasebook(pack.vocabulary, pack.codes).word(command))

    def desk(self, checked: tuple[Example, ...] = ()) -> Desk:
        start, said = MOMENTS[self.moment]
        desk = Desk(start, pack(language=self.language), checked=checked).wait(120)
        for command in filter(None, said.split(", ")):
            desk.type(self.said(command)).wait(0 if command == "new operator" else 120)
        assert not desk.reports("refused"), (self.moment, desk.reports("refused"))
        return desk.wait(6).forget()

    def outcome(self, desk: Desk) -> str:
        # A "yes" is followed by the command that it confirms, and a bare Code is an answer.
        done = desk.heard()[: 1 if self.moment == "question" else None]
        whole = {"offers": "trade with {}", "unnamed": "{} wins"}.get(self.moment, "{}")
        book = Phrasebook(desk.pack.vocabulary, desk.pack.codes)
        codes = dict(zip(desk.pack.codes, CODES, strict=True))
        done = [self.said(whole.format(codes[one])) if one in codes else one for one in done]
        done = [book.parse(one) for one in done]
        wanted = [book.parse(self.said(one)) for one in self.wanted]
        if not self.wanted:
            return "talk obeyed" if done else "talk ignored"
        if done and all(one and one in wanted for one in done):
            return "right"
        asked = any(doubt["asked"] for doubt in desk.reports("doubt"))
        return "wrong" if done else "asked" if asked else "missed"


def cases(half: str, language: str = "en") -> Iterator[Case]:
    name = half if language == "en" else f"{half}-{language}"
    moments = yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text("utf-8"))
    for moment, labels in moments.items():
        for label, texts in labels.items():
            wanted = () if label == "talk" else tuple(label.split(" | "))
            yield from (Case(moment, wanted, text, language) for text in texts)


class Speaker:
    def __init__(self, voices: Voices, voice: str, listener: Listener) -> None:
        self._voices, self._voice, self._ears = voices, voice, Ears(listener)
        takes = ((text, self._sound(text, pace)) for text in _TAKES for pace in (1.0, 0.85))
        embeddings = ((text, listener.embedding(sound)) for text, sound in takes)
        self.checked = tuple(Example(OPERATOR, text, one) for text, one in embeddings if one)

    def say(self, text: str, desk: Desk) -> list[Heard]:
        ears, sound, said = self._ears, self._sound(text), []
        ears.restart()
        ears.listener.know(desk.known.examples)
        for block in np.split(sound, range(BLOCK, len(sound), BLOCK)):
            live = desk.expected
            ears.listener.expect(live.grammar, live.paraphrases)
            events = ears.hear(Tick(block, np.zeros_like(block)), desk.wait(0.02).now)
            said += [event for event in events if isinstance(event, Heard)]
            desk.send(*events)
        return said

    def _sound(self, text: str, pace: float = 1.0) -> np.ndarray:
        sound = np.pad(self._voices.say(text, self._voice, pace), (MIC_RATE // 2, 2 * MIC_RATE))
        return np.asarray(sound + seeded(text, self._voice).normal(0, 3e-4, len(sound)), np.float32)


def _print(name: str, counts: Counter[str]) -> None:
    talk = counts["talk obeyed"] + counts["talk ignored"]
    total = counts.total() - talk
    print(
        f"{name:8} right {counts['right']}/{total} ({counts['right'] / total:.1%}), "
        f"asked about {counts['asked']}, taken for another command {counts['wrong']}; "
        f"talk obeyed {counts['talk obeyed']}/{talk}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=("tune", "report"), default="report")
    parser.add_argument("--idioms", action="store_true", help="other English ones, in freer idiom")
    parser.add_argument("--spoken", action="store_true", help="each wording in one of the voices")
    parser.add_argument("--language", default="en", help="only English can be --spoken")
    parser.add_argument("--ears", default="whisper")
    parser.add_argument("--every", type=int, default=1, help="try one wording in so many")
    parser.add_argument("--misses", action="store_true", help="name what went wrong")
    args = parser.parse_args()
    voices, speakers = Voices(args.half, paths.cache() / "benchmark"), {}
    engine = open_engine(args.ears) if args.spoken else None
    counts: dict[str, Counter[str]] = {}
    chosen = cases("idioms") if args.idioms else cases(args.half, args.language)
    for number, case in enumerate(list(chosen)[:: args.every]):
        voice, said = voices.names[number % len(voices.names)], []
        if engine:
            if voice not in speakers:
                speakers[voice] = Speaker(voices, voice, Listener(engine))
            said = speakers[voice].say(case.text, desk := case.desk(speakers[voice].checked))
        else:
            desk = case.desk().send(e.Typed(case.text))
        outcome = case.outcome(desk)
        for name in ("spoken", family(voice)) if engine else ("typed",):
            counts.setdefault(name, Counter())[outcome] += 1
        if args.misses and outcome not in ("right", "talk ignored"):
            how = [(one.words, one.confidence, one.last_words, one.voice) for one in said]
            print(outcome, case.moment, repr(case.text), desk.heard(), *[voice, how] * bool(said))
    for name, count in counts.items():
        _print(name, count)


if __name__ == "__main__":
    main()
