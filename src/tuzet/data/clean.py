"""Clean text, the target side of synthetic pairs."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import regex

from tuzet.chain import PostEditor
from tuzet.data.corpora import corpus_card, corpus_names, load_corpus
from tuzet.data.split import fingerprint
from tuzet.errors import InputError
from tuzet.io.files import TextFile
from tuzet.text.sentences import split_sentences

SOURCES = ("en", "ru")


def clean_sentences(names: Iterable[str], lang: str) -> list[str]:
    """The sentences of `clean_rows`, under the default style."""
    return [row["pe"] for row in clean_rows(names, PostEditor(lang, neural=False), set())]


def clean_rows(names: Iterable[str], editor: PostEditor, seen: set[int]) -> Iterator[dict[str, str]]:
    """The distinct sentences of corpora or text files as `pe`, with `src` where a corpus has one.

    They pass through the editor's orthography, or a model would learn to undo it. They do not pass through its
    speller, whose mistakes a model should not learn. `seen` holds the fingerprints of those given so far.
    """
    editor = editor.only("orthography")
    pack = editor.pack
    abbreviations = set(pack.tables.abbreviations) if pack else set()
    for name in names:
        for source, line in _lines(name, editor.lang):
            segment = editor.segment(line)
            if fingerprint(line) in seen or not segment.words or (pack and segment.alphabet != pack.working.name):
                continue
            editor.run([segment])
            sentences = [segment.text[start:end] for start, end in split_sentences(segment.text, abbreviations)]
            for sentence in sentences:
                if fingerprint(sentence) not in seen:
                    seen.add(fingerprint(sentence))
                    yield {"src": source if len(sentences) == 1 else "", "pe": sentence}
            seen.add(fingerprint(line))


def _lines(name: str, lang: str) -> Iterator[tuple[str, str]]:
    if name not in corpus_names():
        if not Path(name).is_file():
            raise InputError(f"{name}: neither a text file nor a corpus with a card ({', '.join(corpus_names())})")
        yield from (("", line) for line in TextFile(name))
        return
    card = corpus_card(name)
    if lang not in (card.columns or card.files):
        raise InputError(f"the corpus {name} has no {lang} text")
    skip = regex.compile(card.skip or "(?!)")
    for number, row in enumerate(load_corpus(name, [lang, *SOURCES])):
        sources = [row[source] for source in SOURCES if row.get(source)] or [""]
        if row[lang] and not skip.search(row[lang]):
            yield sources[number % len(sources)], row[lang]
