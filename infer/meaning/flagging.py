"""What the flags catch: errors planted in human translations, and real errors in `labels.tsv`.

Those labels are a language model's, made before it saw any flag. Each row is a random line of NLLB-1.3B's output,
with the characters of its errors in the translation and in the source.
"""

from collections.abc import Iterator, Sequence
from itertools import compress
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

from checking import checked
from damage import Damage

from tuzet import Flag, Result
from tuzet.data import load_corpus
from tuzet.estimation import findings
from tuzet.estimation.ranking import MEANING_FLAGS
from tuzet.evaluation.tables import Table
from tuzet.text.bands import BANDS, band

KINDS = ["cut_tail", "cut_clause", "wrong_word", "negation", "another_line"]
# The second half of NTREX; the first was read while the flags were developed.
LINES = range(1000, 1960, 4)
DIRECTIONS = [("en", "kk"), ("en", "uz"), ("ru", "kk"), ("ru", "uz")]
REAL_TEXT = {"kk": ("kk_news", "kk_wikipedia"), "uz": ("uz_sample", "uz_common_voice", "uz_legal")}
LABELLED = {"kk": ("nllb_en_kk", "mt"), "uz": ("mt_en_uz", "nllb-1.3b")}
THRESHOLD_SHARES = (1, 0.3, 0.1)


def meaning_flags(result: Result) -> list[Flag]:
    return [flag for flag in result.flags if flag.kind in MEANING_FLAGS]


def check_flags(result: Result) -> list[Flag]:
    """Those of the checks without a download that say something of meaning."""
    return [flag for flag in result.flags if flag.kind in ("dropped-sentence", "number", "alignment")]


def versions(lang: str, source_lang: str, lines: range) -> Iterator[tuple[str, list[str], list[str]]]:
    """The clean lines and then each kind of damage, with their sources."""
    corpus = load_corpus("ntrex").to_dict()
    damage = Damage(corpus[lang], lang, (line for name in REAL_TEXT[lang] for line in load_corpus(name)[lang]))
    pairs = [(corpus[lang][line], corpus[source_lang][line]) for line in lines]
    yield "clean", [text for text, _ in pairs], [source for _, source in pairs]
    for kind in KINDS:
        damaged = [(new, source) for text, source in pairs if (new := getattr(damage, kind)(text))]
        yield kind, [text for text, _ in damaged], [source for _, source in damaged]


def planted(estimator: str | None) -> Table:
    rows = [["Direction", "Clean", *(kind.replace("_", " ").capitalize() for kind in KINDS)]]
    for source_lang, lang in DIRECTIONS:
        cells = []
        for _, texts, sources in versions(lang, source_lang, LINES):
            ours = fmean(bool(meaning_flags(result)) for result in checked(lang, texts, sources, estimator))
            plain = fmean(bool(check_flags(result)) for result in checked(lang, texts, sources, None, meaning=False))
            cells.append(f"{ours:.0%} ({plain:.0%})")
        rows.append([f"{source_lang}→{lang}", *cells])
    return Table("Lines of human news with a flag of meaning; in brackets, without --meaning", rows)


def _spans(cell: str) -> list[tuple[int, ...]]:
    return [tuple(map(int, span.split("-"))) for span in cell.split() if span != "-"]


def _overlaps(start: int | None, end: int | None, spans: Sequence[tuple[int, ...]]) -> bool:
    return start is not None and end is not None and any(left < end and start < right for left, right in spans)


def is_right(flag: Flag, mt_spans: str, source_spans: str) -> bool:
    """An omission must touch a labelled span of the source, and any other flag one of the translation."""
    if flag.kind == "omission":
        return _overlaps(flag.source_start, flag.source_end, _spans(source_spans))
    return _overlaps(flag.start, flag.end, _spans(mt_spans))


def labelled_lines(lang: str) -> tuple[list[list[str]], list[str], list[str]]:
    """The labels of a language, without that first column, and their lines and sources."""
    table = [line.split("\t") for line in Path(__file__).with_name("labels.tsv").read_text("utf-8").splitlines()[1:]]
    name, column = LABELLED[lang]
    corpus, labels = load_corpus(name).to_dict(), [row[1:] for row in table if row[0] == lang]
    texts, sources = ([corpus[key][int(row[0]) - 1] for row in labels] for key in (column, "en"))
    return labels, texts, sources


def labelled(estimator: str | None) -> Table:
    rows = [
        ["Language", "Flags", "On an error", "Serious", "Minor", "No error", *(f"Serious of {name}" for name in BANDS)]
    ]
    for lang in LABELLED:
        labels, texts, sources = labelled_lines(lang)
        results = checked(lang, texts, sources, estimator)
        ours = list(map(meaning_flags, results))
        plain = list(map(check_flags, checked(lang, texts, sources, None, meaning=False)))
        right = [is_right(flag, *row[2:]) for row, flags in zip(labels, ours, strict=True) for flag in flags]
        cells = []
        for error in ("serious", "minor", "none"):
            lines = [number for number, row in enumerate(labels) if row[1] == error]
            found, without = (sum(bool(flags[number]) for number in lines) for flags in (ours, plain))
            cells.append(f"{found} of {len(lines)} ({without})")
        for name in BANDS:
            errors = [row[1] for row, result in zip(labels, results, strict=True) if band(result.score or 0) == name]
            cells.append(f"{errors.count('serious')} of {len(errors)}")
        rows.append([lang, str(len(right)), f"{fmean(right or [0]):.0%}", *cells])
    return Table("100 model-labelled lines of NLLB: spans, and lines flagged; in brackets, without --meaning", rows)


def lower_thresholds(estimator: str | None) -> Table:
    """The odds that a wrong word needs are cut to a share, and the evidence that an omission needs to its root."""
    samples: dict[str, list[tuple[str, list[str], list[str]]]] = {"serious": [], "wrong_word": [], "clean": []}
    for lang in LABELLED:
        labels, *sides = labelled_lines(lang)
        texts, sources = (list(compress(side, (row[1] == "serious" for row in labels))) for side in sides)
        samples["serious"].append((lang, texts, sources))
    for source_lang, lang in DIRECTIONS:
        for kind, texts, sources in versions(lang, source_lang, LINES):
            if kind in samples:
                samples[kind].append((lang, texts, sources))
    rows = [["Share of the thresholds", "With a serious error", "With a planted wrong word", "Human translations"]]
    for share in THRESHOLD_SHARES:
        unmatched = findings.UNMATCHED | {findings.OMISSION: findings.UNMATCHED[findings.OMISSION] * share**0.5}
        with patch.multiple(findings, ODDS_A_WORD=findings.ODDS_A_WORD * share, UNMATCHED=unmatched):
            results = [[result for part in parts for result in checked(*part, estimator)] for parts in samples.values()]
        rows.append([str(share), *(f"{fmean(bool(meaning_flags(result)) for result in own):.0%}" for own in results)])
    return Table("Lines with a flag of meaning", rows)
