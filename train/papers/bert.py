"""A BERT encoder in a legal translator from Uzbek: not pre-trained, pre-trained on general text, or on law."""

from typing import Any

from common import RUNS, column, fit, leak_free, recipe, save, scored, titled, training_table, translations
from rapidfuzz import fuzz, process

from tuzet.data.corpora import load_corpus
from tuzet.io.files import write_whole

HUB_ENCODER = "google-bert/bert-base-multilingual-cased"
NEAR_COPY = 90


def legal_text(translated: list[str], held_out: list[str]) -> None:
    """The laws hold the labour code itself. Its held-out articles go, and so does any near copy of their lines."""
    lines = list(load_corpus("uz_legal")["uz"])
    copies = process.cdist(held_out, lines, scorer=fuzz.ratio, score_cutoff=NEAR_COPY, dtype="uint8").max(0)
    # The aligned table lacks some lines of the code; they cannot be told by article, so they go too.
    known = set(translated)
    inside = [number for number, line in enumerate(lines) if line in known]
    middle = inside[len(inside) // 2]
    code = [number for number in inside if abs(number - middle) < len(known)]
    kept = [
        line
        for number, line in enumerate(lines)
        if not copies[number] and (line in known or not code[0] - 100 <= number <= code[-1] + 100)
    ]
    with write_whole(RUNS / "data" / "uz-legal.txt") as stream:
        stream.writelines(f"{line}\n" for line in kept)
    print(f"{len(kept):,} of {len(lines):,} lines of law are left for pre-training\n")


def variants() -> dict[str, dict[str, Any]]:
    legal = recipe("bert")
    masked, translating = legal["phases"]
    return {
        "none": legal | {"phases": [translating]},
        "general": legal | {"phases": [masked | {"text": ["uz_sample"]}, translating]},
        "legal": legal,
        "legal-cse": legal | {"segment": True},
        "hub": legal
        | {
            "encoder": HUB_ENCODER,
            "model": legal["model"] | {"encoder_layers": 1},
            "phases": [translating | {"epochs": 8, "learning_rate": 5e-4}],
        },
    }


def main() -> None:
    sides = leak_free(list(load_corpus("uz_labour_code")), ["uz", "ru"], validation=150, test=350, by="article")
    for side, rows in sides.items():
        save(f"labour-code-{side}", rows)
    legal_text(column(sides["train"], "uz"), column(sides["validation"] + sides["test"], "uz"))
    models = {name: fit(f"bert-{name}", content) for name, content in variants().items()}
    source = column(sides["test"], "uz")
    systems = {name: translations(model, "uz-ru", "test", source) for name, model in models.items()}
    print({side: len(rows) for side, rows in sides.items()})
    print(titled("uz-ru, law", scored(column(sides["test"], "ru"), systems, ["bleu", "chrf++", "ter"], "ru")))
    print(training_table(models.values()))


if __name__ == "__main__":
    main()
