"""Foreign abbreviations become native ones, and any abbreviation is spelt out where it is first mentioned."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import filterfalse
from typing import NamedTuple, Self

import regex

from tuzet.languages.morphology.grammar import PLURAL
from tuzet.reasons import Reason
from tuzet.rules.base import Proposal, Rule, Setup, edit_or_suggest
from tuzet.rules.dictionaries.context import Names, in_brackets, in_title, neighbours, starts_sentence
from tuzet.rules.dictionaries.entries import Entry, alternatives, load
from tuzet.rules.dictionaries.source import is_settled, speaks_of_names
from tuzet.rules.dictionaries.terms import HYPHENS, Token, tokens, words_of
from tuzet.rules.working import InWorkingAlphabet
from tuzet.text.edits import Edit
from tuzet.text.results import Flag
from tuzet.text.segment import Segment
from tuzet.text.words import APOSTROPHES, fold

_BRACKET_FOLLOWS = regex.compile(r"[»”\"]? ?\(")
_LATIN_HEAD = regex.compile(r"\p{Latin}+(?=\P{Latin}?\p{Cyrillic})")
_BARE_NUMBER = regex.compile(r":? \d++(?:[.,]\d)?(?:[-–]\d++)?(?: ?[/,;)(]|\.(?!\d)|$| \p{Lu}{2,3} \d)")
_BESIDE_NUMBER, _AFTER_NUMBER = regex.compile(r"[:)]? ?\(?\d"), regex.compile(r"(?<=\d \(?)")
_CAPITALS = regex.compile(r"\p{Lu}{2}")


class Mention(NamedTuple):
    """An abbreviation in a line."""

    entry: Entry
    short: str
    """The abbreviation as written, and `ending` what is written on it, without a hyphen or an apostrophe."""
    ending: str
    start: int
    end: int
    compound: bool
    """It is joined to another word: IP-мекенжай."""


class Finder:
    """The abbreviations of a line, matched in their exact letter case."""

    def __init__(self, setup: Setup) -> None:
        self._pack, self._names = setup.pack, Names(setup.pack)
        self._script = setup.pack.working.script
        self._entries: dict[str, list[Entry]] = {}
        entries = load(setup.pack, setup.style, "abbreviations")
        for entry in entries:
            for short in (*entry.avoid, entry.target):
                self._entries.setdefault(short, []).append(entry)
        self._respelt = set(self._respell(entries))
        self._longest = max(map(len, self._entries), default=0)
        self._split = lru_cache(1 << 15)(self._split_word)
        self._is_suspect = lru_cache(1 << 17)(self._suspect)

    def _respell(self, entries: list[Entry]) -> Iterator[str]:
        """A line in another script is shown respelt, with its Russian abbreviations: США as SSHA, СШАга as SShAga."""
        for alphabet in self._pack.alphabets.values():
            if alphabet.editable and alphabet.script != self._script:
                for entry in entries:
                    for short in entry.avoid if entry.action == "replace" else ():
                        for respelt in {alphabet.read(short), "".join(map(alphabet.read, short))} - set(self._entries):
                            self._entries[respelt] = [entry]
                            yield respelt

    def mentions(self, segment: Segment) -> list[Mention]:
        """The listed abbreviations of a line, but for those that are part of a name."""
        return segment.cached(self._mentions)

    def _mentions(self, segment: Segment) -> list[Mention]:
        suspect = any(map(self._is_suspect, filterfalse(str.islower, segment.masked.split())))
        return list(self._find(segment)) if suspect else []

    def _suspect(self, chunk: str) -> bool:
        return not chunk[1:].islower() and any(map(self._split, words_of(chunk)))

    def _split_word(self, word: str) -> tuple[str, str] | None:
        """The listed abbreviation that a word begins with, and the ending after it."""
        for length in range(min(len(word), self._longest), 1, -1):
            if word[:length] in self._entries:
                rest = word[length:].lstrip(APOSTROPHES)
                if not rest or self._is_ending(rest):
                    return word[:length], rest
        return None

    def _is_ending(self, rest: str) -> bool:
        return rest.islower() and bool(self._pack.morphology.read_endings(rest))

    def _may_follow(self, short: str, rest: str) -> bool:
        """An ending may also be the one that the full form takes: БҰҰ-на."""
        entry, morphology = self._entries[short][0], self._pack.morphology
        if self._is_ending(rest):
            return True
        return short == entry.target and rest.islower() and bool(morphology.tags_on(entry.full, entry.full + rest))

    def _find(self, segment: Segment) -> Iterator[Mention]:
        text = segment.masked
        line = tokens(text)
        other_script = self._pack.alphabets.get(segment.alphabet or "", self._pack.working).script != self._script
        for position, token in enumerate(line):
            if not (split := self._split(token.word)):
                continue
            (short, ending), last = split, position
            if short in self._respelt and not other_script:
                continue
            _, after = neighbours(text, line, position, position)
            if after and not ending and text[token.end] in HYPHENS and self._may_follow(short, after.word):
                ending, last = after.word, position + 1
            end = line[last].end
            compound = text[end : end + 1] in HYPHENS or text[token.start - 1 : token.start] in HYPHENS
            # A native abbreviation needs no source to say what it stands for.
            fitting = (e for e in self._entries[short] if short == e.target or is_settled(e.source, segment.source))
            if (entry := next(fitting, None)) and not self._is_part_of_name(entry, text, line, position, last):
                yield Mention(entry, short, ending, token.start, end, compound)

    def _is_part_of_name(self, entry: Entry, text: str, line: Sequence[Token], first: int, last: int) -> bool:
        """US Open, UN Women, БРИКС-2 and words in a heading in capitals are not the abbreviation."""
        token, names = line[first], self._names
        before, after = neighbours(text, line, first, last)
        bare = first == last and token.word in self._entries
        if bare and after and text[token.end] in HYPHENS and after.word[0].isdigit():
            return True
        if bare and self._labels_a_number(text, token):
            return True
        beside = [near.word for near in (before, after if bare else None) if near]
        if any(_CAPITALS.match(word) and word.isupper() and len(word) > 3 and not self._split(word) for word in beside):
            return True
        if len(line) > 2 and text.isupper() and not all(self._split(other.word) for other in line):
            return True
        if token.word.startswith(entry.target) or token.word.upper().startswith(entry.target.upper()):
            return False
        if names.is_spoken_of(text, token.start, line[last].end) or (
            beside and in_title(text, token.start, line[last].end)
        ):
            return True
        if any(names.is_foreign(word) and not self._split(word) for word in beside):
            return True
        if before and before.word.istitle() and before.word.isascii() and not starts_sentence(text, before.start):
            return not names.is_common(before.word)
        return bool(
            bare and after and after.word.istitle() and token.word.isascii() and not names.is_common(after.word)
        )

    def _labels_a_number(self, text: str, token: Token) -> bool:
        """EU 42 is a size, and EU 2016/679 a document."""
        if _BARE_NUMBER.match(text, token.end):
            return True
        beside = _BESIDE_NUMBER.match(text, token.end) or _AFTER_NUMBER.match(text, token.start)
        return bool(beside and regex.search(self._pack.names.sizes, text, regex.IGNORECASE))


class Abbreviations(Rule):
    """Writes the native form of a foreign abbreviation, and the ending that fits a native one's sound."""

    stage, rule = "dictionaries", "abbreviations"

    def __init__(self, setup: Setup, finder: Finder) -> None:
        super().__init__(setup)
        added = {short for entry in setup.style.dictionaries.abbreviations.add for short in alternatives(entry.avoid)}
        self._ambiguous = set(self.pack.names.ambiguous.split()) - added
        self._finder = finder

    def edits(self, segment: Segment) -> Iterator[Proposal]:
        for mention in self._finder.mentions(segment):
            entry, span = mention.entry, (mention.start, mention.end)
            if mention.short == entry.target:
                if mention.ending and entry.spoken and not self._is_attested(entry, mention.ending):
                    reason = Reason("ending-follows-sound", abbreviation=entry.target)
                    new = self._inflected(entry, mention.ending)
                    yield edit_or_suggest(segment, span, new, reason, sure=self._has_one_reading(mention))
            elif entry.action != "expand" and not self._is_gloss(mention, segment.text):
                new = self._inflected(entry, mention.ending)
                if (
                    entry.action == "replace"
                    and mention.short not in self._ambiguous
                    and not segment.cached(speaks_of_names)
                ):
                    yield segment.edit(*span, new, Reason("native-abbreviation", abbreviation=entry.target))
                else:
                    reason = Reason("abbreviation-has-native-form", written=mention.short, native=entry.target)
                    yield replace(segment.suggest(*span, [new], reason), kind="abbreviation")

    def _has_one_reading(self, mention: Mention) -> bool:
        """Two letters stand for many things, and writers differ on foreign letters and on a plural."""
        plural = any(PLURAL in tags for tags in self.pack.morphology.read_endings(mention.ending))
        return len(mention.short) > 2 and not plural and self.pack.working.letters.issuperset(mention.short.lower())

    def _is_gloss(self, mention: Mention, text: str) -> bool:
        """Whether both forms are given on purpose: ДДСҰ (WHO), WHO/ДДСҰ."""
        if mention.short.upper() == mention.entry.target.upper():
            return False
        target, short = regex.escape(mention.entry.target), regex.escape(mention.short)
        return mention.entry.target in text and bool(
            regex.search(rf"{target}\S* ?[(/] ?{short}|{short}\S* ?[(/] ?{target}|\({target}, {short}", text)
        )

    def _inflected(self, entry: Entry, ending: str) -> str:
        if not ending:
            return entry.target
        tags = self.pack.morphology.read_endings(ending)[0]
        return self.pack.morphology.inflect(entry.target, tags, spoken=entry.spoken.partition("|")[0] or None)

    def _is_attested(self, entry: Entry, ending: str) -> bool:
        """People write an ending for any reading of the letters, or for the full form."""
        inflect, chains = self.pack.morphology.inflect, self.pack.morphology.read_endings(ending)
        for tags in chains:
            forms = [inflect(entry.target, tags, spoken=spoken) for spoken in entry.spoken.split("|")]
            if any(form[len(entry.target) :].lstrip("-") == ending for form in forms):
                return True
            if entry.full and inflect(entry.full, tags).endswith(entry.full[-1] + ending):
                return True
        return not chains


class Expansions(Rule):
    """Writes the full form after the first mention of each abbreviation in an input."""

    stage, rule = "dictionaries", "expansions"
    proposes_jointly = True

    def __init__(self, setup: Setup, finder: Finder) -> None:
        super().__init__(setup)
        self._finder = finder
        self._mentioned: set[str] = set()

    def start(self) -> Self:
        return type(self)(self.setup, self._finder)

    def edits(self, segment: Segment) -> Iterator[Edit]:
        for mention in self._finder.mentions(segment):
            full = mention.entry.full
            if not full or mention.compound or full in self._mentioned:
                continue
            self._mentioned.add(full)
            if not self._is_explained(mention, segment.text):
                ending = self.pack.morphology.grammar.separator + mention.ending if mention.ending else ""
                new = f"{mention.short} ({full}){ending}"
                yield segment.edit(mention.start, mention.end, new, Reason("first-mention"))

    def _is_explained(self, mention: Mention, text: str) -> bool:
        if in_brackets(text, mention.start, mention.end) or _BRACKET_FOLLOWS.match(text, mention.end):
            return True
        # The last two letters of the full form may give way to an ending.
        return fold(mention.entry.full).lower()[:-2] in fold(text).lower()


class KeepingLetters(InWorkingAlphabet):
    """For expansions: a Latin abbreviation that is parted from its Cyrillic ending stays Latin, as in DNS (…)га."""

    def propose(self, segments: Sequence[Segment]) -> list[list[Proposal]]:
        return [[self._restore(edit) for edit in edits] for edits in super().propose(segments)]

    def _restore(self, edit: Proposal) -> Proposal:
        if isinstance(edit, Flag):
            return edit
        head = _LATIN_HEAD.match(edit.before)
        return replace(edit, after=head[0] + edit.after[edit.after.index(" (") :]) if head else edit
