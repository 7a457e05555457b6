"""Writes new targets, states and notes into XLIFF, each where the schema of its version wants it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from tuzet.documents.bilingual import note_text
from tuzet.documents.passages import Escape, Outcome, Passage, Splice, spliced
from tuzet.documents.xliff_segments import Segment, marked, segments_of
from tuzet.documents.xmltree import Element, end_of, filled, indent_of, inside, with_attribute
from tuzet.text.results import Flag

AUTHOR = "tuzet"
NEEDS_REVIEW = "needs-review-translation"


def with_marked_targets(xml: str, units: Iterable[Element]) -> str:
    """`xml` with an empty `mrk` for each segment of every open unit that has a `seg-source` and no translation."""
    splices = []
    for unit in units:
        segmented, target = unit.first("seg-source"), unit.first("target")
        if not segmented or not marked(segmented) or marked(target):
            continue
        if all(not each.is_final and (not each.target or each.is_source_copy) for each in segments_of(unit)):
            emptied = [Splice(*inside(xml, mark), "") for mark in marked(segmented).values()]
            content = spliced(xml, emptied, *inside(xml, segmented))
            splices.append(filled(xml, target, content) if target else _new_target(xml, segmented, content))
    return spliced(xml, splices)


def as_target(xml: str, segment: Segment, source: Element, splices: list[Splice]) -> list[Splice]:
    """The `source` of `segment`, with its tags and these `splices`, as its target. Its state says that it is MT."""
    content = spliced(xml, splices, *inside(xml, source))
    if segment.target:
        written = filled(xml, segment.target, content)
    else:
        state = f' state="{NEEDS_REVIEW}"' if segment.unit.name == "trans-unit" else ""
        written = _new_target(xml, segment.unit.first("seg-source") or source, content, state)
    return [*_machine_translated(xml, segment), written]


def _new_target(xml: str, source: Element, content: str, attributes: str = "") -> Splice:
    tag, end = _beside(source, "target"), end_of(xml, source)
    # It takes over the source's last character, so that a note which is put at the same place follows it.
    return Splice(end - 1, end, f">{indent_of(xml, source)}<{tag}{attributes}>{content}</{tag}>")


def _beside(element: Element, name: str) -> str:
    """A tag with the prefix of `element`."""
    return element.tag.removesuffix(element.name) + name


def _machine_translated(xml: str, segment: Segment) -> Iterator[Splice]:
    if segment.trados:
        # What Trados writes for MT. A match's score and origin no longer hold.
        for name, value in {"conf": "Draft", "origin": "mt", "origin-system": AUTHOR, "percent": None}.items():
            yield from with_attribute(xml, segment.trados, name, value)
    if segment.unit.get("status"):
        yield from with_attribute(xml, segment.unit, "status", "MachineTranslated")
    if segment.unit.name == "unit":
        yield from _translated(xml, segment)
    elif segment.state and (segment.state.get("state") or not segment.trados):
        yield from with_attribute(xml, segment.state, "state", NEEDS_REVIEW)


def _translated(xml: str, segment: Segment) -> Iterator[Splice]:
    """XLIFF 2 has no state for a text that awaits review. Its `subState` keeps it from being learned as approved."""
    if segment.state:
        yield from with_attribute(xml, segment.state, "state", "translated")
        yield from with_attribute(xml, segment.state, "subState", f"{AUTHOR}:needs-review")


def notes(
    xml: str,
    escape: Escape,
    segments: Mapping[Passage | None, Segment],
    outcomes: Sequence[Outcome],
    lang: str,
    mark: bool,
) -> list[Splice]:
    """The flags of `outcomes` as notes, in place of those of an earlier run.

    Args:
        xml: The file.
        escape: How it writes a character.
        segments: The segment of each passage.
        outcomes: What became of the passages.
        lang: The language that the notes are worded in.
        mark: Also set the states, so that a flagged segment is reviewed.
    """
    splices: list[Splice] = []
    flags: dict[Element, list[tuple[str, Flag]]] = defaultdict(list)
    for outcome in outcomes:
        segment = segments[outcome.passage]
        flags[segment.unit] += [(segment.id, flag) for flag in outcome.flags]
        if mark:
            splices += _for_review(xml, segment, outcome)
    for unit, own in flags.items():
        written = [_note(unit, segment_id, flag, lang, escape) for segment_id, flag in own]
        splices += _notes_2(xml, unit, written) if unit.name == "unit" else _notes_1(xml, unit, written)
    return list(dict.fromkeys(splices))


def _for_review(xml: str, segment: Segment, outcome: Outcome) -> Iterable[Splice]:
    if segment.unit.name == "unit":
        is_outdated = segment.state and segment.state.get("state") == "reviewed" and (outcome.flags or outcome.edited)
        return _translated(xml, segment) if is_outdated else ()
    if outcome.flags and segment.trados:
        return with_attribute(xml, segment.trados, "conf", "Draft")
    return with_attribute(xml, segment.state, "state", NEEDS_REVIEW) if outcome.flags and segment.state else ()


def _note(unit: Element, segment_id: str, flag: Flag, lang: str, escape: Escape) -> str:
    about = f'category="{AUTHOR}" appliesTo="target"' if unit.name == "unit" else f'from="{AUTHOR}" annotates="target"'
    priority = 1 if flag.severity == "error" else 5
    text = f"segment {segment_id}: {note_text(flag, lang)}" if segment_id else note_text(flag, lang)
    tag = _beside(unit, "note")
    return f'<{tag} {about} priority="{priority}">{"".join(map(escape, text))}</{tag}>'


def _notes_1(xml: str, unit: Element, written: list[str]) -> Iterator[Splice]:
    """After the texts, and before the elements of other namespaces."""
    last = unit.all("source", "seg-source", "target")[-1]
    end, indent = end_of(xml, last), indent_of(xml, last)
    yield Splice(end, end, "".join(indent + note for note in written))
    yield from (_removed(xml, note) for note in unit.all("note") if note.get("from") == AUTHOR)


def _notes_2(xml: str, unit: Element, written: list[str]) -> Iterator[Splice]:
    """In the unit's one `notes`, which may not be empty and stands before its original data and its segments."""
    holder = unit.first("notes")
    kept = [note for note in holder.all("note") if note.get("category") != AUTHOR] if holder else []
    if holder and kept:
        end, indent = end_of(xml, kept[-1]), indent_of(xml, kept[-1])
        yield Splice(end, end, "".join(indent + note for note in written))
        yield from (_removed(xml, note) for note in holder.all("note") if note not in kept)
        return
    if holder:
        yield _removed(xml, holder)
    if written:
        first, tag = unit.all("originalData", "segment", "ignorable")[0], _beside(unit, "notes")
        yield Splice(first.start, first.start, f"<{tag}>{''.join(written)}</{tag}>{indent_of(xml, first)}")


def _removed(xml: str, element: Element) -> Splice:
    return Splice(element.start - len(indent_of(xml, element)), end_of(xml, element), "")
