"""Shared fixtures: the command run in process, and a toy corpus with two editors that really learn it."""

import gc
import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
import yaml
from hypothesis import HealthCheck, settings

from tuzet.cli import OBJECTS_BETWEEN_COLLECTIONS, OPENMP_SPINS, main

# The test modules load torch before any command has run.
os.environ.setdefault("GOMP_SPINCOUNT", OPENMP_SPINS)
gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

ROOT = Path(__file__).parents[1]
WORDS = "the old red cat dog bird sees likes finds near under house tree river and then very small".split()  # noqa: SIM905
SIZES = {
    "gru": {"width": 48, "embedding": 32, "dropout": 0},
    "marian": {"width": 64, "encoder_layers": 1, "decoder_layers": 1, "heads": 2, "feed_forward": 64, "dropout": 0},
}


def toy_pairs(count, seed=0):
    """The editor's house style: `colour` is always `color`."""
    random = Random(seed)
    rows = []
    for _ in range(count):
        words = random.choices(WORDS, k=random.randint(3, 7))
        if random.random() < 0.6:
            words.insert(random.randrange(len(words)), "colour")
        mt = " ".join(words)
        rows.append({"src": " ".join(reversed(words)), "mt": mt, "pe": mt.replace("colour", "color")})
    return rows


def write_jsonl(path, rows):
    path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), "utf-8")
    return str(path)


def write_recipe(folder, arch="gru", steps=120, phase=None, **keys):
    data = folder / "pairs.jsonl"
    if not data.exists():
        write_jsonl(data, toy_pairs(500))
    recipe = {
        "lang": "en",
        "output": str(folder / "model"),
        "arch": arch,
        "model": {} if "from" in keys else SIZES[arch],
        "vocab_size": 400,
        "source": 0.5,
        "phases": [
            {"pairs": [str(data)], "steps": steps, "batch_tokens": 300, "learning_rate": 0.01, "evaluations": 2}
        ],
    }
    recipe["phases"][0] |= phase or {}
    path = folder / "recipe.yaml"
    path.write_text(yaml.safe_dump(recipe | keys), "utf-8")
    return str(path)


@pytest.fixture(scope="session")
def toy():
    return SimpleNamespace(pairs=toy_pairs, write=write_jsonl, recipe=write_recipe, root=ROOT)


@pytest.fixture(scope="session")
def trained(tmp_path_factory):
    """The folder of a toy editor of an architecture, trained on first use."""
    folders = {}

    def get(arch):
        if arch not in folders:
            folder = tmp_path_factory.mktemp(arch)
            assert main(["train", write_recipe(folder, arch)]) == 0
            folders[arch] = folder / "model"
        return folders[arch]

    return get


@pytest.fixture
def tuzet(capfd):
    """Run the command; gives its `code`, `out` and `err`."""

    def run(*arguments):
        capfd.readouterr()
        code = main([str(argument) for argument in arguments])
        out, err = capfd.readouterr()
        return SimpleNamespace(code=code, out=out, err=err)

    return run


@pytest.fixture
def refused(tuzet):
    """Run a command that must end with exit 2 and one line that names the cause; gives that line."""

    def run(*arguments):
        done = tuzet(*arguments)
        messages = [line for line in done.err.splitlines() if line.startswith("tuzet: ")]
        assert (done.code, done.out, len(messages)) == (2, "", 1), done.err
        return messages[0]

    return run


class ChatHandler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request | {"key": self.headers["Authorization"], "http": self})
        answer = self.server.respond(request)
        if isinstance(answer, int):
            answer = answer, {"error": {"message": "no"}}
        elif not isinstance(answer, tuple):
            choice = {"message": {"content": answer}, "finish_reason": "length" if answer == "…" else "stop"}
            answer = 200, {"choices": [answer if isinstance(answer, dict) else choice]}
        self.send_response(answer[0])
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(answer[1]).encode())


class ChatServer(ThreadingHTTPServer):
    request_queue_size, block_on_close = 256, False

    @property
    def asked(self):
        """The segment of each request so far."""
        return [json.loads(request["messages"][-1]["content"]) for request in self.requests]

    def by_source(self, answers):
        """Answer from a mapping, or by a function of the source."""
        find = answers if callable(answers) else answers.get
        self.answer = lambda message: find(json.loads(message)["source"])


@contextmanager
def chat_server():
    with ChatServer(("127.0.0.1", 0), ChatHandler) as server:
        # A client that timed out has hung up.
        server.handle_error = lambda *_: None
        server.headers = {"Content-Type": "application/json", "Location": "/elsewhere", "Retry-After": "0.01"}
        server.respond = lambda request: server.answer(request["messages"][-1]["content"])
        server.requests, server.name = [], f"http://127.0.0.1:{server.server_port}/v1#toy"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def llm(monkeypatch, tmp_path_factory):
    """A chat server. A test sets `answer(message)` or `respond(request)`, which gives a text, a choice, a status, or
    a status with a body."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
    monkeypatch.setattr("tuzet.llm.chat.FIRST_WAIT", 0.01)
    with chat_server() as server:
        yield server


@pytest.fixture
def proxy():
    """Another, to stand between."""
    with chat_server() as server:
        yield server


@pytest.fixture(scope="session")
def two_ranks():
    """Run a script under `accelerate launch` as two real processes on the CPU."""

    def run(script, *arguments):
        launch = [
            "--multi_gpu",
            "--num_processes",
            "2",
            "--main_process_ip",
            "127.0.0.1",
            "--main_process_port",
            "29517",
        ]
        environment = os.environ | {
            "ACCELERATE_USE_CPU": "1",
            "CUDA_VISIBLE_DEVICES": "",
            "GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo",
            "OMP_NUM_THREADS": "1",
        }
        command = [sys.executable, "-m", "accelerate.commands.launch", *launch, ROOT / script, *arguments]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=600)
        assert done.returncode == 0, done.stderr[-3000:]
        return done.stdout

    return run


@pytest.fixture(scope="session")
def tiny_nllb(tmp_path_factory):
    """An untrained model with NLLB's files and its published config, but for the sizes.

    As in the real one, the vocabulary has no `«»“”’—` or `ǵ`, and the embeddings have two spare rows.
    The LayerDrop is M2M100's.
    """
    from transformers import M2M100Config, M2M100ForConditionalGeneration, NllbTokenizer, set_seed

    pieces, merges = ["<s>", "<pad>", "</s>", "<unk>", "▁", *"abcdefghijklmnopqrstuvwxyz.\"'-0123456789"], []
    for word in [*WORDS, "color", "colour"]:
        for end, letter in enumerate(word):
            if (piece := f"▁{word[: end + 1]}") not in pieces:
                pieces.append(piece)
                merges.append((piece[:-1], letter))
    codes = ["eng_Latn", "kaz_Cyrl", "rus_Cyrl", "uzn_Latn"]
    tokenizer = NllbTokenizer(dict(zip(pieces, range(999), strict=False)), merges, additional_special_tokens=codes)
    config = {"vocab_size": len(tokenizer) + 2, "d_model": 32, "init_std": 0.2, "scale_embedding": True} | {
        f"{side}_{size}": n
        for side in ("encoder", "decoder")
        for size, n in (("layers", 1), ("attention_heads", 2), ("ffn_dim", 32), ("layerdrop", 0.5))
    }
    set_seed(0)
    folder = tmp_path_factory.mktemp("nllb")
    M2M100ForConditionalGeneration(M2M100Config(**config)).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    ids = {"bos_token_id": 0, "pad_token_id": 1, "eos_token_id": 2, "decoder_start_token_id": 2, "max_length": 200}
    config |= ids | {"model_type": "m2m_100", "is_encoder_decoder": True, "max_position_embeddings": 1024}
    config |= {"num_hidden_layers": 1, "tokenizer_class": "NllbTokenizer", "torch_dtype": "float32", "use_cache": True}
    mask = {"__type": "AddedToken", "content": "<mask>", "lstrip": True, "normalized": True}
    settings = {"additional_special_tokens": None, "src_lang": None, "tgt_lang": None, "sp_model_kwargs": {}}
    for name, content in {
        "config": config,
        "generation_config": ids | {"_from_model_config": True},
        "tokenizer_config": settings
        | {"mask_token": mask, "model_max_length": 1024, "tokenizer_class": "NllbTokenizer"},
        "special_tokens_map": {"additional_special_tokens": codes},
    }.items():
        (folder / f"{name}.json").write_text(json.dumps(content))
    (folder / "README.md").write_text("---\nlicense: cc-by-nc-4.0\n---\n")
    return folder


@pytest.fixture(scope="module", autouse=True)
def settled():
    """Libraries and lexicons are millions of objects that stay. Searching them for garbage took a quarter of a run."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def interruptible():
    """A shell's background job ignores SIGINT, and so would the commands that tests start."""
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, previous)
