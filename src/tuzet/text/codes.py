"""Language codes."""

import langcodes

from tuzet.errors import InputError


def language_code(tag: str) -> str:
    """The shortest ISO 639 code of a language tag: `kaz`, `kk-KZ` and `kaz_Cyrl` all give `kk`."""
    if langcodes.tag_is_valid(tag) and (code := langcodes.Language.get(tag).prefer_macrolanguage().language):
        return code
    hint = "use an ISO 639 code such as kk or uz"
    if len(tag) == 2 and langcodes.tag_is_valid(f"und-{tag}"):
        hint = f"did you mean {langcodes.Language.make(territory=tag.upper()).maximize().language}?"
    raise InputError(f"{tag!r} is not a language code; {hint}")
