"""The settings that the sound check saves. A flag always overrides them."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path

from radio import paths
from radio.errors import RadioError, explained
from radio.screen_words import _
from radio.userfiles import read_text

VERSION = 1


@dataclass(frozen=True)
class Settings:
    mic: str | None = None
    room: str | None = None
    headset: str | None = None
    voice: str | None = None
    ears: str | None = None
    ears_model: str | None = None
    level: float | None = None  # the loudness of the operator's voice at `mic`, in dBFS


class NewerSettings(RadioError):
    pass


def path() -> Path:
    return paths.home() / "settings.json"


def load() -> Settings:
    if not path().is_file():
        return Settings()
    try:
        record = json.loads(read_text(path()))
    except json.JSONDecodeError as error:
        raise RadioError(
            _(
                "{file} is not JSON at line {line}; mend it, or run `radio check` to replace it.",
                file=path(),
                line=error.lineno,
            )
        ) from None
    except (RecursionError, ValueError):
        record = None
    if isinstance(record, dict):
        record = {key.strip().lower(): value for key, value in record.items()}
    if not isinstance(record, dict) or not isinstance(record.get("version"), int | float):
        raise RadioError(
            _("{file} gives no version; mend it, or run `radio check` to replace it.", file=path())
        )
    if record["version"] > VERSION:
        raise NewerSettings(
            _("{file} was saved by a newer release; update the program.", file=path())
        )
    values = {field.name: record.get(field.name) for field in fields(Settings)}
    for name, value in values.items():
        if value is not None and not _fits(name, value):
            if name == "level":
                raise RadioError(
                    _(
                        "In {file}, level must be a number of decibels; "
                        "mend it, or run `radio check` to replace it.",
                        file=path(),
                    )
                )
            raise RadioError(
                _(
                    "In {file}, {name} must be a name in quotes; "
                    "mend it, or run `radio check` to replace it.",
                    file=path(),
                    name=name,
                )
            )
    return Settings(**values)


def refuse_newer() -> None:
    """Raise if a newer release saved the settings. Faulty ones may be replaced, but not those."""
    try:
        load()
    except RadioError as error:
        if isinstance(error, NewerSettings):
            raise


def save(settings: Settings) -> None:
    content = json.dumps({"version": VERSION, **asdict(settings)}, indent=2) + "\n"
    with explained(
        _("Cannot save {file}", file=path()), _("set RADIO_HOME to a folder you can write to")
    ):
        paths.write_whole(path(), content.encode())


def migrated(saved: Settings, mic: str | None) -> Settings:
    """Earlier releases saved a level without its microphone, so give it the one that is open."""
    if saved.level is not None and saved.mic is None and mic:
        saved = replace(saved, mic=mic)
        with suppress(RadioError):
            save(saved)
    return saved


def _fits(name: str, value: object) -> bool:
    if name == "level":
        return isinstance(value, int | float) and -200 < value < 20  # also refuses NaN
    return isinstance(value, str)
