"""The speller: a verdict for each word of a sentence that may be misspelt."""

import math
from collections.abc import Container, Sequence
from functools import lru_cache
from pathlib import Path

from tuzet.languages.morphology import Morphology
from tuzet.languages.morphology.parser import log_sum
from tuzet.languages.speller.channel import Channel
from tuzet.languages.speller.search import Search
from tuzet.languages.speller.sentence import SentenceModel, Typing
from tuzet.languages.speller.spoken import check_spoken
from tuzet.languages.speller.verdict import ONLY_SUGGEST, Option, Verdict, verdict_of
from tuzet.languages.speller.weighing import MAX_LENGTH, SHORT, Context, Place, Weigher
from tuzet.text.words import match_case

# How much likelier, in nats, a word must be with its special letters than without them to count as their restoration.
FAR_COMMONER = 2.0
# How many words away a word is sought again. One that is written twice is probably meant.
NEARBY = 30
# The most letters in the link of a pair.
LINK = 2


class Speller:
    """Checks the words of a sentence, in the working alphabet of their language.

    Args:
        morphology: The language's morphology.
        folder: Its pack's folder, which holds ``spelling.yaml``.
    """

    def __init__(self, morphology: Morphology, folder: Path) -> None:
        grammar, parser = morphology.grammar, morphology.parser
        self._morphology = morphology
        self._channel = Channel(folder / "spelling.yaml", grammar)
        self._search = Search(grammar, parser, self._channel)
        self._weigher = Weigher(morphology, self._channel, self._search)
        self._sentences = SentenceModel(parser, self._channel, self._search)
        self._letters = frozenset(grammar.alphabet + "-")
        self._abbreviations = frozenset(self._channel.tables.abbreviations.split())
        self.is_suspect = lru_cache(maxsize=1 << 16)(self._is_suspect)
        self.restorations = lru_cache(maxsize=1 << 14)(self._restorations)

    def check(
        self, words: Sequence[str], known: Container[str] = frozenset(), quoted: Container[int] = frozenset()
    ) -> list[Verdict | None]:
        """A verdict for each word that may be misspelt, and None for each other.

        Args:
            words: The words of one sentence.
            known: Terms in lower case that are right, whatever the lexicon says. Their endings are still checked.
            quoted: The indexes of the words that are cited or are part of a title.
        """
        verdicts = self._check(words, quoted, plain_keyboard=False)
        if any(verdicts):
            parts = [part for word in words if self._is_checked(word) for part in word.split("-")]
            typing = self._sentences.typing(parts)
            if typing is Typing.FOREIGN:
                return [None] * len(words)
            if typing is Typing.PLAIN_KEYBOARD:
                verdicts = self._check(words, quoted, plain_keyboard=True)
            pairs = zip(words, verdicts, strict=True)
            verdicts = self._with_habits(
                [verdict and self._keep_terms(word, verdict, known) for word, verdict in pairs]
            )
        return verdicts

    def candidates(self, word: str) -> list[tuple[str, float]]:
        """Corrections of `word` with their probabilities, best first. The rest is the chance that it is right."""
        if not word.isalpha() or not self._is_checked(word):
            return []
        options = self._weigher.options(word, Context(Place.PLAIN if word.islower() else Place.MARKED))
        options.sort(key=lambda option: -option.odds)
        total = log_sum([0.0, *(option.odds for option in options)])
        return [(option.word, math.exp(option.odds - total)) for option in options]

    def _restorations(self, word: str) -> frozenset[str]:
        """The far commoner words that a lower-case `word` would be with the special letters that a keyboard lacks."""
        parser = self._morphology.parser
        if len(word) > MAX_LENGTH:
            return frozenset()
        restored = self._search.restorations(word)
        return frozenset(other.word for other in restored if other.prior > parser.known_score(word) + FAR_COMMONER)

    def _is_suspect(self, word: str) -> bool:
        """Whether `check` could doubt `word` in some sentence. Most words it could not, and this is cached."""
        if not self._is_checked(word):
            return "-" in word and check_spoken(word, self._morphology, self._abbreviations) is not None
        return any(map(self._weigher.is_suspect, word.split("-")))

    def _is_checked(self, word: str) -> bool:
        """False for abbreviations, words in other letters, and strings too long to be words."""
        if not (1 < len(word) <= 2 * MAX_LENGTH and self._letters.issuperset(word.lower())):
            return False
        return word.islower() or all(part[1:] == part[1:].lower() for part in word.split("-"))

    def _check(self, words: Sequence[str], quoted: Container[int], plain_keyboard: bool) -> list[Verdict | None]:
        verdicts: list[Verdict | None] = [None] * len(words)
        lowered = ["", *(word.lower() for word in words), ""]
        for index, word in enumerate(words):
            if not (plain_keyboard or self.is_suspect(word)):
                continue
            if not self._is_checked(word):
                verdicts[index] = check_spoken(word, self._morphology, self._abbreviations)
                continue
            if not word.islower():
                before_a_name = len(words) > 1 and words[1].istitle()
                place = Place.NAME if index or before_a_name else Place.MARKED
            else:
                repeated = lowered[max(0, index - NEARBY) : index + NEARBY].count(word) > 1
                place = Place.MARKED if index in quoted or repeated else Place.PLAIN
            context = Context(place, lowered[index], lowered[index + 2], plain_keyboard)
            if "-" in word:
                verdicts[index] = self._check_hyphenated(word, context)
            else:
                verdicts[index] = verdict_of(self._weigher.options(word, context))
        return verdicts

    def _check_hyphenated(self, word: str, context: Context) -> Verdict | None:
        """The verdict on the most doubtful part, as options for the whole word with its other parts corrected."""
        parts = word.split("-")
        first, last = parts[0].lower(), parts[-1].lower()
        # A pair can have a link that no other form has (бетпе-бет, yuzma-yuz), or a half that only rhymes (нан-пан).
        if first != last and (first.startswith(last) or first[1:] == last[1:] or first == last[1:]):
            return None
        # The same with endings: жекпе-жектен.
        stems = (reading.stem for reading in self._morphology.analyses(last) if self._morphology.is_word(last))
        if any(first.startswith(stem) and 0 < len(first) - len(stem) <= LINK for stem in stems):
            return None
        lowered = [context.before, *word.lower().split("-"), context.after]
        found: dict[str, Verdict] = {}
        for index, part in enumerate(parts):
            is_ending = index > 0 and self._morphology.read_endings(part)
            # The short halves of pairs are mostly sounds and rhymes, which no lexicon lists.
            place = Place.MARKED if context.place is Place.PLAIN and len(part) <= SHORT else context.place
            inner = Context(place, lowered[index], lowered[index + 2], context.plain_keyboard)
            if not is_ending and (verdict := verdict_of(self._weigher.options(part, inner))):
                found.setdefault(part.lower(), verdict)
        if not found:
            return None
        corrections = {part: verdict.correction.word for part, verdict in found.items() if verdict.correction}
        doubted = max(corrections or found, key=lambda part: found[part].options[0].odds)

        def in_whole_word(option: Option) -> Option:
            spellings = corrections | {doubted: option.word}
            respelt = (match_case(part, spellings.get(part.lower(), part).lower()) for part in parts)
            return option._replace(word="-".join(respelt))

        return verdict_of(map(in_whole_word, found[doubted].options))

    def _with_habits(self, verdicts: list[Verdict | None]) -> list[Verdict | None]:
        """The verdicts of a sentence, with better odds for a confusion that its writer surely makes elsewhere in it."""
        corrections = [verdict.correction for verdict in verdicts if verdict and verdict.correction]
        habits = {confusion for option in corrections for confusion in option.slip.confusions}

        def with_habit(option: Option) -> Option:
            if option.slip.cost and option.slip.confusions and habits.issuperset(option.slip.confusions):
                return option._replace(odds=option.odds + self._channel.costs.again)
            return option

        return [
            verdict_of(map(with_habit, verdict.options)) if verdict and habits and not verdict.correction else verdict
            for verdict in verdicts
        ]

    def _keep_terms(self, word: str, verdict: Verdict, known: Container[str]) -> Verdict | None:
        """The verdict, unless it doubts a known term itself and not merely the ending on it."""
        terms = self._terms(word, known)
        if not terms:
            return verdict
        options = [option for option in verdict.options if terms <= self._terms(option.word, known)]
        if verdict.options[0] in options:
            return verdict_of(options)
        if any(self._is_inflected(part, term) for part in {word, *word.split("-")} for term in terms):
            return None
        # What is derived from a term is another word, which no dictionary answers for.
        return verdict_of(option._replace(caution=ONLY_SUGGEST) for option in verdict.options)

    def _terms(self, word: str, known: Container[str]) -> set[str]:
        parts = {word, *word.split("-")}
        return {stem for part in parts for stem in self._morphology.possible_stems(part) if stem in known}

    def _is_inflected(self, word: str, term: str) -> bool:
        is_verb = any(analysis.stem.lower() == term for analysis in self._morphology.analyses(word))
        return is_verb or self._morphology.tags_on(term, word) is not None
