"""A table as a document, and a cell as a passage."""

from collections.abc import Callable
from dataclasses import dataclass

from tuzet.documents.document import Changes, Document
from tuzet.documents.layout import Layout
from tuzet.documents.passages import Passage, Splice
from tuzet.text.codes import named_script


@dataclass(eq=False, kw_only=True)
class Cell(Passage):
    """A passage that can also be replaced whole, as when a reviewer fills an empty one.

    Attributes:
        replace: Gives the changes that put another text in the cell.
    """

    replace: Callable[[str], Changes]


def in_file(write: Callable[[str], list[Splice]], part: str = "") -> Callable[[str], Changes]:
    """A `Cell.replace` that makes the splices of `write` in this `part` of the file."""
    return lambda text: {part: write(text)}


def table_document(
    passages: list[Passage], render: Callable[[Changes], bytes], layout: Layout | None, *, binary: bool = False
) -> Document:
    """A `Document` with the languages and the headings that its `layout` showed."""
    if not layout:
        return Document(passages, render, binary=binary)
    document = Document(passages, render, layout.lang, layout.source_lang, binary)
    document.columns, document.header = layout.headings, layout.header
    document.script = named_script(layout.headings.get("mt", ""))
    return document
