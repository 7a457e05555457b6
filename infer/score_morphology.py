"""Score a language's morphology on treebank lemmas, UniMorph paradigms and a published list of endings."""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, islice
from typing import Literal, NamedTuple

from tuzet.data.corpora import corpus_card, corpus_file
from tuzet.errors import InputError
from tuzet.io.files import StrPath, TextFile
from tuzet.languages.morphology.generation import Generator
from tuzet.languages.morphology.grammar import NOUN, VERB, Grammar, Lexeme, Tags
from tuzet.languages.pack import Pack, load_pack

Half = Literal["development", "test"]

# UniMorph features as tags of the grammars, in the order of the endings.
_TAGS = {
    "PL": "PL",
    "PSS1S": "POSS1SG",
    "PSS1P": "POSS1PL",
    "PSS2S": "POSS2SG",
    "PSS2P": "POSS2POL",
    "PSS3S": "POSS3",
    "PSS3P": "POSS3",
    "GEN": "GEN",
    "DAT": "DAT",
    "ACC": "ACC",
    "LOC": "LOC",
    "ABL": "ABL",
    "INST": "INS",
}
_POLITE = "LSSPEC2"


class Miss(NamedTuple):
    item: str
    expected: str
    found: str


@dataclass(frozen=True)
class Score:
    total: int
    misses: list[Miss]

    @property
    def percent(self) -> float:
        return 100 * (1 - len(self.misses) / self.total) if self.total else 0.0

    def __str__(self) -> str:
        return f"{self.percent:.1f}% of {self.total:,}"


def read_lemmas(path: StrPath, half: Half) -> Iterator[tuple[str, str]]:
    """(form, lemma) of the words of a CoNLL-U file. The 1st, 3rd, 5th… sentences are the development half."""
    sentences = (list(lines) for filled, lines in groupby(TextFile(path), key=bool) if filled)
    for sentence in islice(sentences, half == "test", None, 2):
        for number, *cells in (line.split("\t") for line in sentence):
            if number.isdigit():
                if len(cells) < 2:
                    raise InputError(f"{path}: not a CoNLL-U file")
                yield cells[0], cells[1]


def read_paradigms(path: StrPath) -> Iterator[tuple[str, list[str], str]]:
    """(lemma, tags, form) of the nouns of a UniMorph file."""
    for line in filter(str.strip, TextFile(path)):
        if line.count("\t") != 2:
            raise InputError(f"{path}: not a UniMorph file")
        lemma, form, cell = line.split("\t")
        features = cell.split(";")
        if "N" in features:
            tags = [tag for feature, tag in _TAGS.items() if feature in features]
            yield lemma, ["POSS2POL" if tag == "POSS2SG" and _POLITE in features else tag for tag in tags], form


def read_published_endings(path: StrPath) -> list[str]:
    """The distinct endings in the first column of an Excel 97 sheet, under its header."""
    import xlrd

    cells = xlrd.open_workbook(path).sheet_by_index(0).col_values(0, start_rowx=1)
    return sorted({cell.replace("\ufeff", "").strip() for cell in cells} - {""})


def score_stems(pack: Pack, lemmas: Iterable[tuple[str, str]]) -> Score:
    """How often the stem is the lemma, over alphabetic tokens, whatever their letter case and apostrophes."""
    words = ((pack.with_apostrophes(form), pack.with_apostrophes(lemma)) for form, lemma in lemmas)
    return _score(
        (form, lemma.lower(), pack.morphology.analyze(form).stem.lower()) for form, lemma in words if form.isalpha()
    )


def score_inflection(pack: Pack, paradigms: Iterable[tuple[str, list[str], str]]) -> Score:
    """How often the generated form is the listed one."""
    return _score((lemma, form, pack.morphology.inflect(lemma, tags)) for lemma, tags, form in paradigms)


def all_endings(grammar: Grammar, depth: int = 4) -> set[str]:
    """Every inflectional chain of up to `depth` morphemes, after every kind of stem. The grammar reads longer ones."""
    morphs = Generator(grammar).morphs

    def extend(stems: list[Lexeme], state: str, tags: Tags) -> Iterator[str]:
        for tag in grammar.follows[state]:
            if tag not in tags and tag not in grammar.derivations:
                # Stems that agree in harmony and in their endings so far agree in all that follow.
                spelt = {("".join(morphs(stem, (*tags, tag))[1:]), stem.harmony): stem for stem in stems}
                if tag not in grammar.unfinished:
                    yield from (ending for ending, _ in spelt)
                if len(tags) + 1 < depth:
                    yield from extend([*spelt.values()], tag, (*tags, tag))

    finals = {name: letter for letter, name in grammar.finals.items()}
    found: set[str] = set()
    for word_class in (NOUN, VERB):
        stems = [Lexeme(x, word_class, harmony, stable=True) for x in finals.values() for harmony in grammar.series]
        found.update(extend(stems, word_class, ()))
    return found


def score_endings(pack: Pack, published: Iterable[str]) -> Score:
    """How many of the published endings the grammar generates."""
    generated = all_endings(pack.morphology.grammar)
    return _score((ending, ending, ending if ending in generated else "") for ending in published)


def _score(rows: Iterable[tuple[str, str, str]]) -> Score:
    rows = list(rows)
    return Score(len(rows), [Miss(*row) for row in rows if row[1] != row[2]])


def report(lang: str, misses: int) -> None:
    """Print the scores of `lang`, each with its commonest `misses`."""
    pack = load_pack(lang)
    assert pack
    treebank, paradigms = corpus_file("ud_lemmas", lang), corpus_file("unimorph_nouns", lang)
    print("stem is the lemma, test half:", score_stems(pack, read_lemmas(treebank, "test")))
    scores = {
        "stem is the lemma, development half": score_stems(pack, read_lemmas(treebank, "development")),
        "noun forms generated": score_inflection(pack, read_paradigms(paradigms)),
    }
    if lang in corpus_card("cse_endings").files:
        published = read_published_endings(corpus_file("cse_endings", lang))
        scores["published endings generated"] = score_endings(pack, published)
    for name, score in scores.items():
        print(f"{name}: {score}")
        for miss, count in Counter(score.misses).most_common(misses):
            print("", count, *miss, sep="\t")
    print(f"endings of the grammar: {len(all_endings(pack.morphology.grammar)):,}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lang", choices=list(corpus_card("ud_lemmas").files))
    parser.add_argument("--misses", type=int, default=0, help="list this many misses, never those of the test half")
    arguments = parser.parse_args()
    try:
        report(arguments.lang, arguments.misses)
    except InputError as error:
        parser.exit(2, f"{error}\n")
