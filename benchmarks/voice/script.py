"""Everything that a pack says aloud, cut into sentences as the game cuts it."""

from dataclasses import dataclass

from radio.language.patterns import PLACEHOLDER
from radio.packs import Pack, Story
from radio.packs.wording import Wording
from radio.programmes.evening.foreseeable import NEVER_SAID, line_keys
from radio.runtime.speech_of import speech_of
from radio.session.lines import Equipment, Line
from radio.speaking import Speech
from radio.text.sentences import Delivery

UNDER_STORIES, UNDER_LINES = 0.3, 1.0  # static; every line gets a Reception's, which is the most

_CODES = ("alpha", "bravo", "charlie", "delta", "echo", "foxtrot")


@dataclass(frozen=True)
class Said:
    source: str  # a story's id or a line's key
    speech: Speech
    pause: float
    static: float


def told(story: Story, language: str = "en") -> list[Said]:
    return _cut(story.id, story.text, "story", UNDER_STORIES, language)


def lines(pack: Pack) -> list[Said]:
    """Every variant of every line, with sample values. A repeated sentence counts once."""
    unsaid = line_keys(pack, NEVER_SAID)
    variants = [
        (key, variant.text)
        for key, line in pack.lines.items()
        if key not in unsaid
        for variant in line
    ]
    wording, found = Wording(pack, _CODES), dict[str, Said]()
    for turn, (key, template) in enumerate(variants):
        text = _filled(template, _samples(pack, turn), wording)
        for said in _cut(key, text, "order", UNDER_LINES):
            found.setdefault(said.speech.text, said)
    return list(found.values())


def _cut(source: str, text: str, pace: Delivery, static: float, language: str = "en") -> list[Said]:
    beats = Equipment(language=language).beats(Line(text, key=source, pace=pace))
    return [Said(source, speech_of(beat), beat.pause, static) for beat in beats]


def _filled(template: str, values: dict[str, str], wording: Wording) -> str:
    def value(name: str) -> str:
        if name.startswith("say_"):
            return wording.taught(name.removeprefix("say_"))
        return values.get(name, "three")  # what is not listed is a number

    return PLACEHOLDER.sub(lambda slot: value(slot[1]), template)


def _samples(pack: Pack, turn: int) -> dict[str, str]:
    first, second = (_CODES[(turn + n) % len(_CODES)].title() for n in range(2))
    takes = f"{first} takes {second}"
    story = next(story for story in pack.stories.values() if story.questions)
    return {
        **dict.fromkeys(("soldier", "code", "name"), first),
        **dict.fromkeys(("partner", "signal"), second),
        **dict.fromkeys(("soldiers", "signals"), f"{first} and {second}"),
        **dict.fromkeys(("entry", "phrase", "phrases", "command"), takes),
        **dict.fromkeys(("commands", "words"), takes),
        "first": first,
        "second": second,
        "device": "the speaker",
        "ears": "Whisper",
        "cue": story.cues[0] if story.cues else story.title,
        "title": story.title,
        "ask": story.questions[0].asks[0],
        "answer": story.questions[0].answers[0],
    }
