"""A person's name gets one spelling in a document, or the spelling that the user's style gives."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from rapidfuzz.distance import Indel

from tuzet.languages.morphology.grammar import MAIN_CASES, Tags
from tuzet.reasons import Reason
from tuzet.rules.base import Proposal, Rule, Setup
from tuzet.rules.dictionaries.context import Names, in_title, neighbours, sound_key, starts_sentence
from tuzet.rules.dictionaries.entries import in_working, load
from tuzet.rules.dictionaries.source import is_settled, stems
from tuzet.rules.dictionaries.terms import Token, entry_index, tokens
from tuzet.text.edits import Edit, Span
from tuzet.text.segment import Segment
from tuzet.text.words import APOSTROPHES, SIMPLE_WORD

SHORTEST = 4
# Shorter names that sound alike, such as Alan and Allan, are as often two people.
SHORTEST_UNAIDED = 5
# How alike the consonants of a name and of a source word must be for one to translate the other.
ALIKE = 0.8


class Mention(NamedTuple):
    """A name in a document: the number of its line, its place there, its endings and the source word it renders."""

    line: int
    span: Span
    tags: Tags
    original: str | None


@dataclass
class Spelling:
    """What a document shows of one way to write a name."""

    mentions: list[Mention] = field(default_factory=list)
    given: set[str] = field(default_factory=set)
    """The sound keys of the names that stand before it, and in `family` of those that follow."""
    family: set[str] = field(default_factory=set)
    named: bool = False
    """It has a capital where no sentence begins."""

    @property
    def original(self) -> str | None:
        """The source word that it most often renders."""
        originals = Counter(mention.original for mention in self.mentions if mention.original)
        return max(originals, key=originals.__getitem__, default=None)


class Persons(Rule):
    """Two spellings are one person only if they render one word of the source. Otherwise it suggests."""

    stage, rule = "dictionaries", "persons"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.proposes_jointly = setup.document
        self._entries = load(setup.pack, setup.style, self.rule)
        self._index = entry_index(tuple(self._entries), self.pack)
        self._names = Names(self.pack)
        self._sound = lru_cache(1 << 14)(sound_key(self.pack.names.persons))
        self._consonants = lru_cache(1 << 14)(sound_key(self.pack.names.consonants))
        self._kept = {in_working(name, self.pack).lower() for name in setup.style.dictionaries.persons.remove}
        self._readings = lru_cache(1 << 14)(self._read)

    def propose(self, segments: Sequence[Segment]) -> list[list[Proposal]]:
        proposed: list[list[Proposal]] = [list(self.edits(segment)) if self._entries else [] for segment in segments]
        if not self.setup.document:
            return proposed
        spellings = self._collect(segments)
        for name, usual in self._usual_spellings(spellings).items():
            apart = _have_other_companions(spellings[name], spellings[usual])
            for mention in spellings[name].mentions:
                # A final double consonant is written single before an ending: Конгресс, Конгресті.
                if mention.tags and usual == name + name[-1]:
                    continue
                segment, new = segments[mention.line], self.pack.morphology.inflect(usual, mention.tags)
                # A spelling that was only copied from the source may be the wrong one, however often it stands.
                is_copy = usual == mention.original
                if mention.original and mention.original == spellings[usual].original and not (apart or is_copy):
                    proposal: Proposal = segment.edit(*mention.span, new, Reason("name-as-elsewhere", name=usual))
                else:
                    proposal = segment.suggest(*mention.span, [new], Reason("name-may-be-the-same", name=usual))
                proposed[mention.line].append(proposal)
        return proposed

    def edits(self, segment: Segment) -> Iterator[Edit]:
        text = segment.masked
        if self._index.is_suspect(text):
            for match in self._index.find(text, tokens(text)):
                entry, written = match.term.entry, text[match.start : match.end]
                new = self._index.replacement(match, written)
                if new and written[0].isupper() and is_settled(entry.source, segment.source):
                    yield segment.edit(match.start, match.end, new, Reason("name-as-style", name=entry.target))

    def _read(self, word: str) -> list[tuple[str, Tags]]:
        """The names that a word may be a case form of, shortest first; none if it is no person's name."""
        morphology = self.pack.morphology
        if len(word) < SHORTEST or not word[0].isupper() or word.isupper() or any(map(str.isdigit, word)):
            return []
        if self._names.is_common(word) or self._names.in_other_script(word):
            return []
        readings: list[tuple[str, Tags]] = []
        for cut in range(SHORTEST - 1, len(word) - 1):
            name, rest = word[:cut].rstrip(APOSTROPHES), word[cut:]
            cases = [tags for tags in morphology.read_endings(rest) if len(tags) == 1 and tags[0] in MAIN_CASES]
            readings += [(name, tags) for tags in cases[:1]]
        readings.append((word, ()))
        names = [name.lower() for name, _ in readings]
        listed = any(name in self._kept or name in self.setup.known for name in names)
        return [] if listed else readings

    def _collect(self, segments: Sequence[Segment]) -> dict[str, Spelling]:
        """Every spelling of a name in a document, without its endings."""
        lines = [tokens(segment.masked) for segment in segments]
        words = {token.word for line in lines for token in line}
        spellings: dict[str, Spelling] = defaultdict(Spelling)
        for number, (segment, line) in enumerate(zip(segments, lines, strict=True)):
            text = segment.masked
            capitalised = [word for word in SIMPLE_WORD.findall(segment.source or "") if word[0].isupper()]
            for position, token in enumerate(line):
                readings = self._readings(token.word)
                if not readings or token.word.lower() in words or in_title(text, token.start, token.end):
                    continue
                name, tags = self._choose(readings, words, capitalised)
                spelling = spellings[name]
                spelling.mentions.append(
                    Mention(number, (token.start, token.end), tags, self._original(name, capitalised))
                )
                spelling.named |= not starts_sentence(text, token.start)
                before, after = neighbours(text, line, position, position)
                if before and self._may_be_name(before, text):
                    spelling.given.add(self._consonants(before.word)[:2])
                if after and not tags and self._may_be_name(after, text):
                    spelling.family.add(self._consonants(after.word)[:2])
        return spellings

    def _may_be_name(self, neighbour: Token, text: str) -> bool:
        """A frequent given name is a common word too, but has its capital where no sentence begins."""
        capitalised = neighbour.word.istitle() and not starts_sentence(text, neighbour.start)
        return capitalised or bool(self._readings(neighbour.word))

    def _choose(self, readings: list[tuple[str, Tags]], words: set[str], source: list[str]) -> tuple[str, Tags]:
        """Endings come off unless the source or the harmony shows that they belong to the name: Amanda, Джованни."""
        word = readings[-1][0]
        if word in source:
            return readings[-1]
        keys = set(map(self._consonants, source))
        formed = [r for r in readings[:-1] if r[0] in words or self.pack.morphology.inflect(*r) == word]
        sourced = [reading for reading in (*formed, readings[-1]) if self._consonants(reading[0]) in keys]
        return [*sourced, *formed, readings[-1]][0]

    def _original(self, name: str, source: list[str]) -> str | None:
        """The one source word that a name clearly renders."""
        key = self._consonants(name)
        words = {word.split("'")[0].split("’")[0] for word in source}
        scores = {word: Indel.normalized_similarity(key, self._consonants(word)) for word in words}
        alike = {word for word, score in scores.items() if score >= ALIKE and len(key) > 1}
        # Russian names change with their case, English ones do not.
        originals = {word if word.isascii() else "".join(stems(word)) for word in alike}
        return originals.pop() if len(originals) == 1 else None

    def _usual_spellings(self, spellings: dict[str, Spelling]) -> dict[str, str]:
        """Each spelling that gives way to another."""
        groups: dict[tuple[str, str], list[str]] = defaultdict(list)
        for name, spelling in spellings.items():
            if original := spelling.original:
                groups["source", original].append(name)
            elif len(name) >= SHORTEST_UNAIDED:
                groups["sound", self._sound(name)].append(name)
        usual: dict[str, str] = {}
        for (evidence, original), names in groups.items():
            if len(names) < 2 or not any(spellings[name].named for name in names):
                continue
            if not any(self._differ(*pair, spellings, evidence) for pair in combinations(names, 2)):
                # Of equally frequent spellings a transcription beats a copy of the source, and then the first wins.
                best = max(names, key=lambda name: (len(spellings[name].mentions), name != original))
                usual |= {name: best for name in names if name != best}
        return usual

    def _differ(self, one: str, other: str, spellings: dict[str, Spelling], evidence: str) -> bool:
        """Whether two spellings may be two people, or a name and a word made from it."""
        if self._sound(one) != self._sound(other):
            short, long = sorted((self._sound(one), self._sound(other)), key=len)
            if long.startswith(short) or Indel.normalized_similarity(short, long) < 0.6:
                return True
            if self._consonants(one) != self._consonants(other):
                return True
        if evidence == "source":
            return False
        first, second = spellings[one], spellings[other]
        if {mention.line for mention in first.mentions} & {mention.line for mention in second.mentions}:
            return True
        return _have_other_companions(first, second)


def _have_other_companions(one: Spelling, other: Spelling) -> bool:
    """Whether two spellings stand beside different given names, or different family names."""
    pairs = (one.given, other.given), (one.family, other.family)
    return any(ours and theirs and ours.isdisjoint(theirs) for ours, theirs in pairs)
