"""Language identification: of a whole text, of a line that may be foreign, and of a source."""

from tuzet.languages.identification.foreign import foreign_language
from tuzet.languages.identification.general import language_of_source, other_language, source_language, source_table
from tuzet.languages.identification.packs import all_packs, detect_language, detect_pack
from tuzet.languages.identification.signs import common_words
from tuzet.languages.identification.weighing import UNDETERMINED

__all__ = [
    "UNDETERMINED",
    "all_packs",
    "common_words",
    "detect_language",
    "detect_pack",
    "foreign_language",
    "language_of_source",
    "other_language",
    "source_language",
    "source_table",
]
