"""Lists the models that can be fetched, with their sources and licences."""

from dataclasses import dataclass
from functools import cache

import yaml

from radio import paths
from radio.errors import RadioError
from radio.screen_words import _

DEFAULTS = ("whisper-tiny", "en_US-bryce-medium")  # what a game with no flags uses


@dataclass(frozen=True)
class Download:
    name: str
    size: int
    sha256: str


@dataclass(frozen=True)
class Model:
    name: str
    use: str
    licence: str
    sources: tuple[str, ...]  # addresses of folders, tried in order
    files: tuple[Download, ...]
    finish: str | None = None

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)


@cache
def catalogue() -> dict[str, Model]:
    content = (paths.shipped("models") / "catalogue.yaml").read_bytes()
    listed = yaml.load(content, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))["models"]
    for entry in listed.values():
        entry["sources"] = tuple(entry["sources"])
        entry["files"] = tuple(Download(**file) for file in entry["files"])
    return {name: Model(name, **entry) for name, entry in listed.items()}


def find(name: str) -> Model:
    for model in catalogue().values():
        if model.name.casefold() == name.casefold():
            return model
    raise RadioError(
        _(
            "There is no model called {name}; choose from {choices}.",
            name=name,
            choices=", ".join(catalogue()),
        )
    )
