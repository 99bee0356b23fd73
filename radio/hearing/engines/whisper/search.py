"""One beam search that scores the live phrases and, beside them, writes down whatever it hears.

Everything is scored in two views at once. The primed view has been shown the live words, so it
finds them in noise, but it also finds them in anything. The plain view expects nothing, and is
the better judge of whether more was said.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from radio.hearing.engines.whisper.network import Branch, Encoded, Memory, Network, Run
from radio.hearing.engines.whisper.tokens import Prefix, Speller, WhisperTokeniser
from radio.language.normalise import Words
from radio.sound.samples import Samples

PLAIN, PRIMED = VIEWS = range(2)

_BEAM = 4
_SPREAD, _HURRIED_SPREAD = 9.0, 5.0  # nats behind the best path at which another is dropped
_FITTING = 1.0  # nats behind the free transcripts at which a phrase is as good as they are
_HOPELESS = 13.0  # nats behind them at which a phrase is given up


@dataclass
class Scores:
    """Log-probabilities in each view, summed over ways of writing the same letters."""

    seconds: float  # the length of the sound
    hurried: bool
    first: Samples  # the plain view's log-probabilities for the first token
    # Phrases and beginnings of phrases: as the start of the utterance, and as the whole of it.
    begun: dict[Words, Samples] = field(default_factory=dict)
    whole: dict[Words, Samples] = field(default_factory=dict)
    free: Samples = field(default_factory=lambda: np.zeros(len(VIEWS), np.float32))
    texts: Sequence[str] = ()  # the free transcripts, as far as the search went
    # The log-probability that nobody spoke, by Whisper's own token for that.
    speechless: float = 0.0
    caption: float = 0.0  # the chance that it would rather have described the sound


@dataclass
class _Path:
    prefix: Prefix
    score: Samples
    branches: Sequence[Branch]  # for each view
    marks: int = 0  # punctuation tokens since the last letter

    @property
    def merit(self) -> float:
        return _merit(self.score)


def search(
    network: Network,
    tokeniser: WhisperTokeniser,
    speller: Speller,
    sound: Encoded,
    prompt: Sequence[int] | Memory,
    opening: Sequence[int],
    wide: bool = False,
) -> Scores:
    """Score the live phrases. A prompt that was read beforehand is quicker and less thorough."""
    beam, hopeless = (2 * _BEAM, 2 * _HOPELESS) if wide else (_BEAM, _HOPELESS)
    if isinstance(prompt, Memory):
        memory, primed = prompt, Run(opening, seen=range(len(prompt)))
    else:
        memory, primed = network.blank, Run([*prompt, *opening])
    hurried = memory is prompt
    spread = _HURRIED_SPREAD if hurried else _SPREAD
    runs = [Run(opening), primed, Run(opening[:1])]
    answers, memory, (*seen, _) = network.follow(sound, memory, runs)
    found = Scores(sound.seconds, hurried, first=answers[0][0])
    rows, (found.caption, _) = tokeniser.uncaptioned(np.concatenate(answers[:2]))
    found.speechless = float(answers[2][0, tokeniser.speechless])
    paths = [_Path(Prefix(), found.free.copy(), [Branch(opening[-1], part) for part in seen])]
    free = dict(zip(VIEWS, paths[0].branches, strict=True))
    row_of = dict(zip(paths[0].branches, rows, strict=True))
    written: list[list[int]] = [[] for _ in VIEWS]
    for _ in range(6 + round(8 * sound.seconds)):
        for view, branch in list(free.items()):
            token = int(row_of[branch][: tokeniser.end + 1].argmax())
            found.free[view] += tokeniser.pooled(row_of[branch], token)
            if token == tokeniser.end:
                del free[view]
            else:
                written[view].append(token)
                free[view] = Branch(token, branch.seen)
        options = []
        for path in paths:
            own = [row_of[branch] for branch in path.branches]
            if path.prefix.words and not path.prefix.begun:
                ended = path.score + [row[tokeniser.end] for row in own]
                _add(found.whole, path.prefix.words, ended)
                if not path.marks:
                    _add(found.begun, path.prefix.words, path.score)
            options += _options(path, own, speller)
        paths = _merged(options)[:beam]
        paths = [path for path in paths if path.merit > paths[0].merit - spread]
        # A phrase that is done ends the search only if it accounts well for the sound.
        done = max(map(_merit, found.whole.values()), default=-np.inf)
        least = _merit(found.free) - hopeless
        if done > _merit(found.free) - _FITTING:
            least = done - spread
        paths = [path for path in paths if path.merit > least]
        if not paths and (not free or done < least):
            break
        # A free transcript usually follows one of the paths, and then shares its row.
        branches = list(
            dict.fromkeys([*(b for path in paths for b in path.branches), *free.values()])
        )
        taken = {b: Branch(b.token, (*b.seen, len(memory) + n)) for n, b in enumerate(branches)}
        onward, memory = network.extend(sound, memory, branches)
        row_of = dict(zip(taken.values(), onward, strict=True))
        free = {view: taken[branch] for view, branch in free.items()}
        for path in paths:
            path.branches = [taken[branch] for branch in path.branches]
    found.texts = [speller.in_words(tokeniser.decode(tokens)) for tokens in written]
    return found


def _merit(score: Samples) -> float:
    return float(score[PLAIN] + score[PRIMED]) / 2


def _add(scores: dict[Words, Samples], words: Words, more: Samples) -> None:
    scores[words] = np.logaddexp(scores.get(words, -np.inf), more)


def _options(path: _Path, rows: Sequence[Samples], speller: Speller) -> list[_Path]:
    """Extend a path. Tokens that spell the same letters pool their probability in the likeliest."""
    moves, options = speller.moves(path.prefix), []
    if not moves.prefixes:
        return []
    scores = np.stack([row[moves.tokens] for row in rows])
    pooled = np.log(np.add.reduceat(np.exp(scores), moves.starts[:-1], axis=1) + 1e-30)
    for n in np.argsort(-pooled.sum(axis=0))[:_BEAM]:
        start, stop = moves.starts[n : n + 2]
        tokens = moves.tokens[start + scores[:, start:stop].argmax(axis=1)].tolist()
        marks = path.marks + 1 if moves.prefixes[n] == path.prefix else 0
        if marks <= 1:
            branches = [
                Branch(token, b.seen) for token, b in zip(tokens, path.branches, strict=True)
            ]
            options.append(_Path(moves.prefixes[n], path.score + pooled[:, n], branches, marks))
    return options


def _merged(options: list[_Path]) -> list[_Path]:
    merged: dict[tuple[Prefix, int], _Path] = {}
    for option in sorted(options, key=lambda path: -path.merit):
        kept = merged.setdefault((option.prefix, option.marks), option)
        if kept is not option:
            kept.score = np.logaddexp(kept.score, option.score)
    return sorted(merged.values(), key=lambda path: -path.merit)
