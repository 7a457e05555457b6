"""Language codes."""

from itertools import product
from pathlib import Path
from string import ascii_lowercase

import langcodes
import regex

from tuzet.errors import InputError
from tuzet.io.files import StrPath
from tuzet.text.pack_words import pack_words

_SCRIPTS = {"Cyrl": ["cyrl", "cyrillic", "кирил"], "Latn": ["latn", "latin", "латин"]}


def language_code(tag: str) -> str:
    """The shortest ISO 639 code of a language tag: `kaz`, `kk-KZ`, `kaz_Cyrl` and `kk@latin` all give `kk`."""
    tag = tag.partition("@")[0]
    if langcodes.tag_is_valid(tag) and (code := langcodes.Language.get(tag).prefer_macrolanguage().language):
        return code
    meant = _languages_of_country(tag.upper())
    hint = f"did you mean {meant[0]}?" if len(meant) == 1 else "use an ISO 639 code such as kk or uz"
    raise InputError(f"{tag!r} is not a language code; {hint}")


def named_script(label: str) -> str | None:
    """The ISO 15924 code of the script that a tag or a heading names: `uz-Cyrl`, `uz@cyrillic`, `Uzbek (Latin)`."""
    words = regex.findall(r"\p{L}+", label.lower())
    starts = {script: (*names, *pack_words("scripts", script)) for script, names in _SCRIPTS.items()}
    return next((script for script in starts if any(word.startswith(starts[script]) for word in words)), None)


def script_in_path(path: StrPath, lang: str) -> str | None:
    """The script that the name or the folder of a file gives to `lang`, as `values-b+uz+Cyrl/` does."""
    tags = regex.findall(rf"(?i)(?<![a-z]){lang}(?:[-_][a-z]{{2}})?[-_+@][a-z]+", " ".join(Path(path).parts[-3:]))
    return named_script(" ".join(tags))


def language_tag(lang: str, script: str | None) -> str:
    """`uz-Cyrl`, but `uz` for the script that the language has if nothing is said."""
    return f"{lang}-{script}" if script and script != langcodes.Language.get(lang).maximize().script else lang


def _languages_of_country(country: str) -> list[str]:
    """People give a country's code for its language's: kz for kk, ua for uk."""
    codes = filter(langcodes.tag_is_valid, map("".join, product(ascii_lowercase, repeat=2)))
    languages = (langcodes.Language.get(code).maximize() for code in codes)
    return sorted({str(language.language) for language in languages if language.territory == country})


def language_name(code: str) -> str:
    """In English."""
    from babel import Locale

    return str(Locale("en").languages.get(code, code))
