"""A real llama.cpp server for a model of Llama's architecture with a byte-level BPE, such as SmolLM2.

conda-forge's package lacks llama.cpp's own converters, so the GGUF files are written here, at full precision.
"""

import json
import os
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import urllib3

# `.ci/run` installs it in the repository.
_PATH = os.pathsep.join([str(Path(__file__).parents[2] / "runs/llama.cpp/bin"), os.environ.get("PATH", "")])
SERVER = shutil.which("llama-server", path=_PATH)


def write_gguf(folder: str | Path, path: Path) -> Path:
    """The model in `folder`."""
    import gguf

    config, tokenizer, settings = (
        json.loads(Path(folder, name).read_bytes())
        for name in ("config.json", "tokenizer.json", "tokenizer_config.json")
    )
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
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

    return _written(writer, Path(folder, "model.safetensors"), config, path)


def write_gguf_adapter(folder: Path, base: str | Path, path: Path) -> Path:
    """The LoRA adapter in `folder`, of the model in `base`, for `--lora`."""
    import gguf

    writer = gguf.GGUFWriter(path, "llama")
    writer.add_type(gguf.GGUFType.ADAPTER)
    writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
    alpha = json.loads((folder / "adapter_config.json").read_bytes())["lora_alpha"]
    writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, alpha)
    config = json.loads(Path(base, "config.json").read_bytes())
    return _written(writer, folder / "adapter_model.safetensors", config, path)


def _written(writer: Any, weights: Path, config: dict[str, Any], path: Path) -> Path:
    import gguf
    from safetensors.torch import load_file

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, values in load_file(weights).items():
        layer, _, half = name.removeprefix("base_model.model.").removesuffix(".weight").partition(".lora_")
        if half != "A" and (count := heads.get(layer.split(".")[-1])):
            # transformers rotates the two halves of a head against each other, and llama.cpp neighbouring rows.
            values = values.unflatten(0, (count, 2, -1)).transpose(1, 2).flatten(0, 2)
        suffix = f".lora_{half.lower()}" if half else ""
        writer.add_tensor(f"{names.get_name(layer)}.weight{suffix}", values.float().numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


@contextmanager
def serving(model: Path, *options: object) -> Iterator[str]:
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
