"""Train the adapter. After a stop or a kill, the same command goes on from its last checkpoint."""

import argparse
import hashlib
import io
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import torch
from torch.nn import functional

from radio import models, paths
from radio.errors import RadioError
from radio.hearing.engines.whisper.adapter import LANGUAGES, writable
from radio.hearing.engines.whisper.tokens import WhisperTokeniser, read_vocabulary
from training import scoring
from training.batches import NO_TARGET, SIZE, Batch, training_batches
from training.model import SMALL, Whisper
from training.store import Store

# The highest learning rate, and the steps that it takes to get there. At five times this rate,
# Whisper forgets more than it learns, and a longer run does worse on real words than a short one.
_RATE, _WARM_UP = 2e-4, 40
_SLOWER = 0.33  # times that for the decoder, and again for the small arrays
_LIKE_THE_TEACHER = 30  # the weight of that loss, beside the loss on the words
_CHECKPOINT, _TUNING = 100, 1000  # steps between one and the next


class Run:
    """One training run, whose folder holds its checkpoint, its adapter and its mistakes."""

    def __init__(self, store: Store, folder: Path, steps: int, seed: int) -> None:
        self._store, self._folder, self._steps, self._seed = store, folder, steps, seed
        whisper = models.fetch("whisper-tiny")
        vocabulary = read_vocabulary(whisper)
        tokens = writable(vocabulary)
        names = [vocabulary[token] for token in tokens]
        self._tokenisers = {language: WhisperTokeniser(names, language) for language in LANGUAGES}
        self._teacher, self._model = Whisper(whisper, tokens), Whisper(whisper, tokens)
        self._model.begin_an_adapter(seed)
        groups = [
            {"params": values, "share": _SLOWER ** (name.startswith("dec") + name.endswith(SMALL))}
            for name, values in self._model.adapter.items()
        ]
        self._optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
        examples = hashlib.sha256(store.index("training").read_bytes()).hexdigest()
        self._recipe = {"--steps": steps, "--seed": seed, "examples": examples}
        self._checkpoint = folder / "checkpoint.pt"
        self.step = self._restore() if self._checkpoint.exists() else 0

    def train(self) -> None:
        batches = training_batches(self._store, self._tokenisers, self._seed, self.step)
        losses, began = [], time.monotonic()
        while self.step < self._steps:
            losses.append(self._learn(next(batches)))
            self.step += 1
            if self.step % _CHECKPOINT == 0 or self.step == self._steps:
                self._keep()
                speed = SIZE * len(losses) / (time.monotonic() - began)
                print(f"Step {self.step}: loss {fmean(losses):.2f}, {speed:.1f} examples a second")
                if self.step % _TUNING == 0 and self.step < self._steps:
                    self._report()
                losses, began = [], time.monotonic()
        self._report()

    def _learn(self, batch: Batch) -> float:
        """Take one step, and return the loss on an example's words."""
        sound = self._model.encode(batch.spectrograms, batch.audible)
        targets = batch.targets[batch.targets != NO_TARGET]
        scores = self._model.scores(batch, sound)
        words = functional.nll_loss(scores, targets, reduction="sum") / SIZE
        # The encoder should make of a voice in a room what the stock one makes of the voice alone.
        # That holds for any words, so it keeps the model from fitting only those of the examples.
        ideal = self._teacher.encode(batch.dry, batch.audible)[batch.audible]
        unlike = functional.mse_loss(sound[batch.audible], ideal) / ideal.var(0).mean()
        self._optimiser.zero_grad()
        torch.autograd.backward(words + _LIKE_THE_TEACHER * unlike)
        # Every batch counts the same, or those of long utterances would drown the single words.
        torch.nn.utils.clip_grad_norm_(self._model.adapter.values(), 1.0, error_if_nonfinite=True)
        rising, falling = (self.step + 1) / _WARM_UP, 1 - self.step / self._steps
        for group in self._optimiser.param_groups:
            group["lr"] = _RATE * group["share"] * min(rising, falling)
        self._optimiser.step()
        return words.item()

    def _report(self) -> None:
        found = list(scoring.results(self._model, self._tokenisers["en"], self._store))
        paths.write_whole(self._folder / "mistakes.tsv", scoring.mistakes(found).encode())
        print(scoring.summary(found), flush=True)

    def _keep(self) -> None:
        state = {"adapter": self._model.adapter, "optimiser": self._optimiser.state_dict()}
        torch.save(state | {"step": self.step, "recipe": self._recipe}, packed := io.BytesIO())
        paths.write_whole(self._checkpoint, packed.getvalue())
        self._model.save(self._folder / "adapter.npz")

    def _restore(self) -> int:
        saved = torch.load(self._checkpoint)
        if changed := [key for key, value in self._recipe.items() if saved["recipe"][key] != value]:
            raise RadioError(
                f"{self._folder} holds a run with other {' and '.join(changed)}; "
                "give this run a folder of its own."
            )
        for name, values in self._model.adapter.items():
            values.detach().copy_(saved["adapter"][name].detach())
        self._optimiser.load_state_dict(saved["optimiser"])
        print(f"Going on from step {saved['step']}.")
        return int(saved["step"])


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m training.train", description=__doc__)
    add = parser.add_argument
    add("examples", type=Path, help="the folder that `python -m training.examples` filled")
    add("folder", type=Path, help="for this run")
    add("--steps", type=int, default=4000, metavar="N", help=f"of {SIZE} examples (default: 4000)")
    add("--seed", type=int, default=0, metavar="N")
    args = parser.parse_args(arguments)
    Run(Store(args.examples), args.folder, args.steps, args.seed).train()


if __name__ == "__main__":
    try:
        main()
    except RadioError as error:
        sys.exit(str(error))
