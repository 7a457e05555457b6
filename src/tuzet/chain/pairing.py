"""The first stage: texts are cut into lines, and each line gets the part of the source that belongs to it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from tuzet.chain.subjects import misdated
from tuzet.checks.length import LengthLimit, over_the_limit
from tuzet.errors import InputError
from tuzet.languages.aligner import aligner_for
from tuzet.reasons import Reason
from tuzet.text.alignment import Link, find_mismatches
from tuzet.text.alignment.sentences import TEXT_LINE
from tuzet.text.composition import composed, decomposed_result
from tuzet.text.protected import shown_length
from tuzet.text.results import Flag, Result
from tuzet.text.segment import NO_CONTEXT, Context

RULE = "alignment"
"""The name that switches this off in a style file, and the kind of its flags."""
# A file is searched for a slip this many lines at a time.
LINES_AT_ONCE = 20_000

_NO_SOURCE = Flag(RULE, "warning", Reason("no-source-found"))
_OTHER_SOURCE = Flag(RULE, "warning", Reason("source-does-not-fit"))


class SlippedSource(InputError):
    """A source that is shifted against its translation from about `place` on."""

    def __init__(self, message: str, place: str = "") -> None:
        super().__init__(message)
        self.place = place


@dataclass
class Piece:
    """A line, or lines that share a sentence of the source, which the chain edits as one segment.

    Attributes:
        start, text: Its place in the whole text, and its words.
        source_start, source: Its place in the whole source, and its part of it.
        others: The same line of each second opinion.
        belongs: Whether edits may be taken from `source`.
        flags: What the alignment found wrong.
        context: That of the whole text, with the piece's share of its limit.
    """

    start: int
    text: str
    source_start: int = 0
    source: str | None = None
    others: Sequence[str] = ()
    belongs: bool = True
    flags: list[Flag] = field(default_factory=list)
    context: Context = NO_CONTEXT


class Text:
    """One text of the input, cut into `pieces`, and the way from their results to its own.

    Args:
        mt: The translation, of any number of lines.
        source: Its source, which may break into lines elsewhere.
        others: Second opinions. One with as many lines is paired with them.
        lang: The language of `mt`.
    """

    def __init__(self, mt: str, source: str | None, others: Sequence[str], lang: str) -> None:
        if not isinstance(mt, str):
            raise InputError(f"a translation must be a string, not {type(mt).__name__}")
        self._mt, self._source = mt, source
        self._text = text = composed(mt)
        source, others = source and composed(source), [composed(other) for other in others]
        self._omissions: list[Flag] = []
        self._limit: int | None = None
        if ("\n" not in text and "\r" not in text) or not text.strip():
            self.pieces = [Piece(0, text, 0, source, others)]
            return
        lines = [line.span() for line in TEXT_LINE.finditer(text)]
        if len(lines) == 1:
            self.pieces = [Piece(lines[0][0], text[slice(*lines[0])], 0, source)]
        elif source and source.strip():
            self.pieces = list(self._aligned(aligner_for(lang).blocks(text, source), source))
        else:
            self.pieces = [Piece(start, text[start:end]) for start, end in lines]
        paired = [
            found if len(found := TEXT_LINE.findall(other)) == len(lines) else [""] * len(lines) for other in others
        ]
        opinions = dict(zip(lines, zip(*paired, strict=True), strict=False))
        for piece in self.pieces:
            piece.others = opinions.get((piece.start, piece.start + len(piece.text)), ())

    def give_context(self, context: Context) -> None:
        """The lines share a limit of length by their own lengths, so that the text keeps it if they all do."""
        lengths = [shown_length(piece.text) for piece in self.pieces] if context.limit else []
        between = shown_length(self._text) - sum(lengths) if lengths else 0
        for at, piece in enumerate(self.pieces):
            piece.context = context
            if context.limit and between:
                self._limit = context.limit
                piece.context = context._replace(limit=max((context.limit - between) * lengths[at] // sum(lengths), 1))

    def _aligned(self, blocks: Iterable[Link], source: str) -> Iterator[Piece]:
        for ours, theirs in blocks:
            if ours and theirs:
                yield Piece(ours[0], self._text[slice(*ours)], theirs[0], source[slice(*theirs)])
            elif ours:
                yield Piece(ours[0], self._text[slice(*ours)], flags=[_NO_SOURCE])
            elif theirs:
                self._omissions.append(missing_line(source, theirs))

    def result(self, results: Iterable[Result]) -> Result:
        """The result for the whole text, from the `results` of its pieces."""
        parts: list[Result] = []
        position = 0
        for piece, result in zip(self.pieces, results, strict=True):
            flags = [flag.moved(0, piece.source_start) for flag in [*piece.flags, *result.flags]]
            if len(self.pieces) > 1:
                # In a text of several lines, a flag of a whole line must say which.
                flags = [flag if flag.span else flag.at(0, len(result.text)) for flag in flags]
            between = self._text[position : piece.start]
            parts.append(Result(between, between))
            parts.append(Result(result.mt, result.text, result.edits, flags, result.score, result.reading))
            position = piece.start + len(piece.text)
        rest = self._text[position:]
        whole = Result.join([*parts, Result(rest, rest, flags=self._omissions)])
        if self._limit and any(flag.kind == LengthLimit.rule for flag in whole.flags):
            others = [flag for flag in whole.flags if flag.kind != LengthLimit.rule]
            whole = replace(whole, flags=[*others, *over_the_limit(whole.text, self._limit)])
        return decomposed_result(whole, self._mt, self._source)


def missing_line(source: str, span: tuple[int, int]) -> Flag:
    """The flag for a line of a `source` that has no translation."""
    reason = Reason("source-line-missing", line=source[slice(*span)])
    return Flag(RULE, "warning", reason, source_start=span[0], source_end=span[1])


def distrust_sources(pieces: Sequence[Piece], lang: str) -> None:
    """Mark those of consecutive `pieces` in `lang` whose source belongs to another line or another text."""
    if not any(piece.source for piece in pieces):
        return
    profile = aligner_for(lang).profile
    texts, sources = [profile(piece.text) for piece in pieces], [profile(piece.source or "") for piece in pieces]
    lines = {line for start, end, _ in find_mismatches(texts, sources) for line in range(start, end)}
    for line in lines | misdated([(piece.text, piece.source or "") for piece in pieces], texts, sources, lang):
        if (piece := pieces[line]).source and piece.text.strip():
            piece.belongs = False
            piece.flags.append(_OTHER_SOURCE)


def refuse_slipped(rows: Iterable[tuple[str, str, str | None]], name: str, lang: str) -> None:
    """Raise `SlippedSource` if a source has slipped against its translation.

    Args:
        rows: The place, the translation and the source of each line, in order.
        name: What to call the source.
        lang: The language of the translation.
    """
    profile, rows = aligner_for(lang).profile, iter(rows)
    while batch := list(islice(rows, LINES_AT_ONCE)):
        places, texts, sources = zip(*batch, strict=True)
        if not any(sources):
            continue
        found = find_mismatches(list(map(profile, texts)), [profile(source or "") for source in sources])
        if slip := next((mismatch for mismatch in found if mismatch.offset), None):
            offset = slip.offset or 0
            where, cause = ("later", "extra") if offset > 0 else ("earlier", "missing")
            raise SlippedSource(
                f"{name} is shifted: from about {places[slip.start]}, the translation matches the source "
                f"{abs(offset)} {where}; look there for a source line that is {cause}",
                places[slip.start],
            )
