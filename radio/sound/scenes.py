"""Gives the level, the texture and the passing sounds of the static in each scene."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from numpy.random import Generator

from radio.air import Air, Scene
from radio.sound.hiss import Texture
from radio.sound.music import bugle, waltz
from radio.sound.stations import carrier, morse, whistle
from radio.sound.waves import Stretches
from radio.sound.weather import guns, lightning, rain, wind

PassingSound = Callable[[Generator], Stretches]

# One sound of each group may play at a time.
GROUPS: tuple[tuple[PassingSound, ...], ...] = (
    (whistle, carrier, morse, waltz, bugle),
    (wind, rain, lightning),
    (guns,),
)
_BANGS = (guns, lightning)  # a crash of static could be taken for a shot
_CLEARED = -5.0  # dB by the end of the game
# How often each comes at the end of the game, against its start. Music is what gets through.
_BY_THE_END: Mapping[PassingSound, float] = {
    whistle: 0.15,
    lightning: 0,
    rain: 0.3,
    morse: 0.5,
    waltz: 2,
}


@dataclass(frozen=True)
class Recipe:
    level: float  # dB against the plain hiss
    texture: Texture
    # Times in an hour that its group is silent.
    rates: Mapping[PassingSound, float] = field(default_factory=dict)
    presence: float = 1.6  # how far the passing sounds stand out of the hiss


_RECIPES: Mapping[Scene, Recipe] = {
    "plain": Recipe(0, Texture()),
    "drill": Recipe(
        -3.5,
        Texture(middle=0.42, treble=0.14, bass=0.5, fading=1.4, crackles=0),
        {wind: 110, rain: 12, bugle: 8, guns: 10},
    ),
    "waiting": Recipe(
        -3,
        Texture(middle=0.78, treble=0.62, fading=1.5, crackles=0.5, swirl=0.75),
        {whistle: 45, carrier: 25, morse: 20, wind: 14, lightning: 8},
    ),
    "reception": Recipe(
        -3,
        Texture(middle=0.9, treble=0.42, fading=1.3, crackles=0.6, swirl=0.55),
        {whistle: 18, carrier: 7, morse: 20, waltz: 9, wind: 6, rain: 6, lightning: 7, guns: 9},
    ),
    "transmission": Recipe(
        -2,
        Texture(middle=0.82, treble=0.28, bass=0.2, fading=0.8, crackles=0.2, swirl=0.15),
        {carrier: 8, wind: 7, rain: 5},
        presence=0.7,
    ),
    "epilogue": Recipe(-5, Texture(middle=0.7, treble=0.16, bass=0.4, fading=0.4, crackles=0.05)),
}


def recipe_for(air: Air) -> Recipe:
    recipe = _RECIPES[air.scene]
    if air.scene == "plain":
        return recipe
    clear = min(1.0, max(0.0, air.clearing))
    texture, rough = recipe.texture, 1 - 0.75 * clear
    return replace(
        recipe,
        level=recipe.level + _CLEARED * clear,
        texture=texture._replace(
            treble=texture.treble * (1 - 0.4 * clear),
            fading=texture.fading * rough,
            crackles=texture.crackles * rough**2,
            swirl=texture.swirl * rough,
        ),
        rates={
            passing: rate * (1 + (_BY_THE_END.get(passing, 1) - 1) * clear)
            for passing, rate in recipe.rates.items()
            if air.guns or passing not in _BANGS
        },
    )
