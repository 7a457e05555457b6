"""From the source: translate, and then post-edit."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from tuzet.chain import BATCH, PostEditor
from tuzet.text.identify import other_language
from tuzet.text.results import Flag, Result
from tuzet.translation import Translator


def translate(lines: Iterable[str], translator: Translator, editor: PostEditor | None = None) -> Iterator[Result]:
    """A result for each line, whose `mt` is the translator's own output. A line that it fails on stays as it is."""
    lines = iter(lines)
    for source in iter(lambda: list(islice(lines, None if editor and editor.document else BATCH)), []):
        translations = translator.translations(source)
        mt = [line if text is None else text for line, (text, _) in zip(source, translations, strict=True)]
        results = editor.edit(mt, source) if editor else [Result(text, text) for text in mt]
        for line, (text, flags), result in zip(source, translations, results, strict=True):
            result = Result(line, line) if text is None else result
            yield replace(result, flags=[*_source_flags(line, translator.source_lang), *flags, *result.flags])


def _source_flags(line: str, source_lang: str) -> list[Flag]:
    other = other_language(line, source_lang)
    return [Flag("source-language", "warning", f"the source looks like {other}, not {source_lang}")] if other else []
