"""Languages that have no pack. Frequent words settle most lines; py3langid, which is slow to load, the rest."""

from collections import Counter
from functools import cache, lru_cache
from typing import Any

from tuzet.languages.identification.signs import votes
from tuzet.languages.schema import SourceTable
from tuzet.languages.sources import source_tables
from tuzet.text.segment import Segment
from tuzet.text.words import LOWER_CASE_WORD, WORD, script_counts

# Below this many words, or this probability, py3langid mislabels too many software strings.
MIN_WORDS = 4
MIN_PROBABILITY = 0.9
# The start of a line tells its language as well as the whole.
SAMPLE = 1000


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def other_language(text: str, expected: str) -> str | None:
    """The language of `text`, out of all that py3langid knows, if it is clearly not the `expected` one."""
    words = [word for word in WORD.findall(text[:SAMPLE]) if not any(map(str.isdigit, word))]
    if len(words) < MIN_WORDS or expected not in _identifier().labels:
        return None
    ranking = _identifier().rank(" ".join(words))
    best, probability = ranking[0]
    clear = probability >= MIN_PROBABILITY * (probability + dict(ranking)[expected])
    # zxx is the code for "not a language".
    return best if clear and best not in (expected, "zxx") else None


def language_of_source(segment: Segment) -> str | None:
    """The language of a segment's source: as the user named it, or else detected. None without a source."""
    if not segment.source:
        return None
    return segment.source_lang or source_language(segment.source)


def source_table(segment: Segment) -> SourceTable | None:
    """What is known of the language of a segment's source, if that is one of the usual ones."""
    return source_tables().get(language_of_source(segment) or "")


@lru_cache(4096)
def source_language(text: str) -> str | None:
    """English or Russian, the usual sources, unless the line is clearly in another language."""
    text = text[:SAMPLE]
    scripts = Counter(Latn=1) if text.isascii() and text.lower() != text.upper() else script_counts(text)
    script = max(scripts, key=scripts.__getitem__, default="")
    for usual, table in source_tables().items():
        if table.script == script:
            words = LOWER_CASE_WORD.findall(text)
            count = votes(words)
            own = count.pop(usual, 0)
            strange = set("".join(words)).difference(table.letters)
            against = max(count.values(), default=0) + script_counts("".join(strange))[script]
            return (other_language(text, usual) if against > own else None) or usual
    return None
