"""One record for each engine: how its model is named, found and loaded, and who stands in for it.

The rest of the program treats all engines alike, by these records.
"""

import os
import platform
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from radio import models
from radio.errors import RadioError, explained, library_cure
from radio.models.runtime import load_runtime
from radio.screen_words import _

KOKORO = "kokoro-82m"  # its name in the catalogue
_KOKORO_RULES = 2  # raise this when the same request is to sound different, as with new phonemes

Digest = Callable[[Path], str]


class Located(NamedTuple):
    model: str  # what the engine's class is given
    fingerprint: str  # it changes whenever the model would sound different


@dataclass(frozen=True)
class Engine:
    title: Callable[[], str]  # in notices
    synthesiser: str  # its class, as "module:name", which only a worker imports
    profile: str  # the shipped profile that sets it up as a fallback
    fallbacks: tuple[str, ...]  # the engines that stand in for it, best first
    # These check what a profile has written, and raise ValueError with a sentence for its author.
    # The first is given the name and the profile's folder, and returns the name in full.
    check_model: Callable[[str, Path], str]
    locate: Callable[[str, Digest], Located]  # fetches the model if need be, or raises RadioError
    repair: Callable[[str], str]  # advice for a model that keeps failing
    check_speaker: Callable[[str], None] = lambda speaker: None
    seconds_a_letter: float = 0.03  # of synthesis, until this machine has been timed
    # Such an engine has its speech rendered ahead, and is too large to be kept loaded.
    heavy: bool = False
    reads_context: bool = False  # it takes a manner and the next sentence, and is not random
    needs_scratch: bool = False  # it can speak only into a file


def _piper_model(name: str, folder: Path) -> str:
    if not name:
        raise ValueError("Piper needs a `model:`; give a catalogue name or an .onnx file.")
    if name.lower().endswith(".onnx"):
        path = (folder / os.path.expanduser(name)).absolute()  # noqa: PTH111
        for file in (path, Path(f"{path}.json")):
            if not os.path.isfile(file):  # noqa: PTH113 (pathlib raises for a name too long)
                raise ValueError(
                    f"{file} is missing; a Piper voice is an .onnx and its .onnx.json."
                )
        return str(path)
    known = [m.name for m in models.catalogue().values() if m.files[0].name == f"{m.name}.onnx"]
    for model in known:
        if model.casefold() == name.casefold():
            return model
    raise ValueError(
        f"there is no Piper model `{name}`; use {', '.join(known)}, or the path of an .onnx file."
    )


def _locate_piper(model: str, digest: Digest) -> Located:
    file = _fetch(model) / f"{model}.onnx" if model in models.catalogue() else Path(model)
    with explained(_("{file} or its .json cannot be read", file=file), _repair_model(model)):
        return Located(str(file), digest(file) + digest(Path(f"{file}.json")))


def _kokoro_models() -> list[models.Model]:
    return [model for model in models.catalogue().values() if model.finish == "kokoro"]


def _kokoro_model(name: str, folder: Path) -> str:
    known = [model.name for model in _kokoro_models()]
    if (name.casefold() or KOKORO) not in known:
        raise ValueError(f"there is no Kokoro model `{name}`; use {' or '.join(known)}.")
    return name.casefold() or KOKORO


def _check_kokoro_speaker(blend: str) -> None:
    files = (Path(file.name) for model in _kokoro_models() for file in model.files)
    known = [file.stem for file in files if file.parent.name == "voices"]
    if not set(blend.split("+")) <= set(known):
        wrong = f"has no speaker `{blend}`" if blend else "needs a `speaker:`"
        raise ValueError(f"Kokoro {wrong}; use {', '.join(known)}, or several joined by +.")


def _locate_kokoro(model: str, digest: Digest) -> Located:
    # The published file stands for it, so that installing it again loses no rendered speech.
    published = max(models.find(model).files, key=lambda file: file.size)
    return Located(str(_fetch(model)), f"{published.sha256} {_KOKORO_RULES}")


def _locate_system_voice(name: str, digest: Digest) -> Located:
    return Located(name, f"{platform.system()} {platform.release()} {name}")


def _fetch(model: str) -> Path:
    """Install a model from the catalogue, but not if ONNX Runtime could never run it."""
    if not models.installed(model):
        try:
            load_runtime()
        except (ImportError, OSError) as error:
            cure = library_cure(error, _("reinstall the program"))
            raise RadioError(
                _("onnxruntime cannot start here ({error}); {cure}.", error=error, cure=cure)
            ) from error
    return models.fetch(model)


def _repair_model(model: str) -> str:
    if model in models.catalogue():
        return _(
            "if it happens again, run `radio models remove {model}` to fetch it anew", model=model
        )
    return _("check {model} and its .json", model=model)


def _repair_system_voice(name: str) -> str:
    return _("check the profile's `model`") if name else _("on Linux, install espeak-ng")


ENGINES = {
    "piper": Engine(
        title=lambda: _("the Piper voice"),
        synthesiser="radio.speaking.engines.piper_voice:PiperEngine",
        profile="operator",
        fallbacks=("piper", "pyttsx3"),
        check_model=_piper_model,
        locate=_locate_piper,
        repair=_repair_model,
    ),
    "kokoro": Engine(
        title=lambda: _("the storyteller's voice"),
        synthesiser="radio.speaking.engines.kokoro_voice:KokoroEngine",
        profile="storyteller",
        fallbacks=("piper", "pyttsx3"),
        check_model=_kokoro_model,
        check_speaker=_check_kokoro_speaker,
        locate=_locate_kokoro,
        repair=_repair_model,
        seconds_a_letter=0.2,
        heavy=True,
        reads_context=True,
    ),
    "pyttsx3": Engine(
        title=lambda: _("the system voice"),
        synthesiser="radio.speaking.engines.system_voice:SystemEngine",
        profile="system",
        fallbacks=("piper",),
        check_model=lambda name, folder: name,
        locate=_locate_system_voice,
        repair=_repair_system_voice,
        needs_scratch=True,
    ),
}
