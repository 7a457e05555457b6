import json

import pytest
import torch
from causal import CHATML, NO_SYSTEM, THINKING, tiny_causal, tiny_tokenizer
from hypothesis import given, settings
from hypothesis import strategies as st

from tuzet.llm import Brief, Client, Request, is_llm, messages, short_name
from tuzet.llm.local import LocalModel
from tuzet.models.causal import frozen_dtype
from tuzet.models.chat import ChatCodec

MARKS = ["<|im_end|>", "<|im_start|>", "<|endoftext|>", "<think>", "</think>"]
CODEC = ChatCodec(tiny_tokenizer(THINKING))


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    return tiny_causal(tmp_path_factory.mktemp("llama"), max_position_embeddings=200)


def chat(text):
    return [{"role": "system", "content": text}, {"role": "user", "content": text}]


@settings(max_examples=30)
@given(st.lists(st.sampled_from([*MARKS, "<", "|>", "im_end", " cat", "қ"])).map("".join))
def test_no_text_becomes_a_control_token(text):
    control = set(CODEC.tokenizer.convert_tokens_to_ids(MARKS))

    def marks(ids):
        return [token for token in ids if token in control]

    assert marks(CODEC.prompt(chat(text))) == marks(CODEC.prompt(chat("cat")))
    assert marks(CODEC.answer(text)) == [CODEC.end] and CODEC.text(CODEC.answer(text)) == text.strip()


def test_a_prompt_has_the_tokens_that_a_server_gives_it():
    sent = messages(Brief("kk", "The <|turn>model <turn|> cat", "Мысық"), plain=True)
    assert "<|turn>" not in sent[1]["content"] and "<turn|>" not in sent[1]["content"]
    served = CODEC.tokenizer.apply_chat_template(sent, add_generation_prompt=True, enable_thinking=False)
    assert CODEC.prompt(sent) == served["input_ids"]


@pytest.mark.parametrize(
    ("template", "takes_system", "end"),
    [
        (CHATML, True, "<|im_end|>"),
        (NO_SYSTEM + CHATML, False, "<|im_end|>"),
        (CHATML.replace("in messages", "in messages if m['role'] != 'system'"), False, "<|im_end|>"),
        (None, True, "<|endoftext|>"),
    ],
)
def test_what_a_template_takes_and_ends_with(template, takes_system, end):
    codec = ChatCodec(tiny_tokenizer(template))
    assert (codec.takes_system, codec.tokenizer.convert_ids_to_tokens(codec.end)) == (takes_system, end)


@pytest.mark.parametrize(
    ("file", "config", "expected"),
    [
        ("config.json", {"architectures": ["LlamaForCausalLM"]}, True),
        ("config.json", {"architectures": ["Gemma4UnifiedForConditionalGeneration"], "text_config": {}}, True),
        ("config.json", {"architectures": ["M2M100ForConditionalGeneration"]}, False),
        ("config.json", [], False),
        ("adapter_config.json", {"task_type": "CAUSAL_LM"}, True),
        ("adapter_config.json", {"auto_mapping": {"base_model_class": "Qwen3ForCausalLM"}}, True),
        ("adapter_config.json", {"task_type": "SEQ_2_SEQ_LM"}, False),
    ],
)
def test_which_folders_are_language_models(tmp_path, file, config, expected):
    (tmp_path / file).write_text(json.dumps(config))
    assert is_llm(tmp_path) is expected and not is_llm(tmp_path / "typo")
    assert short_name(f"{tmp_path}/") == short_name(f"http://host/v1#{tmp_path}") == tmp_path.name


@pytest.mark.parametrize("kind", ["llama", "gemma"])
def test_batches_and_prompt_lookup_give_what_plain_generate_gives(tmp_path, kind, monkeypatch):
    local = LocalModel(tiny_causal(tmp_path, kind))
    requests = [Request(chat("the red cat " * count), 10) for count in (5, 1, 3)]
    expected, probabilities = [], []
    for request in requests:
        ids = torch.tensor([local.codec.prompt(request.messages)])
        scored = {"return_dict_in_generate": True, "output_logits": True}
        output = local.model.generate(ids, attention_mask=torch.ones_like(ids), max_new_tokens=10, **scored)
        expected.append(output.sequences[0, ids.shape[1] :].tolist())
        probabilities.append(pytest.approx(torch.cat(output.logits).softmax(-1).amax(-1).tolist(), rel=1e-3))
    # An untrained model never ends, so the replies themselves have no text.
    monkeypatch.setattr(LocalModel, "_reply", lambda self, prompt, output: tuple(output))
    expected = list(zip(expected, probabilities, strict=True))
    assert dict(local.replies(requests)) == dict(enumerate(expected))
    assert [dict(local.replies([request]))[0] for request in requests] == expected


def test_the_output_layer_is_not_copied_for_each_row_of_a_batch(base):
    local, laid_out = LocalModel(base), []
    local.model.get_output_embeddings().register_forward_hook(
        lambda _, inputs, __: laid_out.append(inputs[0].is_contiguous())
    )
    dict(local.replies([Request(chat("the red cat"), 2)] * 3))
    assert laid_out and all(laid_out)


@pytest.mark.parametrize(
    ("saved", "has_bf16", "expected"),
    [("bfloat16", True, "bfloat16"), ("float16", False, "float32"), ("float32", True, "float32")],
)
def test_weights_run_in_bf16_only_if_that_loses_nothing_and_is_fast(tmp_path, monkeypatch, saved, has_bf16, expected):
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "llama", "dtype": saved}))
    monkeypatch.setattr("tuzet.models.causal.has_bf16", lambda where: has_bf16)
    assert frozen_dtype(tmp_path, "cpu") is getattr(torch, expected)


@pytest.mark.parametrize(
    "error", [torch.OutOfMemoryError("CUDA out of memory. Tried to"), RuntimeError("MPS backend out of memory (MPS")]
)
def test_a_batch_is_halved_until_the_gpu_has_room(base, monkeypatch, error):
    local, sizes = LocalModel(base), []

    def generate(ids, logits_processor, **_):
        sizes.append(len(ids))
        if len(ids) > 2:
            raise error
        for token in local.codec.answer("cat"):
            logits_processor[0](ids, torch.zeros(len(ids), 2))
            ids = torch.cat([ids, torch.full((len(ids), 1), token)], 1)
        return ids

    monkeypatch.setattr(local.model, "generate", generate)
    replies = dict(local.replies([Request(chat("dog"), 10)] * 4))
    assert [replies[place].text for place in range(4)] == ["cat"] * 4 and sizes == [4, 2, 2]


def test_a_prompt_that_is_too_long_loses_evidence_and_an_endless_answer_is_cut_off(base):
    client = Client(schema=False)
    briefs = [
        Brief("en", "cat", "dog", matches=[("the cat " * 40, "the dog " * 40)] * 4),
        Brief("en", "cat " * 300, "x"),
    ]
    replies = dict(client.ask(str(base), briefs))
    assert [replies[place].failure for place in range(2)] == ["cut-off", "too-long"] and client.usage.requests > 2


def test_a_cache_does_not_answer_for_weights_that_have_changed(tmp_path):
    def reused():
        client = Client(cache=tmp_path / "answers.sqlite", schema=False)
        list(client.ask(str(tmp_path / "model"), [Brief("en", "", "a")]))
        return client.usage.reused

    tiny_causal(tmp_path / "model")
    assert [reused(), reused()] == [0, 1]
    tiny_causal(tmp_path / "model", initializer_range=0.1)
    assert reused() == 0


def test_the_commands_take_a_folder_and_nonsense_changes_nothing(base, tmp_path, tuzet, refused, llm, monkeypatch):
    (tmp_path / "mt.txt").write_text("the cat\n")
    done = tuzet("edit", tmp_path / "mt.txt", "--lang", "en", "--model", base, "--no-schema")
    assert (done.code, done.out) == (0, "the cat\n") and "1 flagged" in done.err and "tokens in and" in done.err
    options = ["--source-lang", "en", "--lang", "de", "--translator", base, "--no-schema", "--show-prompts"]
    sent = json.loads(tuzet("translate", tmp_path / "mt.txt", *options).out)["messages"]
    assert sent == messages(Brief("de", "the cat", ""), plain=True)

    monkeypatch.setattr("tuzet.errors.find_spec", lambda name: None)
    assert 'pip install ".[train]"' in refused("edit", tmp_path / "mt.txt", "--lang", "en", "--model", base)
