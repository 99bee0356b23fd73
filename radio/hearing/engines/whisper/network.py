"""Runs Whisper's encoder on a sound, and its decoder on rival readings of that sound."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from radio.hearing.engines.whisper import graphs
from radio.hearing.engines.whisper.adapter import adapted
from radio.hearing.engines.whisper.silence import encoder_inputs, stored_silence, with_sound
from radio.hearing.engines.whisper.weights import read_weights
from radio.models.runtime import give_back_memory
from radio.sound.samples import Samples

_NEVER = np.float32(-1e9)  # a score that leaves no probability

Encoded = dict[str, Samples]  # an utterance as the encoder leaves it, among the decoder's inputs


@dataclass(frozen=True)
class Memory:
    """The keys and values of the tokens decoded so far."""

    layers: Sequence[Samples]
    prompt: int = 0  # how many of the first are the prompt's

    def __len__(self) -> int:
        return int(self.layers[0].shape[1])


class Branch(NamedTuple):
    """A token that could come next."""

    token: int
    seen: tuple[int, ...]  # the earlier branches that are on its path, numbered as they were given


class Network:
    def __init__(
        self,
        path: Path,
        adapter: Path | None = None,
        tokens: Sequence[int] = (),
        suppressed: Sequence[int] = (),
    ) -> None:
        """With an `adapter` it knows only these `tokens`, by their places in that list.

        The `suppressed` tokens are never written, and the others share their probability.
        """
        weights = read_weights(path)
        depth, silence = graphs.depth(weights, "encoder"), stored_silence(weights)
        self._encoder_silence, self._decoder_silence = silence[:depth], silence[depth:]
        self._tokens = np.array(tokens or range(len(weights["decoder/embeddings/weight"])))
        if adapter:
            with np.load(adapter) as changes:
                weights = adapted(weights, changes, tokens)
        if suppressed:
            weights["decoder/projection/bias"] = np.isin(self._tokens, suppressed) * _NEVER
        self._encoder, self._decoder = graphs.encoder(weights), graphs.decoder(weights)
        # The file is mapped afresh, so that the pages just copied into the graphs are given back.
        self._weights = weights = read_weights(path)
        self.bands, nothing = graphs.bands(weights), graphs.no_keys(weights)
        self.blank = Memory([nothing] * 2 * len(self._decoder_silence))
        give_back_memory()

    def encode(self, spectrogram: Samples) -> Encoded:
        given = encoder_inputs(self._weights, spectrogram, self._encoder_silence)
        outputs, positions = self._encoder.run(None, given), spectrogram.shape[1] // 2
        inputs, own = {}, outputs[2 * len(self._encoder_silence) :]
        for n, silence in enumerate(self._decoder_silence):
            inputs[f"sound_keys{n}"] = np.concatenate([silence.keys, own[2 * n]], axis=1)
            inputs[f"sound_values{n}"] = np.concatenate([silence.values, own[2 * n + 1]], axis=1)
            inputs[f"sound_bias{n}"] = with_sound(silence.bias, positions)
        return inputs

    def read(self, sound: Encoded, memory: Memory, tokens: Sequence[int]) -> tuple[Samples, Memory]:
        """Decode a run of tokens, and return log-probabilities for the one after the last."""
        seen = np.tri(len(tokens), len(memory) + len(tokens), len(memory), bool)
        *layers, _, rows = self._decode(sound, memory, tokens, seen, np.ones((1, 1)))
        return rows, Memory(layers, prompt=len(memory) + len(tokens))

    def state(self, sound: Encoded, opening: Sequence[int]) -> Samples:
        """The decoder's last state when it is about to write the first word, with no prompt."""
        seen = np.tri(len(opening), dtype=bool)
        *_, [state], _ = self._decode(sound, self.blank, opening, seen, np.ones((1, 1)))
        return np.asarray(state)

    def log_probability(
        self, sound: Encoded, opening: Sequence[int], tokens: Sequence[int]
    ) -> float:
        """Of a reading that begins with these tokens, with no prompt."""
        given, count = [*opening, *tokens][:-1], len(tokens)
        *_, rows = self._decode(
            sound, self.blank, given, np.tri(len(given), dtype=bool), np.eye(count)
        )
        return float(rows[range(count), tokens].sum())

    def extend(
        self, sound: Encoded, memory: Memory, branches: Sequence[Branch], blend: Samples
    ) -> tuple[Samples, Memory]:
        """Decode rival tokens at once, each of them with the prompt and then without it.

        Each row of `blend` weighs the last of those decodings into one row of log-probabilities.
        """
        earlier = (len(memory) - memory.prompt) // 2
        paths = np.eye(len(branches), earlier + len(branches), earlier, bool)
        for path, branch in zip(paths, branches, strict=True):
            path[list(branch.seen)] = True
        prompt = np.tile([[True], [False]], (len(branches), memory.prompt))
        seen = np.hstack([prompt, np.kron(paths, np.eye(2, dtype=bool))])
        tokens = [branch.token for branch in branches for _ in range(2)]
        *layers, _, rows = self._decode(sound, memory, tokens, seen, blend)
        return rows, Memory(layers, memory.prompt)

    def _decode(
        self,
        sound: Encoded,
        memory: Memory,
        tokens: Sequence[int],
        seen: np.ndarray,
        blend: np.ndarray,
    ) -> list[Samples]:
        """Give each layer's keys and values, then the states, and then the log-probabilities.

        `seen` has a row for each token, which marks what it may attend to.
        """
        places = self._weights["decoder/position_encodings/encodings"][seen.sum(axis=1) - 1]
        embedded = graphs.floats(self._weights, "decoder/embeddings", self._tokens[list(tokens)])
        inputs = {**sound, "tokens": embedded + places, "blend": blend.astype("f4")}
        inputs["wanted"] = np.arange(len(tokens) - blend.shape[1], len(tokens), dtype="f4")
        inputs["mask"] = np.where(seen, np.float32(0), _NEVER)
        for n in range(len(memory.layers) // 2):
            inputs[f"keys{n}"], inputs[f"values{n}"] = memory.layers[2 * n : 2 * n + 2]
        return list(self._decoder.run(None, inputs))
