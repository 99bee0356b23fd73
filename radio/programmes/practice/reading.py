"""`radio practice`: one story after another."""

from collections.abc import Sequence
from dataclasses import replace

from radio.bookmark import FASTEST, SLOWEST, Bookmark
from radio.game import Audience, Command
from radio.packs import Story
from radio.session.actions import Report, Work
from radio.session.events import Begin
from radio.session.lines import Line
from radio.session.programme import (
    Aside,
    Await,
    Programme,
    ProgrammeEvent,
    Quiet,
    Reached,
    Requests,
    Speak,
    View,
)
from radio.session.script import Script

STEP = 0.1  # of speed
LESSONS = 2  # stories after which he is told what to say

_VERBS = (
    *("over", "go_back", "say_again", "slower", "faster", "out"),
    *("skip_story", "answers", "what_now", "status", "over_and_out"),
)


class Reading(Programme):
    def __init__(
        self, script: Script, chosen: Sequence[Story], bookmark: Bookmark, *, alone: bool
    ) -> None:
        """It reads the `chosen` stories, or else all. If left `alone`, it waits for no command."""
        self.script, self._bookmark, self._alone = script, bookmark, alone
        everything = [s for s in script.pack.stories.values() if not s.retired or s in chosen]
        self._stories = chosen or everything
        if len(chosen) == 1:  # it is read from its start, and "over" goes on through the pack
            bookmark.story, bookmark.word = chosen[0].id, 0
            self._stories = chosen if alone else everything
        ids = [story.id for story in self._stories]
        self._place = ids.index(bookmark.story) if bookmark.story in ids else 0
        self._word = bookmark.word if bookmark.story in ids else 0
        self._read = 0  # stories finished

    def verbs(self) -> Sequence[str]:
        return _VERBS

    def handle(self, event: ProgrammeEvent, view: View) -> Requests:
        story, place, bookmark = self._stories[self._place], self._place, self._bookmark
        match event:
            case Begin():
                yield from self._tell(place, self._word)
            case Command("over" | "skip_story"):
                yield from self._tell(place + 1)
            case Command("go_back"):
                yield from self._tell(place - 1)
            case Command("say_again"):
                yield from self._tell(place)
            case Command("slower" | "faster" as verb):
                speed = bookmark.speed + (STEP if verb == "faster" else -STEP)
                bookmark.speed = round(min(FASTEST, max(SLOWEST, speed)), 2)
                yield Work("bookmark", replace(bookmark).save)
                if bookmark.story == story.id and not view.script_done:
                    yield from self._tell(place, self._word, titled=False)
            case Command("answers"):
                yield Aside(self.script.notes(story, Audience.OPERATOR))
            case Command("what_now" | "status"):
                yield Aside([self.script.title(story), self.script.line("practice_help")])
            case Command():
                yield self._stop("practice_closes")
            case _ if self.finished:
                pass
            case Reached(None):
                self._read += 1
                yield self._mark(place + 1, 0)
                if self._alone:
                    yield Await(0.0)
            case Reached(beat) if beat and beat.line.pace == "story":
                self._word = beat.word
                yield self._mark(place, beat.word)
            case Quiet() if view.script_done and place + 1 < len(self._stories):
                yield from self._tell(place + 1)
            case Quiet() if view.script_done:
                yield self._stop("practice_all_read")

    def _tell(self, place: int, word: int = 0, *, titled: bool = True) -> Requests:
        self._place, self._word = place % len(self._stories), word
        story = self._stories[self._place]
        yield self._mark(self._place, word)
        lines = [replace(self.script.story(story), speed=self._bookmark.speed, skip=word)]
        if titled:
            yield Report("story", {"id": story.id, "title": story.title})
            lines.insert(0, self.script.title(story))
        lines.append(Line(silence=1.5))
        if not self._alone:
            lines.append(
                self.script.line("practice_help" if self._read < LESSONS else "practice_on")
            )
        yield Speak(lines)

    def _mark(self, place: int, word: int) -> Work:
        self._bookmark.story = self._stories[place % len(self._stories)].id
        self._bookmark.word = word
        return Work("bookmark", replace(self._bookmark).save)

    def _stop(self, key: str) -> Speak:
        self.finished = True
        return Speak([self.script.line(key)])
