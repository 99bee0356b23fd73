"""Reads a pack's war stories, Signals and Names."""

import hashlib
import re
from collections.abc import Iterable, Mapping

from radio.packs.folder import Contents
from radio.packs.pack import Question, Signal, Story
from radio.packs.reader import YES_OR_NO, Reader
from radio.text.book import story_only
from radio.text.habits import as_told
from radio.text.prose import read_story_file
from radio.text.sentences import STORY_PACE, plain, speakable
from radio.userfiles import Node
from radio.userfiles.checks import items, passage, required, text, twice

LONG_STORY_WORDS = 600
LONG_MEMORY_WORDS = 90

_STORY_KEYS = (
    *("id", "title", "text", "themes", "weight", "cues", "gist", "questions", "recording"),
    *("chapter", "needed", "retired"),
)
_PAUSE = re.compile(r"\[ ?pause[^\[\]]*\]", re.IGNORECASE)
_NOT_A_PAUSE = re.compile(
    r"\[(?! ?pause[\s:]*([0-9.,]+ ?[a-z]*)? ?\])[^\[\]]{1,40}\]", re.IGNORECASE
)


def read_stories(
    contents: Contents, reader: Reader, inherited: Mapping[str, Story], language: str
) -> dict[str, Story]:
    """The pack's own stories by id. `inherited` are those that they are about to join."""
    stories: dict[str, Story] = {}
    places: dict[str, Node] = {}

    def add(fields: dict[str, Node], node: Node) -> None:
        story = _story(fields, node, reader, language)
        place = fields.get("id") or fields.get("title") or node
        if story.id in places:
            raise twice(f"the story id `{story.id}`", place, places[story.id])
        if story.id in inherited and "id" not in fields:
            problem = f"this replaces the built-in story `{story.id}`; to keep both, give an `id`."
            reader.warn(place.fault(problem))
        stories[story.id], places[story.id] = story, place

    for node in contents.listed("stories"):
        with reader.noting():
            is_bare = isinstance(node.value, str)
            add({"text": node} if is_bare else reader.fields(node, "a story", _STORY_KEYS), node)
    for path in contents.story_files:
        with reader.noting():
            add(read_story_file(path, _STORY_KEYS, reader.tally), Node("", path, 1))
    return stories


def _story(fields: dict[str, Node], node: Node, reader: Reader, language: str) -> Story:
    # What a story can do without is read first, so that all its faults are told at once.
    weight = _weight(fields.get("weight"), reader)
    themes = _texts(fields.get("themes"), "a theme", reader)
    cues = _texts(fields.get("cues"), "a cue", reader)
    gist = _texts(fields.get("gist"), "a sentence of the gist", reader)
    questions = read_questions(items(fields.get("questions")), reader)
    recording = reader.recording(fields.get("recording"))
    chapter = _chapter(fields.get("chapter"), reader)
    needed, retired = (
        reader.choice(fields.get(key), key, YES_OR_NO, False) for key in ("needed", "retired")
    )

    source = required(fields, "text", node, "this story")
    words = passage(source, "the story's text")
    told = as_told(story_only(str(source.value)), language)
    if not speakable(_PAUSE.sub("", told)):
        raise source.fault("this story has no words to say; write it or remove it.")
    _warn_of_text(told, source, reader)
    reader.spoken.append(Node(told, source.path, source.line))
    given = {key: text(fields[key], f"`{key}`") for key in ("id", "title") if key in fields}
    opening = _opening(words)
    named = given.get("id") or given.get("title") or ""
    # Saved games name stories by id, so one that is made up must not depend on the story's place.
    key = slug(named) or slug(f"{opening} {hashlib.sha256(words.encode()).hexdigest()[:6]}")
    split = (part.strip().lower() for theme in themes for part in theme.split(","))
    return Story(
        id=key,
        title=given.get("title") or named or _opening(plain(told)),
        text=told,
        themes=tuple(dict.fromkeys(filter(None, split))),
        weight=weight,
        cues=cues,
        questions=questions,
        recording=recording,
        chapter=chapter,
        needed=needed and bool(chapter),
        retired=retired,
        gist=gist,
    )


def _opening(words: str) -> str:
    return " ".join(words.split(maxsplit=5)[:5])[:60].rstrip(".,;:")


def slug(name: str) -> str:
    """Makes an id of letters, digits and dashes, since ids are typed and name files."""
    return re.sub(r"\W+", "-", name.lower().replace("'", "")).strip("-")[:100]


def _warn_of_text(words: str, source: Node, reader: Reader) -> None:
    if (count := len(words.split())) > LONG_STORY_WORDS:
        minutes = round(count / STORY_PACE)
        problem = f"this story takes about {minutes} minutes to tell; shorten or split it."
        reader.warn(source.fault(problem))
    if mark := _NOT_A_PAUSE.search(words):
        problem = f"`{mark[0]}` will be read aloud; a pause is written [pause] or [pause 2]."
        reader.warn(source.fault(problem))


def _weight(node: Node | None, reader: Reader) -> int:
    if node is not None:
        if node.value in ("1", "2", "3"):
            return int(node.plain())
        reader.note(node.fault("`weight` is how heavy the story is; write 1 (light), 2 or 3."))
    return Story.weight


def _chapter(node: Node | None, reader: Reader) -> int:
    if node is not None:
        if isinstance(node.value, str) and re.fullmatch("[1-9][0-9]{0,3}", node.value):
            return int(node.value)
        reader.note(node.fault("`chapter` is the story's place in the thread; write 1, 2, 3…"))
    return 0


def _texts(node: Node | None, what: str, reader: Reader) -> tuple[str, ...]:
    found = []
    for item in items(node):
        with reader.noting():
            found.append(text(item, what))
    return tuple(found)


def read_questions(nodes: Iterable[Node], reader: Reader) -> tuple[Question, ...]:
    questions = []
    for item in nodes:
        with reader.noting():
            fields = reader.fields(item, "a question", ("ask", "answer"))
            found = {key: required(fields, key, item, "this question") for key in ("ask", "answer")}
            asks, answers = (
                tuple(text(one, f"`{key}`") for one in items(node) or [node])
                for key, node in found.items()
            )
            questions.append(Question(asks, answers))
            reader.spoken += items(found["answer"])
    return tuple(questions)


def read_signals(contents: Contents, reader: Reader) -> tuple[Signal, ...]:
    signals = []
    for node in contents.listed("signals"):
        with reader.noting():
            fields = reader.fields(node, "a Signal", ("memento", "voice", "memory"))
            memento = text(required(fields, "memento", node, "this Signal"), "`memento`")
            memory = text(required(fields, "memory", node, "this Signal"), "`memory`")
            voice = text(fields["voice"], "`voice`") if "voice" in fields else ""
            if len(memory.split()) > LONG_MEMORY_WORDS:
                problem = f"a memory of over {LONG_MEMORY_WORDS} words prints small; shorten it."
                reader.warn(fields["memory"].fault(problem))
            signals.append(Signal(memento, memory, voice))
    return tuple(signals)


def read_names(contents: Contents, reader: Reader) -> tuple[str, ...]:
    names: dict[str, Node] = {}
    for node in contents.listed("names"):
        with reader.noting():
            name = text(node, "a Name")
            if name in names:
                raise twice("this Name", node, names[name])
            names[name] = node
    return tuple(names)
