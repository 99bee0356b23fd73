"""One beam search, which finds the likeliest readings of a sound, both wanted and free.

Whisper listens out for what is in its prompt, but also hears that in whatever sounds like it. So
each token is decoded with the prompt and without it. The search follows a blend of the two, and
keeps count of the second, which tells how well the sound alone supports a reading. It also follows
the one path that the sound alone would take.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from radio.hearing.engines.whisper.network import Branch, Encoded, Memory, Network
from radio.hearing.engines.whisper.tokens import WhisperTokeniser
from radio.language.normalise import Words, words_of
from radio.sound.samples import Samples

# Whether a reading that begins with these words, and then these letters, is worth following.
Wanted = Callable[[Words, str], bool]

_PROMPTED = 0.85  # the share of the blend that has the prompt
_TOKENS = 48  # the most that are tried after each path
_WANTED_PATHS, _FREE_PATHS = 3, 2  # the first is for each kind of reading that is wanted
_FREE_REACH = 2.5  # nats behind the best path at which a free one is dropped


@dataclass
class Reading:
    """Readings with the same words are one, which is written as the likeliest of them is."""

    text: str
    words: Words
    score: float = -np.inf  # the blend's log-probability
    unprompted: float = -np.inf  # and that without the prompt
    weakest: float = 0.0  # and that of its least likely token, without the prompt


@dataclass
class _Path:
    tokens: tuple[int, ...]
    score: float
    unprompted: float
    weakest: float
    seen: tuple[int, ...]  # the branches that have been decoded for it

    def then(self, token: int, scores: Samples) -> "_Path":
        """`scores` has the blend's row, and the row without the prompt."""
        score, unprompted = scores[:, token].tolist()
        tokens, weakest = (*self.tokens, token), min(self.weakest, unprompted)
        return _Path(tokens, self.score + score, self.unprompted + unprompted, weakest, self.seen)


@dataclass(frozen=True)
class Search:
    network: Network
    tokeniser: WhisperTokeniser
    sound: Encoded
    wanted: Sequence[Wanted]  # each kind has paths of its own, so that none can crowd out another
    reach: float  # nats behind the best path at which a wanted one is dropped
    most_tokens: int

    def readings(self, prompt: Memory, *, hurried: bool = False) -> list[Reading]:
        """The readings, with the best first. If `hurried`, there are none unless one is wanted."""
        tokeniser, blend = self.tokeniser, np.array([[_PROMPTED, 1 - _PROMPTED], [0, 1]])
        opening = [Branch(token, tuple(range(n))) for n, token in enumerate(tokeniser.opening)]
        rows, memory = self.network.extend(self.sound, prompt, opening, blend)
        decoded = len(opening)
        paths, found = [_Path((), 0.0, 0.0, 0.0, tuple(range(decoded)))], dict[Words, Reading]()
        for _ in range(self.most_tokens):
            options: list[_Path] = []
            for path, scores in zip(paths, rows.reshape(len(paths), 2, -1), strict=True):
                _note(found, tokeniser.text(path.tokens), path.then(tokeniser.end, scores))
                options += [path.then(token, scores) for token in self._likely(scores)]
            best = max([one.score for one in options] + [one.score for one in found.values()])
            paths, free = self._kept(options, best)
            if hurried and not (paths or self._has_a_wanted_one(found, best)):
                return []
            paths += free
            if not (paths := paths + _plainest(options, paths, found)):
                break
            branches = [Branch(path.tokens[-1], path.seen) for path in paths]
            for path in paths:
                path.seen += (decoded,)
                decoded += 1
            each = np.kron(np.eye(len(paths)), blend)
            rows, memory = self.network.extend(self.sound, memory, branches, each)
        return sorted(found.values(), key=lambda reading: -reading.score)

    def _has_a_wanted_one(self, found: dict[Words, Reading], best: float) -> bool:
        close = (words for words in found if words and found[words].score > best - self.reach)
        return any(kind(words, "") for words in close for kind in self.wanted)

    def _likely(self, scores: Samples) -> list[int]:
        """The blend's likeliest tokens, and the likeliest without the prompt."""
        row, unprompted = scores[:, : self.tokeniser.end]
        tokens = np.flatnonzero(row > row.max() - self.reach)
        likely = tokens[np.argsort(-row[tokens])[:_TOKENS]].tolist()
        return list(dict.fromkeys([*likely, int(unprompted.argmax())]))

    def _kept(self, options: Sequence[_Path], best: float) -> tuple[list[_Path], list[_Path]]:
        """The best wanted paths, and the best of the rest.

        Paths that differ only in case or punctuation pool their probability in the likeliest.
        """
        wanted: dict[Wanted, list[_Path]] = {kind: [] for kind in self.wanted}
        free: list[_Path] = []
        alike: dict[object, _Path] = {}
        for option in sorted(options, key=lambda path: -path.score):
            if option.score < best - self.reach:
                break
            text, loose = self.tokeniser.text(option.tokens), self.tokeniser.loose(option.tokens)
            words, unfinished = words_of(text), text[-1:].isalnum() or text[-1:] == "'"
            same = alike.setdefault((words, unfinished, loose), option)
            begun = (words[:-1], words[-1]) if unfinished and words else (words, "")
            with_room = (kind for kind in wanted if len(wanted[kind]) < _WANTED_PATHS)
            if same is not option:
                _pool(same, option)
            elif (words or loose) and (kind := next((k for k in with_room if k(*begun)), None)):
                wanted[kind].append(option)
            elif len(free) < _FREE_PATHS and option.score > best - _FREE_REACH:
                free.append(option)
        return [path for some in wanted.values() for path in some], free


def _plainest(
    options: Sequence[_Path], kept: Sequence[_Path], found: dict[Words, Reading]
) -> list[_Path]:
    """The best path by the sound alone, if it is yet to be kept and could be the best reading.

    With "trade" in the prompt, the blend would never come upon "tray".
    """
    best = max(options, key=lambda path: path.unprompted)
    is_beaten = any(one.unprompted > best.unprompted for one in found.values())
    return [] if is_beaten or best in kept else [best]


def _note(readings: dict[Words, Reading], text: str, ended: _Path) -> None:
    words = words_of(text)
    reading = readings.setdefault(words, Reading(text, words))
    if ended.score > reading.score:
        reading.text, reading.weakest = text, ended.weakest
    _pool(reading, ended)


def _pool(whole: Reading | _Path, part: _Path) -> None:
    whole.score = float(np.logaddexp(whole.score, part.score))
    whole.unprompted = float(np.logaddexp(whole.unprompted, part.unprompted))
