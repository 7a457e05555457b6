"""From the source: translate, and then post-edit.

file = open_source("manual.docx", "kk")
file.write(file.translate(load_translator("runs/en-kk", "en", "kk"), PostEditor("kk")), "kk.docx")
"""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice, repeat

from tuzet.chain.editor import BATCH, PostEditor
from tuzet.documents.document import Request, choose_format, make_request, read_document
from tuzet.documents.frames import Frame
from tuzet.documents.passages import Outcome, Splice
from tuzet.documents.review import Edited
from tuzet.errors import InputError
from tuzet.io.files import StrPath, TextFile, write_whole
from tuzet.languages.identification import detect_language, other_language
from tuzet.languages.pack import load_pack
from tuzet.reasons import Reason
from tuzet.text.codes import language_code, language_tag, named_script, script_in_path
from tuzet.text.results import Flag, Result
from tuzet.text.segment import NO_CONTEXT, Context
from tuzet.translation import Translator
from tuzet.translation.accelerators import read_label, with_accelerator
from tuzet.translation.base import PIECEMEAL

log = logging.getLogger(__name__)

NO_NOTES = "--notes is for XLIFF and PO files"
NO_ROOM = Flag("layout", "error", Reason("translation-does-not-fit"))


def translate(
    lines: Iterable[str],
    translator: Translator,
    editor: PostEditor | None = None,
    contexts: Iterable[Context] = repeat(NO_CONTEXT),
) -> Iterator[Result]:
    """A result for each line, whose `mt` is the translator's own output. A line that it fails on stays as it is.

    Args:
        lines: The source texts.
        translator: Translates them.
        editor: Post-edits the translations. Without one they are left as they are.
        contexts: What a file says of each line.
    """
    lines, contexts = iter(lines), iter(contexts)
    size = None if editor and editor.document else BATCH
    editor = editor.without_draft() if editor and translator.follows_memory else editor
    while source := list(islice(lines, size)):
        known = list(islice(contexts, len(source)))
        labels = list(map(read_label, source))
        translations = translator.translations([label.text for label in labels], known)
        mt = [text or "" for text, _ in translations]
        # A memory has a label with its accelerator, and a glossary has its words without.
        shown = [
            line if label.mark and editor and editor.remembers(line) else label.text
            for line, label in zip(source, labels, strict=True)
        ]
        # A line without a translation must not reach a language model as one that is to be translated.
        sources = [None if text is None else line for line, (text, _) in zip(shown, translations, strict=True)]
        results = editor.stream(mt, sources, contexts=known) if editor else [Result(text, text) for text in mt]
        for line, label, (text, flags), result in zip(source, labels, translations, results, strict=True):
            result = Result(line, line) if text is None else with_accelerator(result, label)
            # The checks may find again what the translator has flagged.
            own = [flag for flag in flags if flag.reason not in {other.reason for other in result.flags}]
            yield replace(result, flags=[*_source_flags(line, translator.source_lang), *own, *result.flags])


def _in_script(editor: PostEditor | None, lang: str, script: str | None) -> PostEditor | None:
    """`editor`, made to write in the alphabet `script`. In the place of none, a chain that does only that."""
    if not script:
        return editor
    return editor.in_script(script) if editor else PostEditor(lang, neural=False, script=script).only("script")


def alphabet_for(lang: str, script: str | None) -> str | None:
    """The pack's name for the ISO 15924 `script`."""
    pack = load_pack(lang) if script else None
    found = next((name for name, each in pack.alphabets.items() if each.script == script), None) if pack else None
    if not found and language_tag(lang, script) != lang:
        log.warning("tuzet cannot change the script of %s, so the translation is in the translator's own", lang)
    return found


def has_failed(source: str, result: Result) -> bool:
    """Whether the `result` of `translate` is only its `source`, for want of a translation."""
    return result.text == source and any(flag.severity == "error" for flag in result.flags)


def _source_flags(line: str, source_lang: str) -> list[Flag]:
    other = other_language(line, source_lang)
    if not other:
        return []
    return [Flag("source-language", "warning", Reason("source-other-language", found=other, expected=source_lang))]


def open_source(
    path: StrPath,
    lang: str,
    *,
    source_lang: str | None = None,
    column: str | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    format: str | None = None,
) -> "SourceLines | SourceDocument":
    """A file to translate into `lang`, in any format that can be edited. The options are those of `open_file`.

    The translation is in the script that `lang` or the file names, as `uz-Cyrl` and `uz@cyrillic` do.
    """
    request = make_request(
        detect_language,
        lang=lang,
        source_lang=source_lang,
        column=column,
        columns=columns,
        encoding=encoding,
        format=format,
    )
    request = request._replace(script=named_script(lang) or script_in_path(path, language_code(lang)))
    return SourceDocument(path, request) if choose_format(path, request) else SourceLines(path, request)


class SourceLines:
    """Plain text to translate, line for line. Its methods are those of `SourceDocument`."""

    binary = is_document = takes_notes = False
    source_lang = None

    def __init__(self, path: StrPath, request: Request) -> None:
        self.texts = TextFile(path, request.encoding)
        self.name, self.script = self.texts.name, alphabet_for(request.lang or "", request.script)

    def translate(self, translator: Translator, editor: PostEditor | None = None) -> Iterator[Edited]:
        editor = _in_script(editor, translator.lang, self.script)
        results = zip(self.texts, translate(self.texts, translator, editor), strict=True)
        return (Edited(f"line {number}", *pair) for number, pair in enumerate(results, 1))

    def write(self, translated: Iterable[Edited], path: StrPath, notes: bool = False, report_lang: str = "en") -> None:
        if notes:
            raise InputError(NO_NOTES)
        self.texts.write_like((segment.result.text for segment in translated), path)


class SourceDocument:
    """A document to translate.

    Attributes:
        name: Its path.
        texts: The segments that lack a translation, with `<x1/>` where their formatting changes.
        source_lang: Their language, if the file names it.
        script: The alphabet to translate into, as `--script` names it, if the file or the caller named one.
        binary: Whether the file is not text.
        takes_notes: Whether flags can be written into it.
    """

    is_document = True

    def __init__(self, path: StrPath, request: Request) -> None:
        self._document = document = read_document(path, request, to_translate=True)
        self._frames = [Frame(passage) for passage in document.passages if passage.text.strip()]
        self.texts = [frame.text for frame in self._frames]
        self.name, self.binary, self.source_lang = str(path), document.binary, document.source_lang
        self.takes_notes = document.annotate is not None
        if len({request.script, document.script} - {None}) > 1:
            raise InputError(f"{path}: its translations are in the script {document.script}, not {request.script}")
        self.script = alphabet_for(request.lang or "", request.script or document.script)

    def translate(self, translator: Translator, editor: PostEditor | None = None) -> Iterator[Edited]:
        """The result of `translator`, and then of `editor`, for each segment. Nothing is written."""
        editor = _in_script(editor, translator.lang, self.script)
        contexts = (frame.passage.context for frame in self._frames)
        for frame, result in zip(self._frames, translate(self.texts, translator, editor, contexts), strict=True):
            if frame.marks and frame.splices(result.text) is None:
                parts = zip(translate(frame.parts, translator, editor), [*frame.marks, ""], strict=True)
                result = Result.join(each for part, mark in parts for each in (part, Result(mark, mark)))
                result.flags.append(PIECEMEAL)
            if frame.splices(result.text) is None:
                result = Result(frame.text, frame.text, flags=[NO_ROOM])
            yield Edited(frame.passage.place, frame.text, result)

    def write(self, translated: Iterable[Edited], path: StrPath, notes: bool = False, report_lang: str = "en") -> None:
        """Write the file to `path` with what `translate` gave. With `notes`, it gets the flags, in `report_lang`."""
        results = list(zip(self._frames, (segment.result for segment in translated), strict=True))
        changes: dict[str, list[Splice]] = defaultdict(list, {"": [*self._document.relabel]})
        if notes:
            if not self._document.annotate:
                raise InputError(NO_NOTES)
            outcomes = [Outcome(frame.passage, True, each.flags) for frame, each in results]
            changes[""] += self._document.annotate(outcomes, report_lang)
        for frame, result in results:
            if not has_failed(frame.text, result):
                changes[frame.passage.part] += frame.splices(result.text) or []
        # The forms of a plural all ask for the one mark on their entry.
        data = self._document.render({part: list(dict.fromkeys(each)) for part, each in changes.items() if each})
        with write_whole(path, as_private_as=[self.name]) as stream:
            stream.buffer.write(data)
