"""Runs a voice's ONNX graphs, in a way that can be interrupted and that gives memory back."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from radio.models.runtime import give_back_memory, load_runtime
from radio.speaking.engines import Interrupted


class Inference:
    def __init__(self, threads: int) -> None:
        self._runtime = load_runtime()
        self._options = options = self._runtime.SessionOptions()
        options.intra_op_num_threads, options.inter_op_num_threads = threads, 1
        options.enable_mem_pattern = False  # no two sentences are the same length
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._run = self._runtime.RunOptions()
        # Otherwise the arena stays as large as the longest sentence ever made it.
        self._run.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")

    def open(self, graph: Path) -> Any:
        session = self._runtime.InferenceSession(
            str(graph), self._options, ["CPUExecutionProvider"]
        )
        give_back_memory()
        return session

    def begin(self) -> None:
        """Forget an interruption that was meant for an earlier take."""
        self._run.terminate = False

    def interrupt(self) -> None:
        self._run.terminate = True

    def run(self, session: Any, inputs: Mapping[str, object]) -> list[NDArray[Any]]:
        try:
            return list(session.run(None, inputs, self._run))
        except Exception as error:  # onnxruntime's errors share no narrower base
            if self._run.terminate:
                raise Interrupted from error
            raise
