"""What the browser can ask for. A POST answers with nothing, or with the sentence of a fault."""

import io
from collections.abc import Callable
from dataclasses import replace
from functools import partial, wraps
from importlib import resources
from pathlib import Path
from threading import Event, RLock

from babel import Locale
from filelock import FileLock
from flask import Blueprint, Response, abort, render_template, request, send_file

from radio import models, paths, screen_words, settings
from radio.errors import RadioError, explained
from radio.game.state import FEWEST, MOST
from radio.journal import records, shelf
from radio.kit import pdf
from radio.kit.faces import Faces
from radio.kit.printed import remember
from radio.log.keepsake import gather
from radio.log.page import as_page
from radio.log.record import read_record
from radio.packs import Signal, Story, built_in
from radio.packs.load import built_in_pack
from radio.page import forecast, voice_jobs
from radio.page.changes import changed
from radio.page.jobs import Jobs
from radio.page.outlook import Outlook
from radio.prepared import choices, own_pack
from radio.screen_words import _
from radio.speaking.profiles import Profile, load_profile, profile_files
from radio.text.pronunciation import Pronunciation
from radio.text.sentences import STORY_PACE, plain

Answer = Response | str | None
_SAMPLE = "reception_first"  # the line in which he hears a voice


class Routes:
    def __init__(self, jobs: Jobs, started: Event) -> None:
        self._jobs, self._started, self._lock = jobs, started, RLock()

    def blueprint(self) -> Blueprint:
        blueprint = Blueprint("page", __name__)
        routes: dict[str, Callable[..., Answer]] = {
            "GET /": self.page,
            "GET /font/<any(SemiBold, ExtraBold):weight>": self.font,
            "GET /kit/<digest>/<int:number>.png": self.kit_page,
            "GET /audio/<int:number>.mp3": self.audio,
            "GET /log/<int:number>": self.log,
            "POST /choose": self.choose,
            "POST /review": self.review_story,
            "POST /story": self.save_story,
            "POST /object": self.save_object,
            "POST /remove": self.remove,
            "POST /listen": self.listen,
            "POST /job": self.start_a_job,
            "POST /stop": self.stop_a_job,
            "POST /kit": self.download_kit,
            "POST /start": self.start_the_game,
        }
        for route, view in routes.items():
            method, rule = route.split(" ", 1)
            blueprint.add_url_rule(rule, view_func=self._one_at_a_time(view), methods=[method])
        return blueprint

    def page(self) -> Answer:
        return render_template(
            "page.html",
            outlook=(outlook := _outlook()),
            choices=outlook.choices,
            draft=own_pack.open_story(request.args.get("change", "")) or own_pack.Draft(),
            jobs=self._jobs.latest,
            own_pack=own_pack,
            codes=outlook.pack.codes,
            languages={code: Locale(code).display_name for code in built_in.NAMES},
            companies=range(FEWEST, MOST + 1),
            bar=forecast.BAR,
            plain=plain,
            lacking=voice_jobs.lacking,
        )

    def font(self, weight: str) -> Answer:
        return send_file(Path(str(resources.files("ttf_opensans"))) / f"ttf/OpenSans-{weight}.ttf")

    def kit_page(self, digest: str, number: int) -> Answer:
        preview = _outlook().preview
        if digest != preview.digest or not 1 <= number <= preview.shown:
            abort(404)
        return send_file(io.BytesIO(preview.picture(number)), "image/png")

    def audio(self, number: int) -> Answer:
        job = self._jobs.latest.get("listen")
        if not (job and job.number == number and job.audio):
            abort(404)
        return send_file(io.BytesIO(job.audio), "audio/mpeg")

    def log(self, number: int) -> Answer:
        record = read_record(path := shelf.numbered(number))
        keepsake = gather(record)
        if "download" in request.args:
            file = io.BytesIO(as_page(record, keepsake).encode())
            return send_file(
                file, as_attachment=True, download_name=f"white-noise-{path.stem}.html"
            )
        # The memories are listed by Code, and he may be about to use the same kit again.
        page = as_page(record, replace(keepsake, memories={}))
        policy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
        return Response(page, headers={"Content-Security-Policy": policy})

    def choose(self) -> None:
        outlook, control, value = _outlook(), request.form["control"], request.form["value"]
        if control == "voice":
            # With none saved, the storyteller speaks as soon as it has been rendered.
            name = _profile(value).name
            voice = None if name == outlook.storyteller else name
            settings.save(replace(settings.load(), voice=voice))
        else:
            choices.save(changed(outlook.choices, outlook.pack, control, value))

    def review_story(self) -> Answer:
        outlook = _outlook()
        review, pack = own_pack.review(_draft(), outlook.choices.language), outlook.pack
        spoken = Pronunciation(pack.pronounce, pack.language).told(review.story.text)
        seconds = 60 * len(spoken.split()) / STORY_PACE
        return render_template("review.html", review=review, spoken=spoken, seconds=seconds)

    def save_story(self) -> None:
        outlook = _outlook()
        own_pack.save_story(_draft(), outlook.pack.stories)
        choices.save(outlook.choices)

    def save_object(self) -> None:
        outlook, signal = _outlook(), Signal(*map(request.form.__getitem__, Signal.__match_args__))
        faces = Faces(outlook.pack.language, "")
        faces.printable(
            f"{signal.memento} {signal.memory} {signal.voice}", "plain", _("your object")
        )
        own_pack.save_object(signal)
        choices.save(outlook.choices)

    def remove(self) -> None:
        if "story" in request.form:
            own_pack.remove_story(request.form["story"])
        else:
            own_pack.remove_object(request.form["object"])

    def listen(self) -> None:
        outlook, form = _outlook(), request.form
        if "voice" in form:
            profile = _profile(form["voice"])
            story = Story("", profile.name.title(), outlook.pack.lines[_SAMPLE][0].text)
        else:
            profile = load_profile(outlook.speaking_voice)
            story = outlook.pack.stories.get(form["story"]) or abort(404)
        self._jobs.start("listen", partial(voice_jobs.read_aloud, story, outlook.pack, profile))

    def start_a_job(self) -> None:
        outlook, kind = _outlook(), request.form["kind"]
        if kind == "models":
            start_downloads(self._jobs)
        elif not self._jobs.is_running("render"):
            given = outlook.tonights, outlook.kit.deal, load_profile(outlook.voice)
            self._jobs.start("render", partial(voice_jobs.render, *given))

    def stop_a_job(self) -> None:
        self._jobs.stop(request.form["kind"])

    def download_kit(self) -> Answer:
        outlook = _outlook()
        file = io.BytesIO(pdf.render(outlook.kit, outlook.choices.paper))
        remember(replace(outlook.kit.deal, at=records.now()))
        choices.save(outlook.choices)
        return send_file(file, as_attachment=True, download_name="white-noise-kit.pdf")

    def start_the_game(self) -> Answer:
        if not (outlook := _outlook()).printed:
            raise RadioError(_("Download the kit first, so that the radio knows your cards."))
        choices.save(outlook.choices)
        response = Response(status=204)
        response.call_on_close(self._started.set)
        return response

    def _one_at_a_time(self, view: Callable[..., Answer]) -> Callable[..., Response | str]:
        """The file lock is for a second `radio prepare`, which shares the same files."""

        @wraps(view)
        def locked(**arguments: object) -> Response | str:
            home = paths.home()
            with explained(
                _("Cannot use {folder}", folder=home),
                _("set RADIO_HOME to a folder you can write to"),
            ):
                home.mkdir(parents=True, exist_ok=True)
                with self._lock, FileLock(home / ".prepare.lock"):
                    return view(**arguments) or Response(status=204)

        return locked


def start_downloads(jobs: Jobs) -> None:
    """Fetch whatever every game needs, since there may be no network on the night."""
    wanted = [models.find(name) for name in models.DEFAULTS if not models.installed(name)]
    if wanted and not jobs.is_running("models"):
        jobs.start("models", partial(voice_jobs.download, wanted))


def _outlook() -> Outlook:
    saved = choices.load() or choices.Choices()
    screen_words.use(built_in_pack(saved.language).screen)
    return Outlook(saved)


def _profile(name: str) -> Profile:
    """A profile by its name alone. The page never opens a path that it is sent."""
    return load_profile(name) if name.casefold() in profile_files() else abort(404)


def _draft() -> own_pack.Draft:
    form = request.form
    return own_pack.Draft(
        form["title"],
        form["text"],
        tuple(form.getlist("themes")),
        form.get("weight", Story.weight, int),
        form.get("id", ""),
        form.get("version", ""),
    )
