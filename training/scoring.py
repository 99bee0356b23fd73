"""Measures a model on the tuning clips, with what was said on its list and with it off the list."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

import torch

from radio.hearing.engines.whisper.tokens import WhisperTokeniser
from training.batches import NO_TARGET, SIZE, batch_of
from training.mixing import Example
from training.model import Whisper
from training.store import Clip, Store
from training.words import lexicon


class Result(NamedTuple):
    clip: Clip
    listed: bool  # if not, a word that sounds like it was listed in its place
    loss: float  # the negative log-probability of its whole text
    heard: str  # the likeliest token at each place, as far as the first wrong one
    right: bool  # whether it would write the text exactly


@torch.no_grad()
def results(model: Whisper, tokeniser: WhisperTokeniser, store: Store) -> Iterator[Result]:
    sounds = {clip: store.load(clip.name) for clip in store.clips("tuning")}
    clips = sorted(sounds, key=lambda clip: len(sounds[clip]))
    for some in (clips[first : first + SIZE] for first in range(0, len(clips), SIZE)):
        examples = [Example(sounds[clip], sounds[clip], clip.text) for clip in some]
        said = {clip.text for clip in some}
        unsaid = {lexicon().neighbours(text.split()[-1])[0] for text in said} - said
        batches = [batch_of(examples, sorted(entries), tokeniser) for entries in (said, unsaid)]
        sound = model.encode(batches[0].spectrograms, batches[0].audible)
        for batch, listed in zip(batches, (True, False), strict=True):
            targets = [row[row != NO_TARGET] for row in batch.targets]
            scores = model.scores(batch, sound).split([len(row) for row in targets])
            for clip, wanted, rows in zip(some, targets, scores, strict=True):
                likeliest = rows.argmax(-1)
                agreed = int((likeliest == wanted).cumprod(0).sum())
                heard = [
                    token for token in likeliest[: agreed + 1].tolist() if token < tokeniser.end
                ]
                loss = -float(rows.gather(1, wanted[:, None]).sum())
                yield Result(clip, listed, loss, tokeniser.decode(heard), agreed == len(wanted))


def summary(found: Sequence[Result]) -> str:
    groups = defaultdict(list)
    for one in found:
        groups[one.clip.group].append(one)

    def figures(some: Sequence[Result], *, listed: bool) -> str:
        right, loss = zip(*((r.right, r.loss) for r in some if r.listed == listed), strict=True)
        return f"{fmean(right):6.1%} right, loss {fmean(loss):.2f}"

    return "\n".join(
        f"    {group:32}listed: {figures(some, listed=True)}; not: {figures(some, listed=False)}"
        for group, some in sorted(groups.items())
    )


def mistakes(found: Sequence[Result]) -> str:
    """A table of the clips that were misheard, with the worst first."""
    wrong = sorted((one for one in found if not one.right), key=lambda one: -one.loss)
    rows = ((f"{r.loss:.1f}", r.clip.text, r.heard, str(r.listed), r.clip.name) for r in wrong)
    return "loss\tsaid\theard\tlisted\tclip\n" + "".join("\t".join(row) + "\n" for row in rows)
