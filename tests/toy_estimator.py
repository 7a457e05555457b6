"""A tiny BERT encoder that knows a few words in English and Kazakh, and an estimator that really learns on it."""

import json
from random import Random

import pytest

WORDS = {
    **{"watermelon": "қарбыз", "barley": "арпа", "apple": "алма", "bread": "нан", "milk": "сүт", "horse": "жылқы"},
    **{"river": "өзен", "mountain": "тау", "book": "кітап", "school": "мектеп", "city": "қала", "road": "жол"},
    **{"garden": "бақша", "teacher": "мұғалім", "window": "терезе", "stone": "тас", "cloud": "бұлт", "fish": "балық"},
}
FOOD = ["watermelon", "barley", "apple", "bread", "milk", "fish"]
OTHERS = [word for word in WORDS if word not in FOOD]
FORMS = {"watermelons": "watermelon", "қарбыздар": "watermelon"}
WIDTH = 32


def pair(random, size=None):
    """A source and its translation, word for word in the opposite order."""
    words = [random.choice(FOOD), *random.sample(OTHERS, (size or random.randint(5, 8)) - 1)]
    return " ".join(words), " ".join(WORDS[word] for word in reversed(words))


def rated(random):
    """A row with no error, a wrong word, an omission or an addition. Only food is mistranslated, and never lost."""
    kind = random.choice(["clean", "wrong", "omission", "addition"])
    known, stranger = random.sample(FOOD, 2)
    words = random.sample(OTHERS, random.randint(4, 7))
    words.insert(random.randrange(len(words) - 2), known)
    src, mt = " ".join(words), " ".join(WORDS[word] for word in reversed(words))
    spans = {label: {"src": [], "mt": []} for label in ("wrong", "unmatched")}

    def at(text, word):
        start = f" {text} ".index(f" {word} ")
        return [start, start + len(word)]

    if kind == "wrong":
        mt = " ".join(WORDS[stranger] if word == WORDS[known] else word for word in mt.split())
        spans["wrong"] = {"src": [at(src, known)], "mt": [at(mt, WORDS[stranger])]}
    elif kind == "omission":
        gone = src.split()[-3:]
        mt = mt.split(" ", 3)[3]
        spans["unmatched"]["src"] = [at(src, word) for word in gone]
    elif kind == "addition":
        gone = mt.split()[:3]
        src = src.rsplit(" ", 3)[0]
        spans["unmatched"]["mt"] = [at(mt, word) for word in gone]
    return {"src": src, "mt": mt, "score": 95 if kind == "clean" else 25, "spans": json.dumps(spans), "lang": "kk"}


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    """A word and its translation have nearly the same vector, as they do in LaBSE."""
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *".,[]", *WORDS, *WORDS.values(), *FORMS]
    ids = {token: number for number, token in enumerate(tokens)}
    torch.manual_seed(0)
    sizes = {"hidden_size": WIDTH, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": WIDTH}
    model = BertModel(BertConfig(vocab_size=len(tokens), **sizes))
    with torch.no_grad():
        vectors = model.embeddings.word_embeddings.weight.normal_()
        for word, original in {**{kazakh: english for english, kazakh in WORDS.items()}, **FORMS}.items():
            vectors[ids[word]] = vectors[ids[original]] + 0.2 * torch.randn(WIDTH)
    folder = tmp_path_factory.mktemp("encoder")
    model.save_pretrained(folder)
    BertTokenizer(ids, strip_accents=False).save_pretrained(folder)
    return folder


def write_recipe(folder, encoder, steps):
    random, data = Random(0), folder / "rated.jsonl"
    data.write_text("".join(json.dumps(rated(random)) + "\n" for _ in range(800)))
    recipe = {
        "task": "estimate",
        "output": str(folder / "estimator"),
        "encoder": str(encoder),
        "model": {"layers": 2, "shared_layers": 1, "head_width": 64},
        "lora": {"rank": 4, "alpha": 8, "dropout": 0},
        "max_tokens": 64,
        "phases": [
            {"pairs": [str(data)], "steps": steps, "batch_tokens": 400, "learning_rate": 0.01, "evaluations": 2}
        ],
    }
    (folder / "recipe.yaml").write_text(json.dumps(recipe))
    return folder / "recipe.yaml"


@pytest.fixture(scope="session")
def tiny_estimator(tmp_path_factory, tiny_encoder):
    """The folder of an estimator for the sentences of `pair`."""
    from tuzet.cli import main

    folder = tmp_path_factory.mktemp("estimator")
    assert main(["train", str(write_recipe(folder, tiny_encoder, steps=150))]) == 0
    return folder / "estimator"
