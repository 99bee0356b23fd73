"""Makes the static under the game, which is a hiss with sounds that come and go in it."""

import math

import numpy as np
from numpy.random import Generator

from radio.air import Air
from radio.sound.hiss import LEVEL, STRETCH, Hiss, Texture
from radio.sound.samples import RATE, Samples, gain, zeros
from radio.sound.scenes import GROUPS, PassingSound, Recipe, recipe_for
from radio.sound.waves import Stretches

KEPT = RATE  # samples that can be given back
STEP = STRETCH / RATE  # seconds
CHANGE = round(3 / STEP)  # stretches from one air to the next
REST = round(8 / STEP)  # the fewest between two sounds of a group
AGAIN = 0.25  # how likely a sound is to follow itself, against any other time
RECOVERY = 1.5  # seconds in which the gain control follows what is heard

_RAMP = np.arange(1, STRETCH + 1, dtype=np.float32) / STRETCH


def _slide(start: float, end: float) -> Samples | float:
    return start if start == end else np.asarray(start + (end - start) * _RAMP, np.float32)


class _Turns:
    """Plays the passing sounds of one group in turn, with rests between."""

    def __init__(self, passing_sounds: tuple[PassingSound, ...]) -> None:
        self._passing_sounds = passing_sounds
        self._passing: PassingSound | None = None  # the last to sound
        self._sound: Stretches | None = None
        self._leaving = 0  # stretches since the scene stopped having that sound
        self._rest = 0

    def make(self, random: Generator, recipe: Recipe) -> Samples | None:
        if self._sound is None:
            self._wait(random, recipe)
            return None
        before = 1 - self._leaving / CHANGE
        if self._leaving or self._passing not in recipe.rates:
            self._leaving += 1
        if before and (stretch := next(self._sound, None)) is not None:
            return stretch * _slide(before, 1 - self._leaving / CHANGE)
        self._sound, self._leaving, self._rest = None, 0, REST
        return None

    def _wait(self, random: Generator, recipe: Recipe) -> None:
        self._rest -= 1
        if self._rest > 0 or not recipe.rates:
            return
        rivals = [passing for passing in self._passing_sounds if passing in recipe.rates]
        for passing in rivals:
            share = AGAIN if passing is self._passing and len(rivals) > 1 else 1
            if random.random() < share * recipe.rates[passing] * STEP / 3600:
                self._passing, self._sound = passing, passing(random)
                return


class Static:
    def __init__(self) -> None:
        self._air = Air()
        self._random = np.random.default_rng(self._air.seed)
        self._hiss = Hiss()
        self.change(self._air, at_once=True)

    def change(self, air: Air, at_once: bool) -> None:
        """Change to another air, gradually or, if nothing is being heard, `at_once`."""
        if air.seed != self._air.seed:
            self._random = np.random.default_rng(air.seed % 2**64)
        self._air, self._recipe = air, recipe_for(air)
        self._wanted = np.array([self._recipe.level, self._recipe.presence, *self._recipe.texture])
        self._changing = CHANGE
        if at_once:
            self._settings = self._wanted
            self._groups = [_Turns(passing_sounds) for passing_sounds in GROUPS]
            self._power, self._gain = 0.0, gain(self._recipe.level)
            self._made, self._place = zeros(0), 0

    def take(self, count: int) -> Samples:
        if (short := self._place + count - len(self._made)) > 0:
            spent = max(0, self._place - KEPT)
            more = (self._make() for _ in range(0, short, STRETCH))
            self._made = np.concatenate((self._made[spent:], *more))
            self._place -= spent
        self._place += count
        return self._made[self._place - count : self._place]

    def give_back(self, count: int) -> None:
        """Take back the last `count` samples, which were never played, so that they come again."""
        self._place = max(0, self._place - count)

    def _make(self) -> Samples:
        if self._changing:
            self._settings = self._settings + (self._wanted - self._settings) / self._changing
            self._changing -= 1
        level, presence, *texture = self._settings.tolist()
        sound, power = self._hiss.make(self._random, Texture(*texture)), 0.0
        for group in self._groups:
            if (stretch := group.make(self._random, self._recipe)) is not None:
                sound += presence * gain(LEVEL) * stretch
                power += presence**2 * float(stretch @ stretch) / STRETCH
        # As in a real set, whatever comes in pushes the hiss down. So the whole stays about as
        # loud, and the listener, which waits for a rise, is not roused.
        self._power += (power - self._power) * STEP / RECOVERY
        before, self._gain = self._gain, gain(level) / math.sqrt(1 + self._power)
        sound *= _slide(before, self._gain)
        return sound
