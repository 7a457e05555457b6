"""For the tests that need a real llama.cpp server."""

import pytest
from fine_tuned.llama_cpp import SERVER, serving, write_gguf, write_gguf_adapter

__all__ = ["needs_llama_cpp", "serving", "write_gguf", "write_gguf_adapter"]

needs_llama_cpp = pytest.mark.skipif(not SERVER, reason="needs llama-server of llama.cpp, as .ci/run installs it")
