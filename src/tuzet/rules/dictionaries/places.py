"""Russian, English and misspelt names of places become the native ones."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import filterfalse

import regex
from rapidfuzz.distance import OSA

from tuzet.languages.identification import source_table
from tuzet.languages.morphology.grammar import THIRD_PERSON
from tuzet.languages.pack import Pack
from tuzet.reasons import Reason
from tuzet.rules.base import Proposal, Rule, Setup, edit_or_suggest
from tuzet.rules.dictionaries.context import Names, in_brackets, in_title, neighbours, sound_key, starts_sentence
from tuzet.rules.dictionaries.entries import Entry, in_working, load
from tuzet.rules.dictionaries.inflection import Endings
from tuzet.rules.dictionaries.source import is_settled, speaks_of_names
from tuzet.rules.dictionaries.terms import HYPHENS, Match, Term, Token, entry_index, tokens, words_of
from tuzet.text.segment import Segment
from tuzet.text.words import SIMPLE_WORD, script_counts

# Foreign towns are too like surnames to be recognised in a spelling that is not listed.
GUESSED_KINDS = ("country", "home")
# The shortest names that are recognised by sound, and despite one typo.
BY_SOUND, BY_TYPO = 5, 8
# Log-probability in nats. Below it writers disagree on the harmony of a foreign name: Сингапурда, Сингапурде.
FAMILIAR = -10.0
_DIRECTIONS = frozenset({"DAT", "ABL", "TERM"})
# The end of a longer name, after a particle: Бассас-да-Индия.
_AFTER_PARTICLE = regex.compile(r"(?<=\p{Lu}\p{Ll}+-\p{Ll}{1,3}-)")
_PERSONAL = ("COP", "POSS1", "POSS2")


class Places(Rule):
    """Replaces the variants of `places.tsv`, and unlisted spellings of countries and of places at home."""

    stage, rule = "dictionaries", "places"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._entries = load(setup.pack, setup.style, self.rule)
        self._index = entry_index(tuple(self._entries), self.pack)
        self._names = Names(self.pack)
        self._sound = sound_key(self.pack.names.places)
        removed = (in_working(word, self.pack) for word in setup.style.dictionaries.places.remove)
        self._kept = {word.lower() for word in (*removed, *self.pack.names.distinct.split())}
        self._given_names = frozenset(self.pack.names.given_names.split())
        self._former = frozenset(self.pack.names.former.split())
        self._place_nouns = tuple(self.pack.names.place_nouns.split())
        self._organisations = tuple(self.pack.names.organisations.split())
        self._guess = lru_cache(1 << 15)(self._guess_place)
        self._is_misspelt = lru_cache(1 << 16)(self._has_guess)

    def edits(self, segment: Segment) -> Iterator[Proposal]:
        text = segment.masked
        misspelt = any(map(self._is_misspelt, filterfalse(str.islower, text.split())))
        if not misspelt and not self._index.is_suspect(text):
            return
        line = tokens(text)
        find = self._index.find if misspelt else self._index.find_suspects
        listed = find(text, line, lambda match: self._fits(match, segment))
        places = {position for match in listed for position in range(match.first, match.last + 1)}
        guessed = [
            Match(guess[0], token.start, token.end, position, position, token.word.lower(), guess[1])
            for position, token in enumerate(line)
            if misspelt and position not in places and (guess := self._guess(token.word))
        ]
        for match in [*listed, *guessed]:
            is_listed = match.first in places
            written, target = text[match.start : match.end], match.term.entry.target
            new = self._index.replacement(match, written)
            if not new or new == written or not self._stands_alone(match, segment, line, places):
                continue
            if match.term.right:
                yield segment.edit(match.start, match.end, new, Reason("ending-does-not-fit", word=target))
                continue
            sure = self._is_sure(match, segment, line) if is_listed else self._guess_is_sure(match, segment, line)
            # An unlisted spelling of a place that the source does not name is some other name.
            if sure or is_listed or not segment.source:
                reason = Reason("native-place-name", name=target)
                yield edit_or_suggest(segment, (match.start, match.end), new, reason, sure=sure)

    def _is_sure(self, match: Match, segment: Segment, line: Sequence[Token]) -> bool:
        """Whether a listed variant surely is the place, under a name that it should not have here."""
        term, entry = match.term, match.term.entry
        if not entry.kind:
            return True
        # A line that has both names may be about the difference.
        contrasted = entry.target in segment.masked[: match.start] + segment.masked[match.end :]
        if contrasted or term.spelling.lower() in self._former or segment.cached(speaks_of_names):
            return False
        if in_title(segment.masked, match.start, match.end) or self._names_something_else(match, segment, line):
            return False
        if _is_name_in_source(term, segment, self.pack) or _is_styled(term, segment):
            return False
        # A town lends its English name to people, clubs and products: Sydney, Phoenix, Liverpool.
        personal = term.spelling.lower() in self._given_names
        foreign_town = entry.kind == "world" and term.spelling in entry.english and len(term.words) == 1
        if not personal and (not foreign_town or not _DIRECTIONS.isdisjoint(match.endings.tags)):
            return True
        return self._is_used_as_place(match, segment, line) or _is_place_in_source(term, segment)

    def _guess_is_sure(self, match: Match, segment: Segment, line: Sequence[Token]) -> bool:
        """Whether an unlisted spelling surely is the place that it is like, and not a name such as Ryder."""
        entry = match.term.entry
        if in_title(segment.masked, match.start, match.end) or self._names_something_else(match, segment, line):
            return False
        if len(entry.target) >= BY_TYPO or any(
            name in (segment.source or "") for name in (*entry.english, *entry.avoid)
        ):
            return True
        return self._is_used_as_place(match, segment, line)

    def _is_used_as_place(self, match: Match, segment: Segment, line: Sequence[Token]) -> bool:
        """Whether the name has the ending "in", is made an adjective, or stands before a word such as "city"."""
        if "LOC" in match.endings.tags or match.endings.derivation:
            return True
        _, after = neighbours(segment.masked, line, match.first, match.last)
        return after is not None and after.word.lower().startswith(self._place_nouns)

    def _names_something_else(self, match: Match, segment: Segment, line: Sequence[Token]) -> bool:
        """Whether a bare name goes on in foreign words, or stands before a word such as "agency": Россия сегодня."""
        _, after = neighbours(segment.masked, line, match.first, match.last)
        if after is None or match.endings != Endings():
            return False
        hyphenated = segment.masked[match.end] in HYPHENS
        if (
            after.word.islower()
            and after.word.isalpha()
            and (hyphenated or not self.pack.morphology.is_word(after.word))
        ):
            return True
        if after.word.lower().startswith(self._organisations):
            return True
        # One more word of the name may stand between: Россия 24 арнасы.
        following = (token.word.lower() for token in line[match.last + 2 : match.last + 3])
        analyze = self.pack.morphology.analyze
        return any(word.startswith(self._organisations) and THIRD_PERSON in analyze(word).tags for word in following)

    def _has_guess(self, chunk: str) -> bool:
        return any(map(self._guess, words_of(chunk)))

    def _fits(self, match: Match, segment: Segment) -> bool:
        """Whether a match has the letter case and the endings of a place, and the source that its entry asks for."""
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
        if names.is_spoken_of(text, match.start, match.end) or _AFTER_PARTICLE.match(text, pos=match.start):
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
        # A known word is no misspelling, and most capitalised words are known.
        if word.lower() in self.pack.morphology.parser.lexicon.forms:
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


def _is_name_in_source(term: Term, segment: Segment, pack: Pack) -> bool:
    """Whether the source has the variant itself as a name: quoted, or transcribed where it would say Russia."""
    source, english = segment.source or "", term.entry.english
    if regex.search(rf"[«“\"]{regex.escape(term.spelling[:-1])}\w{{0,3}}[»”\"]", source):
        return True
    if (
        not english
        or "Cyrl" in script_counts(source)
        or any(name[: max(len(name) - 2, 4)] in source for name in english)
    ):
        return False
    names = filter(str.istitle, SIMPLE_WORD.findall(source))
    return any(OSA.distance(name.lower(), pack.in_latin(term.words[0])) <= 1 for name in names)


def _is_styled(term: Term, segment: Segment) -> bool:
    """Whether an English name has capitals that its line has not, as a brand or a show has: 360 CHICAGO."""
    name, text = term.spelling, segment.masked
    return name in term.entry.english and not name.isupper() and name.upper() in text and not text.isupper()


def _is_place_in_source(term: Term, segment: Segment) -> bool:
    """Whether the source has the name after a word such as "in"."""
    table, source = source_table(segment), segment.source or ""
    if table is None:
        return False
    for name in (term.spelling, *term.entry.english, *term.entry.avoid):
        # The last letter of a Russian name changes with its case.
        for found in regex.finditer(regex.escape(name[:-1]), source):
            if regex.search(table.before_place, source[max(found.start() - 40, 0) : found.start()]):
                return True
    return False
