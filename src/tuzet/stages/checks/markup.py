"""Placeholders, tags and addresses of the source that the translation lost, changed or invented."""

from collections import Counter
from collections.abc import Iterable, Iterator

import regex

from tuzet.stages.checks.base import Check, Line, quoted
from tuzet.text.protected import Protected
from tuzet.text.results import Flag
from tuzet.text.segment import Segment

# The part of a placeholder that a program fills in. What is inside a plural or a link is translated.
_VARIABLE = regex.compile(
    r"(?<!\d)%(?:\d+\$)?(?P<printf>(?:\(\w+\))?[-+#0]?\d*(?:\.\d+)?(?:hh|h|ll|l|z)?[a-zA-Z@])(?:[A-Z_]*%(?![\w(]))?"
    r"|%\d+|[$^]\d|\$[A-Z][A-Z0-9_]*+|\$[a-z_][a-z0-9_]*+"
    r"|\{\{?\s*+(?P<name>[$-]?[\w.-]*+)(?:[:!][^{}|\s]{1,12})?\s*+(?:\}\}?|,(?= ?(?:plural|select|number|date|time)))"
)
_TAG = regex.compile(r"<(?P<closing>/?)(?P<name>[A-Za-z][\w:.-]*+|\d++)(?P<rest>[^<>]*+)>")
_VOID = regex.compile(r"br|hr|img|wbr|\d+", regex.IGNORECASE)
_ADDRESS = regex.compile(
    r"""(?<![\w+.-])(?:[A-Za-z]{2,10}://|www\.)[^\s<>"'«»“”{}|\]]*[\w/=#]|(?<![\w.+-])[\w.+-]++@[\w-]++(?:\.[a-zA-Z]++)++"""
)


class Placeholders(Check):
    rule = "placeholder"

    def flags(self, segment: Segment) -> Iterator[Flag]:
        line = Line.of(segment)
        if not line.comparable or not (line.markup or line.source_markup):
            return
        expected, found = _variables(line.source, line.source_markup), _variables(line.text, line.markup)
        for key, matches in expected.items():
            written = matches[0][0]
            # An ending may run on from a name, and $5 may be money that the translation spells out.
            if key not in found and written not in line.text and not _is_money(written, line.text):
                yield self.flag(f"the source's {quoted(written)} is missing")
            elif key in found and _in_order(matches) > _in_order(found[key]):
                yield self.flag(f"one of the source's {_in_order(matches)} {quoted(key)} arguments is missing")
        for key, matches in found.items():
            written = matches[0][0]
            known = key in expected or written in line.source or written.startswith(tuple(expected))
            if not known and not _is_money(written, line.source):
                yield self.flag(f"{quoted(written)} is not in the source", matches[0].span())


def _variables(text: str, spans: Iterable[Protected]) -> dict[str, list[regex.Match[str]]]:
    """By a key that is the same for %s and %2$s, since a translator may number arguments to reorder them."""
    found: dict[str, list[regex.Match[str]]] = {}
    for start, end, kind in spans:
        for match in _VARIABLE.finditer(text, start, end) if kind == "placeholder" else ():
            name = match["name"]
            key = f"%{match['printf']}" if match["printf"] else match[0] if name is None else f"{{{name}}}"
            found.setdefault(key, []).append(match)
    return found


def _in_order(matches: list[regex.Match[str]]) -> int:
    """How many different arguments these are: each bare %s takes the next one."""
    written = [match[0] for match in matches if match["printf"] and "(" not in match[0]]
    return len({text for text in written if "$" in text}) + sum("$" not in text for text in written)


def _is_money(written: str, other: str) -> bool:
    return written[0] == "$" and written[1:].isdigit() and written[1:] in other


class Tags(Check):
    rule = "tag"

    def flags(self, segment: Segment) -> Iterator[Flag]:
        line = Line.of(segment)
        if not line.comparable or ("<" not in line.source and "<" not in line.text):
            return
        expected, found = _tags(line.source), _tags(line.text)
        for tag in expected - found:
            yield self.flag(f"the source's {quoted(tag)} is missing")
        for tag in found - expected:
            yield self.flag(f"{quoted(tag)} is not in the source")
        if expected == found and _well_nested(line.source) and not _well_nested(line.text):
            yield self.flag("the tags close in the wrong order")


def _tags(text: str) -> Counter[str]:
    """Tags without their attributes, some of which are translated. A lone <file> is a word to translate."""
    tags = list(_TAG.finditer(text))
    closed = {tag["name"] for tag in tags if tag["closing"]}
    return Counter(
        f"<{tag['closing']}{tag['name']}>"
        for tag in tags
        if tag["name"] in closed or "=" in tag["rest"] or tag["rest"].endswith("/") or _VOID.fullmatch(tag["name"])
    )


def _well_nested(text: str) -> bool:
    tags = list(_TAG.finditer(text))
    closed = {tag["name"] for tag in tags if tag["closing"]}
    opened: list[str] = []
    for tag in tags:
        if tag["closing"]:
            if not opened or opened.pop() != tag["name"]:
                return False
        elif tag["name"] in closed:
            opened.append(tag["name"])
    return True


class Addresses(Check):
    rule = "url"

    def flags(self, segment: Segment) -> Iterator[Flag]:
        line = Line.of(segment)
        both = line.source + line.text
        if not line.comparable or not ("://" in both or "www." in both or "@" in both):
            return
        expected = list(dict.fromkeys(_ADDRESS.findall(line.source)))
        found = {match[0]: match.span() for match in _ADDRESS.finditer(line.text)}
        for address in expected:
            if address not in found and not any(self._with_ending(address, other) for other in found):
                yield self.flag(f"the source's {quoted(address)} is missing or changed")
        if not expected:
            for address, span in found.items():
                if address.rpartition("://")[2].removeprefix("www.") not in line.source:
                    yield self.flag(f"{quoted(address)} is not in the source", span, "warning")

    def _with_ending(self, address: str, written: str) -> bool:
        ending = written[len(address) :].lstrip("-’ʼ")
        if not written.startswith(address) or not ending.isalpha():
            return False
        return self.pack is None or bool(self.pack.morphology.read_endings(self.pack.to_working(ending)))
