"""Checks translations, each against its source, with one editor for all the files of a language."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import chain, groupby, islice
from pathlib import Path
from typing import Any

import regex

from tuzet.chain import PostEditor
from tuzet.chain.assembly import NAMES
from tuzet.chain.workers import DeadWorker, Workers
from tuzet.checks.language import WrongScript
from tuzet.documents import FORMATS
from tuzet.documents.document import Document, Request, StoredText, document_format, read_document
from tuzet.documents.keyed import give_sources
from tuzet.editing import Edited, File, open_file
from tuzet.errors import InputError, unknown
from tuzet.estimation.findings import ADDITION, MISTRANSLATION, OMISSION
from tuzet.estimation.ranking import REVISION
from tuzet.io.files import StrPath
from tuzet.languages.identification import detect_language
from tuzet.learning.opened import OpenMemory
from tuzet.project import keys
from tuzet.project.baseline import MISSING_FILE
from tuzet.project.findings import Checked, Finding
from tuzet.project.layouts import DEFAULT_SOURCE_LANG, Translation
from tuzet.project.positions import Positions, Region, region_of_place
from tuzet.project.settings import ProjectSettings, shown
from tuzet.reasons import Reason
from tuzet.text.codes import script_in_path
from tuzet.text.results import Flag

log = logging.getLogger(__name__)

NO_SOURCE = "no-source"
KINDS = NAMES | {NO_SOURCE, MISSING_FILE, keys.MISSING, keys.SURPLUS, OMISSION, MISTRANSLATION, ADDITION, REVISION}
KINDS |= {"abbreviation", "layout"}
"""The names that the kind of a warning can have."""
# An editor may hold a model, and files come by language.
EDITORS_KEPT = 4
# The language of a doubtful file is told from so many of its segments.
SAMPLE = 200
# A file with more than this many times a worker's share of the whole is shared among them all.
LARGE_SHARE = 1.5
# Syntax, keys and letters of two bytes make a file larger than the work of checking it.
BYTES_PER_WORK = 1.5

_KEYED = (FORMATS["json"], FORMATS["android"])
_CATALOGUES = (FORMATS["po"], FORMATS["xliff"])
_MEMORY = regex.compile(r'\{\s*"lang":\s*"\w+",\s*"version":\s*\d+,')


class UnusableSettings(InputError):
    """No editor can be made. That is no fault of one file, and ends the whole check."""


@dataclass
class Opened:
    """A translation that has been read.

    Attributes:
        translation: What is known of it, with the source that it really has.
        file: With its segments' sources.
        source: Its source, for app strings.
    """

    translation: Translation
    file: File
    source: Document | None = None


@dataclass
class Checker:
    """Checks files by a project's `settings`. It can be sent to a worker, which makes its own editors.

    Attributes:
        settings: With those of the command line.
        reading: Options of `open_file`, for every file.
        editing: Options of `PostEditor`, which come before the settings.
    """

    settings: ProjectSettings
    reading: Mapping[str, Any] = field(default_factory=dict)
    editing: Mapping[str, Any] = field(default_factory=dict)
    _editors: dict[tuple[object, ...], PostEditor] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # A check would pass that was meant to fail.
        if misspelt := set(self.settings.error) - KINDS:
            raise unknown("kind of flag", min(misspelt), KINDS)

    def __reduce__(self) -> tuple[type["Checker"], tuple[object, ...]]:
        return type(self), (self.settings, self.reading, self.editing)

    def check_all(self, translations: Sequence[Translation], workers: Workers) -> Iterator[Checked]:
        """Those that prove to be translations, in order. One that cannot be read does not stop the others."""
        if self._has_model:
            workers = Workers(1)
        sizes = {each.path: each.path.stat().st_size if each.path.is_file() else 0 for each in translations}
        workers.expect(int(sum(sizes.values()) / BYTES_PER_WORK))
        large, check = LARGE_SHARE * sum(sizes.values()) / workers.count, self._check
        for is_large, group in groupby(translations, lambda each: sizes[each.path] > large):
            files = list(group)
            yield from filter(None, (check(each, workers) for each in files) if is_large else workers.map(check, files))

    def open(self, translation: Translation, name: StrPath | None = None, source: StrPath | None = None) -> Opened:
        """Read a translation, which the user may have given a `name` and a `source`."""
        name = name or shown(translation.path)
        found = document_format(name, self.reading.get("format"))
        # A file that can name its language knows best.
        can_name = found in _CATALOGUES or translation.path.suffix.lower() == ".arb"
        options = {"source_lang": self.settings.source_lang, **self.reading}
        options.setdefault("lang", None if can_name or translation.is_doubtful else translation.lang)
        file = open_file(name, source=source or None, **options)
        if translation.is_doubtful and not (translation.is_named and file.lang):
            if not _is_in((segment.text for segment in file), translation.lang):
                raise InputError(f"--lang is required, since {name} does not name its language")
            file.lang = options["lang"] = translation.lang
        file.lang = file.lang or translation.lang
        has_own_source = found in (FORMATS["xliff"], FORMATS["tmx"]) or "src" in file.columns
        if source or has_own_source or (file.lang != translation.lang and not can_name):
            translation = Translation(translation.path, file.lang, Path(source) if source else None)
        if file.parsed and found in _KEYED:
            return self._with_keyed_source(Opened(translation, file), is_joined=bool(source))
        if translation.source and not source and found != FORMATS["po"]:
            return self._with_paired_source(Opened(translation, file), name, options)
        return Opened(translation, file)

    def editor(self, file: File) -> PostEditor:
        """The editor for the languages of `file`."""
        key = file.lang, file.source_lang, file.is_document
        if key not in self._editors:
            self._editors = dict(list(self._editors.items())[1 - EDITORS_KEPT :])
            try:
                options = {
                    "neural": False,
                    "memory": self.editing.get("memory") or self._memories.get(file.lang or ""),
                    "glossary": self.settings.glossary.get(file.lang or ""),
                    "style": self.settings.style,
                    "source_lang": file.source_lang or self.settings.source_lang,
                }
                self._editors[key] = file.editor(**options | dict(self.editing))
            except InputError as error:
                raise UnusableSettings(str(error)) from error
        return self._editors[key]

    def segments(self, file: File, workers: Workers | None = None) -> Iterator[Edited]:
        """Each segment of `file`, with the flags that the settings leave."""
        editor = self.editor(file)
        # Without a pack, a language is expected in its usual script, which `sr-Latn` is not in.
        moot = () if editor.pack or not script_in_path(file.name, editor.lang) else (WrongScript.rule,)
        return (
            each._replace(result=replace(each.result, flags=list(self._judged(each.result.flags, moot))))
            for each in file.inspect(editor, workers)
        )

    def findings(self, opened: Opened, segments: Iterable[Edited]) -> Iterator[Finding]:
        """The flags of all the `segments` of a file, and then those of its keys."""
        parsed = opened.file.parsed
        positions = Positions(parsed.text) if parsed and parsed.text is not None else None
        for index, (place, source, result) in enumerate(segments):
            passage = opened.file.passage(index)
            for flag in result.flags:
                region = positions.region(passage, flag.span) if positions and passage else region_of_place(place)
                if region and flag.span and not passage:
                    region = Region(region.line, flag.span[0] + 1, region.line, flag.span[1] + 1)
                key = passage and passage.key
                anchor = "" if key else f"{passage.context.name if passage else ''} {source or result.mt}"
                yield Finding(flag, place, region, key or "", anchor)
        yield from self.gaps(opened)

    def gaps(self, opened: Opened) -> Iterator[Finding]:
        """The keys that a file lacks, or has in surplus."""
        return self._judged_findings(self._gaps(opened))

    def lack_of_source(self, opened: Opened) -> list[Finding]:
        """A finding if the file has text, and nothing to compare it with."""
        file = opened.file
        if opened.source is not None or any(each.source for each in file) or not any(each.text for each in file):
            return []
        return list(self._judged_findings([Finding(Flag(NO_SOURCE, "warning", Reason("no-source-file")))]))

    @cached_property
    def _memories(self) -> dict[str, OpenMemory]:
        memories: dict[str, OpenMemory] = {}
        for path in self.settings.memory:
            opened = OpenMemory.load(path)
            if memories.setdefault(lang := opened.memory.lang, opened) is not opened:
                raise InputError(f"{path} is a second memory for {lang}; `tuzet learn` can make one of the two")
        return memories

    def _check(self, translation: Translation, workers: Workers | None = None) -> Checked | None:
        checked, opened = Checked(translation.path, str(shown(translation.path))), None
        try:
            if not translation.path.exists():
                return self._absent(translation)
            if translation.path.suffix.lower() == ".json" and _MEMORY.match(_head(translation.path)):
                _say_left_alone(translation, "it is a memory")
                return None
            with _without_remarks():
                opened = self.open(translation)
            if not self._is_wanted(opened.file, translation):
                return None
            found = [*self.lack_of_source(opened), *self.findings(opened, self.segments(opened.file, workers))]
            return replace(checked, size=len(opened.file), findings=found)
        except (UnusableSettings, DeadWorker):
            raise
        except InputError as error:
            # A model that fails on one file would fail on the next.
            if opened and self._has_model:
                raise
            if opened or not (translation.is_doubtful or _is_other_data(translation.path)):
                return replace(checked, failure=str(error))
            _say_left_alone(translation, "it does not seem to be a translation")
            return None

    @property
    def _has_model(self) -> bool:
        return any(self.editing.get(name) for name in ("model", "meaning", "estimator"))

    def _is_wanted(self, file: File, translation: Translation) -> bool:
        if not file.lang:
            _say_left_alone(translation, "neither it nor its path names a language; give --lang")
            return False
        if self.settings.languages:
            return file.lang in self.settings.languages
        return file.lang != (file.source_lang or self.settings.source_lang or DEFAULT_SOURCE_LANG)

    def _with_keyed_source(self, opened: Opened, is_joined: bool) -> Opened:
        translation, passages = opened.translation, opened.file.parsed.passages if opened.file.parsed else []
        if is_joined:
            is_keyed = translation.source and document_format(translation.source) in _KEYED
            return replace(opened, source=self._read(translation.source) if translation.source and is_keyed else None)
        if paths := [*translation.other_sources, *filter(None, [translation.source])]:
            sources = list(map(self._read, paths))
            # Where a key is the source's text, the source's file may lack it or leave it empty.
            strings = chain(((each.key, each.source) for each in passages), *map(_strings, sources))
            give_sources(passages, {key: text for key, text in strings if text})
            opened.file.inputs += paths
            opened.source = sources[-1] if translation.source else Document([], sources[0].render)
        return opened

    def _with_paired_source(self, opened: Opened, name: StrPath, options: Mapping[str, Any]) -> Opened:
        """Running text is paired by position, and a file that only has the right name may not fit."""
        editor, source = self.editor(opened.file), opened.translation.source or Path()
        try:
            paired = open_file(name, source=shown(source), **options)
            # `news.txt` may be an earlier draft of `news.kk.txt`.
            is_beside = source.parent == opened.translation.path.parent
            if is_beside and _is_in((segment.source or "" for segment in paired), paired.lang):
                raise InputError(f"{paired.inputs[-1]} is in the same language")
            paired.check_source(editor)
        except InputError as error:
            log.warning("%s is checked without a source: %s", name, error)
            return Opened(replace(opened.translation, source=None), opened.file)
        return replace(opened, file=paired)

    def _gaps(self, opened: Opened) -> Iterator[Finding]:
        translation, parsed, lang = opened.translation, opened.file.parsed, opened.file.lang or ""
        if not parsed or parsed.text is None:
            return
        name, found = Path(opened.file.name), document_format(translation.path, self.reading.get("format"))
        if opened.source is not None:
            yield from keys.missing_keys(parsed, opened.source, lang, list(map(self._read, translation.fallbacks)))
            yield from keys.surplus_keys(parsed, [*map(self._read, translation.other_sources), opened.source], lang)
        elif found == FORMATS["po"]:
            template = translation.source and StoredText(shown(translation.source), self.reading.get("encoding"))
            yield from keys.gaps_in_po(parsed.text, name, template.whole if template else None)
        elif found == FORMATS["xliff"]:
            yield from keys.gaps_in_xliff(parsed.text, name, lang)

    def _absent(self, translation: Translation) -> Checked | None:
        """A file that is lacking, if the app has its strings nowhere else."""
        if not translation.source or _is_other_data(translation.source):
            return None
        source, fallbacks = self._read(translation.source), list(map(self._read, translation.fallbacks))
        if not any(keys.missing_keys(Document([], source.render), source, translation.lang or "", fallbacks)):
            return None
        found = self._judged_findings([Finding(Flag(MISSING_FILE, "warning", Reason("file-missing")))])
        return Checked(translation.path, str(shown(translation.path)), findings=list(found))

    @cached_property
    def _read(self) -> Callable[[Path], Document]:
        """Reads a file of app strings. One source serves many translations."""
        request = Request(encoding=self.reading.get("encoding"))
        return lru_cache(64)(_without_remarks()(lambda path: read_document(shown(path), request)))

    def _judged(self, flags: Iterable[Flag], moot: Sequence[str] = ()) -> Iterator[Flag]:
        for flag in flags:
            if flag.kind not in self.settings.ignore and flag.kind not in moot:
                yield replace(flag, severity="error") if flag.kind in self.settings.error else flag

    def _judged_findings(self, findings: Iterable[Finding]) -> Iterator[Finding]:
        return (finding._replace(flag=flag) for finding in findings for flag in self._judged([finding.flag]))


@contextmanager
def _without_remarks() -> Iterator[None]:
    """A format says what it leaves alone in each file. Among hundreds of files, that would bury the flags."""
    formats = logging.getLogger("tuzet.documents")
    level = formats.level
    formats.setLevel(logging.WARNING)
    try:
        yield
    finally:
        formats.setLevel(level)


def _strings(document: Document) -> Iterator[tuple[str | None, str]]:
    return ((passage.key, passage.masked) for passage in document.passages)


def _is_in(texts: Iterable[str], lang: str | None) -> bool:
    return detect_language(" ".join(islice(texts, SAMPLE))) == lang


def _is_other_data(path: Path) -> bool:
    """Whether it is a JSON array, or XML that is not Android's. Such files may stand among app strings."""
    if (suffix := path.suffix.lower()) not in (".json", ".xml"):
        return False
    head = _head(path)
    return head.startswith("[") if suffix == ".json" else head.startswith("<") and "<resources" not in head


def _head(path: Path) -> str:
    try:
        return next(StoredText(path, None).chunks(), "").lstrip()
    except InputError:
        return ""


def _say_left_alone(translation: Translation, why: str) -> None:
    if translation.is_named:
        log.info("%s is left alone: %s", shown(translation.path), why)
