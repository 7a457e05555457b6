"""The gaps in NLLB's vocabulary, and its size."""

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from tuzet import InputError
from tuzet.inference.manifest import Manifest
from tuzet.learning.proposers.trained import Trained
from tuzet.models import backends
from tuzet.models.codec import Codec
from tuzet.models.languages import set_languages
from tuzet.models.loading import load_model, save_weights
from tuzet.text.edits import apply_edits
from tuzet.text.typography import PLAIN, with_marks_of, with_plain_marks
from tuzet.training.initial_model import TokenizerData, base_record, pretrained_model
from tuzet.training.recipe import Recipe
from tuzet.translation import load_translator

NEWS = "“the cat” — don’t-see «red» 1990–1995"


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("ru", NEWS, NEWS),
        ("kk", NEWS, "«the cat» — don’t-see «red» 1990–1995"),
        ("uz", "«the cat»—the dog", "“the cat” — the dog"),
        ("kk", '"the cat" - red', '"the cat" - red'),
    ],
)
def test_a_translator_reads_plain_marks_and_writes_the_real_ones(tiny_nllb, lang, text, expected):
    translator = load_translator(str(tiny_nllb), "en", lang)
    translator.backend.generate = lambda inputs, *_: inputs
    assert translator.translations([text]) == [(expected, [])]


@pytest.mark.parametrize(
    ("text", "written", "expected"),
    [
        ("«colour» — don’t", '"color" - don\'t', "«color» — don’t"),
        ("«the “colour”» cat", '"the "color"" cat', "«the “color”» cat"),
        ("«cat» dog", '"cat" "dog"', "«cat» «dog»"),
        ("«cat» “dog” colour", '"cat" "dog" color "red"', "«cat» “dog” colour"),
        ("cat—dog sees colour", "cat - dog sees color", "cat—dog sees color"),
        ("oʻzbk maʼno", "o'zbek ma'no", "oʻzbek maʼno"),
    ],
)
def test_an_editor_edits_beside_such_marks_and_never_flattens_one(tiny_nllb, text, written, expected):
    codec = Codec(load_model(tiny_nllb)[1])
    (copy,) = codec.targets([text])
    assert codec.tokenizer.unk_token_id not in copy + codec.inputs([text], [text])[0]
    edited = apply_edits(text, Trained.own_edits(text, *codec.texts([copy]), written))
    assert edited == expected


@given(st.text("ab1 (\"'-«»“”’–"))
def test_a_copy_gets_its_marks_back(text):
    assert with_marks_of(text, with_plain_marks(text, PLAIN), PLAIN) == text


def recipe(**keys):
    return Recipe.from_dict({"lang": "kaa", "output": "", "phases": [{"pairs": ["unused"]}], "lora": {}} | keys, "")


def test_its_vocabulary_is_kept_and_gains_the_letters_of_a_new_language(tiny_nllb, tmp_path):
    texts = ["«jaǵday» — óńir", "“jaǵday” óńir"]
    codes = load_model(tiny_nllb)[1].get_added_vocab()
    initial = pretrained_model(recipe(new_languages={"kaa_Latn": "uzn_Latn"}), str(tiny_nllb), TokenizerData(texts))
    model, tokenizer = initial.model.eval(), initial.tokenizer
    assert initial.save_adapter and len(tokenizer) == max(codes.values()) + 1 + len(["kaa_Latn", *"ǵóń"])
    set_languages(model, tokenizer, "ru", "kaa")
    codec = Codec(tokenizer)
    batch = codec.tensors(codec.inputs(texts), codec.targets(texts))
    model(**batch).loss.backward()
    torch.optim.Adam([each for each in model.parameters() if each.requires_grad], 0.05).step()
    save_weights(model, tmp_path)
    tokenizer.save_pretrained(tmp_path)
    Manifest("kaa", base=base_record(str(tiny_nllb), tiny_nllb)).save(tmp_path)

    loaded, tokenizer = load_model(tmp_path)
    set_languages(loaded, tokenizer, "ru", "kaa")
    assert codes.items() < tokenizer.get_added_vocab().items()
    assert Codec(tokenizer).targets(texts) == codec.targets(texts)
    assert Codec(tokenizer).texts(codec.targets(texts)) == ['"jaǵday" - óńir', '"jaǵday" óńir']
    assert torch.allclose(loaded(**batch).logits, model(**batch).logits, atol=1e-3)
    with pytest.raises(InputError, match="has no tag <back>"):
        pretrained_model(recipe(), str(tmp_path), TokenizerData(texts, tags=["<back>"]))


def test_batches_are_sized_by_the_vocabulary(tiny_nllb, monkeypatch):
    model, tokenizer = load_model(tiny_nllb)
    monkeypatch.setattr(backends, "BATCH_LOGITS", 40 * model.config.vocab_size)
    sizes, codec = [], Codec(tokenizer)
    model.lm_head.register_forward_hook(lambda _, __, logits: sizes.append(logits.numel()))
    backend, inputs = backends.TorchBackend(model, codec), codec.inputs(["the cat"] * 30)
    assert len(backend.score(inputs, inputs)) == len(backend.search(inputs, [2] * 30, 4)) == 30
    assert max(sizes) == backends.BATCH_LOGITS
