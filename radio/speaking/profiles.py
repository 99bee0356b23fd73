"""Finds, reads and checks voice profiles, the YAML files of docs/reference/voices.md."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace
from functools import cache
from pathlib import Path

from radio import paths
from radio.errors import RadioError
from radio.screen_words import _
from radio.speaking.engines.table import ENGINES
from radio.speaking.speech import Part
from radio.userfiles import Node, read_tree
from radio.userfiles.checks import keyword, mapping, suggest, text

VERSION = 1
DEFAULT = "operator"
SYSTEM = "system"  # the default for a language that DEFAULT does not speak
STORYTELLER = "storyteller"  # the default once it has been rendered
STORYTELLERS = {"en": STORYTELLER, "it": "narratore"}
_SUFFIXES = (".yaml", ".yml")
_OWN_KEYS = ("version", "about", "language", "colour")
_VOICE_KEYS = ("engine", "model", "speaker", "manner", "pitch", "variation", "pace")
_SECTIONS = ("headset", "aid", "sergeant", "relative")


@dataclass(frozen=True)
class VoiceModel:
    """The engine and the model that a worker process loads."""

    engine: str
    model: str = ""  # Piper: a catalogue name or a path. pyttsx3: a system voice, or its default.

    @property
    def title(self) -> str:
        return ENGINES[self.engine].title()


@dataclass(frozen=True)
class Voice:
    source: VoiceModel
    speaker: str = ""
    manner: str = ""  # another speaker, whose rhythm and melody it borrows
    pitch: float = 0.0  # semitones
    variation: float = 0.5
    order: float = 1.0  # speeds, as multiples of the model's own
    story: float = 1.0


@dataclass(frozen=True)
class Colour:
    low: float = 250.0  # Hz
    high: float = 4200.0
    saturation: float = 0.3
    squelch: bool = True


@dataclass(frozen=True)
class Profile:
    name: str
    about: str
    voices: Mapping[Part, Voice]
    colour: Colour | None
    language: str = ""  # if it has only one

    def speaks(self, language: str) -> bool:
        return self.language in ("", language.partition("-")[0])

    def speaking(self, language: str) -> "Profile":
        """The profile with the system's voice for this language, wherever it names none."""
        code, unnamed = language.partition("-")[0], VoiceModel("pyttsx3")
        if (
            code == standard_profile("piper").language
        ):  # the system's default voice is taken to speak it
            return self
        voices = {
            part: replace(voice, source=replace(unnamed, model=code))
            for part, voice in self.voices.items()
            if voice.source == unnamed
        }
        return replace(self, voices={**self.voices, **voices}, language=self.language or code)


def profile_files() -> dict[str, Path]:
    """Find the profiles' files, by name. The user's own hide shipped ones of the same name."""
    return {
        file.stem.casefold(): file
        for folder in (paths.shipped("voices"), paths.home() / "voices")
        for file in sorted(folder.glob("*"))
        if file.suffix.lower() in _SUFFIXES and not file.name.startswith(".")
    }


def load_profile(voice: str | None = None) -> Profile:
    """Read the profile that `voice` gives, either by name or as the path of its file."""
    voice, named = voice or DEFAULT, profile_files()
    if voice.casefold() in named:
        return _read(named[voice.casefold()])
    path = Path(os.path.expanduser(voice))  # noqa: PTH111 (pathlib raises for ~nobody)
    if path.suffix.lower() == ".onnx":
        raise RadioError(
            _(
                "{voice} is a model, not a voice profile; "
                "give a YAML file that holds `version: {version}` and `model: {voice}`.",
                voice=voice,
                version=VERSION,
            )
        )
    if path.suffix or len(path.parts) > 1:
        return _read(path)
    raise RadioError(
        _(
            "There is no voice called {voice}; choose from {choices}, or give a YAML file.",
            voice=voice,
            choices=", ".join(named),
        )
    )


def findable(voice: str) -> str:
    """Check the profile, and give a name or a path for it that holds from any folder."""
    load_profile(voice)
    return voice if voice.casefold() in profile_files() else str(Path(voice).expanduser().resolve())


@cache
def standard_profile(engine: str) -> Profile:
    return _read(paths.shipped("voices") / f"{ENGINES[engine].profile}.yaml")


def _read(path: Path) -> Profile:
    root = read_tree(path)
    _check_version(root)
    keys = _keys(root, "a profile", (*_OWN_KEYS, *_VOICE_KEYS, *_SECTIONS))

    def section(part: str, usual: Voice) -> Voice:
        node = keys.get(part)
        return _voice(_keys(node, f"`{part}`", _VOICE_KEYS), usual, node) if node else usual

    room = _voice(keys, Voice(VoiceModel("piper")), root)
    quicker = replace(room, pitch=room.pitch + 3, order=room.order * 1.15, story=room.story * 1.15)
    headset = section("headset", quicker)
    voices: dict[Part, Voice] = {
        "room": room,
        "sergeant": section("sergeant", room),
        "relative": section("relative", room),
        "headset": headset,
        "aid": section("aid", _usual_aid(room, headset)),
    }
    about = text(keys["about"], "`about`") if "about" in keys else ""
    colour = _colour(keys["colour"]) if "colour" in keys else Colour()
    language = keyword(keys["language"], "language") if "language" in keys else ""
    return Profile(path.stem, about, voices, colour, language)


def _usual_aid(room: Voice, headset: Voice) -> Voice:
    """The voice for book-keeping that the room overhears. It uses the room's pace and model."""
    distinct = headset.speaker != room.speaker or abs(headset.pitch - room.pitch) >= 2
    if headset.source == room.source and distinct:
        return replace(room, speaker=headset.speaker, pitch=headset.pitch)
    return replace(room, pitch=room.pitch + (3 if room.pitch <= 3 else -3))


def _check_version(root: Node) -> None:
    if not isinstance(root.value, dict) or "version" not in root.value:
        raise root.fault(f"this is not a voice profile; one starts with `version: {VERSION}`.")
    node = root.value["version"]
    if (version := text(node, "`version`")) not in (f"{VERSION}", f"{VERSION}.0"):
        raise node.fault(
            f"this program reads voice profiles of version {VERSION}, not `{version}`; "
            "correct the version, or update the program."
        )


def _voice(keys: dict[str, Node], base: Voice, section: Node) -> Voice:
    source = _source(keys, base.source, section)
    voice = base if source == base.source else replace(base, speaker="", manner="", pitch=0.0)
    speaker = text(keys["speaker"], "`speaker`") if "speaker" in keys else voice.speaker
    manner = text(keys["manner"], "`manner`") if "manner" in keys else voice.manner
    for key, name in (("speaker", speaker), ("manner", manner or speaker)):
        with _blaming(keys.get(key, section)):
            ENGINES[source.engine].check_speaker(name)
    pace = keys.get("pace")
    paces = {"order": pace, "story": pace}
    if pace and isinstance(pace.value, dict):
        paces = dict(_keys(pace, "`pace`", ("order", "story")))
    return Voice(
        source,
        speaker=speaker,
        manner=manner,
        pitch=_number(keys.get("pitch"), -6, 6, voice.pitch),
        variation=_number(keys.get("variation"), 0, 1, voice.variation),
        order=_number(paces.get("order"), 0.5, 2, voice.order),
        story=_number(paces.get("story"), 0.5, 2, voice.story),
    )


def _source(keys: dict[str, Node], base: VoiceModel, section: Node) -> VoiceModel:
    engine = keyword(keys["engine"], "engine") if "engine" in keys else base.engine
    if engine not in ENGINES:
        raise keys["engine"].fault(f"there is no engine `{engine}`; use {', '.join(ENGINES)}.")
    if "model" not in keys and engine == base.engine and base.model:
        return base
    with _blaming(node := keys.get("model", section)):
        name = _model_name(node) if "model" in keys else ""
        return VoiceModel(engine, ENGINES[engine].check_model(name, node.path.parent))


@contextmanager
def _blaming(node: Node) -> Iterator[None]:
    """Report an engine's complaint at this place in the file."""
    try:
        yield
    except ValueError as complaint:
        raise node.fault(str(complaint)) from None


def _colour(node: Node) -> Colour | None:
    if isinstance(node.value, str):
        return Colour() if _switch(node, "colour") else None
    keys, usual = _keys(node, "`colour`", [field.name for field in fields(Colour)]), Colour()
    return Colour(
        _number(keys.get("low"), 20, 1000, usual.low),
        _number(keys.get("high"), 2000, 10000, usual.high),
        _number(keys.get("saturation"), 0, 1, usual.saturation),
        _switch(keys["squelch"], "squelch") if "squelch" in keys else usual.squelch,
    )


def _keys(node: Node, what: str, known: Sequence[str]) -> dict[str, Node]:
    """The keys that have a value. One that is left blank counts as absent."""
    keys = {"colour" if key == "color" else key: one for key, one in mapping(node, what).items()}
    for key, value in keys.items():
        if key not in known:
            raise value.fault(f"`{key}` is not a key of {what}; {suggest(key, known)}")
    return {key: value for key, value in keys.items() if value.value != ""}


def _model_name(node: Node) -> str:
    """Read the `model` key. Spaces inside it are kept as they are, since it may name a file."""
    text(node, "`model`")
    return str(node.value).strip()


def _number(node: Node | None, least: float, most: float, default: float) -> float:
    if node is None:
        return default
    written = text(node, "a number").replace("\u2212", "-").replace("\u2013", "-")
    # A comma before three digits could mark thousands, so only shorter fractions may use one.
    if re.fullmatch(r"[+-]?(\d+|\d*\.\d+|\d+,\d{1,2})", written):
        number = float(written.replace(",", "."))
        if least <= number <= most:
            return number
    raise node.fault(f"`{written}` does not fit here; write a plain number from {least} to {most}.")


def _switch(node: Node, key: str) -> bool:
    word = keyword(node, key)
    if word not in ("yes", "true", "on", "no", "false", "off", "none"):
        raise node.fault(f"`{word}` does not fit here; write yes or no.")
    return word in ("yes", "true", "on")
