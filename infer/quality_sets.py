"""The real MT and the human translations of docs/measurements/shipped.md."""

from tuzet.data import load_corpus

WMT19_SYSTEMS = ("cuni", "neu", "nict", "online-g", "talp-upc", "ualacant")
# Name: corpus, source, language, the column of MT, and whether each stage gets a row.
MT_SETS = {
    "NLLB-1.3B en→kk": ("nllb_en_kk", "en", "kk", "mt", True),
    "NLLB-1.3B ru→kk (test)": ("nllb_ru_kk", "ru", "kk", "mt", True),
    "NLLB-1.3B en→uz": ("mt_en_uz", "en", "uz", "nllb-1.3b", True),
    **{f"WMT19 {name} en→kk": ("wmt19_en_kk", "en", "kk", name, False) for name in WMT19_SYSTEMS},
    "NLLB-3.3B en→uz": ("mt_en_uz", "en", "uz", "nllb-3.3b", False),
    "gemini-3.5-flash en→uz": ("mt_en_uz", "en", "uz", "gemini-3.5-flash", False),
    "gemma4-12b en→uz": ("mt_en_uz", "en", "uz", "gemma4-12b", False),
    "gemma4-26b en→uz": ("mt_en_uz", "en", "uz", "gemma4-26b", False),
    "translategemma-12b en→uz": ("mt_en_uz", "en", "uz", "translategemma-12b", False),
    "translategemma-27b en→uz": ("mt_en_uz", "en", "uz", "translategemma-27b", False),
}
HUMAN_SETS = {
    "kk news": ("ntrex", "en", "kk"),
    "kk government": ("kz_government", "ru", "kk"),
    "kk software": ("mozilla", "en", "kk"),
    "uz news": ("ntrex", "en", "uz"),
    "uz law": ("uz_labour_code", "ru", "uz"),
    "uz software": ("mozilla", "en", "uz"),
}
SAMPLE = 2000


def columns(corpus: str, *names: str) -> list[list[str]]:
    """Of the rows that have all these columns, an even sample."""
    rows = [row for row in load_corpus(corpus, names) if all(row[name].strip() for name in names)]
    return [[row[name] for row in rows[:: (len(rows) - 1) // SAMPLE + 1]] for name in names]
