"""Measures a model on the tuning clips, with no list of phrases to help it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

import torch

from training.batches import NO_TARGET, SIZE, Vocabulary, batch_of
from training.mixing import Example
from training.model import AdaptedWhisper
from training.store import Clip, Store


class Result(NamedTuple):
    clip: Clip
    loss: float  # the negative log-probability of its whole text
    heard: str  # the likeliest token at each place, as far as the first wrong one
    right: bool  # whether it would write the text exactly


@torch.no_grad()
def results(model: AdaptedWhisper, vocabulary: Vocabulary, store: Store) -> Iterator[Result]:
    examples = {clip: Example(store.load(clip.name), clip.text) for clip in store.clips("tuning")}
    clips = sorted(examples, key=lambda clip: len(examples[clip].samples))
    for first in range(0, len(clips), SIZE):
        some = clips[first : first + SIZE]
        batch = batch_of([examples[clip] for clip in some], vocabulary)
        targets = [row[row != NO_TARGET] for row in batch.targets]
        scores = model.scores(batch).split([len(row) for row in targets])
        for clip, wanted, rows in zip(some, targets, scores, strict=True):
            likeliest = rows.argmax(-1)
            agreed = int((likeliest == wanted).cumprod(0).sum())
            heard = vocabulary.text(likeliest[: agreed + 1].tolist())
            loss = -float(rows.gather(1, wanted[:, None]).sum())
            yield Result(clip, loss, heard, right=agreed == len(wanted))


def summary(found: Sequence[Result]) -> str:
    groups = defaultdict(list)
    for one in found:
        groups[one.clip.group].append(one)
    return "\n".join(
        f"    {group:32}{fmean(one.right for one in some):6.1%} of {len(some):3} right, "
        f"loss {fmean(one.loss for one in some):.2f}"
        for group, some in sorted(groups.items())
    )


def mistakes(found: Sequence[Result]) -> str:
    """A table of the clips that were misheard, with the worst first."""
    wrong = sorted((one for one in found if not one.right), key=lambda one: -one.loss)
    rows = (f"{one.loss:.1f}\t{one.clip.text}\t{one.heard}\t{one.clip.name}\n" for one in wrong)
    return "loss\tsaid\theard\tclip\n" + "".join(rows)
