"""Placeholders that the translation lost, renamed, invented or put in an order that breaks the program."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

import regex

from tuzet.checks.base import Check, Line
from tuzet.reasons import Reason
from tuzet.text.edits import Edit, Span, apply_edits
from tuzet.text.icu import KEYWORDS, PLURAL_KEYWORDS, PLURAL_SELECTOR, Choice, find_choices
from tuzet.text.placeholders import Variable, find_variables
from tuzet.text.protected import MATHS, SPACED_OUT, Protected, mask
from tuzet.text.results import Flag
from tuzet.text.segment import Segment

RULE = "placeholder"

_SPACED_OUT = regex.compile(SPACED_OUT)
_MATHS = regex.compile(MATHS)
# What a translator may change in a formula.
_WORDING = regex.compile(r"\\(?:text|mbox)\w*\{[^{}]*\}|[\s.,{}]")
_DOLLARS = regex.compile(r"(?i)\$(?!\{)|dollar|доллар")
# Directives of strftime that printf lacks, and the fields that may stand for one another.
_DATE_ONLY = regex.compile(r"%[YyHIMBbTRDZjkl]")
_DATE_FIELDS = {"%y": "%Y", "%b": "%m", "%B": "%m", "%h": "%m", "%f": "%d", "%I": "%H", "%k": "%H", "%l": "%H"}
_NEEDED_DATE_FIELDS = ("%Y", "%m", "%d", "%H", "%M")


class Placeholders(Check):
    """Compares the placeholders with the source's. A broken ICU message or directive is found without one."""

    rule = RULE

    def flags(self, segment: Segment) -> list[Flag]:
        line = Line.of(segment)
        if not (line.markup or line.source_markup) or not line.text.strip():
            return []
        if broken := list(_broken_choices(line.source, line.text)):
            return broken
        if not line.comparable:
            return list(_spaced_out(line.text))
        return [*dict.fromkeys(_differences(line.source, line.text)), *_lost_formulas(line.source, line.text)]


def _error(reason: Reason, span: Span | None = None, suggestion: str | None = None) -> Flag:
    start, end = span or (None, None)
    return Flag(RULE, "error", reason, start, end, (suggestion,) if suggestion else ())


def _spaced_out(text: str) -> Iterator[Flag]:
    for match in _SPACED_OUT.finditer(text):
        reason = Reason("placeholder-spaced-out", placeholder=match[0])
        yield Flag(RULE, "warning", reason, *match.span(), (match[0].replace(" ", ""),))


def _lost_formulas(source: str, text: str) -> Iterator[Flag]:
    for formula in _MATHS.finditer(source):
        if _WORDING.sub("", formula[0]) not in _WORDING.sub("", text):
            yield Flag(RULE, "error", Reason("formula-missing", formula=formula[0]), None, None, (), *formula.span())


def _broken_choices(source: str, text: str) -> Iterator[Flag]:
    """The faults in the keywords and braces of the plurals and selects of `text`."""
    originals, choices = find_choices(source), find_choices(text)
    for index, choice in enumerate(choices):
        at_its_place = originals[index] if len(originals) == len(choices) else None
        original = next((each for each in originals if each.name == choice.name), at_its_place)
        yield from _wrong_keywords(choice, original, text)
    if not originals or not text.strip():
        return
    unbalanced = text.count("{") - text.count("}") != source.count("{") - source.count("}")
    # `{count} ta kitob` may stand for a plural, but no brace of one may be left over.
    unparsed = not choices and "{" in _blank(text, [each.span for each in find_variables(text)])
    cut_short = all(each.closed for each in originals) and not all(each.closed for each in choices)
    if unbalanced or unparsed or cut_short:
        yield _error(Reason("icu-broken"))


def _wrong_keywords(choice: Choice, original: Choice | None, text: str) -> Iterator[Flag]:
    if not choice.name:
        return
    if original and original.name and original.name != choice.name:
        start = text.index(choice.name, choice.start)
        reason = Reason("placeholder-renamed", found=choice.name, expected=original.name)
        yield _error(reason, (start, start + len(choice.name)), original.name)
    keyword = original.keyword if original and original.name else choice.keyword
    if choice.keyword != keyword or keyword not in KEYWORDS:
        suggestion = keyword if keyword in KEYWORDS else None
        yield _error(Reason("icu-keyword", keyword=choice.keyword), choice.keyword_span, suggestion)
    selectors = [branch.selector for branch in choice.branches]
    expected = [branch.selector for branch in original.branches] if original else selectors
    wrong = [
        index
        for index, selector in enumerate(selectors)
        if not (PLURAL_SELECTOR.fullmatch(selector) if keyword in PLURAL_KEYWORDS else selector in expected)
    ]
    for index in wrong:
        suggestion = expected[index] if original and len(expected) == len(selectors) else None
        yield _error(Reason("icu-keyword", keyword=selectors[index]), choice.branches[index].selector_span, suggestion)
    if choice.closed and not wrong and "other" not in selectors:
        yield _error(Reason("icu-no-other"), (choice.start, choice.end))


def _differences(source: str, text: str) -> Iterator[Flag]:
    """A message with branches is compared once for each branch of the translation."""
    originals, choices = find_choices(source), find_choices(text)
    counts = {f"{{{choice.name}}}" for choice in originals}
    allowed = counts | {variable.key for variable in find_variables(source)} if originals else set()
    selectors = dict.fromkeys(branch.selector for choice in choices for branch in choice.branches)
    for selector in selectors or ["other"]:
        pair = _Pair(_as_shown(source, originals, selector), _as_shown(text, choices, selector))
        yield from pair.flags(allowed, optional=set() if selector == "other" else counts)


def _as_shown(text: str, choices: Sequence[Choice], selector: str) -> str:
    """`text` at the same length, with only the branches that are shown for `selector`."""
    hidden: list[Span] = []
    for choice in choices:
        shown = selector if any(branch.selector == selector for branch in choice.branches) else "other"
        hidden += [(branch.start, branch.end) for branch in choice.branches if branch.selector != shown]
    return _blank(text, hidden)


def _blank(text: str, spans: Sequence[Span]) -> str:
    return mask(text, [Protected(*span, "") for span in spans], " ") if spans else text


class _Pair:
    """The placeholders of a source and of its translation."""

    def __init__(self, source: str, text: str) -> None:
        self.source, self.text = source, text
        self.expected = find_variables(source)
        self.found = find_variables(text, self.expected)

    def flags(self, allowed: set[str], optional: set[str]) -> Iterator[Flag]:
        """`allowed` keys may be added to the source's, and `optional` ones left out."""
        missing, unknown = self._compare_names()
        if len(self.expected) > 1 and any(_DATE_ONLY.fullmatch(each.key) for each in self.expected):
            missing += self._missing_date_fields()
        else:
            lost, added = self._compare_arguments()
            missing, unknown = missing + lost, unknown + added
            if not lost and not added:
                yield from self._wrong_order()
        missing = [each for each in missing if each.key not in optional]
        unknown = [each for each in unknown if each.key not in allowed and not self._is_ordinary(each)]
        if len(missing) == len(unknown) == 1 and missing[0].text[0] == unknown[0].text[0]:
            reason = Reason("placeholder-renamed", found=unknown[0].text, expected=missing[0].text)
            yield _about(_error(reason, unknown[0].span, missing[0].text), missing[0])
            return
        for each in missing:
            yield _about(_error(Reason("placeholder-missing", placeholder=each.text)), each)
        for each in unknown:
            yield _error(Reason("placeholder-unknown", placeholder=each.text), each.span)
        if not missing and not unknown:
            yield from self._lone_percent_signs()

    def _compare_names(self) -> tuple[list[Variable], list[Variable]]:
        """The named placeholders that are missing, and those that the source lacks. A name may be used twice."""
        expected, found = _by_key(self.expected), _by_key(self.found)
        if _DOLLARS.search(self.text):
            # ${price} may be a sum of money, whose sign the translation moves or spells out.
            expected = {key if key in found else key.replace("${", "{"): each for key, each in expected.items()}
        missing = [each for key, each in expected.items() if key not in found and not self._is_kept(each)]
        unknown = [each for key, each in found.items() if key not in expected]
        # Each {} takes the next argument.
        wanted, given = ([each for each in side if each.key == "{}"] for side in (self.expected, self.found))
        if wanted and given:
            return missing + wanted[len(given) :], unknown + given[len(wanted) :]
        return missing, unknown

    def _is_kept(self, variable: Variable) -> bool:
        """Whether it is there after all: `:name` close to a word, or `$5` as money that is spelt out."""
        if variable.text[0] == "$" and variable.text[1:].isdigit():
            return variable.text[1:] in self.text
        return variable.text[0] == ":" and variable.text in self.text

    def _is_ordinary(self, variable: Variable) -> bool:
        """Whether what looks like a placeholder of the translation is money, a percentage or a misplaced colon."""
        sign, rest = variable.text[0], variable.text[1:]
        if sign == ":":
            return not any(each.text[0] == ":" for each in self.expected) or variable.text in self.source
        if sign == "%" and not self.expected:
            return "%" in self.source
        return sign == "$" and rest.isdigit() and rest in self.source

    def _compare_arguments(self) -> tuple[list[Variable], list[Variable]]:
        """The printf arguments that are missing, and those that the source lacks."""
        expected, found = _arguments(self.expected), _arguments(self.found)
        missing = [each for argument, each in expected.items() if argument not in found]
        unknown = [each for argument, each in found.items() if argument not in expected]
        if any(each.numbered for each in found.values()):
            return missing, unknown
        # Unnumbered directives of the right types are only in the wrong order.
        return _surplus(missing, unknown), _surplus(unknown, missing)

    def _wrong_order(self) -> Iterator[Flag]:
        expected, found = _arguments(self.expected), [each for each in self.found if each.position is not None]
        if not found:
            return
        span = start, end = min(each.span[0] for each in found), max(each.span[1] for each in found)
        if len({each.numbered for each in found}) > len({each.numbered for each in expected.values()}):
            yield _error(Reason("placeholder-partly-numbered"), span)
        elif expected.keys() != _arguments(found).keys() and not any(each.numbered for each in found):
            unused = sorted(expected)
            edits = []
            for each in found:
                position, key = next(argument for argument in unused if argument[1] == each.key)
                unused.remove((position, key))
                edits.append(Edit(*each.span, each.text, f"%{position}${each.text[1:]}").moved(-start))
            order = tuple(expected[argument].text for argument in sorted(expected))
            yield _error(Reason("placeholder-order", order=order), span, apply_edits(self.text[start:end], edits))

    def _missing_date_fields(self) -> list[Variable]:
        """The fields of a date may change their order and their form, and a clock may lose its AM and PM."""
        found = {_DATE_FIELDS.get(each.key, each.key) for each in self.found}
        if not found.isdisjoint(("%T", "%R", "%D", "%r", "%c")):
            return []
        fields = {_DATE_FIELDS.get(each.key, each.key): each for each in self.expected}
        return [each for key, each in fields.items() if key in _NEEDED_DATE_FIELDS and key not in found]

    def _lone_percent_signs(self) -> Iterator[Flag]:
        """In a printf format, a percent sign that is not doubled starts a directive."""
        is_format = "%%" in self.source or any(each.position or each.key.startswith("%(") for each in self.expected)
        if is_format and not _lone_signs(self.source, self.expected):
            for start in _lone_signs(self.text, self.found):
                yield _error(Reason("percent-not-doubled"), (start, start + 1), "%%")


def _about(flag: Flag, original: Variable) -> Flag:
    return replace(flag, source_start=original.span[0], source_end=original.span[1])


def _by_key(variables: Sequence[Variable]) -> dict[str, Variable]:
    """The first of each named placeholder."""
    found: dict[str, Variable] = {}
    for each in variables:
        if each.position is None:
            found.setdefault(each.key, each)
    return found


def _arguments(variables: Sequence[Variable]) -> dict[tuple[int, str], Variable]:
    """The printf directives, by the position and the type of their argument."""
    return {(each.position, each.key): each for each in variables if each.position is not None}


def _surplus(variables: Sequence[Variable], others: Sequence[Variable]) -> list[Variable]:
    """What is left of `variables` once each of `others` has cancelled one of its type."""
    available = Counter(each.key for each in others)
    left = []
    for each in variables:
        available[each.key] -= 1
        if available[each.key] < 0:
            left.append(each)
    return left


def _lone_signs(text: str, variables: Sequence[Variable]) -> list[int]:
    rest = _blank(text, [each.span for each in variables]).replace("%%", "  ")
    return [index for index, character in enumerate(rest) if character == "%"]
