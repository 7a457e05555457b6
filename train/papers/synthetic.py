"""Tagged back-translation and forward translation, en→uz, against the same model on the real pairs alone."""

from common import column, fit, key, recipe, save, scored, software, titled, training_table, translations

REAL, MONOLINGUAL = 8000, 10_000


def main() -> None:
    sides, content = software(), recipe("synthetic")
    rows = sorted((row for row in sides["train"] if row["uz"]), key=lambda row: key(row["en"]) % 10**6)
    save("synthetic-real", rows[:REAL])
    # The two texts are of different sentences, so that together they are no parallel corpus.
    uzbek, english = column(rows[REAL:][:MONOLINGUAL], "uz"), column(rows[REAL:][-MONOLINGUAL:], "en")
    models = {"real pairs": fit("synthetic")}
    reverse = fit("synthetic-reverse", content | {"source_lang": "uz", "lang": "en"})
    made = {
        "back": (translations(reverse, "uz-en", "monolingual", uzbek), uzbek),
        "forward": (english, translations(models["real pairs"], "en-uz", "monolingual", english)),
    }
    for kind, texts in made.items():
        table = save(f"synthetic-{kind}", ({"en": en, "uz": uz} for en, uz in zip(*texts, strict=True)))
        models[f"+ {kind}"] = fit(f"synthetic-{kind}", content | {"phases": [content["phases"][0] | {kind: [table]}]})
    source = column(sides["test"], "en")
    systems = {name: translations(model, "en-uz", "test", source) for name, model in models.items()}
    print(titled("en-uz, IT", scored(column(sides["test"], "uz"), systems, ["bleu", "chrf++", "ter"], "uz")))
    print(training_table([*models.values(), reverse]))


if __name__ == "__main__":
    main()
