"""What the flags catch of errors that are planted in human translations."""

from collections.abc import Iterator
from statistics import fmean

from checking import checked, held_out_lines
from damage import Damage

from tuzet import Flag, Result
from tuzet.data import load_corpus
from tuzet.estimation.ranking import MEANING_FLAGS
from tuzet.evaluation.tables import Table

KINDS = ["cut_tail", "cut_clause", "wrong_word", "negation", "another_line"]
EVERY = 3
"""One in so many of the held-out lines is taken."""
DIRECTIONS = [("en", "kk"), ("en", "uz"), ("ru", "kk"), ("ru", "uz")]
REAL_TEXT = {"kk": ("kk_news", "kk_wikipedia"), "uz": ("uz_sample", "uz_common_voice", "uz_legal")}


def meaning_flags(result: Result) -> list[Flag]:
    return [flag for flag in result.flags if flag.kind in MEANING_FLAGS]


def check_flags(result: Result) -> list[Flag]:
    """Those of the checks without a download that say something of meaning."""
    return [flag for flag in result.flags if flag.kind in ("dropped-sentence", "number", "alignment")]


def versions(lang: str, source_lang: str) -> Iterator[tuple[str, list[str], list[str]]]:
    """The clean lines and then each kind of damage, with their sources."""
    corpus = load_corpus("ntrex").to_dict()
    damage = Damage(corpus[lang], lang, (line for name in REAL_TEXT[lang] for line in load_corpus(name)[lang]))
    pairs = [(corpus[lang][line], corpus[source_lang][line]) for line in held_out_lines(corpus["en"])[::EVERY]]
    yield "clean", [text for text, _ in pairs], [source for _, source in pairs]
    for kind in KINDS:
        damaged = [(new, source) for text, source in pairs if (new := getattr(damage, kind)(text))]
        yield kind, [text for text, _ in damaged], [source for _, source in damaged]


def planted(estimator: str | None) -> Table:
    rows = [["Direction", "Clean", *(kind.replace("_", " ").capitalize() for kind in KINDS)]]
    for source_lang, lang in DIRECTIONS:
        cells = []
        for _, texts, sources in versions(lang, source_lang):
            ours = fmean(bool(meaning_flags(result)) for result in checked(lang, texts, sources, estimator))
            plain = fmean(bool(check_flags(result)) for result in checked(lang, texts, sources, None, meaning=False))
            cells.append(f"{ours:.0%} ({plain:.0%})")
        rows.append([f"{source_lang}→{lang}", *cells])
    return Table("Lines of human news with a flag of meaning; in brackets, without --meaning", rows)
