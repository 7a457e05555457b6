"""English into Hindi, scored by ATEC beside the other metrics: a model of ours, and a production system's output."""

from common import column, fit, key, leak_free, save, scored, software, titled, training_table, translations

from tuzet.data.corpora import corpus_file, load_corpus
from tuzet.io.files import TextFile

METRICS = ["atec", "bleu", "chrf++", "ter", "wer"]


def main() -> None:
    strings = software()
    known = {key(row[lang]) for rows in strings.values() for row in rows for lang in ("en", "hi")}
    new = [row for row in load_corpus("tatoeba_en_hi") if not known & {key(row["en"]), key(row["hi"])}]
    everyday = leak_free(new, ["en", "hi"], validation=200, test=500)
    for side, rows in everyday.items():
        save(f"tatoeba-hi-{side}", rows)
    model = fit("hindi")
    for name, rows in {"IT": strings["test"], "Tatoeba": everyday["test"]}.items():
        systems = {"gru": translations(model, "en-hi", name, column(rows, "en"))}
        print(titled(f"en-hi, {name}", scored(column(rows, "hi"), systems, METRICS, "hi")))
    mt, pe = (list(TextFile(corpus_file("wmt_en_hi", name))) for name in ("dev.mt", "dev.pe"))
    print(titled("en-hi, WMT", scored(pe, {"its MT": mt}, METRICS, "hi")))
    print(training_table([model]))


if __name__ == "__main__":
    main()
