"""Making and writing the tables that a `Lexicon` reads."""

import gzip
import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from tuzet.io.files import write_whole
from tuzet.languages.morphology.grammar import Lexeme
from tuzet.languages.morphology.letters import BACKOFF, EDGE, ORDER, UNSEEN
from tuzet.languages.morphology.lexicon import Tables

DISCOUNT = 0.8


def count_letters(words: Iterable[str], min_count: int = 2) -> dict[str, float]:
    """The table of a `LetterModel`, from word types."""
    grams: Counter[str] = Counter()
    for word in words:
        text = EDGE + word + EDGE
        grams.update(text[start:end] for end in range(2, len(text) + 1) for start in range(max(0, end - ORDER), end))
    totals: Counter[str] = Counter()
    freed: dict[str, float] = {}
    for gram, count in grams.items():
        totals[gram[:-1]] += count
        freed[gram[:-1]] = freed.get(gram[:-1], 0.0) + (DISCOUNT if count >= min_count else count)
    probability = {"": math.exp(UNSEEN)}
    table = {}
    for gram in sorted(grams, key=len):
        if grams[gram] >= min_count:
            context = gram[:-1]
            backoff = freed[context] / totals[context]
            probability[gram] = (grams[gram] - DISCOUNT) / totals[context] + backoff * probability[gram[1:]]
            table[gram] = math.log(probability[gram])
            table[context + BACKOFF] = math.log(backoff)
    return table


def paradigm_name(lexeme: Lexeme) -> str:
    """The table in which a lexeme is stored."""
    name = f"stems {lexeme.word_class} {lexeme.harmony}"
    return f"{name} stable" if lexeme.stable else name


def write_tables(tables: Tables, path: Path) -> None:
    """Write the tables, rounded to a tenth of a nat; the same tables give the same bytes."""
    lines = []
    for name in sorted(tables):
        by_score = defaultdict(list)
        for key, score in tables[name].items():
            by_score[round(score * 10)].append(key)
        for tenths in sorted(by_score, reverse=True):
            lines.append(f"{name}\t{tenths / 10}\t{' '.join(sorted(by_score[tenths]))}\n")
    with write_whole(path) as stream:
        stream.buffer.write(gzip.compress("".join(lines).encode(), mtime=0))
