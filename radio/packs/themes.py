"""Choosing stories, and leaving out those that a table does not want."""

from collections.abc import Collection, Container, Sequence
from dataclasses import replace

from radio.errors import RadioError
from radio.packs.pack import GUNS, Pack, Story
from radio.screen_words import _


def themes_of(pack: Pack) -> dict[str, int]:
    """Every theme that can be avoided, and how many of the stories told would go with it."""
    told = len(pack.repertoire)
    return {theme: told - len(without_themes(pack, {theme}).repertoire) for theme in pack.themes}


def themes_named(pack: Pack, wishes: Sequence[str]) -> list[str]:
    """The ids for these ids or names, each of which may be a list with commas."""
    ids = {name: theme for theme, name in pack.theme_names.items()}
    parts = (part.strip().lower() for wish in wishes for part in wish.split(","))
    return [ids.get(part, part) for part in parts if part]


def with_themes_avoided(pack: Pack, themes: Sequence[str]) -> Pack:
    """The pack without the stories on any of `themes`, each of which may be a list with commas."""
    avoided = set(themes_named(pack, themes))
    known = pack.themes
    names = sorted(pack.theme_names.get(theme, theme) for theme in known)
    if unknown := avoided.difference(known):
        raise RadioError(
            _(
                "No story has the theme '{theme}'; the themes are {themes}.",
                theme=min(unknown),
                themes=", ".join(names),
            )
        )
    if not (pack := without_themes(pack, avoided)).repertoire:
        raise RadioError(
            _(
                "That leaves no story to tell, so avoid fewer themes; the themes are {themes}.",
                themes=", ".join(names),
            )
        )
    return pack


def with_story_flags(
    pack: Pack, avoid: Sequence[str], tell: Sequence[str], skip: Sequence[str]
) -> Pack:
    """The pack as the flags with these names leave it. Raises RadioError if they disagree."""
    told, skipped = ({story_named(pack, wish).id for wish in wishes} for wishes in (tell, skip))
    pack = chosen_stories(with_themes_avoided(pack, avoid), (), told, skipped)
    if lost := told.difference(story.id for story in pack.repertoire):
        raise RadioError(
            _(
                "The story {story} is both asked for and left out; drop one of those.",
                story=min(lost),
            )
        )
    if not pack.repertoire:
        raise RadioError(_("That leaves no story to tell, so skip fewer."))
    return pack


def chosen_stories(
    pack: Pack, avoid: Collection[str], tell: Container[str], skip: Container[str]
) -> Pack:
    """The same for saved choices, which may name what an edited pack no longer has."""
    stories = {
        key: replace(story, marked=True, retired=False) if key in tell else story
        for key, story in pack.stories.items()
    }
    pack = without_themes(replace(pack, stories=stories), [theme.lower() for theme in avoid])
    return without_stories(pack, skip)


def on_themes(pack: Pack, themes: Collection[str]) -> set[str]:
    """The ids of the stories on any of these themes."""
    return {key for key, story in pack.stories.items() if set(themes).intersection(story.themes)}


def without_themes(pack: Pack, themes: Collection[str]) -> Pack:
    avoided = tuple(sorted({*pack.avoided, *themes}))
    pack = without_stories(pack, on_themes(pack, themes))
    return replace(pack, avoided=avoided, guns=pack.guns and GUNS not in themes)


def without_stories(pack: Pack, gone: Container[str]) -> Pack:
    """If a needed chapter goes, the others are retired."""
    kept = {key: story for key, story in pack.stories.items() if key not in gone}
    if any(story.needed and story.id in gone for story in pack.repertoire):
        kept = {key: replace(s, retired=True) if s.chapter else s for key, s in kept.items()}
    titles = {key: story.title for key, story in pack.stories.items() if key in gone}
    return replace(pack, stories=kept, left_out={**pack.left_out, **titles})


def story_named(pack: Pack, wish: str) -> Story:
    word = wish.strip().lower()
    for story in pack.stories.values():
        if word in (story.id, story.title.lower()):
            return story
    raise RadioError(
        _("No story has the id or title '{wish}'; see `radio stories list`.", wish=wish)
    )


def stories_matching(pack: Pack, wish: str) -> list[Story]:
    """The stories with this id, title or theme."""
    word, themes = wish.strip().lower(), set(themes_named(pack, [wish]))
    found = [
        story
        for story in pack.stories.values()
        if word in (story.id, story.title.lower())
        or (themes.intersection(story.themes) and not story.retired)
    ]
    if not found:
        raise RadioError(
            _("No story has the id, title or theme '{wish}'; see `radio stories list`.", wish=wish)
        )
    return found
