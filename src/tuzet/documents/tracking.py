"""Edits of a Word document as tracked changes, and flags as comments."""

import html
import posixpath
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from itertools import accumulate, count

import regex

from tuzet.documents.document import Changes
from tuzet.documents.office import CONTENT_TYPES, Package, relationships_of
from tuzet.documents.paragraphs import Paragraph
from tuzet.documents.passages import Outcome, Splice, spliced
from tuzet.documents.review.display import flag_in_words
from tuzet.documents.xmltree import Element, elements, end_of, escaper, filled, inside
from tuzet.errors import InputError
from tuzet.reasons import LANGUAGES, Reason
from tuzet.text.diff import diff
from tuzet.text.edits import Edit, Span, landed, span_after
from tuzet.text.results import Flag

AUTHOR = "tuzet"

_ID = regex.compile(r"""(:id\s*=\s*["'])(\d+)""")
_COMMENTS_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"
_RELATIONSHIPS = "http://schemas.openxmlformats.org/package/2006/relationships"


def tracked(
    package: Package,
    xml: Mapping[str, str],
    paragraphs: Sequence[Paragraph],
    changes: Changes,
    outcomes: Sequence[Outcome],
    lang: str,
) -> tuple[Changes, dict[str, str]]:
    """The splices and the new parts that track a document's `changes`. Rejecting them all gives its text back.

    DrawingML has no tracked changes, so those of a drawing become comments.

    Args:
        package: The document.
        xml: The text of its parts, the main one first.
        paragraphs: Those that were edited or checked.
        changes: What editing would splice into each part, untracked.
        outcomes: One for each of `paragraphs`. Its flags become comments, unless an earlier run left that comment.
        lang: The language of the comments.
    """
    main = next(iter(xml))
    markup = _Markup(package, xml)
    # By position alone: the letters that are inserted at one place keep their order.
    ordered = {part: sorted(changes.get(part, ()), key=lambda splice: splice[:2]) for part in xml}
    comments: dict[int, list[tuple[Span | None, str]]] = defaultdict(list)
    hosts = [number for number, each in enumerate(paragraphs) if each.part == main and not _is_apart(each)]
    earlier = {number: markup.own_comments(paragraphs[number].element) for number in hosts}
    for number, (paragraph, outcome) in enumerate(zip(paragraphs, outcomes, strict=True)):
        # Word allows no comment in a header or a text box, so the nearest paragraph of the body carries it.
        nearest = max(bisect_right(hosts, number) - 1, 0) if paragraph.part == main else 0
        untracked = _as_flags(paragraph, xml[paragraph.part], ordered[paragraph.part]) if paragraph.is_drawn else []
        for flag in [*untracked, *outcome.flags] if hosts else ():
            host = hosts[nearest]
            span, place = (flag.span, "") if host == number else (None, f"{paragraph.place}: ")
            wordings = (_escaped(place + flag_in_words(flag, each)) for each in LANGUAGES)
            if earlier[host] and (said := next(filter(earlier[host].get, wordings), None)):
                earlier[host][said] -= 1
            else:
                comments[host].append((span, place + flag_in_words(flag, lang)))
    splices: dict[str, list[Splice]] = defaultdict(list)
    for number, (paragraph, outcome) in enumerate(zip(paragraphs, outcomes, strict=True)):
        if (outcome.edited and not paragraph.is_drawn) or comments[number]:
            part = paragraph.part
            splices[part] += _paragraph(paragraph, xml[part], ordered[part], comments[number], markup)
    return splices, markup.store_comments(splices)


def _is_apart(paragraph: Paragraph) -> bool:
    """Whether it is in a text box or a drawing."""
    return paragraph.is_drawn or paragraph.element.above("txbxContent") is not None


def _as_flags(paragraph: Paragraph, xml: str, splices: Sequence[Splice]) -> list[Flag]:
    edits = (edit for each in paragraph.stretches if each.element for edit in _word_edits(xml, each.element, splices))
    return [
        Flag("layout", "warning", Reason("cannot-be-tracked", before=edit.before, after=edit.after)) for edit in edits
    ]


def _paragraph(
    paragraph: Paragraph,
    xml: str,
    splices: Sequence[Splice],
    comments: Sequence[tuple[Span | None, str]],
    markup: "_Markup",
) -> Iterator[Splice]:
    """Rewrites each `t` element that changes, or in which a comment starts or ends."""
    starts = [0, *accumulate(len(stretch.text) for stretch in paragraph.stretches)]
    texts = {index: stretch.element for index, stretch in enumerate(paragraph.stretches) if stretch.element}
    edits = {index: _word_edits(xml, element, splices) for index, element in texts.items()}
    every_edit = [edit.moved(starts[index]) for index in texts for edit in edits[index]]
    undoing = [Edit(*span, edit.after, edit.before) for span, edit in zip(landed(every_edit), every_edit, strict=True)]

    marks: dict[int, list[tuple[int, str]]] = defaultdict(list)
    for span, words in comments:
        start, end = span_after(span, undoing) if span else (0, starts[-1])
        first = next((index for index in texts if starts[index + 1] > start), max(texts))
        last = max([first, *(index for index in texts if starts[index] < end)])
        opening, closing = markup.comment(words)
        for index, position, mark in [(first, start, opening), (last, end, closing)]:
            marks[index].append((min(max(position, starts[index]), starts[index + 1]) - starts[index], mark))
    for index, element in texts.items():
        if edits[index] or marks[index]:
            yield _split_run(xml, element, edits[index], marks[index], markup)


def _word_edits(xml: str, element: Element, splices: Sequence[Splice]) -> list[Edit]:
    """What the sorted `splices` do to a `t` element, in whole words, which a reader can see and judge."""
    start, end = inside(xml, element)
    own = splices[bisect_left(splices, (start,)) : bisect_left(splices, (end + 1,))]
    if not own:
        return []
    edited = next(elements(f"<t>{spliced(xml, own, start, end)}</t>", "an edited run", ("t",)))
    return diff(element.text, edited.text)


def _split_run(
    xml: str, element: Element, edits: Sequence[Edit], marks: Sequence[tuple[int, str]], markup: "_Markup"
) -> Splice:
    """A `t` element as several runs with its run's formatting. `marks` are XML to go at offsets of its text."""
    run, text = element.parent, element.text
    assert run and run.parent
    properties = "".join(xml[each.start : end_of(xml, each)] for each in run.all("rPr"))
    opening, closing = xml[run.start : inside(xml, run)[0]] + properties, f"</{run.tag}>"

    def run_of(words: str, name: str = "t") -> str:
        tag = markup.prefix + name
        content = f'<{tag} xml:space="preserve">{_escaped(words)}</{tag}>'
        # A tracked change of formatting, among the run's properties, has an id.
        return markup.renumbered(opening) + content + closing if words else ""

    def change(edit: Edit) -> str:
        inserted = markup.revision("ins", run_of(edit.after))
        if inserted and run.parent and run.parent.name in ("ins", "moveTo"):
            # Somebody's tracked insertion is closed around ours, since one cannot hold another.
            reopened = markup.renumbered(xml[run.parent.start : inside(xml, run.parent)[0]])
            inserted = f"</{run.parent.tag}>{inserted}{reopened}"
        return markup.revision("del", run_of(edit.before, "delText")) + inserted

    events = [(offset, offset, mark) for offset, mark in marks] + [
        (edit.start, edit.end, change(edit)) for edit in edits
    ]
    runs, position = [], 0
    for start, end, written in sorted(events, key=lambda event: event[:2]):
        runs += [run_of(text[position:start]), written]
        position = max(position, end)
    runs.append(run_of(text[position:]))
    if [child for child in run.children if isinstance(child, Element) and child.name != "rPr"] == [element]:
        return Splice(run.start, end_of(xml, run), "".join(runs))
    return Splice(element.start, end_of(xml, element), closing + "".join(runs) + markup.renumbered(opening))


def _escaped(text: str) -> str:
    return "".join(map(escaper("utf-8"), text))


class _Markup:
    """Writes revisions and comments, each with an id that the document does not use."""

    def __init__(self, package: Package, xml: Mapping[str, str]) -> None:
        self._package, self._main = package, next(iter(xml))
        self._part = next(iter(package.related(self._main, "comments")), None)
        texts = [*xml.values(), package.text(self._part) if self._part else ""]
        self._ids = count(1 + max((int(match[2]) for text in texts for match in _ID.finditer(text)), default=0))
        declared = regex.search(
            r"""xmlns:(\w+)\s*=\s*["']([^"']*wordprocessingml(?:/2006)?/main)["']""", xml[self._main]
        )
        if not declared:
            raise InputError(f"{package.path}: its changes cannot be tracked; save it in Word or LibreOffice first")
        self.prefix, self._namespace = f"{declared[1]}:", declared[2]
        self._declaration = f'xmlns:{declared[1]}="{html.escape(self._namespace)}"'
        self._date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        self._comments: list[str] = []
        stored = package.elements(self._part, "comment") if self._part else ()
        self._own = {each.get("id"): _escaped(each.text) for each in stored if each.get("author") == AUTHOR}

    def own_comments(self, paragraph: Element) -> Counter[str]:
        """The escaped words of the comments that tuzet has left on `paragraph` before."""
        ids = (each.get("id") for each in paragraph.walk() if each.name == "commentReference") if self._own else ()
        return Counter(self._own[each] for each in ids if each in self._own)

    def _signed(self, number: int) -> str:
        w = self.prefix
        return f'{w}id="{number}" {w}author="{AUTHOR}" {w}date="{self._date}"'

    def revision(self, name: str, run: str) -> str:
        """`run` inside an `ins` or a `del`."""
        return f"<{self.prefix}{name} {self._signed(next(self._ids))}>{run}</{self.prefix}{name}>" if run else ""

    def renumbered(self, tag: str) -> str:
        return _ID.sub(lambda match: f"{match[1]}{next(self._ids)}", tag)

    def comment(self, words: str) -> tuple[str, str]:
        """Keep a new comment, and give the XML that opens and closes its range."""
        w, number = self.prefix, next(self._ids)
        body = f'<{w}p><{w}r><{w}t xml:space="preserve">{_escaped(words)}</{w}t></{w}r></{w}p>'
        self._comments.append(f"<{w}comment {self._declaration} {self._signed(number)}>{body}</{w}comment>")
        reference = f'<{w}r><{w}commentReference {w}id="{number}"/></{w}r>'
        return f'<{w}commentRangeStart {w}id="{number}"/>', f'<{w}commentRangeEnd {w}id="{number}"/>{reference}'

    def store_comments(self, splices: dict[str, list[Splice]]) -> dict[str, str]:
        """Add the comments to `splices`, or return the new parts that hold them."""
        if not self._comments:
            return {}
        if self._part:
            splices[self._part].append(self._appending(self._part, "comments", "".join(self._comments)))
            return {}
        folder = posixpath.dirname(self._main)
        names = (f"comments{number or ''}.xml" for number in count())
        name = next(name for name in names if posixpath.join(folder, name) not in self._package)
        part, links = posixpath.join(folder, name), relationships_of(self._main)
        added = {part: f"<{self.prefix}comments {self._declaration}>{''.join(self._comments)}</{self.prefix}comments>"}
        override = f'<Override PartName="/{html.escape(part)}" ContentType="{_COMMENTS_TYPE}"/>'
        splices[CONTENT_TYPES].append(self._appending(CONTENT_TYPES, "Types", override))
        # Strict and transitional documents name their relationships after their own namespaces.
        kinds = regex.sub(r"wordprocessingml(/2006)?/main", r"officeDocument\1/relationships", self._namespace)
        link = f'<Relationship Id="rIdTuzet{next(self._ids)}" Type="{html.escape(kinds)}/comments" Target="{name}"/>'
        if links in self._package:
            splices[links].append(self._appending(links, "Relationships", link))
        else:
            added[links] = f'<Relationships xmlns="{_RELATIONSHIPS}">{link}</Relationships>'
        return added

    def _appending(self, part: str, root: str, content: str) -> Splice:
        """The splice that adds `content` at the end of the `root` element of `part`."""
        xml = self._package.text(part)
        with self._package.reading():
            [element] = self._package.elements(part, root)
        start, end = inside(xml, element)
        return Splice(end, end, content) if start < end else filled(xml, element, content)
