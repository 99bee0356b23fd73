"""Cut text into what is said in one breath, and decide how long the silence after it lasts."""

import re
from dataclasses import astuple, dataclass, field, replace
from typing import Literal

from radio.text.language import Language, rules_for

Delivery = Literal["order", "story"]


@dataclass(frozen=True)
class Sentence:
    text: str
    pause: float  # silence after it, in seconds
    # In a story, the piece that it leads into with no more than a sentence's pause.
    following: str = field(default="", compare=False)


@dataclass(frozen=True)
class _Pauses:
    clause: float  # inside a sentence that had to be cut
    sentence: float
    paragraph: float
    beat: float  # [pause] with no figure


_Part = list[str] | float | None  # a sentence's words, a timed pause, or a beat

PAUSES = {"order": _Pauses(0.15, 0.35, 0.8, 1.0), "story": _Pauses(0.3, 0.75, 1.5, 1.6)}
LONGEST_PAUSE = 60.0

STORY_PACE = 145  # words a minute, pauses included
_SHORTEST_STORY = 100  # words
_STRETCH = (0.65, 1.4)  # how far a story's pauses may give to keep that pace
# Seconds of speech at story pace, fitted to the default voice reading the built-in stories.
_A_LETTER, _A_COMMA, _A_SENTENCE = 0.068, 0.43, 0.39

# In words. A sentence is rendered whole before any of it is heard, so its length is a wait,
# and each second of it takes Piper 20 MB.
LONGEST_SENTENCE = 22
LONGEST_WITH_A_COMMA = 16
LONGEST_OPENING = 13
LONGEST_PROMPT = 10

_MARK = re.compile(r"\[\s*pause(?:[\s:]+(\d*[.,]?\d+)\s*(?:s|secs?|seconds?)?)?\s*\]", re.I)
_WORD = re.compile(r"\S{1,60}")  # bounded, for scripts written without spaces
_OPENERS = "\"'([\u201c\u2018\u00ab*_"
_CLOSERS = "\"')]\u201d\u2019\u00bb*_"
_STOPS = (".", "!", "?", "\u2026", "\u3002")
_DASHES = ("\u2014", "\u2013", "--")
_ELLIPSES = ("..", "\u2026")
_LAST_SIGNS = re.compile(r"[^\w.,;:!?\u2026\u3002]+$")  # closing quotes, or an emoji
# These are read with their neighbours: 5 km, 12 March, Henry VIII, Sgt. Moss.
_FIGURE = re.compile(r"[\d\u00bc-\u00be\u2150-\u215e]|^[IVX]{2,}\b|\.$")
# A line in place of a word or its letters is no dash: Captain B----, the village of ----.
_BLANK = re.compile(r"(?:Ma?c)?[A-Z](?:-{2,}|\u2014+)|(?:-{4,}|\u2014{2,}|[\u2e3a\u2e3b]|[*_]{3,})")

# The places where a speaker would draw breath, from the weakest to the strongest.
_ANYWHERE, _PREPOSITION, _CONJUNCTION, _COMMA, _COLON = 0, 2, 4, 7, 9


def sentences(text: str, pace: Delivery = "order", language: str = "en") -> list[Sentence]:
    """Cut text into pieces to render one at a time. A pause mark before any words is ignored."""
    rules = rules_for(language)
    paragraphs = [_parts(paragraph, rules) for paragraph in _paragraphs(text)]
    found = _timed(paragraphs, pauses := PAUSES[pace], rules)
    if pace == "order":  # with no context, a sentence is the same in every line that has it
        return found
    if sum(len(each.text.split()) for each in found) >= _SHORTEST_STORY:
        found = _timed(paragraphs, pauses := _steadied(paragraphs, found, rules), rules)
    for place, following in enumerate(found[1:]):
        if found[place].pause <= pauses.sentence:
            found[place] = replace(found[place], following=following.text)
    return found


def plain(text: str) -> str:
    """The text as it is shown: no marks, and one line a paragraph."""
    lines = (" ".join(_MARK.sub(" ", paragraph).split()) for paragraph in _paragraphs(text))
    return "\n\n".join(line for line in lines if line)


def prompts(text: str, language: str = "en") -> list[str]:
    """Cut text into phrases that are short enough for an operator to hear and repeat."""
    found: list[str] = []
    for paragraph in _paragraphs(plain(text)):
        phrases: list[list[str]] = []
        for words in whole_sentences(paragraph, rules_for(language)):
            for phrase in _cut(words, LONGEST_PROMPT, rules_for(language)):
                if phrases and _belong_together(phrases[-1], phrase):
                    phrases[-1] += phrase
                else:
                    phrases.append(phrase)
        found += [" ".join(phrase) for phrase in phrases]
    return found


def speakable(text: str) -> bool:
    return any(character.isalnum() for character in text)


def _steadied(paragraphs: list[list[_Part]], found: list[Sentence], rules: Language) -> _Pauses:
    """Scale the pauses to keep STORY_PACE, since short words would race and long ones drag."""
    speech = sum(
        _A_SENTENCE + _A_LETTER * sum(map(str.isalpha, s.text)) + _A_COMMA * s.text[:-1].count(",")
        for s in found
    )
    wanted = 60 * sum(len(each.text.split()) for each in found) / STORY_PACE
    # A pause that the writer has timed is kept as written, and is extra.
    written = sum(each.pause for each in _timed(paragraphs, _Pauses(0, 0, 0, 0), rules)[:-1])
    ours = sum(each.pause for each in found[:-1]) - written
    stretch = min(max((wanted - speech) / max(ours, 1), _STRETCH[0]), _STRETCH[1])
    return _Pauses(*(round(pause * stretch, 2) for pause in astuple(PAUSES["story"])))


def _parts(paragraph: str, rules: Language) -> list[_Part]:
    found: list[_Part] = []
    for place, part in enumerate(_MARK.split(paragraph)):  # words, seconds, words, ... words
        if place % 2 == 0:
            found += whole_sentences(part, rules)
        else:
            found.append(float(part.replace(",", ".")) if part else None)
    return found


def _timed(paragraphs: list[list[_Part]], pauses: _Pauses, rules: Language) -> list[Sentence]:
    found: list[Sentence] = []
    for parts in paragraphs:
        if found:
            found[-1] = replace(found[-1], pause=max(found[-1].pause, pauses.paragraph))
        marked = 0.0
        for part in parts:
            if isinstance(part, list):
                found += _breaths(part, pauses, rules, opening=not found)
                marked = 0.0
            elif found:
                marked += pauses.beat if part is None else part
                found[-1] = replace(found[-1], pause=min(marked, LONGEST_PAUSE))
    return found


def _paragraphs(text: str) -> list[str]:
    return re.split(r"\n\s*\n", "\n".join(text.splitlines()))


def whole_sentences(text: str, rules: Language) -> list[list[str]]:
    """Split text into sentences of words. A lone sign, such as an emoji, joins those before it."""
    found: list[list[str]] = [[]]
    last = ""
    for word in _WORD.findall(text):
        if speakable(word) or word in _DASHES or word == "-" or _BLANK.fullmatch(word):
            if _ends_sentence(last, word, rules) and not _is_measure(found[-1], word, rules):
                found.append([])
            last = word
        elif word.rstrip(_CLOSERS).endswith(_STOPS):  # a spaced ellipsis, or a French question
            last = last[-60:] + word
        found[-1].append(word)
    return [sentence for sentence in found if speakable("".join(sentence))]


def _ends_sentence(word: str, following: str, rules: Language) -> bool:
    if word[-1:].isalnum():
        return False
    bare = _LAST_SIGNS.sub("", word.lstrip(_OPENERS))
    following = following.lstrip(_OPENERS) or following
    if bare.endswith(_ELLIPSES):
        return True
    if not bare.endswith(_STOPS) or rules.runs_on(bare, following):
        return False
    # '"Who goes there?" he said' and 'at 5 a.m. sharp' run on; a Code in lower case does not.
    plain_stop = bare.endswith(".") and bare.count(".") == 1 and bare != "etc."
    return plain_stop or not following[0].islower()


def _is_measure(words: list[str], following: str, rules: Language) -> bool:
    """Whether they end like "8 in.", whose last word is an abbreviation only after a figure."""
    after_figure = len(words) > 1 and words[-2][-1].isnumeric()
    return after_figure and following[0].islower() and rules.runs_on(f"1{words[-1]}", following)


def _breaths(
    words: list[str], pauses: _Pauses, rules: Language, *, opening: bool
) -> list[Sentence]:
    # Under the hard limit, a break is made only where there would have been a breath anyway.
    clauses = _cut(words, LONGEST_WITH_A_COMMA, rules, weakest=_COMMA)
    pieces = [piece for clause in clauses for piece in _cut(clause, LONGEST_SENTENCE, rules)]
    if opening:
        pieces[:1] = _cut(pieces[0], LONGEST_OPENING, rules, weakest=_COMMA)
    gaps = [pauses.clause] * (len(pieces) - 1) + [pauses.sentence]
    return [Sentence(" ".join(piece), gap) for piece, gap in zip(pieces, gaps, strict=True)]


def _cut(
    words: list[str], longest: int, rules: Language, weakest: int | None = None
) -> list[list[str]]:
    """Cut pieces of three to `longest` words, at the strongest joints, evenly among equals."""
    pieces, start = [], 0
    while (left := len(words) - start) > longest:
        even = left / -(-left // longest)
        joints = {n: _joint(words, start + n, rules) for n in range(3, min(longest, left - 3) + 1)}
        score = {
            n: joint - 4 * abs(n - even) / longest
            for n, joint in joints.items()
            if weakest is None or joint >= weakest
        }
        if not score:
            break
        length = max(score, key=score.__getitem__)
        pieces.append(words[start : start + length])
        start += length
    return [*pieces, words[start:]]


def _joint(words: list[str], at: int, rules: Language) -> int:
    before, after = words[at - 1].rstrip(_CLOSERS).lower(), words[at].lstrip(_OPENERS).lower()
    if any(map(_BLANK.fullmatch, words[at - 1 : at + 1])):
        return _ANYWHERE - 4
    if before.endswith((";", ":", *_DASHES)) or before == "-":
        return _COLON
    if before.endswith(","):
        return _COMMA + 1 if after in rules.listed("conjunctions") else _COMMA
    if before in rules.listed("leans_forward") or any(map(_FIGURE.search, words[at - 1 : at + 1])):
        return _ANYWHERE - 4
    if after in rules.listed("conjunctions"):
        return _CONJUNCTION
    return _PREPOSITION if after in rules.listed("prepositions") else _ANYWHERE


def _belong_together(first: list[str], second: list[str]) -> bool:
    shorter, total = min(len(first), len(second)), len(first) + len(second)
    return (shorter < 3 and total <= LONGEST_PROMPT) or (
        shorter == 1 and total <= LONGEST_PROMPT + 2
    )
