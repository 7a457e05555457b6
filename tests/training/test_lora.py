import json
import subprocess
import sys

import pytest
from safetensors.torch import load_file

from tuzet import InputError, PostEditor
from tuzet.models.codec import Codec
from tuzet.models.languages import set_languages
from tuzet.models.loading import load_model
from tuzet.translation import load_translator

SMOOTH = {"label_smoothing": 0.1}


def karakalpak(toy, folder, base, **keys):
    toy.write(folder / "pairs.jsonl", [{"src": row["src"], "tgt": row["pe"]} for row in toy.pairs(30)])
    keys |= {"from": str(base), "task": "translate", "source_lang": "ru", "new_languages": {"kaa_Latn": "uzn_Latn"}}
    return toy.recipe(folder, "nllb", steps=6, phase=SMOOTH, lang="kaa", **keys)


def test_codes_mark_the_input_and_the_labels_and_are_verified(tiny_nllb):
    model, tokenizer = load_model(tiny_nllb)
    set_languages(model, tokenizer, "ru", "uz")
    codec = Codec(tokenizer)
    source, label = (
        tokenizer.convert_ids_to_tokens(ids[0]) for ids in (codec.inputs(["cat eng_Latn </s>"]), codec.targets(["cat"]))
    )
    assert (source[0], label) == ("rus_Cyrl", ["uzn_Latn", "▁cat", "</s>"])
    assert "eng_Latn" not in source and source.count("</s>") == 1
    with pytest.raises(InputError, match="no code for the language kaa"):
        set_languages(model, tokenizer, "ru", "kaa")


@pytest.mark.parametrize("merge", [False, True])
def test_a_translator_with_a_new_language(toy, tiny_nllb, tmp_path, tuzet, merge):
    done = tuzet("train", karakalpak(toy, tmp_path, tiny_nllb, lora={"rank": 4, "merge": merge}))
    assert "its licence is cc-by-nc-4.0 (non-commercial" in done.err
    results = json.loads((tmp_path / "model/results.json").read_text())["new"]
    assert [system["name"] for system in results["systems"]] == list(results["cut_off"]) == ["base", "model"]
    assert [path.name for path in tmp_path.glob("model/*.safetensors")] == [
        "model.safetensors" if merge else "adapter_model.safetensors"
    ]

    (model, tokenizer), (base, _) = load_model(tmp_path / "model"), load_model(tiny_nllb)
    new, related = tokenizer.convert_tokens_to_ids(["kaa_Latn", "uzn_Latn"])
    trained_rows, base_rows = model.get_input_embeddings().weight, base.get_input_embeddings().weight
    assert trained_rows[related].equal(base_rows[related])
    assert 0 < (trained_rows[new] - base_rows[related]).abs().max() < 0.1
    with pytest.raises(InputError, match="translates ru→kaa, not en→kaa"):
        load_translator(str(tmp_path / "model"), "en", "kaa")


def test_an_editor_is_scored_beside_its_base(toy, tiny_nllb, tmp_path, tuzet):
    toy.write(tmp_path / "pairs.jsonl", toy.pairs(30))
    done = tuzet("train", toy.recipe(tmp_path, "nllb", steps=4, **{"from": str(tiny_nllb)}))
    assert all(text in done.out for text in ("base, ungated", "model, ungated", "Hit the length limit"))
    assert all("lora" in name for name in load_file(tmp_path / "model/adapter_model.safetensors"))
    assert PostEditor("en", model=tmp_path / "model").edit("the cat").text == "the cat"


FIRST_TOKEN = """
import sys
from tuzet.translation import load_translator
translator = load_translator(sys.argv[1], "ru", "kaa")
codec = translator.codec
ids = translator.model.generate(**codec.tensors(codec.inputs(["the cat"])), max_length=4)[0]
print(codec.tokenizer.convert_ids_to_tokens(ids)[1])
"""


@pytest.mark.slow
def test_two_ranks_with_label_smoothing_and_then_a_new_process(toy, tiny_nllb, tmp_path, two_ranks):
    two_ranks("train/train.py", karakalpak(toy, tmp_path, tiny_nllb))
    assert subprocess.check_output([sys.executable, "-c", FIRST_TOKEN, tmp_path / "model"], text=True) == "kaa_Latn\n"


@pytest.mark.slow
def test_real_weights(toy, tmp_path, tuzet):
    toy.write(tmp_path / "pairs.jsonl", toy.pairs(300))
    phase = {"learning_rate": 0.003, "batch_tokens": 150}
    keys = {"from": "google/flan-t5-small", "lora": {"rank": 8}, "source": 0}
    done = tuzet("train", toy.recipe(tmp_path, None, steps=50, phase=phase, **keys))
    assert "its licence is apache-2.0" in done.err and "The model beat the untouched MT" in done.out, done.err
    assert PostEditor("en", model=tmp_path / "model").edit("the colour cat sees 犬").text == "the color cat sees 犬"
