"""Keeps misspellings out of a lexicon. The web's commonest ones are more frequent than most right words."""

import math
from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from functools import cache

from lexicon.counts import Counts
from tuzet.languages.morphology.generation import Generator
from tuzet.languages.morphology.grammar import Grammar
from tuzet.languages.morphology.lexicon import Lexicon, Tables
from tuzet.languages.morphology.parser import Parser, log_sum
from tuzet.languages.morphology.segmentation import Segmenter
from tuzet.languages.speller.channel import Channel
from tuzet.languages.speller.prefixes import Prefixes
from tuzet.languages.speller.search import Search

# Edited text and the web misspell a word up to this many times as often as the costs of `spelling.yaml` say.
EDITED_ERRORS, WEB_ERRORS = 2.0, 50.0
# If edited text has neither of two words, the one is taken for the other only if it is this many times rarer.
UNEDITED_RATIO = 4.0
# A word of the web is foreign if it is this many times as frequent in the contact language.
FOREIGN_RATIO = 4.0
# A word is taken for a wrong allomorph if that is this many nats likelier than the word, and than any rare form.
WRONG_ENDING, RARE_FORM = 1.5, -15.0
# A stem is taken for a misspelling of one that is this many nats commoner.
WRONG_STEM = 3.0
# A word this long is taken for a doubled or exchanged letter in one that is this many times commoner.
MIN_SLIPPED, SLIP_RATIO = 5, 30.0


def drop_misspellings(
    edited: Counts, web: Counts, foreign: Counts, channel: Channel, trusted: Container[str] = ()
) -> dict[str, float]:
    """The counts of both kinds of text, without the words that are better explained as errors or as foreign.

    Args:
        edited: Word counts of text whose spelling is mostly right.
        web: Word counts of other text.
        foreign: Word counts of the contact language.
        channel: The language's error model.
        trusted: Words that a dictionary vouches for.
    """
    counts = {word: edited.get(word, 0.0) + web.get(word, 0.0) for word in sorted({*edited, *web})}
    prefixes = Prefixes(counts)
    foreign_scale = sum(counts.values()) / max(sum(foreign.values()), 1.0)

    def is_foreign(word: str) -> bool:
        return word not in edited and foreign.get(word, 0.0) * foreign_scale > FOREIGN_RATIO * counts[word]

    def is_confused(word: str) -> bool:
        for rival, slip in _confused_with(word, channel, prefixes, counts.__contains__):
            rate = math.exp(-slip)
            most = min(WEB_ERRORS * rate, 1.0 if rival in edited or rival in trusted else 1 / UNEDITED_RATIO)
            rare_in_edited = edited.get(word, 0.0) <= EDITED_ERRORS * rate * edited.get(rival, 0.0)
            if rare_in_edited and counts[word] < most * counts[rival]:
                return True
        return False

    def is_slipped(word: str) -> bool:
        if len(word) < MIN_SLIPPED or edited.get(word, 0.0) > 1.0:
            return False
        undoubled = [word[:at] + word[at + 1 :] for at in range(1, len(word)) if word[at] == word[at - 1]]
        return any(counts.get(rival, 0.0) > SLIP_RATIO * counts[word] for rival in (*undoubled, *channel.swaps(word)))

    return {
        word: count
        for word, count in counts.items()
        if word in trusted or not (is_foreign(word) or is_confused(word) or is_slipped(word))
    }


def drop_wrong_entries(
    tables: Tables, grammar: Grammar, channel: Channel, edited: Counts, trusted: Container[str] = ()
) -> Tables:
    """The induced `tables` without misspelt stems, the forms of those stems, and forms in a wrong allomorph.

    Args:
        tables: As `induce` gives them.
        grammar: The language's grammar.
        channel: Its error model.
        edited: Word counts of text whose spelling is mostly right.
        trusted: Stems that a dictionary vouches for.
    """
    lexicon = Lexicon(defaultdict(dict, tables))
    parser = Parser(grammar, Generator(grammar), Segmenter(grammar), lexicon)
    in_edited: dict[str, float] = defaultdict(float)
    for word, count in edited.items():
        for reading in parser.well_formed(word)[:1]:
            in_edited[reading.lexeme.stem] += count
    prefixes, search = Prefixes(lexicon.stems), Search(grammar, parser, channel)

    def score(stem: str) -> float:
        return log_sum(score for _, score in lexicon.lexemes(stem))

    def is_misspelt_stem(stem: str) -> bool:
        return stem not in trusted and any(
            score(rival) > score(stem) + WRONG_STEM and in_edited[stem] <= math.exp(-cost) * in_edited[rival]
            for rival, cost in _confused_with(stem, channel, prefixes, lexicon.stems.__contains__)
        )

    misspelt = set(filter(is_misspelt_stem, lexicon.stems))

    @cache
    def best_correction(word: str) -> float:
        """The score of `word` as an error that needs no guessing; infinite if it is surely one."""
        readings = parser.well_formed(word)
        if search.listed(word) or (readings and all(reading.lexeme.stem in misspelt for reading in readings)):
            return math.inf
        if any(reading.tags for reading in readings):
            return -math.inf
        # As qishloqga, which is either a stem of its own or qishloqqa in a wrong allomorph.
        return max((other.score for other in search.allomorphs(word) if not other.contested), default=-math.inf)

    def is_wrong(word: str, own_score: float) -> bool:
        return word not in trusted and best_correction(word) > max(own_score, RARE_FORM) + WRONG_ENDING

    cleaned = dict(tables)
    cleaned["forms"] = {word: score for word, score in lexicon.forms.items() if not is_wrong(word, score)}
    for name in filter(lambda name: name.startswith("stems"), tables):
        cleaned[name] = {
            stem: score for stem, score in tables[name].items() if stem not in misspelt and not is_wrong(stem, score)
        }
    return cleaned


def _confused_with(
    word: str, channel: Channel, prefixes: Prefixes, exists: Callable[[str], bool]
) -> Iterator[tuple[str, float]]:
    """The existing words that `word` may be a confusion of, each with the confusion's cost."""
    for rival, confusions in channel.undo_confusions(word, prefixes.__contains__):
        if exists(rival):
            yield rival, channel.confused(confusions).cost
