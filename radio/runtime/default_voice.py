"""Chooses the voice when none has been asked for: the storyteller, if the room need not wait."""

from radio import models, paths, settings
from radio.packs import Pack
from radio.programmes.evening.foreseeable import story_beats
from radio.runtime.speech_of import speech_of
from radio.speaking import live
from radio.speaking.batch import BatchRenderer
from radio.speaking.profiles import DEFAULT, STORYTELLERS, SYSTEM, Profile, load_profile
from radio.text.pronunciation import Pronunciation

# A story or two that were added since can be rendered in play, during the Reception before each.
_ENOUGH = 0.9
_SAMPLE = 150  # sentences that are looked for, since a game is waiting to start


def storyteller_for(pack: Pack) -> str:
    """The profile of the best voice for its language, or "" if there is none."""
    return STORYTELLERS.get(pack.language.partition("-")[0], "")


def suits(voice: str, pack: Pack) -> bool:
    return load_profile(voice).speaks(pack.language)


def saved_voice(pack: Pack) -> str:
    """The voice that he has chosen for good, unless it speaks another language."""
    voice = settings.load().voice
    return voice if voice and suits(voice, pack) else ""


def default_voice(pack: Pack) -> str:
    plain, storyteller = DEFAULT if suits(DEFAULT, pack) else SYSTEM, storyteller_for(pack)
    if not (storyteller and (live.keeps_ahead() or paths.rendered().is_dir())):
        return plain
    profile = load_profile(storyteller)
    model = profile.voices["room"].source.model
    if model in models.catalogue() and not models.installed(model):
        return plain  # a game does not wait for a download that nobody asked for
    return storyteller if live.keeps_ahead() or _is_rendered(pack, profile) else plain


def _is_rendered(pack: Pack, profile: Profile) -> bool:
    """`radio render` does the answers last, so those and the stories stand for all the rest."""
    batch = BatchRenderer(profile, Pronunciation(pack.pronounce, pack.language))
    beats = story_beats(pack)
    jobs = batch.jobs(map(speech_of, beats[:: len(beats) // _SAMPLE + 1]))
    rendered = len(jobs) - len(batch.missing(jobs))
    return bool(jobs) and rendered >= _ENOUGH * len(jobs)
