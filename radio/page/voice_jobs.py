"""The work of the page's long jobs: downloading, rendering, and making something to listen to."""

from collections.abc import Iterable

from radio import models
from radio.journal.kit import KitChoice, PrintedKit
from radio.packs import Pack, Story
from radio.page.jobs import Job
from radio.runtime.speech_of import foreseeable_speech
from radio.runtime.story_audio import story_audio
from radio.screen_words import _
from radio.session.script import Script
from radio.sound import keep_awake
from radio.sound.encoding import MP3, encode
from radio.speaking.batch import BatchRenderer, RenderJob
from radio.speaking.profiles import Profile
from radio.speaking.renderer import Renderer
from radio.text.pronunciation import Pronunciation


def lacking(profile: Profile) -> list[models.Model]:
    """The models that this voice needs, and that have not been downloaded."""
    names = dict.fromkeys(voice.source.model for voice in profile.voices.values())
    listed = (name for name in names if name in models.catalogue())
    return [models.find(name) for name in listed if not models.installed(name)]


def download(wanted: Iterable[models.Model], job: Job) -> None:
    for model in wanted:
        job.begin(_("Downloading {name}, {count} MB", name=model.name, count=model.size // 10**6))
        models.fetch(model.name, advance=job.advance)


def read_aloud(story: Story, pack: Pack, profile: Profile, job: Job) -> None:
    download(lacking(profile), job)
    job.begin(story.title)
    with Renderer(profile, pack.pronounce, pack.language) as renderer:
        job.audio = encode(story_audio(story, Script(pack), renderer, job.advance, job.notify), MP3)


def render(pack: Pack, kit: PrintedKit, profile: Profile, job: Job) -> None:
    download(lacking(profile), job)
    job.begin(_("Listing what the evening may say"))
    batch = BatchRenderer(profile, Pronunciation(pack.pronounce, pack.language))
    speeches = foreseeable_speech(pack, kit.table.codes, KitChoice(kit), kit.names)
    missing = batch.missing(batch.jobs(speeches))
    job.begin(_("Rendering {count} sentences", count=len(missing)))
    whole = sum(one.cost for one in missing)

    def stored(one: RenderJob) -> None:
        job.advance(job.share + one.cost / whole)

    with keep_awake():
        batch.render(missing, stored)
