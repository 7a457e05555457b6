"""The text that is timed."""

from typing import NamedTuple

from tuzet.data import load_corpus

_SETS = {"kk": ("nllb_en_kk", "mt"), "uz": ("mt_en_uz", "nllb-1.3b")}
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
    """So many different Kazakh lines: the output of seven systems on WMT19 and one on FLORES, then human news."""
    wmt, news, flores = (load_corpus(name)[:] for name in ("wmt19_en_kk", "ntrex", "flores_dev"))
    english, russian = (load_corpus(name)[:] for name in ("nllb_en_kk", "nllb_ru_kk"))
    columns = [
        (english["en"], english["mt"], english["kk"]),
        (russian["ru"], russian["mt"], russian["kk"]),
        *((wmt["en"], wmt[system], wmt["kk"]) for system in wmt if system not in ("en", "kk")),
        *((human["en"], human["kk"], human["kk"]) for human in (news, flores)),
    ]
    rows = {row.mt: row for each in columns for row in map(Row, *each) if all(map(str.strip, row))}
    if len(rows) < count:
        raise SystemExit(f"there are only {len(rows):,} distinct Kazakh lines")
    return list(rows.values())[:count]


def distinct_kazakh(count: int) -> list[str]:
    """The MT of `distinct_rows`."""
    return [row.mt for row in distinct_rows(count)]
