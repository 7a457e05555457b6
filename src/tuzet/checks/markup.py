"""Tags and addresses of the source that the translation lost, changed or invented."""

import html
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import regex

from tuzet.checks.base import Check, Line
from tuzet.reasons import Reason
from tuzet.rules.placeholders import stray_entities
from tuzet.text.results import Flag
from tuzet.text.segment import Segment

_TAG = regex.compile(r"<(?P<closing>/?)(?P<name>[A-Za-z][\w:.-]*+|\d++)(?P<rest>[^<>]*+)>")
_VOID = regex.compile(r"br|hr|img|wbr|\d+", regex.IGNORECASE)
_ADDRESS = regex.compile(
    r"""(?<![\w+.-])(?:[A-Za-z]{2,10}://|www\.)[^\s<>"'«»“”{}|\]]*[\w/=#]|(?<![\w.+-])[\w.+-]++@[\w-]++(?:\.[a-zA-Z]++)++"""
)


class Tags(Check):
    """Compares the tags with the source's, by name and by nesting."""

    rule = "tag"

    def flags(self, segment: Segment) -> Iterator[Flag]:
        line = Line.of(segment)
        if not line.comparable or ("<" not in line.source and "<" not in line.text):
            return
        expected, found = _tags(line.source), _tags(line.text)
        for tag in expected - found:
            yield self.flag(Reason("tag-missing", tag=tag))
        for tag in found - expected:
            yield self.flag(Reason("tag-unknown", tag=tag))
        if expected == found and _well_nested(line.source) and not _well_nested(line.text):
            yield self.flag(Reason("tag-order"))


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


class Entities(Check):
    """An HTML entity for a quote or an ampersand, in a line that is not HTML. With a source, most are repaired."""

    rule, severity = Tags.rule, "warning"

    def flags(self, segment: Segment) -> Iterator[Flag]:
        for entity in stray_entities(segment.text, segment.source or ""):
            character, start = html.unescape(entity[0]), entity.start()
            if self.pack and segment.text[start - 1 : start].isalpha():
                character = self.pack.with_apostrophes(segment.text[start - 1] + character)[1:]
            flag = self.flag(Reason("entity-for-character", entity=entity[0], character=character), entity.span())
            yield replace(flag, suggestions=(character,))


class Addresses(Check):
    """Compares the URLs and e-mail addresses with the source's. A case ending may be written on one."""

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
                yield self.flag(Reason("address-missing", address=address))
        if not expected:
            for address, span in found.items():
                if address.rpartition("://")[2].removeprefix("www.") not in line.source:
                    yield self.flag(Reason("address-unknown", address=address), span, "warning")

    def _with_ending(self, address: str, written: str) -> bool:
        ending = written[len(address) :].lstrip("-’ʼ")
        if not written.startswith(address) or not ending.isalpha():
            return False
        return self.pack is None or bool(self.pack.morphology.read_endings(self.pack.to_working(ending)))
