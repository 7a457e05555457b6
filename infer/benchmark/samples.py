"""The text that is timed."""

from tuzet.data import load_corpus

_SETS = {"kk": ("nllb_en_kk", "mt"), "uz": ("mt_en_uz", "nllb-1.3b")}


def nllb_output(lang: str) -> tuple[list[str], list[str], list[str]]:
    """998 lines of the source, the MT and the reference."""
    corpus, column = _SETS[lang]
    rows = load_corpus(corpus)[:998]
    return rows["en"], rows[column], rows[lang]


def distinct_kazakh(count: int) -> list[str]:
    """So many different lines of real text: the output of seven systems on WMT19 and one on FLORES, then human news."""
    systems = load_corpus("wmt19_en_kk").remove_columns(["en", "kk"])[:]
    columns = [
        load_corpus("nllb_en_kk")["mt"],
        load_corpus("nllb_ru_kk")["mt"],
        *systems.values(),
        load_corpus("ntrex")["kk"],
        load_corpus("flores_dev")["kk"],
    ]
    lines = list(dict.fromkeys(line for column in columns for line in column if line.strip()))
    if len(lines) < count:
        raise SystemExit(f"there are only {len(lines):,} distinct Kazakh lines")
    return lines[:count]
