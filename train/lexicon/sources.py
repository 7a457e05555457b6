"""What each shipped lexicon is built from: only text whose licence allows it, and no gold or MT data."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from lexicon.cleaning import drop_misspellings, drop_wrong_entries
from lexicon.counts import collocations, count_ranked, count_words
from lexicon.dictionaries import Roots, own_roots, uzmorph_roots, wiktionary_roots
from lexicon.induction import induce
from lexicon.tables import write_tables
from tuzet.data.clean import clean_sentences
from tuzet.data.corpora import corpus_file, load_corpus
from tuzet.errors import InputError, unknown
from tuzet.io.files import TextFile
from tuzet.languages.morphology.lexicon import FILE_NAME
from tuzet.languages.pack import Pack, load_pack
from tuzet.languages.speller.channel import Channel

WORD_LISTS = "tesseract_words"
CONTACT_ALPHABETS = {"en": "abcdefghijklmnopqrstuvwxyz", "ru": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"}


class Sources(NamedTuple):
    """The corpora of one language, by the names of their cards."""

    edited: Mapping[str, float]
    """Text whose spelling is mostly right, with the weight of a word in each."""
    web: Mapping[str, float]
    """Other text, likewise."""
    contact: tuple[str, ...]
    """Corpora with a column in the language that `spelling.yaml` names as foreign."""
    wiktionary: str
    hints: Callable[[Pack], Roots] | None = None
    """Gives more stems, from a list that is not trusted to be spelt right."""

    def corpora(self) -> set[str]:
        """The name of every corpus that goes into the lexicon."""
        return {*self.edited, *self.web, *self.contact, self.wiktionary, WORD_LISTS}


_SOFTWARE = ("microsoft_docs", "chromium", "android")
# Software strings and laws repeat a small vocabulary, so a word in them counts for less. Everyday text is scarce, so
# a word in it counts for more.
SOURCES = {
    "kk": Sources(
        edited={
            "kk_news": 1.0,
            "kk_wikipedia": 1.0,
            "microsoft_docs": 0.3,
            "chromium": 0.5,
            "android": 0.5,
            "kaznu_headlines": 0.3,
            "kaznu_government": 0.5,
            "xwmt_kk": 1.0,
            "xsid": 1.0,
            "sdg": 0.5,
            "tatoeba_ru_kk": 2.0,
            "tatoeba_en_kk": 2.0,
            "kk_common_voice": 1.5,
            "cldr_names": 1.0,
        },
        web={},
        contact=(*_SOFTWARE, "xwmt_uz", "xwmt_kk", "tatoeba_ru_kk", "sdg", "cldr_names", "uz_labour_code"),
        wiktionary="wiktionary_kk",
    ),
    "uz": Sources(
        edited={
            "uz_legal": 0.3,
            "chromium": 0.5,
            "android": 0.5,
            "xwmt_uz": 1.0,
            "uz_common_voice": 1.5,
            "cldr_names": 1.0,
        },
        web={"uz_sample": 1.0, "tatoeba_en_uz": 1.0},
        contact=(
            *_SOFTWARE,
            "xwmt_uz",
            "tatoeba_en_kk",
            "tatoeba_en_uz",
            "xsid",
            "sdg",
            "cldr_names",
            "kaznu_government",
        ),
        wiktionary="wiktionary_uz",
        hints=uzmorph_roots,
    ),
}


def build_lexicon(lang: str, output: Path | None = None) -> Path:
    """Rebuild the lexicon of `lang`, as the file `output` or else in its pack."""
    pack = load_pack(lang)
    if lang not in SOURCES or pack is None:
        raise unknown("language", lang, SOURCES)
    output = output or pack.folder / FILE_NAME
    if not output.parent.is_dir():
        raise InputError(f"cannot write {output}: there is no such folder")
    sources, grammar = SOURCES[lang], pack.morphology.grammar
    channel = Channel(pack.folder / "spelling.yaml", grammar)

    roots = own_roots(pack) | wiktionary_roots(sources.wiktionary, pack)
    roots = {root for root in roots if root[0] not in channel.tables.misspellings}
    trusted = {stem for stem, _ in roots}.union(*grammar.closed.values())
    sentences = {name: clean_sentences([name], lang) for name in (*sources.edited, *sources.web)}
    edited = _count(sources.edited, sentences, grammar.alphabet)
    web = _count(sources.web, sentences, grammar.alphabet)
    entries = (unicodedata.normalize("NFKC", entry) for entry in TextFile(corpus_file(WORD_LISTS, lang)))
    web.update(count_ranked(map(pack.with_apostrophes, entries), grammar.alphabet))
    foreign = _count_contact(sources.contact, channel.tables.foreign)

    counts = drop_misspellings(edited, web, foreign, channel, trusted)
    tables = induce(counts, foreign, grammar, roots, sources.hints(pack) if sources.hints else ())
    tables = drop_wrong_entries(tables, grammar, channel, edited, trusted)
    write_tables({**tables, "collocations": collocations(sentences.values(), tables["forms"])}, output)
    return output


def _count(weights: Mapping[str, float], sentences: Mapping[str, list[str]], alphabet: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for name, weight in weights.items():
        counts.update(count_words(sentences[name], alphabet, weight))
    return counts


def _count_contact(names: Iterable[str], lang: str) -> dict[str, float]:
    lines = sorted({line for name in names for line in load_corpus(name, [lang])[lang]})
    return count_words(lines, CONTACT_ALPHABETS[lang])
