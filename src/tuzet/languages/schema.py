"""The keys of a language pack's YAML files, and of `others.yaml`. A key that is not listed here is an error.

A *pattern* is a regular expression. Words are in lower case and in the pack's working alphabet.
"""

from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from typing import Any, TypeVar, get_args

from tuzet.errors import InputError, unknown
from tuzet.io.files import StrPath
from tuzet.io.settings import Settings

T = TypeVar("T")

NEVER = "(?!)"
"""A pattern that matches nothing."""


@dataclass
class ApostropheTable(Settings):
    """Apostrophes that belong to a word."""

    after: str
    """The letters whose apostrophe is part of the letter: o and g in Uzbek."""
    forms: dict[str, str]
    """Named pairs of marks, one of them `official`: the mark of those letters, and the mark anywhere else."""
    accented: dict[str, str]
    """Accented letters that people type for a letter with its apostrophe."""
    clitics: list[str]
    """What follows the apostrophe of a foreign word: McDonald's."""
    foreign: str
    """A pattern for spellings that only foreign words have."""


@dataclass
class QuoteTable(Settings):
    """Quotation marks."""

    pair: str
    """The opening and the closing mark."""
    software: str = NEVER
    """A pattern for words that show a software string, which keeps its straight quotes."""


@dataclass
class NumberTable(Settings):
    """How numbers are written in digits."""

    decimal: str
    """The decimal mark."""
    group: str
    """The mark between groups of thousands."""
    units: list[str]
    """Beginnings of the words that a decimal fraction stands before."""
    symbols: list[str]
    """Whole words that it stands before."""


@dataclass
class CurrencyTable(Settings):
    """For a language that writes the currency as a word after the sum."""

    signs: dict[str, str]
    """Each sign with its word."""
    magnitudes: dict[str, str]
    """What may follow the digits, such as `bn`, with its word."""
    names: dict[str, str]
    """For each sign, a pattern for the words that already give its currency."""
    shared: list[str]
    """The signs that several currencies have, whose word needs the source's evidence."""
    others: str
    """A pattern for the names of other currencies."""
    countries: str
    """A pattern for the countries whose own currency has one of the shared signs under another name."""


@dataclass
class DateTable(Settings):
    """For an alphabet that writes an ordinal with a hyphen: 2018-yil 4-oktabr."""

    year: str
    """The word for a year."""
    months: list[str]
    """The months, from January."""
    respelt: dict[str, str]
    """Outdated names of months, each with the present one."""
    endings: list[str]
    """The endings that a year or a month takes."""
    points: list[str]
    """The endings that make even a round number of years a point in time."""
    durations: list[str]
    """Beginnings of words that show the number of years before them to be a duration."""
    during: list[str]
    """Beginnings of words that show a duration unless the number is a recent year."""
    every: str
    """The word for "every", which stands before a duration."""
    ambiguous: list[str]
    """Forms of a month that are other words too."""
    of_time: list[str]
    """Endings, or an ending and a word, that follow a number only if it is a time: "since"."""
    until: list[str]
    """Those that say "until", of a time or of an amount."""
    bare: list[str]
    """Those after which a number may well be a year, with no source to say so."""
    present: list[str]
    """The grammar's tags for the present tense."""
    day_words: list[str]
    """Words that follow a whole date."""
    attributive: str
    """The ending of "of the year"."""


@dataclass
class EndingTable(Settings):
    """What stands between an ending and its host. Where a host's key is left out, its endings are not moved."""

    bound: list[str]
    """Endings that are no word on their own."""
    free: list[str] = field(default_factory=list)
    """Endings that are particles too, and are joined only to a number, after a hyphen."""
    homonyms: list[str] = field(default_factory=list)
    """Those of `bound` that are rare words too, and are joined over a space only before one of `comparisons`."""
    comparisons: list[str] = field(default_factory=list)
    """Beginnings of words, such as "more", that show the number before them to be an amount with an ending."""
    number: str | None = None
    """After digits."""
    abbreviation: str | None = None
    """After an abbreviation in capitals."""
    word: str | None = None
    """After a native noun."""
    quote: str | None = None
    """After a closing quotation mark."""


@dataclass
class ConditionTable(Settings):
    """A conditional clause."""

    openers: list[str]
    """The words for "if"."""
    tag: str
    """The grammar's tag for a conditional verb."""
    forms: list[str]
    """Conditional forms that the lexicon has as words of their own."""
    unless: list[str]
    """Words that continue the clause after its verb."""


@dataclass
class ClauseTable(Settings):
    """Where clauses and sentences end."""

    conjunctions: list[str]
    """Words that take a comma when a clause ends before them."""
    homonyms: list[str]
    """Conjunctions that are other words too, and so need a finite verb before them."""
    coordinators: list[str]
    """The words for "and" and "or", which take no comma and end no sentence."""
    certain: list[str]
    """Conjunctions that show a new clause even after a bare noun or adjective."""
    subjects: list[str]
    """Words that do so when they follow any conjunction."""
    finite: list[str]
    """The grammar's tags that end a finite verb."""
    participles: list[str]
    """Its tags for the participles that can be a predicate."""
    predicates: list[str]
    """Other words that can end a clause."""
    attributes: list[str]
    """Those of `predicates` that can also stand before a noun."""
    condition: ConditionTable
    """A conditional clause."""
    label: str = NEVER
    """A pattern for the last word of a label, which takes no closing mark."""
    question: str = NEVER
    """A pattern for the last word of a question."""


@dataclass
class CalendarTable(Settings):
    """The names of days and months."""

    weekdays: list[str]
    """From Monday."""
    months: list[str]
    """From January."""
    homonyms: dict[str, str]
    """Names that have another sense, each with a pattern for that sense in a source."""
    before: str
    """A pattern for what stands before a month in a date."""
    after: str
    """A pattern for what stands after one."""
    after_weekday: str
    """A pattern for what stands after a weekday that says when: "day", "evening"."""
    unless: str
    """A pattern for words that only look like a day or a month."""
    relative: str
    """A pattern for a sentence, with `NAME` for a day or a month, in which that is no plain date: "until NAME"."""


@dataclass
class CountingTable(Settings):
    """For a language whose nouns stay singular after a numeral."""

    plural: str
    """A pattern for the plural ending."""
    numerals: list[str]
    """The numerals that count a noun, without those that are other words too."""
    magnitudes: list[str]
    """The words such as "million" that follow digits."""
    adjectives: list[str]
    """Words that may stand between the numeral and its noun."""
    labelled: list[str]
    """Nouns that a number before them names and does not count: the 5th forms."""
    unless: str
    """A pattern for a numeral and a plural that are right together: "thousands of years"."""
    classifiers: list[str] = field(default_factory=list)
    """What follows a numeral to show that it counts."""


@dataclass
class NumeralTable(Settings):
    """How numbers are written in words."""

    words: dict[str, float]
    """Each numeral with its value."""
    suffixes: list[str]
    """What may stand between a numeral and its endings."""
    unless: list[str]
    """Words that only look like a numeral with an ending."""
    implied: dict[str, int]
    """Words that say a number without a numeral, as "a day" says 24."""


@dataclass
class ForeignTable(Settings):
    """What keeps its Latin letters when the alphabet changes."""

    never: str = NEVER
    """A pattern for spellings that no native word has."""
    seldom: str = NEVER
    """A pattern for spellings that few have."""
    name_spellings: str = NEVER
    """A pattern for spellings that make a rare capitalised word a foreign name."""
    native_names: str = NEVER
    """A pattern for spellings that keep it native all the same."""
    endings: str = NEVER
    """A pattern for the native endings on a foreign name."""
    borrowed: list[str] = field(default_factory=list)
    """An English word that is attested with two of these endings has been borrowed."""
    letter_words: list[str] = field(default_factory=list)
    """The native words of one letter."""
    names: str = ""
    """Brands, keys and foreign names that are spelt like native words, separated by spaces."""
    native_abbreviations: str = ""
    """The abbreviations that are converted, separated by spaces."""


@dataclass
class NoiseTable(Settings):
    """The errors that synthetic training pairs imitate."""

    lost: dict[str, str] = field(default_factory=dict)
    """Special letters, each with what a foreign keyboard leaves of it."""
    confused: list[list[str]] = field(default_factory=list)
    """Pairs of letters that are written for one another."""
    endings: list[list[str]] = field(default_factory=list)
    """The allomorphs of each ending."""


@dataclass
class PackTables(Settings):
    """`pack.yaml`. A rule whose table is left out does not run."""

    name: str
    """The language's English name."""
    loans_keep_spelling: bool = False
    """Whether a word that starts as a word of the source does is a loan, which the speller leaves alone."""
    abbreviations: list[str] = field(default_factory=list)
    """Words whose dot ends no sentence."""
    lookalikes: dict[str, dict[str, str]] = field(default_factory=dict)
    """For `Latn` and `Cyrl`: each stray letter, with the letter meant."""
    never_doubled: list[str] = field(default_factory=list)
    """Words that never stand twice in a row."""
    repeated_for_effect: list[str] = field(default_factory=list)
    """Intensifiers and interjections, which people say several times running."""
    quotatives: list[str] = field(default_factory=list)
    """The words for "said" that follow direct speech."""
    mark_names: str = NEVER
    """A pattern for the words with which a line speaks of a punctuation mark."""
    clock: list[str] = field(default_factory=list)
    """The words for the hour that stand before a time."""
    apostrophes: ApostropheTable | None = None
    quotes: QuoteTable | None = None
    numbers: NumberTable | None = None
    currencies: CurrencyTable | None = None
    dates: DateTable | None = None
    endings: EndingTable | None = None
    clauses: ClauseTable | None = None
    calendar: CalendarTable | None = None
    numerals: NumeralTable | None = None
    counting: CountingTable | None = None
    foreign: ForeignTable = field(default_factory=ForeignTable)
    noise: NoiseTable = field(default_factory=NoiseTable)

    def __post_init__(self) -> None:
        for table, needed in (("currencies", "endings"), ("dates", "endings"), ("dates", "calendar")):
            if getattr(self, table) and not getattr(self, needed):
                raise InputError(f"the table {table!r} needs the table {needed!r}")


@dataclass
class AlphabetTable(Settings):
    """One entry of `alphabets.yaml`. The first is the working alphabet."""

    script: str
    """`Latn` or `Cyrl`."""
    letters: str
    """The lower-case letters."""
    editable: bool = True
    """False for an alphabet that cannot be read back. Lines in it pass unedited."""
    marks: str = NEVER
    """A pattern that tells it from another alphabet of the same script."""
    read: dict[str, str] = field(default_factory=dict)
    """Lower-case patterns with their letters in the working alphabet. The first that matches wins."""
    write: dict[str, str] = field(default_factory=dict)
    """The same, from the working alphabet into this one."""
    capitals: dict[str, str] = field(default_factory=dict)
    """Capitals that differ from Unicode's, such as `i: İ`."""
    loans: str = ""
    """Stems whose spelling the working alphabet does not determine, separated by spaces."""
    drops: str = ""
    """A last letter that those stems lose before an ending."""


@dataclass
class NameTables(Settings):
    """`dictionaries/names.yaml`: what tells a name from its neighbours. Lists are separated by spaces."""

    generic: str = ""
    """Capitalised words that stand beside a place name without making it a brand or a person's name."""
    foreign: str = ""
    """Words that show a foreign phrase."""
    distinct: str = ""
    """Names that are close to a place's and are not misspellings of it."""
    former: str = ""
    """Listed variants that are former names of a place, and right in a text about its past."""
    place_nouns: str = ""
    """Beginnings of words that show the name before them to be a place: "city", "river"."""
    organisations: str = ""
    """Beginnings of words that show it to be the name of something else: "agency", "hotel"."""
    sizes: str = NEVER
    """A pattern for the words that show an abbreviation beside a number to name a scale of sizes: EU 42."""
    given_names: str = ""
    """Listed variants, of places or of ordinary words, that are also the names of people."""
    ambiguous: str = ""
    """Listed abbreviations that stand for other things too."""
    naming: str = NEVER
    """A pattern for a line that speaks of `NAME` as a word or a name: "the word NAME"."""
    places: str = ""
    """Replacements `old>new`, in order, after which two spellings of a place count as one."""
    persons: str = ""
    """The same for a person."""
    consonants: str = ""
    """Replacements that leave the consonants of a name, by which it is matched with a word of the source."""


@dataclass
class SourceTable(Settings):
    """What the rules read in a usual source language."""

    script: str
    """`Latn` or `Cyrl`. A source in this script is taken for this language unless it is clearly another."""
    letters: str
    """The lower-case letters."""
    abbreviations: str
    """Words whose dot ends no sentence, separated by spaces."""
    weekdays: list[str]
    """A pattern for each day, from Monday."""
    months: list[str]
    """A pattern for each month, from January."""
    vague: dict[str, str]
    """For `weekdays` and `months`: a pattern for words that may rightly become one, such as "weekend"."""
    plain_date: str
    """A pattern for a sentence, with `NAME` for a day or a month, in which that says when: "on NAME"."""
    relative: str
    """The same, for a sentence in which it is no plain date after all: "the day before NAME"."""
    year: str
    """A pattern around `YEAR` that shows its digits to be a year, unless `counted` follows."""
    possible_year: str
    """The same, for digits that may also be an amount: "from YEAR"."""
    deadline: str
    """The same, for digits that are a year if the translation says "until": "by YEAR"."""
    duration: str
    """A pattern around `COUNT` that shows a number of years."""
    counted: str
    """A pattern for what follows a number that counts something."""
    counted_plural: str
    """A pattern for the plural noun that follows an exact count."""
    labels: str
    """A pattern for the end of the text before a list of numbers: "rooms "."""
    possible_labels: str
    """The same, for text that may stand before a list or before an amount."""
    repeating: str
    """A pattern for the words with which a sentence speaks of repeating: "three times"."""
    currencies: dict[str, str]
    """For each currency sign that is shared, a pattern that shows it to have its usual meaning."""
    other_currencies: str
    """A pattern for the currencies, and their countries, that give such a sign another meaning."""
    before_place: str
    """A pattern for the end of the text before the name of a place: "in "."""
    naming: str
    """A pattern for the words with which a sentence speaks of a name or a word: "formerly", "called"."""
    numerals: dict[str, float]
    """The forms of each numeral, separated by spaces, with its value."""
    multiples: dict[str, int]
    """Beginnings of words that a translator may multiply out, with the factor: two weeks are 14 days."""
    numeral_joiners: list[str]
    """Words that may stand inside a numeral: "two hundred and five"."""
    year_of: str
    """A pattern around `YEAR` that shows the year of an event: the 2016 election."""
    magnitudes: dict[str, int]
    """Words with their powers of ten."""
    number_words: str
    """A pattern for the beginnings of words that a translator may write in digits."""
    convertible: str
    """A pattern for the units that a translator may convert."""
    clock: str
    """A pattern for what follows an hour."""


@dataclass
class Traits(Settings):
    """A pack's `traits.yaml`, or one entry of `others.yaml`. Lists of words are separated by spaces."""

    length: float | None = None
    """The median length of prose over that of its English, in characters without spaces."""
    cyrillic_length: float | None = None
    """The same in Cyrillic, for a language that is usually written otherwise."""
    common_words: str = ""
    """Frequent words that are no words of another language with a pack."""
    spellings: str = NEVER
    """A pattern for what its words have, and those of the packs do not unless they are loans."""
    telltale_letters: str = ""
    """The letters that tell it from its neighbours."""
    negation: str = ""
    """The words that negate. With a pack, these and the words below are stems, and the grammar adds the endings."""
    persons: dict[str, str] = field(default_factory=dict)
    """The pronouns for `i`, `we`, `you`, `he` and `she`."""
    grammar: str = ""
    """The words of a source that a translation says with endings of case and tense."""
    articles: str = ""
    """Those of a source language. A fuzzy match may differ in them."""
    function_words: str = ""
    """Words that a good translation may add or leave out, besides the closed classes of a pack's grammar."""
    units: dict[str, str] = field(default_factory=dict)
    """A pattern for each unit of `checks/units.py`, and for things that are often counted, as they follow a number."""
    brands: str = ""
    """Names of products and firms that are also ordinary words, or may stand before one."""
    range_start: str = NEVER
    """A pattern that matches at the first number of "from 5 to 8"."""
    resembles: str = ""
    """The pack and the script, such as `uz-Cyrl`, whose special letters and many of whose words it shares."""
    source: SourceTable | None = None
    """For the usual source language of a script."""


def parse(kind: type[T], content: Any, place: StrPath) -> T:
    """A mapping read from YAML as the dataclass `kind`, with its nested tables.

    Only the keys are checked here. The tests check the values' types with pydantic, which is slow to import.

    Args:
        kind: One of this module's dataclasses.
        content: The mapping.
        place: The file and the keys that lead to the mapping, for error messages.
    """
    if not isinstance(content, dict):
        raise InputError(f"{place}: expected `key: value` lines")
    declared = {each.name: each for each in fields(kind)}  # type: ignore[arg-type]
    values = {}
    for key, value in content.items():
        if key not in declared:
            raise InputError(f"{place}: {unknown('key', str(key), declared)}")
        options = get_args(declared[key].type) or (declared[key].type,)
        nested: Any = next(filter(is_dataclass, options), None)
        values[key] = parse(nested, value, f"{place}: {key}") if nested else value
    for key, each in declared.items():
        if key not in values and each.default is MISSING and each.default_factory is MISSING:
            raise InputError(f"{place}: the key {key!r} is missing")
    try:
        return kind(**values)
    except InputError as error:
        raise InputError(f"{place}: {error}") from error


def required(table: T | None) -> T:
    """An optional table, for a rule that is built only when its pack has it."""
    assert table is not None
    return table
