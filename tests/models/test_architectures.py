import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from tuzet.errors import InputError
from tuzet.inference.backend import token_batches
from tuzet.models.architectures import build_model
from tuzet.models.backends import TorchBackend
from tuzet.models.codec import Codec
from tuzet.models.loading import load_model
from tuzet.models.loss import token_loss
from tuzet.models.tokenizer import train_tokenizer

CODEC = Codec(train_tokenizer(["бала мектепке барды", "bola maktabga bordi"] * 3, 300))
TEXTS = ["the cat sees the colour house", "dog", "very old red bird finds the small river near the tree"]
both = pytest.mark.parametrize("arch", ["gru", "marian"])


@given(st.text() | st.sampled_from(["a </s> b", " <pad><sep>  <unk> ", "«ʻ₸№»\t🙂"]))
def test_the_tokenizer_loses_nothing(text):
    (ids,) = CODEC.inputs([text])
    assert CODEC.texts([ids]) == [text]
    assert set(ids[:-1]).isdisjoint(CODEC.tokenizer.all_special_ids)


@both
def test_the_training_loss_is_the_models_own_and_smoothing_applies_only_in_training(trained, arch):
    model, tokenizer = load_model(trained(arch))
    codec = Codec(tokenizer)
    batch = codec.tensors(codec.inputs(TEXTS[1:]), codec.targets(TEXTS[1:]))
    own = model(**batch).loss.item()
    assert token_loss(model.eval(), batch, 0.1).item() == pytest.approx(own, abs=1e-4)
    assert token_loss(model.train(), batch, 0.1).item() > own + 0.1


@given(st.lists(st.integers(1, 50)), st.integers(50, 200))
def test_batches_hold_every_row_once_within_their_tokens(lengths, tokens):
    batches = list(token_batches(lengths, tokens))
    assert sorted(row for batch in batches for row in batch) == list(range(len(lengths)))
    assert all(len(batch) * max(lengths[row] for row in batch) <= tokens for batch in batches)


@both
def test_the_auto_classes_load_it_and_beams_find_the_edit(trained, arch):
    model, tokenizer = (
        AutoModelForSeq2SeqLM.from_pretrained(trained(arch)),
        AutoTokenizer.from_pretrained(trained(arch)),
    )
    output = model.generate(**tokenizer(TEXTS[0], return_tensors="pt"), num_beams=3)
    assert tokenizer.decode(output[0], skip_special_tokens=True) == "the cat sees the color house"
    assert model.generation_config.max_length > 500


@both
@pytest.mark.parametrize("beams", [1, 3])
def test_the_cache_changes_no_output(trained, arch, beams):
    model, tokenizer = load_model(trained(arch))
    batch = tokenizer(TEXTS, return_tensors="pt", padding=True)
    cached, plain = (model.generate(**batch, num_beams=beams, use_cache=use, max_length=20) for use in (True, False))
    assert torch.equal(cached, plain)


@both
def test_padding_changes_no_score(trained, arch):
    model, tokenizer = load_model(trained(arch))
    codec = Codec(tokenizer)
    backend, inputs = TorchBackend(model, codec), codec.inputs(TEXTS[:2])
    outputs = backend.generate(inputs, [40, 40])
    alone = [backend.score([ids], [output])[0] for ids, output in zip(inputs, outputs, strict=True)]
    assert backend.score(inputs, outputs) == pytest.approx(alone, abs=1e-4)
    assert backend.generate(inputs[:1], [3]) == [None]


@pytest.mark.parametrize(
    ("arch", "sizes", "message"),
    [
        ("rnn", {}, "unknown architecture"),
        ("gru", {"widht": 8}, "did you mean width"),
        ("marian", {"width": 30}, "multiple"),
    ],
)
def test_bad_sizes(arch, sizes, message):
    with pytest.raises(InputError, match=message):
        build_model(arch, CODEC.tokenizer, sizes)
