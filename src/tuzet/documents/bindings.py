"""Word's content controls that show a stored value, such as the title. Word fills them from it whenever it opens."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import NamedTuple

from tuzet.documents.document import Changes
from tuzet.documents.passages import Splice
from tuzet.documents.xmltree import elements, end_of

# The text of such a control is a choice, a date or a prompt, which Word writes itself.
_WRITTEN_BY_WORD = ("dropDownList", "comboBox", "date", "checkbox", "showingPlcHdr")


class Bound(NamedTuple):
    """A control from `start` up to `end`, and the splices that unbind it. One without any is not to be edited."""

    start: int
    end: int
    unbinding: list[Splice]


def bound_controls(xml: str, name: str) -> list[Bound]:
    """Those of the part `name`, whose text is `xml`."""
    found = []
    for properties in list(elements(xml, name, ("sdtPr",))) if "dataBinding" in xml else ():
        bindings = properties.all("dataBinding")
        # A repeating section is bound for its number of items alone.
        if bindings and (control := properties.parent) and not properties.all("repeatingSection"):
            splices = [Splice(each.start, end_of(xml, each), "") for each in bindings]
            found.append(Bound(control.start, control.close, [] if properties.all(*_WRITTEN_BY_WORD) else splices))
    return found


def with_unbinding(bound: Mapping[str, list[Bound]], changes: Changes, written: Changes) -> Changes:
    """What is `written`, and what frees each control that the `changes` edit, so that Word keeps its new text."""
    result = dict(written)
    for part, controls in bound.items():
        starts = sorted(splice.start for splice in changes.get(part, ())) if controls else []
        edited = (each for each in controls if bisect_left(starts, each.start) < bisect_left(starts, each.end))
        result[part] = [*written.get(part, ()), *(splice for each in edited for splice in each.unbinding)]
    return result
