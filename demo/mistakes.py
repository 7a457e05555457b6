"""A translation that is not in the language which it is taken for."""

from config import Json
from tuzet import PostEditor
from tuzet.languages.identification import UNDETERMINED, detect_pack

SWAPPED = {"kind": "swapped"}


def mistake(mt: str, source: str, lang: str | None) -> Json | None:
    """That the `mt` and the `source` are swapped, or that `mt` is clearly not in the chosen `lang`."""
    if (pack := detect_pack(mt)) and lang in (None, pack.code):
        return None
    if (of_source := detect_pack(source)) and lang in (None, of_source.code):
        return SWAPPED
    if pack:
        return {"kind": "other-language", "lang": pack.code}
    if lang and PostEditor(lang, level="light", neural=False).segment(mt).foreign not in (None, UNDETERMINED):
        return SWAPPED if of_source else {"kind": "foreign"}
    return None
