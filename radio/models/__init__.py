"""Speech models: the catalogue, and the folder in the cache that holds each one."""

from radio.models.catalogue import DEFAULTS, Model, catalogue, find
from radio.models.store import fetch, folder, installed, remove

__all__ = ["DEFAULTS", "Model", "catalogue", "fetch", "find", "folder", "installed", "remove"]
