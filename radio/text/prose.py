"""Reads a story from a .txt or .md file of its own."""

import re
import textwrap
import unicodedata
from collections.abc import Collection
from pathlib import Path

from frontmatter.default_handlers import YAMLHandler

from radio.text.book import story_only
from radio.text.gutenberg import title_of
from radio.text.habits import directed
from radio.text.layout import ends_sentence
from radio.text.markdown import unmarked, without_asides
from radio.userfiles import Fault, Node, OverLimit, Tally, parse_tree, read_text
from radio.userfiles.tree import CODE_FENCE

# The parser is in Python, and its time goes by the marks and lines that it has to stop at.
MAX_STORY_LETTERS, MAX_STORY_MARKS = 100_000, 10_000
MAX_MARKS = 400_000  # in all the files that share a Tally
_LONGEST_TITLE = 300  # in a .txt file nothing else bounds what the parser is given

_MARK = re.compile(r"[\n!#-&*+\-:<=>@\[-`{}~]")
_HEADER = YAMLHandler(re.compile(r"^(?:-{3,}|\u2014-?)[ \t]*$", re.MULTILINE))  # editors join --
_TITLE = re.compile(r"#{1,6} *(\S.*)|(\S.*)\n(?:={3,}|-{3,})$", re.MULTILINE)
_LABELLED = re.compile(rf"(?i)title: *(\S.{{0,{_LONGEST_TITLE}}})")
_UNPUNCTUATED = re.compile(r"(?![0-9]+[.)] )\w[\w '.&-]{0,58}\w")


def read_story_file(path: Path, keys: Collection[str], tally: Tally) -> dict[str, Node]:
    """The story's fields, as if it had been written in YAML. `keys` are those of a story."""
    text = CODE_FENCE.sub("", read_text(path))
    markdown = path.suffix.lower() != ".txt"
    if markdown:
        _count(text, path, tally)
    fields, text = _split_header(textwrap.dedent(text), path, keys, tally)
    name = unicodedata.normalize("NFC", path.stem)
    title = title_of(text) or re.sub(r"[\s_-]+", " ", name).strip() or name
    title = title[0].upper() + title[1:]

    # This is done again to the text that is returned, for what Markdown's escapes had hidden.
    text = story_only(without_asides(text) if markdown else text)
    text = "\n".join(" ".join(line.split()) for line in text.split("\n")).strip()
    if heading := _TITLE.match(text):
        title = unmarked(f"# {(heading[1] or heading[2])[:_LONGEST_TITLE]}", path).strip() or title
        text = text[heading.end() :]
    elif bare := _bare_title(text, fields.get("title")):
        title, text = bare, text.partition("\n")[2]
    if markdown:
        text = unmarked(directed(text), path)  # before *sighs* loses its marks
    defaults = {"id": Node(name, path, 1), "title": Node(title, path, 1)}
    return defaults | fields | {"text": Node(text, path, 1)}


def _bare_title(text: str, given: Node | None) -> str:
    """Find a title: a short first line, no sentence, set apart by a blank line or capitals."""
    line, _, rest = text.partition("\n")
    if labelled := _LABELLED.fullmatch(line):
        return labelled[1] if rest else ""
    title = line.strip("*_")
    if not rest or not _UNPUNCTUATED.fullmatch(title) or line.startswith("* "):
        return ""
    if given and str(given.value).casefold() != title.casefold():
        return ""
    if _is_loose_verse(title, rest.lstrip().partition("\n\n")[0]):
        return ""
    apart = rest.startswith("\n") or (title.isupper() and not rest.partition(" ")[0][1:].isupper())
    return title if apart and not rest.lstrip()[0].islower() else ""


def _is_loose_verse(first: str, second: str) -> bool:
    """Whether two paragraphs are only the first lines of a poem that is double-spaced."""
    is_sentence_case = all(
        len(line.split()) > 3 and any(len(word) > 3 and word.islower() for word in line.split())
        for line in (first, second)
    )
    return is_sentence_case and "\n" not in second and not ends_sentence(second)


def _count(text: str, path: Path, tally: Tally) -> None:
    if len(text) > MAX_STORY_LETTERS or (marks := len(_MARK.findall(text))) > MAX_STORY_MARKS:
        limit = f"{MAX_STORY_LETTERS:,} letters or {MAX_STORY_MARKS:,} marks and lines"
        raise Fault(path, None, f"it is over the limit of {limit} of Markdown; split it.")
    tally.marks += marks
    if tally.marks > MAX_MARKS:
        limit = f"the limit of {MAX_MARKS:,} Markdown marks and lines in all"
        raise OverLimit(path, None, f"this passes {limit}; split the pack, or use .txt files.")


def _split_header(
    text: str, path: Path, keys: Collection[str], tally: Tally
) -> tuple[dict[str, Node], str]:
    opened = text.lstrip()
    if not _HEADER.detect(opened):
        return {}, text
    blank = text.count("\n", 0, len(text) - len(opened))
    # The dashes may also be a rule over the first paragraph, so what follows must look like keys.
    known = rf"(?mi)^ *(?:{'|'.join(keys)}) *:"
    try:
        header, body = _HEADER.split(opened)
    except ValueError:
        if re.match(known, opened.partition("\n")[2].lstrip()):
            problem = "this header is never closed; put a line of --- below its last key."
            raise Fault(path, blank + 1, problem) from None
        return {}, text
    if re.match(r"\n\w[\w -]*:|\s*[a-z_]+:", header) or re.search(known, header):
        tree = parse_tree("\n" * blank + header, path, tally=tally)
        if isinstance(tree.value, dict):
            return {key: node for key, node in tree.value.items() if node.value != ""}, body
    return {}, text
