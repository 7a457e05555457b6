"""The text that is timed."""

from tuzet.data import load_corpus

_SETS = {"kk": ("nllb_en_kk", "mt"), "uz": ("mt_en_uz", "nllb-1.3b")}


def nllb_output(lang: str) -> tuple[list[str], list[str], list[str]]:
    """998 lines of the source, the MT and the reference."""
    corpus, column = _SETS[lang]
    rows = load_corpus(corpus)[:998]
    return rows["en"], rows[column], rows[lang]
