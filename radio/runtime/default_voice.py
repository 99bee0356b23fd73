"""Chooses the voice when none has been asked for: the storyteller, if the room need not wait."""

from radio import models, paths
from radio.packs import Pack
from radio.programmes.evening.foreseeable import story_beats
from radio.runtime.speech_of import speech_of
from radio.speaking import live
from radio.speaking.batch import BatchRenderer
from radio.speaking.profiles import DEFAULT, STORYTELLER, Profile, load_profile
from radio.text.pronunciation import Pronunciation

# A story or two that were added since can be rendered in play, during the Reception before each.
_ENOUGH = 0.9
_SAMPLE = 150  # sentences that are looked for, since a game is waiting to start


def suits_the_storyteller(pack: Pack) -> bool:
    return pack.language.partition("-")[0] == "en"


def default_voice(pack: Pack) -> str:
    speaks_live = suits_the_storyteller(pack) and live.keeps_ahead()
    if not (speaks_live or paths.rendered().is_dir()):
        return DEFAULT
    profile = load_profile(STORYTELLER)
    model = profile.voices["room"].source.model
    if model in models.catalogue() and not models.installed(model):
        return DEFAULT  # a game does not wait for a download that nobody asked for
    return STORYTELLER if speaks_live or _is_rendered(pack, profile) else DEFAULT


def _is_rendered(pack: Pack, profile: Profile) -> bool:
    """`radio render` does the answers last, so those and the stories stand for all the rest."""
    batch = BatchRenderer(profile, Pronunciation(pack.pronounce, pack.language))
    beats = story_beats(pack)
    jobs = batch.jobs(map(speech_of, beats[:: len(beats) // _SAMPLE + 1]))
    rendered = len(jobs) - len(batch.missing(jobs))
    return bool(jobs) and rendered >= _ENOUGH * len(jobs)
