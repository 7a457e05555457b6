"""Text that is left in the source language, wholly or in part."""

import gzip
import math
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

import regex

from tuzet.checks.base import Check, Line
from tuzet.languages.identification import UNDETERMINED, common_words
from tuzet.languages.identification.weighing import FOREIGN_WORD, MARGIN, scale_for
from tuzet.languages.pack import Pack
from tuzet.languages.sources import source_tables
from tuzet.languages.traits import traits
from tuzet.reasons import Reason
from tuzet.rules.dictionaries.source import stems
from tuzet.text.alignment.evidence import consonants
from tuzet.text.edits import Span
from tuzet.text.protected import mask
from tuzet.text.results import Flag
from tuzet.text.segment import Segment
from tuzet.text.words import ALPHABETIC_WORD, LETTERS, QUOTATION

# A line with this many lower-case words is a sentence and not a label or a product name.
SENTENCE = 2
# So many lower-case words running are a phrase and not a term, and so many in a line are a clause.
PHRASE, CLAUSE = 3, 4
# A line is half translated if a clause is left, and is this share of its words.
HALF = 0.35
# The probability from which the bilingual lexicon's entry shows a word to be an ordinary one.
TRANSLATED = 0.2

PROSE_WORD = regex.compile(r"(?<![\w=/.-])(?:\p{Ll}{2,}+|[\p{Lo}\p{M}]{2,}+)(?![\w=/(])")
"""Not a name, nor a part of a path, an option or a call."""
_WORD = regex.compile(rf"(?<![\w=/.:'’-]){ALPHABETIC_WORD.pattern}(?:-{ALPHABETIC_WORD.pattern})*+(?![\w=/(]|:\S)")
_BRACKETS = regex.compile(r"\([^()]*+\)")
_ACCELERATOR = regex.compile(r"[_&](?=\p{L})")
_ENGLISH_ENDING = regex.compile(r"(?:i?e[sd]|s|ing)$")

Run = list[regex.Match[str]]


class Untranslated(Check):
    """A line, or a run of words, that is copied from the source or is in a source's language."""

    rule = "untranslated"

    def flags(self, segment: Segment) -> Iterator[Flag]:
        line = Line.of(segment)
        if not line.comparable or segment.source_lang == self.lang:
            return
        if line.text == line.source or is_copy(line):
            plain = [word for word in PROSE_WORD.findall(line.masked) if not self._is_own(word)]
            if plain and not (self.pack and len(line.text.split()) == 1 and self.pack.morphology.is_word(plain[0])):
                yield self.flag(Reason("text-is-source"), None, "error" if len(plain) >= SENTENCE else "warning")
            elif self.pack and _is_label(line, self.pack):
                yield self.flag(Reason("text-is-source"), None, "warning")
        elif segment.foreign not in (None, UNDETERMINED):
            return
        elif runs := copied_runs(line, self.pack):
            left = sum(not word[0][0].isupper() for run in runs for word in run)
            half = left >= CLAUSE and sum(map(len, runs)) >= HALF * len(line.chunks)
            # A list of search words rightly keeps the source's too.
            half = half and line.source not in line.text
            for run in runs:
                yield self.flag(Reason("words-are-source"), _span(run), "error" if half else "warning")
        elif self.pack and line.source in line.text and " " in line.source and _has_foreign_prose(line, self.pack):
            start = line.text.index(line.source)
            yield self.flag(Reason("source-repeated"), (start, start + len(line.source)), "warning")
        elif self.pack and not segment.foreign:
            yield from self._added_words(line, self.pack)

    def _is_own(self, word: str) -> bool:
        """A word that the two languages share, such as video."""
        if self.pack is None:
            return False
        return word not in self.pack.morphology.parser.lexicon.foreign and self.pack.morphology.is_word(word)

    def _added_words(self, line: Line, pack: Pack) -> Iterator[Flag]:
        """A phrase in English or Russian that the source lacks, such as a model's "I hope this helps"."""
        frequent = _frequent_words(pack).intersection(line.chunks)
        for run in _runs(line.masked, lambda word: _is_foreign(word, pack)) if frequent else ():
            words = [word[0] for word in run]
            shown = frequent.intersection(words)
            is_added = line.masked[slice(*_span(run))] not in line.source
            if shown and len(words) >= PHRASE and _is_phrase(words) and is_added:
                yield self.flag(Reason("words-are-foreign", found=common_words()[min(shown)][0]), _span(run), "warning")


def is_copy(line: Line) -> bool:
    """Whether the text has the words of the source and no others."""
    if abs(len(line.text) - len(line.source)) > 0.2 * len(line.source) + 4:
        return False
    first = LETTERS.search(line.masked)
    if not first or first[0].lower() not in line.source.lower():
        return False
    return LETTERS.findall(line.masked.lower()) == LETTERS.findall(line.source_masked.lower())


def copied_runs(line: Line, pack: Pack | None) -> list[Run]:
    """The phrases that the text shares with its source, outside quotes and brackets, unless its language has them."""
    shared = set(line.source_masked.split()).intersection(line.chunks)
    if not any(word.islower() and word[0].isalpha() and (not pack or _is_foreign(word, pack)) for word in shared):
        return []
    text = line.masked
    for aside in (QUOTATION, _BRACKETS):
        text = aside.sub(lambda found: "\0" * len(found[0]), text)
    source = set(_WORD.findall(line.source_masked.lower()))
    runs = list(_runs(text, lambda word: word.lower() in source))
    foreign = [[word[0] for word in run if not pack or _is_foreign(word[0], pack)] for run in runs]
    # Without a pack, a related language may share a few words running.
    phrases = [_is_phrase(words) if pack else _content(words) > CLAUSE for words in foreign]
    # Words that are left here and there add up.
    scattered = pack and sum(map(_content, foreign)) >= max(PHRASE, HALF * len(line.chunks))
    return [
        run
        for run, words, is_phrase in zip(runs, foreign, phrases, strict=True)
        if is_phrase or (_content(words) and (scattered or (any(phrases) and len(words) > 1)))
    ]


def _has_foreign_prose(line: Line, pack: Pack) -> bool:
    return any(_is_foreign(word, pack) for word in PROSE_WORD.findall(line.source_masked))


def _runs(text: str, belongs: Callable[[str], bool]) -> Iterator[Run]:
    """The words that `belongs` accepts, with nothing but a space or a comma between them."""
    run: Run = []
    for word in _WORD.finditer(text):
        if run and (not belongs(word[0]) or text[run[-1].end() : word.start()] not in (" ", ", ")):
            yield run
            run = []
        if belongs(word[0]):
            run.append(word)
    if run:
        yield run


def _span(run: Run) -> Span:
    return run[0].start(), run[-1].end()


def _content(words: list[str]) -> int:
    """How many are neither names nor function words, which a name has too: Bank of the West."""
    return sum(not word[0].isupper() and word not in _function_words() for word in words)


def _is_phrase(words: list[str]) -> bool:
    """A term is a few content words. A phrase has more of them, or a function word too."""
    has_grammar = any(word.lower() in _function_words() for word in words)
    return _content(words) >= (1 if has_grammar else PHRASE) and sum(not word[0].isupper() for word in words) > 1


@cache
def _function_words() -> frozenset[str]:
    usual = map(traits().__getitem__, source_tables())
    return frozenset(word for own in usual for word in f"{own.function_words} {own.common_words}".split())


@cache
def _brands() -> frozenset[str]:
    return frozenset(name for own in traits().values() for name in own.brands.split())


@cache
def _frequent_words(pack: Pack) -> frozenset[str]:
    usual = source_tables().keys() - {pack.code}
    return frozenset(word for word, codes in common_words().items() if codes[0] in usual)


def _is_foreign(word: str, pack: Pack) -> bool:
    return _weight(word, pack) < 0


@lru_cache(1 << 14)
def _weight(word: str, pack: Pack) -> float:
    """How much a word speaks for the pack's language. One that the source's language has too says nothing."""
    alphabet = pack.alphabet_of(word)
    if alphabet is None or not alphabet.editable:
        return FOREIGN_WORD
    parser, lower = pack.morphology.parser, word.lower()
    # The lexicon has some English from the web, and a letter such as q does not make it Uzbek.
    foreign, own = parser.lexicon.foreign.get(lower, -math.inf), parser.known_score(lower)
    if foreign > own:
        return FOREIGN_WORD if foreign > own + MARGIN else 0.0
    votes = (scale_for(pack, alphabet).vote(part) for part in lower.split("-"))
    return max(vote.weight if vote else FOREIGN_WORD for vote in votes)


def _is_label(line: Line, pack: Pack) -> bool:
    """Whether capitalised words are ordinary ones, as in Remove Saved Card, and no name, as Google Drive is."""
    markup = [span for span in line.markup if span.kind != "identifier"]
    words = LETTERS.findall(_ACCELERATOR.sub("", mask(line.text, markup)))
    if not words or words[0] in _brands() or (max(map(len, words)) <= 3 and words[0].isupper()):
        return False
    translated = [_is_translated(word, pack) for word in words]
    return translated[0] is not None and any(translated)


def _is_translated(word: str, pack: Pack) -> bool | None:
    """False for a word that translators borrow or transcribe, and None for one that the lexicon lacks."""
    lower = word.lower()
    if lower in _function_words():
        return False
    bare = _ENGLISH_ENDING.sub("", lower)
    keys = (lower, lower[:-1] if bare != lower else "", bare, f"{bare}e", f"{bare}y") if word.isascii() else stems(word)
    listed = [found for key in keys if (found := _likeliest_translation(key, pack))]
    if not listed or not (word.istitle() or word.isupper() or word.islower()):
        return False if lower.endswith(("ing", "ed")) else None
    odds, target = max(listed)
    return odds >= TRANSLATED and consonants(target)[:3] != consonants(lower)[:3] and _weight(word, pack) <= 0


def _likeliest_translation(key: str, pack: Pack) -> tuple[float, str] | None:
    rows = _bilingual_lexicon(pack)
    place = bisect_left(rows, f"{key}\t")
    source, target, odds = rows[place].split("\t") if place < len(rows) else ("", "", "")
    return (float(odds), target) if key and source == key else None


@cache
def _bilingual_lexicon(pack: Pack) -> list[str]:
    """Its rows, which are sorted by their source word, with the likeliest translation first."""
    path = pack.folder / "translations.tsv.gz"
    return gzip.decompress(path.read_bytes()).decode().splitlines() if path.is_file() else []
