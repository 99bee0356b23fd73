"""Names the background sound and the tones. The session chooses them, and the mixer makes them."""

from dataclasses import dataclass
from typing import Literal

Scene = Literal["plain", "drill", "waiting", "reception", "transmission", "epilogue"]
Tone = Literal["accepted", "refused", "say_again", "trouble"]


@dataclass(frozen=True)
class Air:
    scene: Scene = "plain"
    clearing: float = 0.0  # 0 at the start of the game to 1 at its end
    guns: bool = True
    seed: int = 0
