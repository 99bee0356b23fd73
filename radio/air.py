"""Describes the background sound. The session chooses it, and the mixer makes it."""

from dataclasses import dataclass
from typing import Literal

Scene = Literal["plain", "drill", "waiting", "reception", "transmission", "epilogue"]


@dataclass(frozen=True)
class Air:
    scene: Scene = "plain"
    clearing: float = 0.0  # 0 at the start of the game to 1 at its end
    guns: bool = True
    seed: int = 0
