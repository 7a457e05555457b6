"""Word documents: the body with its tables and text boxes, headers, footers and notes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from tuzet.documents.bindings import bound_controls, with_unbinding
from tuzet.documents.document import Changes, Document, Request
from tuzet.documents.office import Package, keeping_spaces
from tuzet.documents.paragraphs import Paragraph, Stretch, read_paragraphs
from tuzet.documents.passages import Fragment, Outcome, Passage, Phrase
from tuzet.documents.tracking import tracked
from tuzet.documents.xmltree import Element, end_of
from tuzet.errors import InputError
from tuzet.io.files import StrPath


def read(path: StrPath, request: Request, translating: bool = False) -> Document:
    """The file at `path` as a document to edit, in the language and encoding of `request`."""
    package = Package(path, "DOCX")
    main = _main_part(package)
    others = package.parts("header+xml", "footer+xml", "footnotes+xml", "endnotes+xml")
    xml = {part: package.text(part) for part in [main, *others]}
    paragraphs = read_paragraphs(package, xml)
    foreign = _foreign_marks(paragraphs, request)
    bound = {part: bound_controls(text, f"{path}, {part}") for part, text in xml.items()}
    fixed = {part: {each.start for each in controls if not each.unbinding} for part, controls in bound.items()}
    passages = []
    for paragraph in paragraphs:
        place, part, _, stretches = paragraph
        # A drawing keeps its spaces, and its schema has no `xml:space`.
        texts = [] if paragraph.is_drawn else [stretch.element for stretch in stretches if stretch.element]
        pieces = _hiding(foreign, [_hidden_if_fixed(each, fixed[part]) for each in stretches])
        passages.append(Passage(place, list(pieces), part=part, finish=partial(keeping_spaces, xml[part], texts)))
        if translating and not paragraph.is_drawn:
            passages[-1].phrases = list(_phrases(paragraph, xml[part]))

    def render(changes: Changes) -> bytes:
        return package.rewritten(with_unbinding(bound, changes, changes))

    def track(changes: Changes, outcomes: Sequence[Outcome], lang: str) -> bytes:
        splices, added = tracked(package, xml, paragraphs, changes, outcomes, lang)
        return package.rewritten(with_unbinding(bound, changes, splices), added)

    return Document(passages, render, binary=True, track=track)


def _hidden_if_fixed(stretch: Stretch, fixed: set[int]) -> Stretch:
    """Hidden from the chain, if it is in a control that starts at one of the `fixed` places."""
    control = stretch.element.above("sdt") if fixed and stretch.element else None
    if control and control.start in fixed:
        return stretch._replace(pieces=[Fragment(stretch.text, hidden=True)])
    return stretch


def untranslated(path: StrPath, request: Request) -> Document:
    """All of a source is translated, whichever language it is marked with."""
    return read(path, request._replace(lang=None), translating=True)


def _phrases(paragraph: Paragraph, xml: str) -> Iterator[Phrase]:
    """The stretches that differ from the paragraph's plainest run. Text beside them gets a run like that one."""
    texts = [
        (stretch.pieces[0].look, run, text)
        for stretch in paragraph.stretches
        if (text := stretch.element) and (run := text.parent)
    ]
    fields = _fields(paragraph.element)
    own = [each for each in texts if each[0] and each[1].parent is paragraph.element]
    own = [each for each in own if not any(first.start < each[1].start < last.start for first, last in fields or ())]
    if not own or fields is None:
        return
    plain, run, text = min(own, key=lambda each: len(str(each[0])))
    properties = "".join(xml[each.start : end_of(xml, each)] for each in run.all("rPr"))
    opening, closing = f'<{run.tag}>{properties}<{text.tag} xml:space="preserve">', f"</{text.tag}></{run.tag}>"
    for look, group in groupby(texts, lambda each: each[0]):
        holders = [run.above("hyperlink") or run for _, run, _ in group]
        if look != plain and all(holder.parent is paragraph.element for holder in holders):
            # The runs of a field reach beyond its text.
            first, last = next(((a, b) for a, b in fields if a.start <= holders[0].start <= b.start), holders[:1] * 2)
            yield Phrase(first.start, max(end_of(xml, last), end_of(xml, holders[-1])), opening, closing)


def _fields(paragraph: Element) -> list[tuple[Element, Element]] | None:
    """The first and the last child of each outermost field. None if one starts or ends in another paragraph."""
    fields, opened = [], []
    for child in (child for child in paragraph.children if isinstance(child, Element)):
        for kind in (each.get("fldCharType") for each in child.walk() if each.name == "fldChar"):
            if kind == "begin":
                opened.append(child)
            elif not opened:
                return None
            elif kind == "end" and (first := opened.pop()) and not opened:
                fields.append((first, child))
    return None if opened else fields


def _main_part(package: Package) -> str:
    """Some programs declare its type by a default for all `.xml` parts, and then only a relationship names it."""
    for part in [*package.parts("wordprocessingml.document.main+xml"), *package.related("", "officeDocument")]:
        if "wordprocessingml" in package.text(part)[:10_000]:
            return part
    raise InputError(f"{package.path}: not a readable DOCX file (it has no document in it)")


def _foreign_marks(paragraphs: list[Paragraph], request: Request) -> set[str]:
    """The language marks whose text is left alone.

    A translated document often keeps its source's mark throughout. So a mark is not believed if it covers most of
    the document, and its text is plainly in the language that was asked for.
    """
    if not request.lang:
        return set()
    texts: dict[str | None, list[str]] = defaultdict(list)
    for paragraph in paragraphs:
        for mark, stretches in groupby(paragraph.stretches, lambda stretch: stretch.lang):
            texts[mark].append("".join(stretch.text for stretch in stretches))
    joined = {mark: " ".join(parts) for mark, parts in texts.items()}
    total = sum(map(len, joined.values()))
    foreign = set()
    for mark, text in joined.items():
        if mark and mark != request.lang:
            is_stale = len(text) > total / 2 and request.identify and request.identify(text) == request.lang
            if not is_stale:
                foreign.add(mark)
    return foreign


def _hiding(foreign: set[str], stretches: list[Stretch]) -> Iterator[Fragment]:
    """The pieces of a paragraph, with its words in a `foreign` language hidden from the chain."""
    previous = " "
    for is_foreign, grouped in groupby(stretches, lambda stretch: stretch.lang in foreign):
        group = list(grouped)
        text = "".join(stretch.text for stretch in group)
        # Word marks whatever was typed on another keyboard, be it a comma or the end of a word.
        if is_foreign and any(map(str.isalpha, text)) and not (previous + text[0]).isalpha():
            yield Fragment(text, hidden=True)
        else:
            yield from (piece for stretch in group for piece in stretch.pieces)
        previous = text[-1]
