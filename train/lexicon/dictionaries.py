"""The stems that dictionaries list. A root is a pair of a stem and its word class."""

import csv
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from tuzet.data.corpora import load_corpus
from tuzet.errors import InputError
from tuzet.io.files import TextFile
from tuzet.io.settings import read_yaml
from tuzet.languages.morphology.grammar import NOUN, VERB, Grammar
from tuzet.languages.pack import Pack

Roots = set[tuple[str, str]]

MIN_STEM = 2


def own_roots(pack: Pack) -> Roots:
    """The model-written list in `words/`."""
    classes = read_yaml(Path(__file__).parent / "words" / f"{pack.code}.yaml")
    return {(stem, name) for name, groups in classes.items() for stems in groups.values() for stem in stems.split()}


def wiktionary_roots(corpus: str, pack: Pack) -> Roots:
    """The one-word entries of a Wiktionary `corpus`."""
    grammar, roots = pack.morphology.grammar, set()
    letters = frozenset(grammar.alphabet)
    for row in load_corpus(corpus):
        word = pack.with_apostrophes(row[pack.code].lower())
        stem, word_class = (_verb_stem(word, grammar), VERB) if row["pos"] == "verb" else (word, NOUN)
        if len(stem) >= MIN_STEM and letters.issuperset(stem) and not row[pack.code].isupper():
            roots.add((stem, word_class))
    return roots


def _verb_stem(infinitive: str, grammar: Grammar) -> str:
    """Empty where the infinitive does not show its stem: Kazakh оқу is оқы, but жағу is жақ and бару is бар."""
    if infinitive.endswith("moq"):
        return infinitive.removesuffix("moq")
    stem = infinitive.removesuffix("у")
    if (
        stem != infinitive
        and len(stem) > MIN_STEM
        and (stem[-1] in grammar.vowels or (stem[-2] in "ыі" and stem[-1] in "лнрст"))
    ):
        return stem
    return ""


def uzmorph_roots(pack: Pack) -> Roots:
    """The root list of the `uzmorph` package. It is large, and has misspellings."""
    try:
        path = str(distribution("uzmorph").locate_file("uzmorph/data/root.csv"))
    except PackageNotFoundError as error:
        raise InputError("the Uzbek lexicon needs the uzmorph package: pip install uzmorph") from error
    letters, roots = frozenset(pack.morphology.grammar.alphabet), set()
    for row in csv.DictReader(TextFile(path)):
        stem = pack.with_apostrophes(row["stem"].lower())
        # The list has infinitives under every class.
        if letters.issuperset(stem) and len(stem) > MIN_STEM and not stem.endswith("moq"):
            roots.add((stem, VERB if row["pos"] == "VERB" else NOUN))
    return roots
