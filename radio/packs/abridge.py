"""A pack cut down for a demonstration or a lesson, where nobody has four hours."""

from dataclasses import replace

from radio.packs.pack import Pack, Story, Variant
from radio.text.sentences import sentences


def with_short_lines(pack: Pack) -> Pack:
    """Cuts each long speech to its last paragraph, which is the one that gives the order."""

    def shortened(variant: Variant) -> Variant:
        paragraphs = variant.text.strip().split("\n\n")
        return Variant(paragraphs[-1]) if len(paragraphs) > 2 else variant

    lines = {key: tuple(map(shortened, variants)) for key, variants in pack.lines.items()}
    return replace(pack, lines=lines)


def with_short_stories(pack: Pack) -> Pack:
    """Cuts each story to its first sentence, and a line that says so."""
    rest = pack.lines["story_cut_short"][0].text

    def opening(story: Story) -> Story:
        breaths = [one.text for one in sentences(story.text)]
        # A long sentence comes in several breaths, each but the last ending in a comma or a word.
        ends = (
            n for n, text in enumerate(breaths) if not (text[-1].isalnum() or text[-1] in ",;:")
        )
        first = breaths[: next(ends, 0) + 1]
        return replace(story, text=" ".join([*first, "[pause]", rest]), recording=None)

    stories = {key: opening(story) for key, story in pack.stories.items()}
    return replace(pack, stories=stories)
