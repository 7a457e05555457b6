"""The aligner for translations into a language."""

from functools import cache

from tuzet.languages.pack import load_pack
from tuzet.languages.sources import source_abbreviations, source_tables
from tuzet.text.alignment import Aligner, Profiler


@cache
def aligner_for(lang: str) -> Aligner:
    """It knows the days, months and abbreviations of `lang`, an ISO 639 code, and of the usual source languages."""
    pack = load_pack(lang)
    abbreviations = source_abbreviations().union(pack.tables.abbreviations if pack else ())
    return Aligner(Profiler([*source_tables(), lang, f"{lang}_Cyrl"]), abbreviations)
