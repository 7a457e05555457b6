"""The plurals and selects of ICU messages, whose branches are text and whose keywords are not.

    {count, plural, =0 {No books} one {# book} other {# books}}

The parser also accepts a message that MT has broken, so that the checks can say what is wrong with it.
"""

from dataclasses import dataclass, field

import regex

from tuzet.text.edits import Span

MAX_DEPTH = 20
PLURAL_KEYWORDS = ("plural", "selectordinal")
KEYWORDS = (*PLURAL_KEYWORDS, "select")
PLURAL_SELECTOR = regex.compile(r"=\d+(?:\.\d+)?|zero|one|two|few|many|other")

_SELECTOR = r"\s*+(?P<selector>[^\s{},][^{},\n]{0,30}?)\s*+\{"
_HEAD = regex.compile(
    r"\{\s*+(?P<name>[^\s{},\"][^{},]{0,60}?)\s*+,\s*+(?!choice\b)(?P<keyword>[^\s{},][^{},]{0,30}?)\s*+,"
    r"(?:\s*+offset:\s*+\d++)?+"
    rf"(?:(?={_SELECTOR})|(?<=(?:plural|select|selectordinal)\s*,[^,]*)\s*+$)"
)
_BRANCH = regex.compile(_SELECTOR)
_END = regex.compile(r"\s*+\}")
# One line of a message that is written with a branch to a line.
_LONE_BRANCHES = regex.compile(rf"\s*+(?:{PLURAL_SELECTOR.pattern}|male|female)\s*+\{{.*\}}\s*+$")
_TOKEN = regex.compile(r"'[{}#]'|[{}#]")


@dataclass
class Branch:
    """`one {# book}`.

    Attributes:
        selector, selector_span: `one`, and where it stands.
        start, end: The span of the text between its braces.
    """

    selector: str
    selector_span: Span
    start: int
    end: int


@dataclass
class Choice:
    """A plural or a select.

    Attributes:
        name: The argument that decides; empty if the line has only some branches of a longer message.
        keyword, keyword_span: `plural`, and where it stands.
        start, end: Its span, braces included.
        branches: In order.
        counts: Where `#` stands for its number.
        closed: Whether its last brace was found.
    """

    name: str
    keyword: str
    keyword_span: Span
    start: int
    end: int
    branches: list[Branch] = field(default_factory=list)
    counts: list[int] = field(default_factory=list)
    closed: bool = False

    def syntax(self) -> list[Span]:
        """The stretches around its branches' texts."""
        starts = [self.start, *(branch.end for branch in self.branches)]
        ends = [*(branch.start for branch in self.branches), self.end]
        return [(start, end) for start, end in zip(starts, ends, strict=True) if start < end]


def find_choices(text: str) -> list[Choice]:
    """Every plural and select of `text`, an outer one before those inside it."""
    return _Parser(text).parse() if "{" in text else []


class _Parser:
    def __init__(self, text: str) -> None:
        self.text, self.position = text, 0
        self.choices: list[Choice] = []
        # For each open brace, the choice whose branch it opened, or None for a placeholder's.
        self.open: list[Choice | None] = []
        self.plurals: list[Choice] = []

    def parse(self) -> list[Choice]:
        if _LONE_BRANCHES.match(self.text):
            self._begin(Choice("", "", (0, 0), 0, 0))
        elif "," not in self.text:
            return []
        while token := _TOKEN.search(self.text, self.position):
            self.position = token.end()
            if token[0] == "{":
                self._open_brace(token.start())
            elif token[0] == "}" and self.open:
                self._close_brace(token.start())
            elif token[0] == "#" and self.plurals and self.open[-1]:
                self.plurals[-1].counts.append(token.start())
        return self.choices

    def _open_brace(self, start: int) -> None:
        if len(self.open) < MAX_DEPTH and (head := _HEAD.match(self.text, start)):
            self.position = head.end()
            self._begin(Choice(head["name"], head["keyword"], head.span("keyword"), start, head.end()))
        else:
            self.open.append(None)

    def _close_brace(self, start: int) -> None:
        if choice := self.open.pop():
            choice.branches[-1].end = start
            self._continue(choice)

    def _begin(self, choice: Choice) -> None:
        self.choices.append(choice)
        if choice.keyword != "select":
            self.plurals.append(choice)
        self._continue(choice)

    def _continue(self, choice: Choice) -> None:
        """Open the next branch of `choice`, or end it."""
        if branch := _BRANCH.match(self.text, self.position):
            self.position, choice.end = branch.end(), len(self.text)
            choice.branches.append(Branch(branch["selector"], branch.span("selector"), branch.end(), len(self.text)))
            self.open.append(choice)
            return
        if end := _END.match(self.text, self.position):
            self.position, choice.closed = end.end(), True
        choice.end = self.position
        if choice.keyword != "select":
            self.plurals.pop()
