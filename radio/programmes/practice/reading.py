"""`radio practice`: one story after another."""

from collections.abc import Sequence
from dataclasses import replace

from radio.bookmark import Bookmark
from radio.game import Audience, Command
from radio.game.storytelling import stepped
from radio.packs import Story
from radio.session.actions import Report, SetSpeed, Work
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
        stories = script.pack.stories.values()
        everything = _chapters_last([one for one in stories if not one.retired or one in chosen])
        self._stories = _chapters_last(chosen) or everything
        # The chapters would spoil an evening that he means to play in, unless he asked for them.
        self._warned = bool(chosen) and all(story.chapter for story in chosen)
        self._at_the_warning = False
        if len(chosen) == 1:  # it is read from its start, and "over" goes on through the pack
            bookmark.story, bookmark.word = chosen[0].id, 0
            self._stories = list(chosen) if alone else everything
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
                yield SetSpeed(bookmark.speed)
                yield from self._tell(place, self._word)
            case Command("over") if self._at_the_warning:
                self._warned = True
                yield from self._tell(place, self._word)
            case Command("over" | "skip_story"):
                yield from self._tell(place + 1)
            case Command("go_back"):
                yield from self._tell(place - 1)
            case Command("say_again"):
                yield from self._tell(place)
            case Command("slower" | "faster" as verb):
                bookmark.speed = stepped(bookmark.speed, verb)
                yield SetSpeed(bookmark.speed)
                yield Work("bookmark", replace(bookmark).save)
            case Command("answers" | "what_now" | "status") if self._at_the_warning:
                yield from self._tell(place, self._word)
            case Command("answers"):
                yield Aside(self.script.notes(story, Audience.OPERATOR))
            case Command("what_now" | "status"):
                yield Aside([self.script.title(story), self.script.line("practice_help")])
            case Command():
                yield self._stop("practice_closes")
            case _ if self.finished or self._at_the_warning:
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

    def _tell(self, place: int, word: int = 0) -> Requests:
        self._place, self._word = place % len(self._stories), word
        story = self._stories[self._place]
        self._at_the_warning = bool(story.chapter) and not self._warned
        if self._at_the_warning and self._alone:
            yield self._mark(0, 0)
            yield self._stop("practice_last_day_left")
            return
        if self._at_the_warning:
            yield Speak([self.script.line("practice_last_day")])
            return
        yield self._mark(self._place, word)
        yield Report("story", {"id": story.id, "title": story.title})
        lines = [self.script.title(story), replace(self.script.story(story), skip=word)]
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


def _chapters_last(stories: Sequence[Story]) -> list[Story]:
    return sorted(stories, key=lambda story: story.chapter)
