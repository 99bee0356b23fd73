"""Searches for a sentence that means something, and scores it against a free transcript."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from radio.hearing.engines.engine import LiveSentences, Match, Meaning
from radio.hearing.engines.whisper.evidence import Chances
from radio.hearing.engines.whisper.network import Branch, Encoded, Network, Run
from radio.hearing.engines.whisper.tokens import WhisperTokeniser
from radio.language.normalise import Words, words_of
from radio.sound.samples import Samples

_BEAM, _TOKENS = 5, 16  # paths that are kept, and tokens that are tried after each
_HOPELESS = 7.0  # nats behind the free transcript at which a path is dropped
# Nats behind the free transcript at which a sentence is as likely to be other talk as not.
_SHORTFALL, _THOROUGH_SHORTFALL = 1.7, 3.0
_GARBLED = 2.0  # nats a word at which it is as likely other talk, whatever the transcript
_QUICKEST, _SLOWEST = 0.55, 1.65  # times the usual time that the words take
_PLAINLY = 1.0  # nats a word, within which the free transcript is trusted for its gist
_IN_PART = 1.0  # nats against a gist
_UNKNOWN = 3.0  # nats against a sentence with any words at all in one of its places


@dataclass
class _Hypothesis:
    tokens: tuple[int, ...]
    score: float
    branch: Branch


def dictate(
    network: Network,
    tokeniser: WhisperTokeniser,
    sound: Encoded,
    opening: Sequence[int],
    paraphrases: LiveSentences,
    thorough: bool,
) -> Chances:
    """Find the sentences' chances. If `thorough`, a poorer fit or a transcript's gist will do."""
    answers, memory, [seen] = network.follow(sound, network.blank, [Run(opening)])
    [row], _ = tokeniser.uncaptioned(answers[0])
    start = _Hypothesis((), 0.0, Branch(opening[-1], seen))
    paths, free, free_score = [start], [start], 0.0
    rows, whole = {start.branch: row}, dict[Words, float]()
    written = ""
    for _ in range(6 + round(8 * sound.seconds)):
        for path in paths:
            words = words_of(tokeniser.decode(path.tokens))
            if words and paraphrases.meaning(words):
                ended = path.score + float(rows[path.branch][tokeniser.end])
                whole[words] = float(np.logaddexp(whole.get(words, -math.inf), ended))
        for path in free:
            token = int(rows[path.branch][: tokeniser.end + 1].argmax())
            free_score += tokeniser.pooled(rows[path.branch], token)
            onward = _Hypothesis((*path.tokens, token), 0.0, Branch(token, path.branch.seen))
            free = [] if token == tokeniser.end else [onward]
            written = "" if free else tokeniser.decode(path.tokens)
        least = max([free_score, *whole.values()]) - _HOPELESS
        options = (one for path in paths for one in _options(path, rows[path.branch], tokeniser))
        paths = _best(options, least, tokeniser, paraphrases)
        if not paths and not (free and (thorough or max(whole.values(), default=least) > least)):
            break
        branches = list(dict.fromkeys(path.branch for path in (*paths, *free)))
        taken = {b: Branch(b.token, (*b.seen, len(memory) + n)) for n, b in enumerate(branches)}
        found, memory = network.extend(sound, memory, branches)
        rows = dict(zip(taken.values(), found, strict=True))
        for path in (*paths, *free):
            path.branch = taken[path.branch]
    whole = {words: score for words, score in whole.items() if _fills(words, sound)}
    trusted = free_score > -_PLAINLY * len(words_of(written)) and _fills(words_of(written), sound)
    if thorough and trusted and (gist := paraphrases.command_in(written)):
        whole[gist] = max(whole.get(gist, -math.inf), free_score - _IN_PART)
    shortfall = _THOROUGH_SHORTFALL if thorough else _SHORTFALL
    return _chances(whole, free_score - shortfall, paraphrases)


def _options(path: _Hypothesis, row: Samples, tokeniser: WhisperTokeniser) -> Iterator[_Hypothesis]:
    for token in np.argpartition(row[: tokeniser.end], -_TOKENS)[-_TOKENS:].tolist():
        score = path.score + float(row[token])
        yield _Hypothesis((*path.tokens, token), score, Branch(token, path.branch.seen))


def _best(
    options: Iterator[_Hypothesis],
    least: float,
    tokeniser: WhisperTokeniser,
    paraphrases: LiveSentences,
) -> list[_Hypothesis]:
    """Keep the best paths. Those that differ only in case or punctuation pool their probability."""
    kept: dict[tuple[Words, bool], _Hypothesis] = {}
    for option in sorted(options, key=lambda path: -path.score):
        if option.score < least:
            break
        text = tokeniser.decode(option.tokens)
        words, unfinished = words_of(text), text[-1:].isalnum() or text[-1:] == "'"
        if same := kept.get((words, unfinished)):
            same.score = float(np.logaddexp(same.score, option.score))
        elif len(kept) < _BEAM and (
            paraphrases.admits(words[:-1], words[-1])
            if unfinished and words
            else paraphrases.admits(words)
        ):
            kept[words, unfinished] = option
    return list(kept.values())


def _chances(whole: dict[Words, float], other: float, paraphrases: LiveSentences) -> Chances:
    """Turn scores into chances, against each other and against something else having been said."""
    scores = {
        words: score - _UNKNOWN if meaning.unknown else score
        for words, score in whole.items()
        if (meaning := paraphrases.meaning(words))
    }
    garbled = (-_GARBLED * (1 + len(words)) for words in scores)
    total = np.logaddexp.reduce([other, max(garbled, default=0), *scores.values()])
    return {words: math.exp(score - total) for words, score in scores.items()}


def _fills(words: Words, sound: Encoded) -> bool:
    """Whether the words fit the sound's length. Whisper may stop early, or copy from the prompt."""
    return _QUICKEST < sound.seconds / (0.5 + 0.07 * len("".join(words))) < _SLOWEST


def verdict(looks: Sequence[Chances], paraphrases: LiveSentences) -> Match:
    """Choose the likeliest meaning over all the looks, adding up the chances of its wordings."""
    chances: dict[Meaning | None, Chances] = {}
    for look in looks:
        for words, chance in look.items():
            alike = chances.setdefault(paraphrases.meaning(words), {})
            alike[words] = alike.get(words, 0.0) + chance / len(looks)
    best = max(chances.values(), key=lambda alike: sum(alike.values()), default={})
    return Match(max(best, key=lambda words: best[words], default=()), sum(best.values()))
