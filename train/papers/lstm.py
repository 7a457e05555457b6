"""An LSTM encoder-decoder from Ukrainian into English, prepared and optimised as in its paper."""

import string

from common import column, fit, leak_free, save, scored, titled, training_table, translations
from matplotlib.figure import Figure

from tuzet.data.corpora import load_corpus

_NO_PUNCTUATION = str.maketrans("", "", string.punctuation)


def main() -> None:
    pairs = dict.fromkeys(
        tuple(" ".join(row[lang].translate(_NO_PUNCTUATION).lower().split()) for lang in ("en", "uk"))
        for name in ("tatoeba_uk_short", "tatoeba_uk_en")
        for row in load_corpus(name)
    )
    sides = leak_free([{"en": en, "uk": uk} for en, uk in pairs], ["en", "uk"], validation=0.2, test=1200)
    for side, rows in sides.items():
        save(f"tatoeba-uk-{side}", rows)
    model = fit("lstm")

    figure = Figure((5.5, 3.6), layout="constrained")
    axes = figure.subplots()
    lengths = [[len(text.split()) for text in side] for side in zip(*pairs, strict=True)]
    axes.hist(lengths, [edge + 0.5 for edge in range(16)], label=["English", "Ukrainian"])
    axes.set(xlabel="words in a sentence", ylabel="sentences")
    axes.legend(frameon=False)
    figure.savefig(model / "lengths.png", dpi=120)

    print({side: len(rows) for side, rows in sides.items()})
    short = [row for row in sides["test"] if len(row["en"].split()) <= 6]
    for name, rows in {"test": sides["test"], "short": short}.items():
        systems = {"lstm": translations(model, "uk-en", name, column(rows, "uk"))}
        print(titled(f"uk-en, {name}", scored(column(rows, "en"), systems, ["bleu", "chrf++"], "en")))
    print(training_table([model]))


if __name__ == "__main__":
    main()
