"""An editor run by ONNX Runtime. The graphs that `models/export.py` writes take their weights from the safetensors."""

import ctypes
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from weakref import WeakSet

import numpy as np
from safetensors.numpy import load_file

from tuzet.errors import failing_as
from tuzet.inference.folders import DECODER_GRAPH, ENCODER_GRAPH, ONNX_INDEX, SAFETENSORS
from tuzet.inference.speculative import SpeculativeBackend, State
from tuzet.inference.tokenizer import Ids
from tuzet.io.settings import read_json

MAX_THREADS = 4


class OnnxBackend(SpeculativeBackend):
    """Runs on the CPU in fp32, and gives the text that torch gives.

    Args:
        folder: A model's folder, with its export.
    """

    def __init__(self, folder: Path) -> None:
        config, index = read_json(folder / "config.json"), read_json(folder / ONNX_INDEX)
        with failing_as(f"{folder} holds no model that can be loaded"):
            tokens = config["decoder_start_token_id"], config["eos_token_id"], config["pad_token_id"]
            # These models are too small for threads to share a batch well, so each thread takes batches of its own.
            super().__init__(*tokens, threads=min(cpu_threads(), MAX_THREADS))
            saved = load_file(folder / SAFETENSORS)
            self._encoder, self._decoder = (
                open_session(folder / graph, {name: saved[name].astype(np.float32) for name in index[graph]}, threads=1)
                for graph in (ENCODER_GRAPH, DECODER_GRAPH)
            )
        self._decoder_inputs = [each.name for each in self._decoder.get_inputs()]

    def encode(self, input_ids: list[Ids], attention_mask: list[Ids]) -> State:
        return self._encoder.run(None, {"input_ids": _array(input_ids), "attention_mask": _array(attention_mask)})

    def decode(self, tokens: list[Ids], offsets: list[int], state: State) -> tuple[np.ndarray, State]:
        feed = dict(zip(self._decoder_inputs, [_array(tokens), _array(offsets), *state], strict=True))
        logits, *changed = self._decoder.run(None, feed)
        return logits, [*state[: -len(changed)], *changed]


def _array(ids: list[Ids] | Ids) -> np.ndarray:
    return np.array(ids, np.int64)


def cpu_threads() -> int:
    """How many threads this process should use: `OMP_NUM_THREADS`, or else the cores that it may run on."""
    if (named := os.environ.get("OMP_NUM_THREADS", "")).isdecimal() and int(named):
        return int(named)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def open_session(graph: Path, weights: Mapping[str, np.ndarray], threads: int | None = None) -> Any:
    """An ONNX Runtime session on the CPU, without telemetry.

    Args:
        graph: An ONNX file.
        weights: The value of each of its external initializers, by name.
        threads: How many share one run; `cpu_threads` by default.
    """
    # ONNX Runtime reports to its makers unless this is set before it is imported.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.enable_mem_pattern = False  # Hardly two batches have the same shape.
    options.intra_op_num_threads = threads or cpu_threads()
    # Idle threads would otherwise keep a core busy while the rules run.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    values = [onnxruntime.OrtValue.ortvalue_from_numpy(value) for value in weights.values()]
    options.add_external_initializers(list(weights), values)
    session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    _sessions.add(session)
    return session


def _keep_sessions() -> None:
    """A forked process lacks a session's threads, and would wait for them for ever if it closed the session."""
    for session in _sessions:
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(session))


_sessions: WeakSet[Any] = WeakSet()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_keep_sessions)
