"""Pasted text, which may be Markdown: the chain gets its prose, and the result is put back among the markup."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import regex

from tuzet import Edit, Flag, Result, apply_edits
from tuzet.documents import markdown
from tuzet.documents.passages import spliced
from tuzet.text.edits import Span, in_order, landed, span_after

# Plain text is not read as Markdown, which would join its lines and take an indented one for code.
_SIGN = regex.compile(
    r"(?m)^ {0,3}(?:```|~~~|#{1,6} \S)|\]\([^\s()]+\)|(?<![\w*])(\*{1,3}|_{1,3}|~~)\p{L}[^\n]{0,300}?(?<! )\1(?![\d_])"
)


class Prose:
    """The `text` of something `pasted`: all of it, or of Markdown a line for each paragraph, heading and cell."""

    def __init__(self, pasted: str) -> None:
        self.pasted, self.is_markdown = pasted, bool(_SIGN.search(pasted))
        self._passages = markdown.passages(pasted) if self.is_markdown else []
        self.text = "\n".join(passage.masked for passage in self._passages) if self.is_markdown else pasted
        self._places: list[Span | None] = []
        """Where each character of `text` is in `pasted`. A line end is nowhere."""
        for passage in self._passages:
            for letters, start, end, *_ in passage.pieces:
                is_escape = len(letters) != end - start
                each = [(start, end)] * len(letters) if is_escape else [(at, at + 1) for at in range(start, end)]
                self._places += [place if start < end else None for place in each]
            self._places.append(None)

    def has_words(self, start: int, end: int) -> bool:
        """Whether any of the prose is in this span of what was pasted. None is in a block of code."""
        return not self.is_markdown or any(place and start <= place[0] < end for place in self._places)

    def placed(self, span: Span) -> Span | None:
        """Where a span of `text` is in what was pasted."""
        if not self.is_markdown:
            return span
        places = list(filter(None, self._places[slice(*span)]))
        return (min(places)[0], max(places)[1]) if places else None

    def placed_edits(self, edits: list[Edit]) -> Iterator[Edit]:
        """Those `edits` of `text` that can be made without harm to the markup, as edits of what was pasted."""
        offset = 0
        for passage in self._passages:
            end = offset + len(passage.text)
            own = [edit.moved(-offset) for edit in edits if offset <= edit.start and edit.end <= end]
            made, splices = passage.fit(own)
            parts = [passage.fit([replace(edit, group=None)])[1] for edit in made]
            # Words that move with their links are placed together, and so are one edit.
            if sorted(splice for part in parts for splice in part) != sorted(splices):
                reasons = tuple(dict.fromkeys(reason for edit in made for reason in edit.reasons))
                made, parts = [replace(made[0], end=made[-1].end, reasons=reasons, group=None)], [splices]
            for edit, part in zip(made, parts, strict=True):
                if not part:
                    continue
                words = self.placed((edit.start + offset, edit.end + offset)) or ()
                edges = [*words, *(edge for splice in part for edge in splice[:2])]
                first, last = min(edges), max(edges)
                before, after = self.pasted[first:last], spliced(self.pasted, part, first, last)
                yield replace(edit.moved(offset), start=first, end=last, before=before, after=after)
            offset = end + 1


def edited(mt: Prose, source: Prose, job: Callable[[str, str | None], Result]) -> Result:
    """What `job` makes of the prose of an `mt` and its `source`, with offsets in what was pasted."""
    result = job(mt.text, source.text or None)
    edits = in_order(mt.placed_edits(result.edits)) if mt.is_markdown else result.edits
    text = apply_edits(mt.pasted, edits)
    undoing = [
        Edit(*span, edit.after, edit.before) for span, edit in zip(landed(result.edits), result.edits, strict=True)
    ]

    def placed(flag: Flag) -> Flag:
        if flag.source_start is not None and flag.source_end is not None:
            start, end = source.placed((flag.source_start, flag.source_end)) or (None, None)
            flag = replace(flag, source_start=start, source_end=end)
        if not (flag.span and mt.is_markdown):
            return flag
        if not (span := mt.placed(span_after(flag.span, undoing))):
            return replace(flag, start=None, end=None, suggestions=())
        start, end = span_after(span, edits)
        # A suggestion must not write over markup.
        is_plain = text[start:end] == result.text[slice(*flag.span)]
        return replace(flag, start=start, end=end, suggestions=flag.suggestions if is_plain else ())

    return Result(mt.pasted, text, edits, list(map(placed, result.flags)))
