"""Language identification: of a whole text, of a line that may be foreign, and of a source."""

from tuzet.languages.identification.foreign import foreign_language
from tuzet.languages.identification.general import common_words, language_of_source, other_language, source_language
from tuzet.languages.identification.packs import MIN_KNOWN, all_packs, detect_language, detect_pack, known_share

__all__ = [
    "MIN_KNOWN",
    "all_packs",
    "common_words",
    "detect_language",
    "detect_pack",
    "foreign_language",
    "known_share",
    "language_of_source",
    "other_language",
    "source_language",
]
