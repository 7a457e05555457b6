"""What the path of a file says: its language, and where its source stands."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import langcodes
import regex

from tuzet.documents.bilingual import code_of
from tuzet.errors import InputError
from tuzet.io.settings import Settings

DEFAULT_SOURCE_LANG = "en"

# kk, kk_KZ, uz-Cyrl-UZ, es-419, uz@cyrillic
_TAG = regex.compile(
    r"(?i)(?P<code>[a-z]{2,3})(?P<script>[-_][a-z]{4})?(?P<region>[-_](?:[a-z]{2}|\d{3}))?(?P<modifier>@[a-z]+)?"
)
# values-uz, values-uz-rUZ, values-b+uz+Cyrl, values-mcc434-uz-night
_VALUES = regex.compile(
    r"values(?P<before>(?:-m[cn]c\d+)*)"
    r"(?:-b\+(?P<tag>\w+(?:\+\w+)*)|-(?P<tag>[a-z]{2,3}(?:-r[A-Z]{2})?)(?!\w))?(?P<after>(?:-\w+)*)"
)
_LOCALES = regex.compile(r"(?i)_?(?:locales?|langs?|languages|i18n|l10n|intl|translations?|locali[sz]ations?|messages)")
# Their files are translations wherever they stand.
_OF_TRANSLATORS = (".arb", ".po", ".xlf", ".xliff", ".sdlxliff", ".mqxliff")
_NAMES_OF_A_SOURCE = ("base", "Base", "default", "source")
_PLACEHOLDER = regex.compile(r"\{(\w*)\}")
_PATTERNS = {"lang": r"[^/]+?", "name": r"[^/]+", "path": r".+"}


@dataclass(frozen=True)
class Layout(Settings):
    """A layout of the user's own, as two paths from the settings file.

    In them `{lang}` stands for a language tag, `{name}` for a part of one name, and `{path}` for folders and a name.
    `lang` is the language of a `translation` that has no `{lang}`.
    """

    translation: str
    source: str
    lang: str | None = None

    def __post_init__(self) -> None:
        own, borrowed = (set(_PLACEHOLDER.findall(path)) for path in (self.translation, self.source))
        if wrong := (own - _PATTERNS.keys()) | (borrowed - (own - {"lang"})):
            raise InputError(f"{{{min(wrong)}}} cannot stand here; a source may repeat {{name}} and {{path}}")
        if "lang" not in own and not (self.lang and tag_language(self.lang)):
            raise InputError("the translation's path needs {lang} in it, or `lang` beside it")

    @cached_property
    def pattern(self) -> regex.Pattern[str]:
        parts = _PLACEHOLDER.split(self.translation.removeprefix("./"))
        return regex.compile(
            "".join(f"(?P<{part}>{_PATTERNS[part]})" if at % 2 else regex.escape(part) for at, part in enumerate(parts))
        )

    def source_of(self, translation: regex.Match[str]) -> str:
        """The source of a path that `pattern` has matched."""
        return _PLACEHOLDER.sub(lambda placeholder: translation[placeholder[1]], self.source)


@dataclass(frozen=True)
class Translation:
    """A file to check.

    Attributes:
        path: Where it is, or where it is lacking.
        lang: As its path or the user names it. The file itself may know better.
        source: The file that it translates, or a catalogue's template.
        other_sources: Files whose strings it may translate too, as Android merges the files of a folder.
        fallbacks: Files in which the app finds the strings that it lacks: those beside it, or `kk` for `kk-KZ`.
        folders: The folder of its language and that of its source, where all the files of one mirror the other's.
        is_doubtful: Only a word of its path that looks like a language tag speaks for it, so its text must confirm it.
        is_named: The user named it, and so hears why if it is left alone.
    """

    path: Path
    lang: str | None = None
    source: Path | None = None
    other_sources: Sequence[Path] = ()
    fallbacks: Sequence[Path] = ()
    folders: tuple[Path, Path] | None = None
    is_doubtful: bool = False
    is_named: bool = False


class _Spot(NamedTuple):
    """A language tag in a path.

    Attributes:
        tag, lang: As it is written, and its language.
        with_tag: Gives the path with another tag there, or with none for the empty string.
        folder: The one that it names, unless it is in the file's own name.
        is_usual: It stands in a folder such as `locales`.
    """

    tag: str
    lang: str
    with_tag: Callable[[str], Path]
    folder: Path | None
    is_usual: bool


@cache
def tag_language(tag: str) -> str | None:
    """The language of a word that may be a tag. Most words of three letters are the code of some rare language."""
    from babel.localedata import exists

    if not (match := _TAG.fullmatch(tag)):
        return None
    # `kz` is the country, but many an app has it for the language.
    if (written := match["code"].lower()) == "kz":
        return "kk"
    code = code_of(tag) if langcodes.tag_is_valid(tag.partition("@")[0]) else None
    if not code or not exists(code):
        return None
    # `src` is a dialect of Sardinian, and `uzn_Latn` can only be a tag.
    is_plain = len(written) == 2 or written in (code, langcodes.Language.get(code).to_alpha3())
    return code if is_plain or match["script"] else None


class Layouts:
    """Places files by the user's `own` layouts, and then by the usual ones.

    Args:
        source_lang: The language that is translated from.
        repository: No folder above it names a language.
        own: The user's layouts.
        folder: Where their paths start.
    """

    def __init__(
        self, source_lang: str, repository: Path | None, own: Sequence[Layout] = (), folder: Path | None = None
    ) -> None:
        self.source_lang, self._repository, self._own, self._folder = source_lang, repository, own, folder or Path.cwd()
        region = langcodes.Language.get(source_lang).maximize().territory
        regions = [region, "GB"] if source_lang == "en" else [region]
        tags = [source_lang, *(f"{source_lang}{sign}{each}" for each in regions for sign in "-_")]
        self._source_tags = list(dict.fromkeys([*tags, *map(str.lower, tags), source_lang.upper()]))

    def place(self, path: Path) -> Translation | None:
        """The file at this absolute `path`, if that names a language. A source has `source_lang`."""
        if found := self.place_by_own(path) or self._in_android(path):
            return found
        if path.suffix.lower() == ".pot":
            return Translation(path, self.source_lang)
        folders, names = list(self._in_folders(path)), list(_in_name(path))
        spots = [*folders, *names]
        # `locales/kk/id.json` is Kazakh, since it has a source as such; `locales/en/id.json` is that source.
        for spot in (spot for spot in spots if spot.lang != self.source_lang):
            if source := self._source(path, spot, self._source_tags):
                return self._translation(path, spot, source)
        if not spots:
            return None
        spot = next((spot for spot in spots if spot.is_usual), (names or folders)[0])
        source = self._source(path, spot, _NAMES_OF_A_SOURCE if spot.folder else ("", *_NAMES_OF_A_SOURCE))
        is_doubtful = not (spot.is_usual or path.suffix.lower() in _OF_TRANSLATORS)
        return self._translation(path, spot, source, is_doubtful)

    def place_by_own(self, path: Path) -> Translation | None:
        """As `place`, by the user's layouts alone."""
        name = path.relative_to(self._folder).as_posix() if path.is_relative_to(self._folder) else path.as_posix()
        for layout in self._own:
            match = layout.pattern.fullmatch(name)
            if match and (lang := tag_language(match.groupdict().get("lang") or layout.lang or "")):
                source = Path(os.path.normpath(self._folder / layout.source_of(match)))
                return Translation(path, lang, source if source != path else None)
        return None

    def _in_android(self, path: Path) -> Translation | None:
        if path.suffix.lower() != ".xml" or not (match := _VALUES.fullmatch(path.parent.name)):
            return None
        tag = regex.sub(r"\+|-r", "-", match["tag"] or "")
        if not (lang := tag_language(tag)):
            return Translation(path, self.source_lang)
        default = path.parent.with_name("values")
        own_default = default.with_name(f"values{match['before']}{match['after']}")
        sources = dict.fromkeys(file for folder in (own_default, default) for file in _resource_files(folder))
        # What `values-uz-night` or `values-uz-rUZ` lacks, the app takes from `values-uz`.
        is_variant = own_default != default or _is_regional(tag)
        folders = [path.parent, *([default.with_name(f"values-{tag.partition('-')[0]}")] if is_variant else [])]
        source = next((file for file in sources if file.name == path.name), None)
        return Translation(
            path,
            lang,
            source,
            [file for file in sources if file != source],
            [file for folder in dict.fromkeys(folders) for file in _resource_files(folder) if file != path],
            None if own_default != default else (path.parent, default),
        )

    def _in_folders(self, path: Path) -> Iterator[_Spot]:
        for folder in path.parents:
            if folder == self._repository:
                return
            if lang := tag_language(tag := folder.name.removesuffix(".lproj")):
                yield _Spot(tag, lang, _retagging(path, folder, tag), folder, _is_for_locales(folder.parent))

    def _source(self, path: Path, spot: _Spot, tags: Sequence[str]) -> Path | None:
        if path.suffix.lower() == ".po":
            return _template(path, spot)
        return next((source for tag in tags if (source := spot.with_tag(tag)).is_file()), None)

    def _translation(self, path: Path, spot: _Spot, source: Path | None, is_doubtful: bool = False) -> Translation:
        general = spot.with_tag(regex.split("[-_]", spot.tag)[0])
        fallbacks = [general] if _is_regional(spot.tag) else []
        folders = None
        # Files that have the tag in their names too do not mirror their sources.
        if spot.folder and source and source.name == path.name:
            folders = spot.folder, source.parents[len(path.relative_to(spot.folder).parts) - 1]
        return Translation(path, spot.lang, source, (), fallbacks, folders, is_doubtful)


def _in_name(path: Path) -> Iterator[_Spot]:
    """`kk.json`, `app_kk_KZ.arb`, `README.kk.md` and `kk.common.json`, the longest tag first."""
    stem = path.stem
    spans = [(match.end(), len(stem)) for match in regex.finditer(r"^|[._-]", stem)]
    for start, end in [*spans, *([(0, stem.index("."))] if "." in stem else [])]:
        if lang := tag_language(tag := stem[start:end]):

            def with_tag(other: str, before: str = stem[:start], after: str = stem[end:]) -> Path:
                return path.parent / ((before + other + after if other else before[:-1] + after[1:]) + path.suffix)

            is_apart = stem[:start][-1:] in ("", ".")
            yield _Spot(tag, lang, with_tag, None, is_apart and _is_for_locales(path.parent))


def _retagging(path: Path, folder: Path, tag: str) -> Callable[[str], Path]:
    """The tag of a folder may come again below it: `kk/app_kk.arb`."""
    rest = path.relative_to(folder.parent).as_posix()
    again = regex.compile(rf"(?<![^/._-]){regex.escape(tag)}(?![^/._-])")

    def with_tag(other: str) -> Path:
        mirrored = folder.parent / again.sub(other, rest, count=1)
        return mirrored if mirrored.is_file() else folder.parent / again.sub(other, rest)

    return with_tag


def _template(path: Path, spot: _Spot) -> Path | None:
    """`messages.pot` for `kk/LC_MESSAGES/messages.po` and `messages.kk.po`, and the only one beside `kk.po`."""
    if spot.folder:
        top, name = spot.folder.parent, f"{path.stem}.pot"
        found = [top / name, top / "templates" / name, top / "templates" / "LC_MESSAGES" / name]
    elif path.stem != spot.tag:
        found = [spot.with_tag("").with_suffix(".pot")]
    elif len(found := list(path.parent.glob("[!.]*.pot"))) > 1:
        return None
    return next(filter(Path.is_file, found), None)


def _resource_files(folder: Path) -> list[Path]:
    return sorted(file for file in folder.glob("[!.]*.xml") if not file.name.startswith("donottranslate"))


def _is_for_locales(folder: Path) -> bool:
    return bool(_LOCALES.fullmatch(folder.name))


def _is_regional(tag: str) -> bool:
    """A variant in another script is a translation of its own, and nothing may show through it."""
    match = _TAG.fullmatch(tag)
    return bool(match and match["region"] and not match["script"] and not match["modifier"])
