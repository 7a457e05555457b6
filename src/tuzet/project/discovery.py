"""From the paths, folders and globs of a command to the translations that they mean."""

import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatch
from itertools import takewhile
from pathlib import Path

from tuzet.documents import FORMATS
from tuzet.errors import InputError
from tuzet.project.layouts import DEFAULT_SOURCE_LANG, Layouts, Translation, tag_language
from tuzet.project.settings import Project, absolute, is_within, shown

log = logging.getLogger(__name__)

KEYED = (*FORMATS["json"].suffixes, *FORMATS["android"].suffixes)
# They hold their source and may name their language, wherever they stand.
CATALOGUES = (".po", *FORMATS["xliff"].suffixes)
# Tables and translation memories are mostly data, and are checked only where they are asked for.
_SEARCHED = (
    *KEYED,
    *CATALOGUES,
    *(suffix for name in ("markdown", "html", "srt", "vtt", "docx") for suffix in FORMATS[name].suffixes),
    ".txt",
)
_UNSUPPORTED = (".yml", ".yaml", ".properties", ".strings", ".stringsdict", ".ftl", ".resx", ".php", ".js", ".ts")
# One such file has all the languages of an app.
_STRING_CATALOG = ".xcstrings"


def is_glob(name: str) -> bool:
    """`app/[locale]` is none, if a folder has that name."""
    return any(sign in name for sign in "*?[") and not os.path.lexists(name)


def is_one_file(names: Sequence[str]) -> bool:
    """Whether `names` are one file, or standard input."""
    return len(names) == 1 and not is_glob(names[0]) and not Path(names[0]).is_dir()


def common_folder(names: Iterable[str]) -> Path:
    """The deepest folder that has all of `names`."""
    starts = [_start(name) if is_glob(name) else absolute(name) for name in names]
    return _common([start if start.is_dir() else start.parent for start in starts])


class Discovery:
    """Finds the translations of a `project`.

    Args:
        project: Has the settings, with those of the command line.
        lang: The language of the files that the user names, unless their paths give another.
    """

    def __init__(self, project: Project, lang: str | None = None) -> None:
        self._project, self._lang, settings = project, lang, project.settings
        self._source_lang = settings.source_lang or DEFAULT_SOURCE_LANG
        self._layouts = Layouts(self._source_lang, project.repository, settings.layouts, project.folder)
        self._unsupported: list[Path] = []
        self._bounds = {folder for folder in (project.repository, project.folder) if folder}

    def one(self, name: str) -> Translation:
        """The only file of a command, which is checked whatever its path says."""
        found = None if name == "-" else self._layouts.place(absolute(name))
        if not found or self._lang not in (None, found.lang) or found.lang == self._source_lang:
            return Translation(absolute(name), self._lang, is_named=True)
        return self._bounded(replace(found, is_doubtful=found.is_doubtful and not self._lang, is_named=True))

    def all(self, names: Sequence[str]) -> list[Translation]:
        """The translations among these files, folders and globs, by language and then by path."""
        found: dict[Path, Translation] = {}
        for name in names:
            if name == "-":
                raise InputError("standard input cannot be checked together with files")
            if not is_glob(name) and not Path(name).exists():
                raise InputError(f"{name}: no such file or folder")
            self._bounds.add(common_folder([name]))
            for each in self._matching(name) if is_glob(name) else self._at(absolute(name)):
                if each.is_named or each.path not in found:
                    found[each.path] = each
        if self._unsupported:
            first, count = shown(min(self._unsupported)), len(set(self._unsupported))
            log.warning(
                "not checked, as the format is not supported: %s%s", first, f" and {count - 1} more" * (count > 1)
            )
        return sorted(map(self._bounded, found.values()), key=lambda each: (each.lang or "", each.path.parts))

    def affected_by(self, names: Sequence[str]) -> list[Translation]:
        """Those translations of the whole project that a change of these files bears on."""
        changed, found = set(map(absolute, names)), self.all([str(self._project.folder or self._project.root)])
        if changed.intersection(map(absolute, self._project.files)):
            return found
        return [each for each in found if changed & {each.path, each.source, *each.other_sources, *each.fallbacks}]

    def mirroring(self, name: str, source: str) -> list[Translation]:
        """The translations in the folder `name`, whose sources have the same names in the folder `source`."""
        if not (lang := self._lang or tag_language(absolute(name).name)):
            raise InputError(f"--lang is required, since {name} does not name its language")
        folders = absolute(name), absolute(source)
        self._bounds.update(folders)
        files = (path for path in self._files_in(folders[0]) if path.suffix.lower() in _SEARCHED)
        found = [Translation(path, lang, _mirrored(path, *folders), folders=folders) for path in files]
        return sorted(map(self._bounded, [*found, *self._absent(found, folders[0])]), key=lambda each: each.path.parts)

    def _at(self, path: Path) -> list[Translation]:
        if not path.is_dir():
            return list(self._named(path))
        found = [each for file in self._files_in(path) for each in self._met(file)]
        return [*found, *self._absent(found, path)]

    def _matching(self, pattern: str) -> list[Translation]:
        """As a shell expands it, but that what is ignored or vendored stays out."""
        from tuzet.project.tree import Patterns, files_in

        top = _start(pattern)
        parts = absolute(pattern).relative_to(top).parts
        matching, fixed = Patterns.of(top, ["/" + "/".join(parts)]), list(takewhile("**".__ne__, parts))

        def may_enter(folder: Path) -> bool:
            return all(map(fnmatch, folder.relative_to(top).parts, fixed))

        if not (files := list(filter(matching.match, files_in(top, self._project, may_enter) if top.is_dir() else ()))):
            raise InputError(f"{pattern}: no file matches")
        found: list[Translation] = []
        for path in (path for path in files if not path.is_symlink() or self._is_inside(path)):
            is_named = fnmatch(path.name, parts[-1]) and not matching.match(path.parent, True) and parts[-1] != "**"
            found += self._named(path) if is_named else self._met(path)
        return found

    def _named(self, path: Path) -> Iterator[Translation]:
        found = self._layouts.place(path)
        if found and found.lang == self._lang:
            yield replace(found, is_doubtful=False, is_named=True)
        elif not found or (found.is_doubtful and self._lang and found.lang != self._source_lang):
            yield Translation(path, self._lang, is_named=True)
        elif self._is_wanted(found):
            yield replace(found, is_named=True)

    def _met(self, path: Path) -> Iterator[Translation]:
        """The file as a translation, if it is one. Nobody asked for it by its name."""
        suffix = path.suffix.lower()
        found = self._layouts.place(path) if suffix in (*_SEARCHED, *_UNSUPPORTED) else None
        if own := self._layouts.place_by_own(path):
            yield from filter(self._is_wanted, [own])
        elif suffix == _STRING_CATALOG:
            self._unsupported.append(path)
        elif suffix in _UNSUPPORTED:
            # `messages_uz.properties` beside `messages.properties` is a translation, and `app.es.js` is none.
            is_sure = found and (not found.is_doubtful or (found.source and suffix in (".properties", ".resx")))
            self._unsupported += [path] if found and is_sure and self._is_wanted(found) else []
        elif found:
            yield from filter(self._is_wanted, [found])
        elif suffix in (*CATALOGUES, ".arb"):
            yield Translation(path)

    def _absent(self, found: Sequence[Translation], top: Path) -> Iterator[Translation]:
        """The files of app strings that a source's folder has, and the folder of a language in `top` lacks."""
        mirrors = {
            each.folders: each
            for each in found
            if each.folders and each.path.suffix.lower() in KEYED and not each.is_doubtful
        }
        for (folder, sources), example in mirrors.items():
            is_searched = folder.is_relative_to(top) and sources.is_dir() and self._is_inside(sources, folder.parent)
            for source in self._files_in(sources) if is_searched else ():
                path = _mirrored(source, sources, folder)
                is_lacking = source.suffix == example.path.suffix and not os.path.lexists(path)
                if is_lacking and not source.name.startswith("donottranslate"):
                    placed = self._layouts.place(path)
                    yield Translation(path, example.lang, source, (), placed.fallbacks if placed else ())

    def _files_in(self, folder: Path) -> Iterator[Path]:
        from tuzet.project.tree import files_in

        return (path for path in files_in(folder, self._project) if not path.is_symlink() or self._is_inside(path))

    def _is_wanted(self, found: Translation) -> bool:
        languages = self._project.settings.languages
        return found.lang in languages if languages else found.lang != self._source_lang

    def _bounded(self, found: Translation) -> Translation:
        """Without the files that are not there, or to which a link or a layout leads out of the project."""
        is_own = self._layouts.place_by_own(found.path) is not None

        def may_read(path: Path) -> bool:
            if is_own:
                return path.is_relative_to(self._project.root) and is_within(path, self._project.root)
            return self._is_inside(path, _common([path.parent, found.path.parent]))

        def kept(paths: Iterable[Path | None]) -> list[Path]:
            return [path for path in paths if path and may_read(path) and path.is_file()]

        source = next(iter(kept([found.source])), None)
        return replace(found, source=source, other_sources=kept(found.other_sources), fallbacks=kept(found.fallbacks))

    def _is_inside(self, path: Path, *folders: Path) -> bool:
        """A flag quotes its text, so a link must not bring one of the machine's other files into a CI log."""
        return any(is_within(path, folder) for folder in (*self._bounds, *folders))


def _start(pattern: str) -> Path:
    """The folder before the first wildcard."""
    path = absolute(pattern)
    return next(folder for folder in path.parents if not is_glob(str(folder)))


def _common(folders: Sequence[Path]) -> Path:
    """On Windows, two drives have no folder in common."""
    tops = (top for top in (folders[0], *folders[0].parents) if all(each.is_relative_to(top) for each in folders))
    return next(tops, Path.cwd())


def _mirrored(path: Path, folder: Path, other: Path) -> Path:
    return other / path.relative_to(folder)
