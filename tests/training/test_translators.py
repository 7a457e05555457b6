import json
from random import Random

import pytest
import torch
import yaml
from safetensors.torch import load_file
from transformers import BertConfig, BertModel, BertTokenizer

from tuzet.data.arrow import to_dataset
from tuzet.errors import InputError
from tuzet.hub import stage
from tuzet.languages.splitting import ending_splitter
from tuzet.models.codec import IGNORED, Codec
from tuzet.models.tokenizer import MASK, train_tokenizer
from tuzet.training.recipe import Recipe
from tuzet.training.tasks import task_class
from tuzet.training.tasks.mlm import MaskedExamples
from tuzet.translation import load_translator
from tuzet.translation.markup import numbered_alike

WORDS = {
    "en": ["one", "two", "three", "four", "five", "six"],
    "tr": ["bir", "iki", "üç", "dört", "beş", "altı"],
    "de": ["eins", "zwei", "drei", "vier", "fünf", "sechs"],
}
BERT = {"width": 32, "encoder_layers": 1, "decoder_layers": 1, "heads": 2, "feed_forward": 64, "dropout": 0}


def counting(count=216):
    """Every row of three numbers, in each language."""
    numbers = [(a, b, c) for a in range(6) for b in range(6) for c in range(6)]
    Random(0).shuffle(numbers)
    return [{lang: " ".join(words[n] for n in row) for lang, words in WORDS.items()} for row in numbers[:count]]


def loaded(content):
    """The task of a recipe, with its data."""
    recipe = Recipe.from_dict(content, "recipe")
    task = task_class(recipe.task)(recipe)
    task.load_data()
    return task


@pytest.fixture
def recipe(tmp_path, toy):
    def make(*earlier, phase=None, **keys):
        last = {"pairs": [toy.write(tmp_path / "pairs.jsonl", counting())], "steps": 150, "learning_rate": 0.01}
        return {
            "task": "translate",
            "source_lang": "en",
            "lang": "tr",
            "output": str(tmp_path / "model"),
            "vocab_size": 340,
            "phases": [*earlier, last | {"batch_tokens": 200, "evaluations": 1} | (phase or {})],
        } | keys

    return make


@pytest.fixture
def train(tmp_path, tuzet):
    def run(content):
        (path := tmp_path / "recipe.yaml").write_text(yaml.safe_dump(content), "utf-8")
        done = tuzet("train", path)
        assert done.code == 0, done.err
        return json.loads((tmp_path / "model" / "results.json").read_bytes())["new"]["systems"][-1]

    return run


def test_one_tagged_model_writes_the_language_that_is_asked_for(recipe, train, tmp_path):
    model = {"width": 48, "embedding": 32, "dropout": 0}
    scores = train(recipe(directions=["en-tr", "en-de", "de-tr"], arch="gru", model=model, phase={"steps": 350}))
    assert [group["chrf++"] > 90 for group in scores["by_direction"].values()] == [True] * 3
    folder = str(tmp_path / "model")
    assert load_translator(folder, "en", "de").translate(["two six one"]) == ["zwei sechs eins"]
    assert load_translator(folder, "en", "tr").translate(["two six one"]) == ["iki altı bir"]
    with pytest.raises(InputError, match="translates en→tr, en→de, de→tr, not tr→en"):
        load_translator(folder, "tr", "en")


def test_a_row_is_held_out_in_all_its_directions(recipe):
    splits = loaded(recipe(directions=["en-tr", "de-tr"])).splits
    assert len(splits.test) and not set(splits.test["pe"]) & set(splits.train[0]["pe"])


def test_synthetic_pairs_are_tagged_and_never_held_out(recipe, toy, tmp_path):
    rows = [{"en": f"seven {row['en']}", "tr": row["tr"]} for row in counting()]
    made = {kind: [toy.write(tmp_path / f"{kind}.jsonl", rows)] for kind in ("back", "forward")}
    task = loaded(recipe(phase=made))
    (shown,) = task.phases
    assert {(row["tags"], row["src"].startswith("seven")) for row in shown} == {
        ("", False),
        ("<back>", True),
        ("<forward>", True),
    }
    assert not {row["tgt"] for row in shown if row["tags"] == "<back>"} & set(task.splits.test["pe"])
    assert not any("seven" in text for text in [*task.splits.test["src"], *task.validation["src"]])


def test_a_tag_in_the_text_stays_text():
    codec = Codec(train_tokenizer(["a b"], 300, ["<2kk>"]))
    (tag,) = codec.tagged([], ["<2kk>"])
    assert tag not in codec.inputs(["<2kk> a"])[0]


def test_an_lstm_learns_with_rmsprop(recipe, train):
    model = {"width": 64, "embedding": 32, "dropout": 0}
    assert train(recipe(arch="lstm", model=model, phase={"optimizer": "rmsprop", "steps": 300}))["chrf++"] > 80


def test_a_bert_encoder_is_pretrained_and_then_translates(recipe, train, tmp_path):
    (text := tmp_path / "en.txt").write_text("\n".join(f"{row['en']} {row['en']}" for row in counting()))
    masked = {"text": [str(text)], "steps": 30, "batch_tokens": 300, "evaluations": 3}
    assert train(recipe(masked, arch="bert", model=BERT, phase={"steps": 200}))["chrf++"] > 80
    history = json.loads((tmp_path / "model" / "history.json").read_bytes())["phases"][0]
    first, *_, last = (entry["eval_loss"] for entry in history if "eval_loss" in entry)
    assert last < first
    assert load_translator(str(tmp_path / "model"), "en", "tr").translate(["two six one"]) == ["iki altı bir"]


def test_pretraining_reaches_the_encoder_and_skips_held_out_sources(recipe, train, tmp_path):
    (text := tmp_path / "en.txt").write_text("\n".join(row["en"] for row in counting()))
    masked = {"text": [str(text)], "steps": 5, "evaluations": 1, "learning_rate": 0.1}
    content = recipe(masked, arch="bert", model=BERT, phase={"steps": 1, "learning_rate": 1e-9})
    task = loaded(content)
    assert not set(task.texts[0]["pe"]) & set(task.splits.test["src"])
    train(content)
    weights = load_file(tmp_path / "model" / "model.safetensors")
    moved = {
        side: (weights[f"{side}.embeddings.LayerNorm.weight"] - 1).abs().max() > 0.01
        for side in ("encoder", "decoder.bert")
    }
    assert moved == {"encoder": True, "decoder.bert": False}


def test_an_encoder_that_is_pretrained_alone_starts_a_translator(recipe, train, tmp_path, tuzet):
    (text := tmp_path / "en.txt").write_text("\n".join(row["en"] for row in counting()))
    phases = [{"text": [str(text)], "steps": 20, "learning_rate": 0.01, "evaluations": 1}]
    content = recipe(task="mlm", lang="en", model=BERT, phases=phases, output=str(tmp_path / "encoder"))
    (tmp_path / "mlm.yaml").write_text(yaml.safe_dump(content))
    assert "perplexity of masked tokens" in tuzet("train", tmp_path / "mlm.yaml").out
    assert json.loads((tmp_path / "encoder/results.json").read_bytes())["perplexity"] < 30
    assert "A BERT encoder" in tuzet("push", tmp_path / "encoder", "me/encoder", "--dry-run").out
    task = loaded(recipe(arch="bert", model=BERT, encoder=str(tmp_path / "encoder")))
    task.load_model()
    name = "encoder.layer.0.output.dense.weight"
    assert (
        task.initial.model.get_encoder()
        .state_dict()[name]
        .equal(load_file(tmp_path / "encoder/model.safetensors")[name])
    )


def test_about_a_seventh_of_the_tokens_are_masked(recipe):
    texts = [row["en"] for row in counting()] * 5
    codec = Codec(train_tokenizer(texts, 340, [MASK]))
    rows = to_dataset(({"text": text} for text in texts), ["text"])
    batch = MaskedExamples("text", rows, codec, Recipe.from_dict(recipe(), "recipe")).batch(range(len(texts)), 0)
    labelled, plain = batch["labels"] != IGNORED, codec.tensors(codec.inputs(texts))["input_ids"]
    assert labelled.float().mean() == pytest.approx(0.15, abs=0.02)
    assert (batch["input_ids"][labelled] == codec.tagged([], [MASK])[0]).float().mean() == pytest.approx(0.8, abs=0.05)
    assert torch.equal(torch.where(labelled, batch["labels"], batch["input_ids"]), plain)


def test_a_pretrained_encoder_keeps_its_layers_and_word_vectors(recipe, train, tmp_path):
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS["en"]]
    sizes = {"hidden_size": 24, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 32}
    (encoder := BertModel(BertConfig(vocab_size=len(pieces), **sizes))).save_pretrained(tmp_path / "encoder")
    BertTokenizer({piece: number for number, piece in enumerate(pieces)}).save_pretrained(tmp_path / "encoder")
    train(recipe(arch="bert", model=BERT, encoder=str(tmp_path / "encoder"), phase={"steps": 1, "learning_rate": 1e-9}))
    (sent := tmp_path / "sent").mkdir()
    stage(tmp_path / "model", "me/bert", sent)
    assert not any(str(tmp_path).encode() in path.read_bytes() for path in sent.iterdir())
    translator = load_translator(str(sent), "en", "tr")
    ours = translator.model.get_encoder()
    (layer,), two = ours.encoder.layer, translator.codec.inputs(["two"])[0][0]
    torch.testing.assert_close(layer.output.dense.weight, encoder.encoder.layer[0].output.dense.weight)
    torch.testing.assert_close(*(each.get_input_embeddings().weight[n] for each, n in ((ours, two), (encoder, 6))))


@pytest.mark.slow
def test_a_hub_encoder_can_be_trained_on(recipe, train):
    content = recipe(arch="bert", model=BERT, encoder="google-bert/bert-base-multilingual-cased")
    content["phases"][0] |= {"learning_rate": 1e-3, "steps": 120, "batch_tokens": 60}
    assert train(content)["chrf++"] > 20


def test_segmentation_cuts_endings_and_is_remembered(recipe, train, toy, tmp_path):
    assert ending_splitter("uz")("Xodimlarning {1} 25") == "Xodim lar ning {1} 25"
    rows = toy.write(
        tmp_path / "uz.jsonl", [{"src": f"kitoblar {row['en']}", "tgt": row["tr"]} for row in counting(40)]
    )
    train(recipe(source_lang="uz", segment=True, arch="bert", model=BERT, phase={"pairs": [rows], "steps": 1}))
    codec = load_translator(str(tmp_path / "model"), "uz", "tr").codec
    assert codec.texts(codec.inputs(["kitoblar"])) == ["kitob lar"]


def test_training_pairs_get_the_stand_ins_of_translation():
    assert numbered_alike("Move %1$s to %2$s", "%2$s ішіне %1$s") == ("Move {1} to {2}", "{2} ішіне {1}")
    assert numbered_alike("Open {name}", "Ашу") is None


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"directions": ["en"]}, "not two languages"),
        ({"task": "edit", "segment": True}, "for `task: translate`"),
        ({"encoder": "a/b", "arch": "gru"}, "arch: bert"),
        ({"phases": [{"text": ["a"]}, {"pairs": ["b"]}]}, "only `arch: bert`"),
        ({"phases": [{"back": ["b"]}]}, "some real `pairs`"),
    ],
)
def test_a_recipe_that_cannot_work_is_refused(recipe, keys, message):
    with pytest.raises(InputError, match=message):
        loaded(recipe(**keys))
