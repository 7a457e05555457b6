"""A real llama.cpp server for a model of Llama's architecture with a byte-level BPE, such as SmolLM2."""

import json
import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
import urllib3

# `.ci/run` installs it in the repository.
_PATH = os.pathsep.join([str(Path(__file__).parents[1] / "runs/llama.cpp/bin"), os.environ.get("PATH", "")])
SERVER = shutil.which("llama-server", path=_PATH)
needs_llama_cpp = pytest.mark.skipif(not SERVER, reason="needs llama-server of llama.cpp, as .ci/run installs it")


def write_gguf(folder, path):
    """The model in `folder` at full precision. conda-forge's package lacks llama.cpp's own converter."""
    import gguf
    from safetensors.torch import load_file

    config, tokenizer, settings = (
        json.loads(Path(folder, name).read_bytes())
        for name in ("config.json", "tokenizer.json", "tokenizer_config.json")
    )
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

    vocabulary, special = tokenizer["model"]["vocab"], {each["id"] for each in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(vocabulary, key=vocabulary.get))
    writer.add_token_types(
        [gguf.TokenType.CONTROL if id in special else gguf.TokenType.NORMAL for id in range(len(vocabulary))]
    )
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(settings["chat_template"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weights in load_file(Path(folder, "model.safetensors")).items():
        if count := heads.get(name.split(".")[-2]):
            # transformers rotates the two halves of a head against each other, and llama.cpp neighbouring rows.
            weights = weights.unflatten(0, (count, 2, -1)).transpose(1, 2).flatten(0, 2)
        writer.add_tensor(names.get_name(name, [".weight"]), weights.float().numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


@contextmanager
def serving(model, *options):
    """Serve the GGUF file `model` on the loopback. Gives its name."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [SERVER, "--model", model, "--host", "127.0.0.1", "--port", port, "--log-disable", *options]
    with subprocess.Popen(list(map(str, command))) as server:
        try:
            patience = urllib3.Retry(120, status_forcelist=[503], backoff_factor=1, backoff_max=1)
            urllib3.request("GET", f"http://127.0.0.1:{port}/health", retries=patience)
            yield f"http://127.0.0.1:{port}/v1#{Path(model).stem}"
        finally:
            server.kill()
