"""The words of one pack for one company: the lines to say, and the phrases to listen for."""

from collections.abc import Sequence

from radio.game import Audience, Say
from radio.language.phrasebook import Phrasebook
from radio.packs import Pack, Story
from radio.packs.wording import Wording
from radio.session.lines import Line
from radio.text.language import rules_for
from radio.text.sentences import plain, whole_sentences

_MOST_NOTES = 6  # a story lists its likeliest questions first


class Script:
    def __init__(
        self,
        pack: Pack,
        codes: Sequence[str] = (),
        seed: int = 0,
        call_sign: str = "",
        book: Phrasebook | None = None,
    ) -> None:
        self.pack, self.codes = pack, tuple(codes)
        self.book = book or Phrasebook(pack.vocabulary, codes)
        self.wording = Wording(pack, codes, seed, call_sign, self.book)

    def say(self, cue: Say, *, peek: bool = False) -> Line:
        variant = self.wording.say(cue, peek=peek)
        return Line(variant.text, cue.to, cue.key, recording=variant.recording)

    def line(self, key: str, to: Audience = Audience.OPERATOR, **values: object) -> Line:
        """A line whose values are written as they are."""
        variant = self.wording.pick(key, {name: str(value) for name, value in values.items()})
        return Line(variant.text, to, key, recording=variant.recording)

    def optional(self, key: str) -> list[Line]:
        """A line for the operator, or none if it is blank in this pack."""
        return [line] if (line := self.line(key)).text else []

    def story(self, story: Story) -> Line:
        return Line(story.text, key=story.id, pace="story", recording=story.recording)

    def title(self, story: Story) -> Line:
        return self.line("practice_title", Audience.ROOM, title=story.title)

    def gist(self, story: Story) -> list[Line]:
        """A story in a few sentences: those written for that, its cues, or some of its own."""
        parts = story.gist or story.cues or _skimmed(story.text, self.pack.language)
        return [Line(f"{part} [pause]", key="gist", pace="story") for part in parts]

    def cues(self, story: Story) -> list[Line]:
        """The key points of a story, for an operator who tells it in his own words."""
        cues = (Line(f"{cue} [pause]", Audience.OPERATOR, story.id) for cue in story.cues)
        return [self.line("story_cues", title=story.title), *cues]

    def notes(self, story: Story | None, to: Audience) -> list[Line]:
        """Answers to the questions that a story is likely to raise."""
        if not story or not story.questions:
            return [self.line("story_no_notes", to)]
        notes = ((one.asks[0], one.answers[0]) for one in story.questions[:_MOST_NOTES])
        return [self.line("story_answer", to, ask=ask, answer=answer) for ask, answer in notes]


def _skimmed(text: str, language: str) -> list[str]:
    """The first sentence, the longest of the middle, and the last."""
    whole = [" ".join(words) for words in whole_sentences(plain(text), rules_for(language))]
    return [whole[0], max(whole[1:-1], key=len), whole[-1]] if len(whole) > 3 else whole
