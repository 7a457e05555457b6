"""What each shipped lexicon is built from: only text whose licence allows it, and no gold or MT data."""

import csv
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from typing import NamedTuple

from lexicon.counts import count_ranked, count_words, drop_misspellings
from lexicon.induction import induce
from tuzet.data.clean import clean_sentences
from tuzet.data.corpora import corpus_file, load_corpus
from tuzet.errors import InputError, unknown
from tuzet.io.files import TextFile
from tuzet.languages.morphology.grammar import NOUN, VERB
from tuzet.languages.morphology.lexicon import FILE_NAME, write_tables
from tuzet.languages.pack import Pack, load_pack
from tuzet.languages.speller.channel import Channel

WORD_LISTS = "tesseract_words"
CONTACT_ALPHABETS = {"en": "abcdefghijklmnopqrstuvwxyz", "ru": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"}


class Sources(NamedTuple):
    """Corpora by name, with the weight of a word in each."""

    edited: Mapping[str, float]
    """Their spelling is trusted."""
    web: Mapping[str, float]
    contact: tuple[str, ...]
    """They have a column in the language that `spelling.yaml` names as foreign."""


# Software strings and laws repeat a small vocabulary, so a word in them counts for less.
SOURCES = {
    "kk": Sources(
        edited={"kk_news": 1.0, "kk_wikipedia": 1.0, "microsoft_docs": 0.3, "chromium": 0.5, "android": 0.5},
        web={},
        contact=("microsoft_docs", "chromium", "android"),
    ),
    "uz": Sources(
        edited={"uz_legal": 0.3, "chromium": 0.5, "android": 0.5},
        web={"uz_sample": 1.0},
        contact=("chromium", "android"),
    ),
}


def build_lexicon(lang: str, output: Path | None = None) -> Path:
    """Rebuild a language's lexicon, by default in its pack."""
    pack = load_pack(lang)
    if lang not in SOURCES or pack is None:
        raise unknown("language", lang, SOURCES)
    output = output or pack.folder / FILE_NAME
    if not output.parent.is_dir():
        raise InputError(f"cannot write {output}: there is no such folder")
    sources, alphabet = SOURCES[lang], pack.morphology.grammar.alphabet
    channel = Channel(pack.folder / "spelling.yaml", alphabet)
    roots = uzmorph_roots(pack) if lang == "uz" else set()
    entries = (unicodedata.normalize("NFKC", entry) for entry in TextFile(corpus_file(WORD_LISTS, lang)))
    web = _count(sources.web, pack)
    web.update(count_ranked(map(pack.with_apostrophes, entries), alphabet))
    foreign = _count_contact(sources.contact, channel.foreign)
    counts = drop_misspellings(_count(sources.edited, pack), web, foreign, channel, {stem for stem, _ in roots})
    write_tables(induce(counts, foreign, pack.folder, roots), output)
    return output


def uzmorph_roots(pack: Pack) -> set[tuple[str, str]]:
    """(stem, word class) from the root list of the `uzmorph` package."""
    try:
        path = str(distribution("uzmorph").locate_file("uzmorph/data/root.csv"))
    except PackageNotFoundError as error:
        raise InputError("the Uzbek lexicon needs the uzmorph package: pip install uzmorph") from error
    letters, roots = frozenset(pack.morphology.grammar.alphabet), set()
    for row in csv.DictReader(TextFile(path)):
        stem = pack.with_apostrophes(row["stem"].lower())
        # The list has infinitives under every class.
        if letters.issuperset(stem) and len(stem) > 2 and not stem.endswith("moq"):
            roots.add((stem, VERB if row["pos"] == "VERB" else NOUN))
    return roots


def _count(weights: Mapping[str, float], pack: Pack) -> Counter[str]:
    counts: Counter[str] = Counter()
    for name, weight in weights.items():
        counts.update(count_words(clean_sentences([name], pack.code), pack.morphology.grammar.alphabet, weight))
    return counts


def _count_contact(names: Iterable[str], lang: str) -> dict[str, float]:
    lines = sorted({line for name in names for line in load_corpus(name, [lang])[lang]})
    return count_words(lines, CONTACT_ALPHABETS[lang])
