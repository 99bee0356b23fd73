"""Choose an engine and find its model."""

from importlib.metadata import PackageNotFoundError
from pathlib import Path

from radio import models
from radio.errors import RadioError, library_cure
from radio.hearing.audio import voice_detector
from radio.hearing.engines.engine import Engine
from radio.hearing.listener import Listener
from radio.models.runtime import load_runtime
from radio.screen_words import _, one_of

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
        raise RadioError(
            _("There are no ears called {ears}; choose {choices}.", ears=ears, choices=one_of(EARS))
        )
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
        raise RadioError(
            _(
                "The voice detector ({name}) is missing; "
                "start once with the internet, so that the update can be installed.",
                name=error.name,
            )
        ) from error
    except (ImportError, OSError) as error:
        cure = library_cure(error, _("reinstall, or try the other ears"))
        raise RadioError(
            _(
                "The {ears} ears cannot start here ({error}); {cure}.",
                ears=ears,
                error=error,
                cure=cure,
            )
        ) from error


def _folder(model: str, download: bool) -> Path:
    if model.casefold() in map(str.casefold, models.catalogue()):
        if not download and not models.installed(model):
            raise RadioError(
                _(
                    "The model {model} is not installed; run `radio models get {model}`.",
                    model=model,
                )
            )
        return models.fetch(model)
    folder = Path(model).expanduser()
    if not folder.is_dir():
        raise RadioError(
            _("{model} is neither a folder nor a model that `radio models` lists.", model=model)
        )
    return folder
