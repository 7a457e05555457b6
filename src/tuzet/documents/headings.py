"""What the heading of a column says: its role, its language, or both, in English, Russian or a pack's language."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import regex

from tuzet.errors import unknown
from tuzet.text.pack_words import abbreviations, pack_words

ROLES = ("src", "mt", "pe", "tgt", "id", "document", "date", "domain", "context", "status")
"""What `--columns` can name."""
TRANSLATION = "translation"
"""The role of a column that is the MT or the post-edit, whichever the command needs."""
NOTES = "notes"
"""The role of a column that is neither a source nor a translation, though it may hold prose."""

# Of two columns with English headings for one role, the earlier heading wins.
SOURCE_HEADINGS = ("src", "source", "source text", "original", "src text")
MT_HEADINGS = ("mt", "machine translation", "mt output", "mt text", "raw mt", "hypothesis", "hyp", "draft", "before")
PE_HEADINGS = (
    *("pe", "post-edit", "post-edited", "post-editing", "pe text", "edited", "corrected", "correction", "final"),
    *("after", "reference", "ref"),
)
TRANSLATION_HEADINGS = ("target", "target text", "tgt", "translation")
CONTEXT_HEADINGS = ("context", "msgctxt", "disambiguation", "контекст", *pack_words("headings", "context"))
_RANKED = {"src": SOURCE_HEADINGS, "mt": MT_HEADINGS, "pe": PE_HEADINGS, TRANSLATION: TRANSLATION_HEADINGS}

# These are equals, as are the words of the language packs.
_UNRANKED = {
    "src": "originals, sources, оригинал, оригинала, исходник, исходный, исходная, источник, подлинник",
    "mt": """machine, machine translated, auto translation, automatic translation, raw translation, draft translation,
        mt translation, машинный перевод, автоперевод, автоматический перевод, черновик, черновой перевод, мп, мт""",
    "pe": """revised, reviewed, revision, mtpe, human translation, final translation, corrected translation,
        edited translation, revised translation, постредактирование, постредактура, редактура, правка, исправлено,
        исправление, исправленный, исправленный перевод, отредактировано, отредактированный,
        отредактированный перевод, итоговый перевод, финальный перевод, окончательный перевод, итог, финал, эталон""",
    TRANSLATION: """translated, translations, trg, localized, localised, перевод, перевода, переведённый,
        переведенный, целевой""",
    NOTES: """id, key, no, name, note, notes, comment, comments, context, description, remarks, instructions, status,
        state, author, translator, reviewer, file, url, link, location, place, type, category, screen, section, ключ,
        номер, примечание, примечания, комментарий, комментарии, контекст, описание, статус, автор, переводчик,
        раздел""",
}
# Words that add nothing to a heading: "Source text", "Текст на казахском языке".
_FILLERS = frozenset(
    """text texts string strings segment segments sentence sentences content value version in into to latin cyrillic
    latn cyrl текст текста строка сегмент предложение на с языке язык латиница кириллица""".split()  # noqa: SIM905
).union(pack_words("fillers"))
_ABBREVIATIONS = dict.fromkeys(["eng", "англ", "анг"], "en") | dict.fromkeys(["rus", "рус", "русс"], "ru")
# In a heading these are words or abbreviations, and not the codes of languages.
_NOT_CODES = frozenset(["id", "no", "mt", "to", "is", "as", "or", "my", "be", "so", "an", "am", "hr", "os", "ts", "tm"])
_NAME_ENDING = regex.compile(r"(?:(?<=ск|цк)(?:ий|ом|ого|ая|ое|и)|\L<endings>)$", endings=pack_words("name_endings"))
_TAG = regex.compile(r"(?i)(?<![a-z])([a-z]{2,3})(?:[-_](?:latn|cyrl|hans|hant))?(?:[-_][a-z]{2})?$")
_REGION = regex.compile(r"(?i)\((?:us|uk|gb|united states|united kingdom|russia|kazakhstan|uzbekistan)\)")
_APOSTROPHE = regex.compile(r"['`ʻʼ‘’]")
_LONGEST = 60


class Heading(NamedTuple):
    """What a heading means. One that is not understood has neither a role nor a language.

    Attributes:
        role: `src`, `mt`, `pe`, `TRANSLATION` or `NOTES`.
        lang: The code of the language that it names.
        rank: Of two columns with one role, the one with the lower rank is taken.
    """

    role: str | None = None
    lang: str | None = None
    rank: int = 100


def named_columns(columns: Mapping[str, str] | None, translation: str) -> dict[str, str]:
    """The `columns` that a user named, checked, with `tgt` standing for the role that `translation` gives."""
    named = dict(columns or {})
    for role in named:
        if role not in ROLES:
            raise unknown("column", role, ROLES)
    if "tgt" in named:
        named.setdefault(translation, named.pop("tgt"))
    return named


@lru_cache(maxsize=4096)
def heading_key(heading: str) -> str:
    """A heading without its case, spaces and punctuation."""
    return regex.sub(r"[\W_]+", "", _APOSTROPHE.sub("", heading)).casefold()


@lru_cache(maxsize=4096)
def read_heading(heading: str) -> Heading:
    """Understands `Source`, `Қазақша`, `kk-KZ` and `Перевод (каз.)`, but not `Source file` or `Kazakh comments`."""
    if len(heading) > _LONGEST:
        return Heading()
    if known := _roles().get(heading_key(heading)):
        return known
    chunks = regex.split(r"[\s()\[\]]+", _APOSTROPHE.sub("", _REGION.sub("", heading)))
    words = [word for chunk in chunks for word in _words(chunk) if word not in _FILLERS]
    languages = {lang for word in words if (lang := _language(word))}
    rest = "".join(word for word in words if not _language(word))
    meaning = _roles().get(rest) if rest else Heading()
    if meaning is None or len(languages) > 1:
        return Heading()
    return meaning._replace(lang=languages.pop() if languages else None)


def _words(chunk: str) -> list[str]:
    """The words between two spaces of a heading. A language tag such as `en-US` counts as its language alone."""
    tag = _TAG.search(chunk)
    if tag and _language(tag[1].lower()) and not chunk.lower().endswith(("mt", "pe", "id")):
        chunk = chunk[: tag.end(1)]
    return regex.findall(r"[^\W_]+", chunk.casefold())


def _language(word: str) -> str | None:
    return _languages().get(word) or (_languages().get(_NAME_ENDING.sub("", word)) if len(word) > 4 else None)


@cache
def _roles() -> dict[str, Heading]:
    roles = {
        heading_key(word): Heading(role)
        for role, words in _UNRANKED.items()
        for word in (*words.split(","), *pack_words("headings", role))
    }
    for role, words in _RANKED.items():
        roles |= {heading_key(word): Heading(role, rank=rank) for rank, word in enumerate(words)}
    return roles


@cache
def _languages() -> dict[str, str]:
    """The codes of the major languages, by code and by the stem of each name."""
    from babel import Locale

    codes = {}
    for locale in ("en", "ru", *pack_words("locales")):
        for code, name in Locale.parse(locale).languages.items():
            if len(code) == 2:
                name = heading_key(" ".join(word for word in name.split() if word not in _FILLERS))
                codes[name] = codes[_NAME_ENDING.sub("", name)] = code
                codes[code] = code
    codes |= _ABBREVIATIONS | abbreviations()
    return {word: code for word, code in codes.items() if word not in _NOT_CODES}
