"""The text that is timed."""

from typing import NamedTuple

from tuzet.data import load_corpus

_SETS = {"kk": ("nllb_en_kk", "mt"), "uz": ("mt_en_uz", "nllb-1.3b")}
_WMT26, _POST_EDITOR = ("gpt-4o-mini", "HW-TSC", "Yandex-8B", "gpt-5.4", "TransCore"), "gemini-3.5-flash"
SMALL, LARGE = 10, 10_000
"""In lines. A usual job has about a thousand."""


class Row(NamedTuple):
    src: str
    mt: str
    pe: str


def nllb_output(lang: str) -> tuple[list[str], list[str], list[str]]:
    """998 lines of the source, the MT and the reference."""
    corpus, column = _SETS[lang]
    rows = load_corpus(corpus)[:998]
    return rows["en"], rows[column], rows[lang]


def distinct_rows(count: int) -> list[Row]:
    """So many different Kazakh lines of MT: six systems of WMT26, of which one stands for the post-edit, then WMT19."""
    new, old = (load_corpus(name)[:] for name in ("wmt26_en_kk", "wmt19_en_kk"))
    columns = [
        *((new["en"], new[system], new[_POST_EDITOR]) for system in _WMT26),
        *((old["en"], old[system], old["kk"]) for system in old if system not in ("en", "kk")),
    ]
    lines = (row for each in columns for row in map(Row, *each))
    rows = {row.mt: row for row in lines if all(text.strip() and len(text.splitlines()) == 1 for text in row)}
    if len(rows) < count:
        raise SystemExit(f"there are only {len(rows):,} distinct Kazakh lines")
    return list(rows.values())[:count]


def distinct_kazakh(count: int) -> list[str]:
    """The MT of `distinct_rows`."""
    return [row.mt for row in distinct_rows(count)]
