"""Russian, English and misspelt names of places become the native ones."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import filterfalse

from rapidfuzz.distance import OSA

from tuzet.reasons import Reason
from tuzet.stages.base import Rule, Setup
from tuzet.stages.dictionaries.context import Names, in_brackets, in_title, neighbours, sound_key, starts_sentence
from tuzet.stages.dictionaries.entries import Entry, in_working, load
from tuzet.stages.dictionaries.inflection import Endings
from tuzet.stages.dictionaries.source import is_settled
from tuzet.stages.dictionaries.terms import TOKEN, Index, Match, Term, Token, terms_of, tokens
from tuzet.text.edits import Edit
from tuzet.text.segment import Segment

# Foreign towns are too like surnames to be recognised in a spelling that is not listed.
GUESSED_KINDS = ("country", "home")
# The shortest names that are recognised by sound, and despite one typo.
BY_SOUND, BY_TYPO = 5, 8
# Log-probability in nats. Below it writers disagree on the harmony of a foreign name: Сингапурда, Сингапурде.
FAMILIAR = -10.0
_PERSONAL = ("COP", "POSS1", "POSS2")


class Places(Rule):
    stage, rule = "dictionaries", "places"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._entries = load(setup.pack, setup.style, self.rule)
        self._index = Index(terms_of(self._entries), self.pack)
        self._names = Names(self.pack)
        self._sound = sound_key(self.pack.names.places)
        removed = (in_working(word, self.pack) for word in setup.style.dictionaries.places.remove)
        self._kept = {word.lower() for word in (*removed, *self.pack.names.distinct.split())}
        self._guess = lru_cache(1 << 15)(self._guess_place)
        self._is_misspelt = lru_cache(1 << 16)(self._has_guess)

    def edits(self, segment: Segment) -> Iterator[Edit]:
        text = segment.masked
        misspelt = any(map(self._is_misspelt, filterfalse(str.islower, text.split())))
        if not misspelt and not self._index.is_suspect(text):
            return
        line = tokens(text)
        find = self._index.find if misspelt else self._index.find_suspects
        matches = find(text, line, lambda match: self._fits(match, segment))
        places = {position for match in matches for position in range(match.first, match.last + 1)}
        guesses = [
            Match(guess[0], token.start, token.end, position, position, token.word.lower(), guess[1])
            for position, token in enumerate(line)
            if misspelt and position not in places and (guess := self._guess(token.word))
        ]
        for match in [*matches, *guesses]:
            written = text[match.start : match.end]
            new = self._index.replacement(match, written)
            if new and new != written and self._stands_alone(match, segment, line, places):
                target = match.term.entry.target
                if match.term.right:
                    reason = Reason("ending-does-not-fit", word=target)
                else:
                    reason = Reason("native-place-name", name=target)
                yield segment.edit(match.start, match.end, new, reason)

    def _has_guess(self, chunk: str) -> bool:
        return any(map(self._guess, (chunk,) if chunk.isalpha() else TOKEN.findall(chunk)))

    def _fits(self, match: Match, segment: Segment) -> bool:
        term = match.term
        # Only what is derived from a name is written in lower case: европалық.
        if segment.text[match.start].islower() and not match.endings.derivation and not term.spelling.islower():
            return False
        if any(tag.startswith(_PERSONAL) for tag in match.endings.tags) and len(match.word) < BY_TYPO + 2:
            return False
        return term.right or is_settled(term.entry.source, segment.source)

    def _stands_alone(self, match: Match, segment: Segment, line: Sequence[Token], places: set[int]) -> bool:
        """Whether the name is a place here, and no part of a title, a brand or a person's name."""
        text, names, entry = segment.masked, self._names, match.term.entry
        english = match.term.spelling in entry.english
        inflected = match.endings != Endings()
        # Asia/Tokyo names a time zone.
        if english and (match.endings.derivation or "/" in text[match.start - 1 : match.start] + text[match.end :][:1]):
            return False
        if match.term.right and entry.kind != "home" and self.pack.morphology.log_probability(entry.target) < FAMILIAR:
            return False
        if in_brackets(text, match.start, match.end) and (english or entry.target in text):
            return False
        if in_title(text, match.start, match.end) and (english or not inflected):
            return False
        before, after = neighbours(text, line, match.first, match.last)
        if before and match.first - 1 not in places:
            word = before.word
            if names.is_foreign(word) and (english or word.islower()):
                return False
            # A listed misspelling with an ending is a place after any name: Путин Китайға барды.
            certain = match.term.spelling in entry.avoid and (inflected or word.isupper())
            if word[0].isupper() and not certain and not names.is_common(word):
                return False
            opens = starts_sentence(text, before.start)
            if english and word[0].isupper() and not opens and not names.is_native_head(word):
                return False
        if after and not inflected and (match.last + 1 not in places or (english and text[match.end] == " ")):
            word = after.word
            if names.is_foreign(word) and (english or word.islower()):
                return False
            if word[0].isupper():
                return names.is_native_head(word) if english else word.isupper() or names.is_common(word)
        return True

    @cached_property
    def _guessable(self) -> dict[str, list[tuple[str, Entry]]]:
        """One-word names with their sound keys, by the first two letters of the key."""
        groups = defaultdict(list)
        for entry in self._entries:
            if entry.kind in GUESSED_KINDS and entry.target.isalpha() and len(entry.target) >= BY_SOUND:
                key = self._sound(entry.target)
                groups[key[:2]].append((key, entry))
        return groups

    def _guess_place(self, word: str) -> tuple[Term, Endings] | None:
        """The one place that an unknown capitalised word is a misspelling of."""
        if len(word) < BY_SOUND or not word.istitle():
            return None
        sound = self._sound(word)
        near = [
            (key, entry)
            for key, entry in self._guessable.get(sound[:2], ())
            if sound.startswith(key) or (len(key) >= BY_TYPO - 1 and OSA.distance(key, sound[: len(key)]) <= 2)
        ]
        lower, morphology = word.lower(), self.pack.morphology
        if not near or not self._index.inflector or morphology.is_word(word):
            return None
        stems = morphology.possible_stems(lower)
        if not self._kept.isdisjoint(stems) or any(len(s) >= BY_SOUND and s in self.setup.known for s in stems):
            return None
        found: dict[str, tuple[Term, Endings]] = {}
        for stem in sorted(filter(lower.startswith, stems), key=len):
            for key, entry in near:
                if self._sound(stem) == key or _is_typo(stem, entry.target.lower()):
                    endings = self._index.inflector.read(stem, lower)
                    if endings is not None and not any(tag.startswith(_PERSONAL) for tag in endings.tags):
                        found.setdefault(entry.target, (Term(stem.capitalize(), entry), endings))
        return next(iter(found.values())) if len(found) == 1 else None


def _is_typo(stem: str, name: str) -> bool:
    """One slip inside a long name. Another last letter makes another word: Palestine, Аргентино."""
    return len(name) >= BY_TYPO and stem[-1] == name[-1] and OSA.distance(stem, name) == 1
