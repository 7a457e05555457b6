"""What SubRip and WebVTT share: the lines of a cue are one passage, and so are the cues of a sentence."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, pairwise
from typing import NamedTuple

import regex

from tuzet.documents.passages import BREAK, WRAP, Fragment, Passage, Splice, flowed, spliced

_TIME = r"\d+:\d+(?::\d+)?(?:[,.:]\d+)?"
TIMING = regex.compile(rf"\s*(?P<start>{_TIME})\s*-+>\s*(?P<end>{_TIME})")
# What was meant as a timing. An arrow between words is text.
BROKEN_TIMING = regex.compile(r"\d+:\d+[:,.]\S*\s*-->|\S*\s*-->\s*\d+:\d+[:,.]\d")

MAX_PAUSE = 2.0
"""The seconds after which a cue that begins with a capital is no longer taken to go on with a name."""
MAX_CUES = 6
"""Captions without punctuation are cut into passages of so many cues."""
WORDS_A_LINE = 2.5
"""With fewer in its source, a translation may not have a word for each line."""

_NEW_SPEAKER = regex.compile(r"(?:<[^<>]*+>|\{[^{}]*+\}|\s)*?(?:[-–—]|>>|&gt;&gt;|<v[ .][^<>]*+>)")
_VOICE = regex.compile(r"<v[ .][^<>]*+>")
# A sound in brackets and a line of a song stand alone.
_FINISHED = regex.compile(r"""(?:[.!?…。؟][»”"’')]*|[\]♪♫]|^\([^()]*\))$""")
_TRAILING_OFF = ("...", "…")
_IN_LOWER_CASE = regex.compile(r"""[.…«“"\s]*+\p{Ll}""")
_OPEN_WORD = regex.compile(r"(?<!\S)\p{Ll}\S*+$")
_STOP = regex.compile(r"[.!?…]")


class CueLine(NamedTuple):
    """A line of the file: its `number` from 1, its `text` without the white space around it, and where that starts."""

    number: int
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def lines_of(text: str) -> Iterator[CueLine]:
    """Each line of `text` without its outer spaces, with its number and offset."""
    start = 0
    for number, line in enumerate(io.StringIO(text, newline=""), 1):
        yield CueLine(number, line.strip(), start + len(line) - len(line.lstrip()))
        start += len(line)


@dataclass(eq=False, kw_only=True)
class Cue(Passage):
    """The passage of one subtitle, with its `timing` and its `lines` in the `file`."""

    file: str
    timing: regex.Match[str]
    lines: Sequence[CueLine]


def read_cue(
    text: str, timing: regex.Match[str], lines: Sequence[CueLine], read_line: Callable[[CueLine], Iterable[Fragment]]
) -> Cue:
    """The passage of one cue.

    Args:
        text: The whole file.
        timing: The match of `TIMING` above it.
        lines: The cue's lines of text.
        read_line: Gives the pieces of a line, with an empty one that cannot be edited for each tag.
    """
    pieces: list[Fragment] = []
    tags = 0
    for line in lines:
        pieces.append(BREAK if pieces and _NEW_SPEAKER.match(line.text) else WRAP)
        for piece in read_line(line):
            tags += not piece.escape
            pieces.append(piece._replace(look=tags))
    finish = partial(_keeping_cues, text, [lines])
    return Cue(f"line {lines[0].number}", flowed(pieces), finish=finish, file=text, timing=timing, lines=lines)


def sentences(cues: Sequence[Cue], to_translate: bool = False) -> list[Passage]:
    """The passages of `cues`, of which those that share a sentence are one. Its words may stand in any of them."""
    runs = [[cue] for cue in cues[:1]]
    for cue, following in pairwise(cues):
        is_cut = len(runs[-1]) >= MAX_CUES and _IN_LOWER_CASE.match(following.source or following.text)
        if is_cut or not _runs_on(cue, following):
            runs.append([])
        runs[-1].append(following)
    passages: list[Passage] = []
    for run in runs:
        is_sparse = to_translate and sum(len(cue.text.split()) - WORDS_A_LINE * len(cue.lines) for cue in run) < 0
        passages += run if len(run) == 1 or is_sparse else [_joined(run)]
    return passages


def _runs_on(cue: Cue, following: Cue) -> bool:
    """The source decides where the translation does not: MT may lack the full stop that an edit is to restore."""
    if not (cue.text and following.text) or _changes_speaker(cue, following) or _ends(cue.text, following.text):
        return False
    if cue.text.endswith(","):
        return True
    ending, opening = cue.source or cue.text, following.source or following.text
    if _ends(ending, opening):
        return False
    if _IN_LOWER_CASE.match(opening) or _IN_LOWER_CASE.match(following.text):
        return True
    pause = _seconds(following.timing["start"]) - _seconds(cue.timing["end"])
    return bool(pause <= MAX_PAUSE and _OPEN_WORD.search(ending) and _STOP.search(opening))


def _ends(text: str, following: str) -> bool:
    text = text.strip()
    if text.endswith(_TRAILING_OFF):
        return not (_IN_LOWER_CASE.match(following) or following.startswith(_TRAILING_OFF))
    return _FINISHED.search(text) is not None


def _changes_speaker(cue: Cue, following: Cue) -> bool:
    """WebVTT may name the same voice in every cue."""
    sign = _NEW_SPEAKER.match(following.lines[0].text)
    voices = _VOICE.findall(" ".join(line.text for line in cue.lines))
    return bool(sign and not (voices and sign[0].endswith(voices[-1])))


def _seconds(time: str) -> float:
    whole, _, fraction = time.replace(",", ".").partition(".")
    units = reversed(whole.split(":")[:3])
    return sum(float(unit) * 60**place for place, unit in enumerate(units)) + float(f"0.{fraction}")


def _joined(run: Sequence[Cue]) -> Passage:
    pieces = flowed(chain.from_iterable([WRAP, *cue.pieces] for cue in run))
    source = None if run[0].source is None else " ".join(cue.source or "" for cue in run)
    return Passage(run[0].place, pieces, source, finish=partial(_keeping_cues, run[0].file, [cue.lines for cue in run]))


def _keeping_cues(text: str, cues: Sequence[Sequence[CueLine]], splices: list[Splice]) -> list[Splice] | None:
    """A blank line would end its cue. So a later line that loses its words goes, and a first one must keep some."""
    removed = []
    for lines in cues:
        for above, line in zip([None, *lines], lines, strict=False):
            own = [splice for splice in splices if line.start <= splice.start <= line.end]
            edited = spliced(text, own, line.start, line.end)
            if "\n" in edited or "\r" in edited or not (above or edited.strip()):
                return None
            if above and not edited.strip():
                removed.append(Splice(above.end, line.start, ""))
    return [*splices, *removed]
