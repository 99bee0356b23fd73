"""Choose an engine and find its model."""

from importlib.metadata import PackageNotFoundError
from pathlib import Path

from radio import models
from radio.errors import RadioError, library_cure
from radio.hearing.audio import voice_detector
from radio.hearing.engines.engine import Engine
from radio.hearing.listener import Listener
from radio.models.runtime import load_runtime

EARS = {"whisper": "whisper-tiny", "vosk": "vosk-small-en"}  # with the model each uses unless told


def open_listener(
    ears: str = "whisper",
    *,
    model: str | None = None,
    language: str = "en",
    level: float | None = None,
    download: bool = True,
) -> Listener:
    """Open a listener. `model` is a catalogue name or a folder, and `level` the operator's dBFS."""
    return Listener(open_engine(ears, model=model, language=language, download=download), level)


def open_engine(
    ears: str = "whisper", *, model: str | None = None, language: str = "en", download: bool = True
) -> Engine:
    if ears not in EARS:
        raise RadioError(f"There are no ears called {ears}; choose {' or '.join(EARS)}.")
    name, language = model or EARS[ears], language.replace("_", "-").lower()
    try:
        # The imports come before the model is fetched, which might be a long wait for nothing.
        load_runtime()
        voice_detector.model_file()
        if ears == "vosk":
            from radio.hearing.engines.vosk import Vosk

            return Vosk(_folder(name, download), language)
        from radio.hearing.engines.whisper import Whisper

        return Whisper(_folder(name, download), language.partition("-")[0])
    except PackageNotFoundError as error:
        cure = "start once with the internet, so that the update can be installed"
        raise RadioError(f"The voice detector ({error.name}) is missing; {cure}.") from error
    except (ImportError, OSError) as error:
        cure = library_cure(error, "reinstall, or try the other ears")
        raise RadioError(f"The {ears} ears cannot start here ({error}); {cure}.") from error


def _folder(model: str, download: bool) -> Path:
    if model.casefold() in map(str.casefold, models.catalogue()):
        if not download and not models.installed(model):
            raise RadioError(f"The model {model} is not installed; run `radio models get {model}`.")
        return models.fetch(model)
    folder = Path(model).expanduser()
    if not folder.is_dir():
        raise RadioError(f"{model} is neither a folder nor a model that `radio models` lists.")
    return folder
