"""How soon the command answers for one sentence, with the shipped editors and without."""

from collections.abc import Iterator

from running import HEADINGS, edit, run

from tuzet.evaluation.tables import Table

ROUNDS = 3
# The slow case: each has a word twice, so that both editors must load and read it.
SENTENCES = {
    "kk": "Үкімет ауылдағы мектептерді жөндеуге жөндеуге қаражат бөлді.",
    "uz": "Hukumat qishloqdagi maktablarni maktablarni taʼmirlash uchun mablagʻ ajratdi.",
}


def tables() -> Iterator[Table]:
    rows = [["", *HEADINGS, "Against `--no-neural`"]]
    rows.append(["`tuzet --help`", *min(run("--help") for _ in range(ROUNDS)).cells(), ""])
    for lang, sentence in SENTENCES.items():
        rounds = [(edit(lang, [sentence], "--no-neural"), edit(lang, [sentence])) for _ in range(ROUNDS)]
        rules, default = map(min, zip(*rounds, strict=True))
        rows.append([f"One {lang} sentence, `--no-neural`", *rules.cells(), ""])
        rows.append([f"One {lang} sentence", *default.cells(), f"{default.seconds / rules.seconds:.1f}×"])
    yield Table(f"Start-up, the best of {ROUNDS} runs", rows)
