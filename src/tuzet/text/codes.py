"""Language codes."""

from itertools import product
from string import ascii_lowercase

import langcodes

from tuzet.errors import InputError


def language_code(tag: str) -> str:
    """The shortest ISO 639 code of a language tag: `kaz`, `kk-KZ` and `kaz_Cyrl` all give `kk`."""
    if langcodes.tag_is_valid(tag) and (code := langcodes.Language.get(tag).prefer_macrolanguage().language):
        return code
    meant = _languages_of_country(tag.upper())
    hint = f"did you mean {meant[0]}?" if len(meant) == 1 else "use an ISO 639 code such as kk or uz"
    raise InputError(f"{tag!r} is not a language code; {hint}")


def _languages_of_country(country: str) -> list[str]:
    """People give a country's code for its language's: kz for kk, ua for uk."""
    codes = filter(langcodes.tag_is_valid, map("".join, product(ascii_lowercase, repeat=2)))
    languages = (langcodes.Language.get(code).maximize() for code in codes)
    return sorted({str(language.language) for language in languages if language.territory == country})


def language_name(code: str) -> str:
    """In English."""
    from babel import Locale

    return str(Locale("en").languages.get(code, code))
