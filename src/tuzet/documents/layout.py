"""Finds a table's header and its columns as a person would.

A column is found by what the user named; else by a role word in its heading; else by a language in its heading; else
by the language of its cells. A heading that the cells contradict does not count. Where two columns are equally
likely, the user is asked.
"""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from statistics import correlation, fmean
from typing import NamedTuple

import regex

from tuzet.documents.approval import yes_or_no
from tuzet.documents.columns import Clues, Schema, UnclearColumns
from tuzet.documents.headings import NOTES, TRANSLATION, Heading, heading_key, read_heading
from tuzet.io.files import StrPath

log = logging.getLogger(__name__)

HEADER_WITHIN = 20
SAMPLE = 200
"""The rows at the top of a table that its layout is judged by."""
TEXTS = {"src": "source", "mt": "translation", "pe": "post-edit"}
USUAL_SOURCES = ("en", "ru")

# A source found by its cells is filled beside most translations, and is about as long as they are, row by row.
MIN_FILLED, MAX_LENGTH_RATIO = 0.8, 2.5
MIN_CORRELATION, CLOSE_CORRELATION, ROWS_FOR_CORRELATION = 0.5, 0.8, 8

_IDENTIFIER = regex.compile(r"\P{L}*|\S*(?:\w[._/:]+\w|\d|\p{Ll}\p{Lu})\S*")
_UNCASED = regex.compile(r"\p{Lo}")
_SENTENCE = regex.compile(r"\S+\s+\S+\s+\S|\p{L}[.!?…]\s*$")
# One or two words, of a script that has capitals and so has spaces between its words.
_SHORT = regex.compile(r"(?=.*\p{Cased})\S+(?: \S+)?(?<![.!?…])")

Rows = Sequence[Sequence[str]]


class Layout(NamedTuple):
    """Where a table's parts are.

    Attributes:
        start: The index of the first row below the header.
        header: The headings; for a table without any, `A`, `B`, `C`…
        columns: The position of each wanted column that the table has.
        lang, source_lang: The languages of the translation and of the source, if the table showed them.
        by_cells: The translation was found by its cells alone.
    """

    start: int
    header: Sequence[str]
    columns: dict[str, int]
    lang: str | None = None
    source_lang: str | None = None
    by_cells: bool = False

    @property
    def headings(self) -> dict[str, str]:
        """The heading of each wanted column."""
        return {name: self.header[at] or _letter(at) for name, at in self.columns.items()}

    def announce(self, name: StrPath) -> None:
        """Log which columns of the table `name` were taken, unless they are plainly headed `src`, `mt` and `pe`."""
        taken = {role: heading for role in TEXTS if (heading := self.headings.get(role))}
        if any(heading_key(heading) != role for role, heading in taken.items()):
            told = [f"the {TEXTS[role]} is column {heading!r}" for role, heading in taken.items()]
            log.info("%s: %s%s", name, ", ".join(told), "" if "src" in taken else "; no column has a source")


def find_layout(rows: Rows, schema: Schema, name: StrPath) -> Layout:
    """The layout of the table that starts with `rows`, perhaps below a title. `name` is for messages."""
    index, understood = find_header(rows, schema)
    header = list(rows[index]) if rows else []
    if not schema.clues:
        return Layout(index + 1, header, schema.locate(header, name))
    body = rows[index + 1 :]
    if not understood and any(map(_SENTENCE.search, header)):
        return find_columns([_letter(at) for at in range(len(header))], [header, *body], schema, name, index)
    return find_columns(header, body, schema, name, index + 1)


def find_header(rows: Rows, schema: Schema) -> tuple[int, int]:
    """The index of the row that is likeliest to be the header, and how many of its headings are understood."""
    top = rows[:HEADER_WITHIN]
    widths = [sum(1 for cell in row if cell.strip()) for row in top]
    ranked: list[tuple[bool, int, int, int]] = []
    for index, row in enumerate(top):
        if not schema.clues:
            ranked.append((schema.accepts(row), len(schema.match(row)), bool(widths[index]), -index))
            continue
        named = set(map(heading_key, filter(None, schema.clues.named.values()))) & set(map(heading_key, row))
        meanings = {read_heading(cell)[:2] for cell in row if heading_key(cell) not in named} - {(None, None)}
        understood = len(named) + len(meanings)
        # One known word may as well be a title, or a cell of the table itself.
        is_title = widths[index] == 1 < max(widths) and bool(row[0].strip())
        is_inside = widths[index] <= max(widths[:index], default=0)
        is_explicit = named or {"mt", "target", "tgt"} & set(map(heading_key, row))
        if understood == 1 and (is_title or is_inside) and not is_explicit:
            understood = 0
        width = widths[index] if understood else min(widths[index], 2)
        ranked.append((bool(named), understood, width, -index))
    _, understood, _, index = max(ranked, default=(False, 0, 0, 0))
    return -index, understood


def find_columns(header: Sequence[str], body: Rows, schema: Schema, name: StrPath, start: int = 0) -> Layout:
    """The layout of a table whose `header` is known. `body` is its first rows, which begin at the index `start`."""
    assert schema.clues
    search = _Search(header, body, schema, schema.clues, name)
    search.take_named()
    search.set_aside_labels()
    search.take_by_role()
    search.take_translations()
    search.take_source()
    search.prefer_languages()
    for role in schema.required:
        if role not in search.found:
            taken = ", ".join(f"{each}={header[at]!r}" for each, at in search.found.items() if each in TEXTS)
            remarks = [f", beside {taken}"] if taken else []
            remarks += [f", and {header[at]!r} holds only labels" for at in search.labels]
            raise schema.missing(role, header, name, "".join(remarks))
    columns = {role: search.found[role] for role in schema.headings if role in search.found}
    source_lang = search.meanings[columns["src"]].lang if "src" in columns else None
    return Layout(start, header, columns, search.language_of_translation(), source_lang, search.by_cells)


class _Search:
    """`found` grows, step by step, from the surest evidence to the weakest."""

    def __init__(self, header: Sequence[str], body: Rows, schema: Schema, clues: Clues, name: StrPath) -> None:
        self.header, self.schema, self.clues, self.name = header, schema, clues, name
        self.meanings = [read_heading(heading) for heading in header]
        self.cells = [[row[at].strip() if at < len(row) else "" for row in body] for at in range(len(header))]
        self.found: dict[str, int] = {}
        self.labels: list[int] = []
        self.by_cells = False
        self._languages: dict[int, str | None] = {}

    def take_named(self) -> None:
        """The columns that the user named: by heading, or else by letter or number."""
        for role, heading in self.clues.named.items():
            if not heading:
                continue
            positions = [at for at, each in enumerate(self.header) if each == heading]
            positions = positions or [at for at, each in enumerate(self.header) if _same(each, heading)]
            positions = positions or [at for at in range(len(self.header)) if heading in (_letter(at), str(at + 1))]
            if not positions:
                raise self.schema.missing(role, self.header, self.name)
            if positions[0] in self.found.values():
                raise UnclearColumns(f"{self.name}: the column {heading!r} is named twice", self.header)
            self._take(role, positions)

    def set_aside_labels(self) -> None:
        """Beside columns of text, a "Reference" of `REF-001`, a "Corrected" of `yes` or a "Source" of `web` is none."""
        filled = {at: [cell for cell in cells if cell] for at, cells in enumerate(self.cells) if any(cells)}
        filled = {at: cells for at, cells in filled.items() if self.meanings[at].role != NOTES}
        headed = [at for at in filled if self.meanings[at].role or self.meanings[at].lang]
        texts = [at for at, cells in filled.items() if not _mostly(_is_mark, cells)]
        sentences = [at for at in texts if _mostly(_SENTENCE.search, filled[at])]
        length = {at: fmean(map(len, cells)) for at, cells in filled.items()}
        for at in headed:
            role = self.meanings[at].role
            if at not in texts:
                answers = sum(yes_or_no(cell) is not None for cell in filled[at])
                is_answer = role == "pe" and answers > max(len(filled[at]) / 2, 1)
                others, needed = (sentences, 1) if is_answer and sentences else (texts, 2)
            elif role in ("src", "pe") and _mostly(_SHORT.fullmatch, filled[at]):
                others, needed = [other for other in sentences if length[other] > MAX_LENGTH_RATIO * length[at]], 2
            else:
                continue
            if len(others) >= needed and set(others) & set(headed) and at not in self.found.values():
                self.labels.append(at)
        for at in self.labels:
            self.meanings[at] = Heading(NOTES)

    def take_by_role(self) -> None:
        """The columns whose headings say what they are."""
        for role in TEXTS:
            if self._is_open(role) and role in self.schema.headings:
                self._take(role, self._in_language(role, self._free(role)))
        labels = {
            role: each for role, each in self.schema.headings.items() if role not in TEXTS and self._is_open(role)
        }
        free = ["" if at in self.found.values() else heading for at, heading in enumerate(self.header)]
        self.found |= replace(self.schema, headings=labels, required=()).locate(free, self.name)

    def take_translations(self) -> None:
        """A column headed "Translation", or by the language, or else in the language, fills the first open role.

        It fills one role at most: of two such columns, nothing tells which is the MT and which the post-edit.
        """
        first, *later = self.clues.translations
        roles = [role for role in [first, *(set(later) & set(self.schema.required))] if self._is_open(role)]
        if not roles:
            return
        role, unknown = roles[0], self._free(None)
        candidates = self._in_language(role, self._free(TRANSLATION))
        candidates = candidates or [at for at in unknown if self._is_target(self.meanings[at].lang)]
        if not candidates:
            unheaded = [at for at in unknown if not self.meanings[at].lang and self._is_prose(at)]
            candidates = [at for at in unheaded if self._is_target(self._identify(at))]
            self.by_cells = True
        self._take(role, candidates)

    def take_source(self) -> None:
        """A column headed by another language, or else one in another language that runs parallel."""
        if not self._is_open("src") or "src" not in self.schema.headings:
            return
        unknown = self._free(None)
        headed = [at for at in unknown if self.meanings[at].lang and (self._is_prose(at) or not any(self.cells[at]))]
        languages = (
            self._in_other_languages(headed)
            or self._in_other_languages(at for at in unknown if not self.meanings[at].lang and self._is_parallel(at))
            # An app's keys or a shop's descriptions can be the source. Only a close fit tells them from comments.
            or self._in_other_languages(at for at in self._free(NOTES) if self._is_parallel(at, closely=True))
        )
        self._take("src", [at for at, lang in languages.items() if lang in self._wanted_sources] or list(languages))

    def prefer_languages(self) -> None:
        """A column headed by its language replaces a "Reference" in another language, or a "Source" that is not one."""
        if "pe" in self.found and "pe" not in self.clues.named and "mt" not in self.found:
            rivals = [at for at in self._free(None) if self._is_target(self.meanings[at].lang)]
            if rivals and (lang := self._language(self.found["pe"])) and not self._is_target(lang):
                self._take("pe", rivals)
        if "src" in self.found and "src" not in self.clues.named and self._translation is not None:
            rivals = [at for at in self._free(None) if self.meanings[at].lang in self._wanted_sources]
            if rivals and not self.meanings[self.found["src"]].lang and not self._is_parallel(self.found["src"]):
                self._take(
                    "src",
                    [at for at in rivals if self._is_parallel(at) and not self._is_target(self.meanings[at].lang)],
                )

    @property
    def _wanted_sources(self) -> Sequence[str]:
        return [self.clues.source_lang] if self.clues.source_lang else USUAL_SOURCES

    def _in_other_languages(self, positions: Iterable[int]) -> dict[int, str]:
        """The language of each of these columns, unless it is unknown or that of the translation."""
        languages = {at: lang for at in positions if (lang := self._language(at))}
        own = self.clues.lang
        if languages and not own and self._translation is not None:
            own = self._language(self._translation)
        return {at: lang for at, lang in languages.items() if lang != own}

    def _language(self, at: int) -> str | None:
        return self.meanings[at].lang or self._identify(at)

    def language_of_translation(self) -> str | None:
        """As far as its heading, or the search so far, has shown it."""
        at = self._translation
        return None if at is None else self.meanings[at].lang or self._languages.get(at)

    @property
    def _translation(self) -> int | None:
        return next((self.found[role] for role in self.clues.translations if role in self.found), None)

    def _is_open(self, role: str) -> bool:
        return role not in self.found and role not in self.clues.named

    def _free(self, role: str | None) -> list[int]:
        return [at for at, each in enumerate(self.meanings) if each.role == role and at not in self.found.values()]

    def _in_language(self, role: str, positions: Sequence[int]) -> list[int]:
        """Those of `positions` whose headings name no other language than `role` has, and rank best."""
        lang = self.clues.source_lang if role == "src" else self.clues.lang
        fitting = [at for at in positions if not lang or self.meanings[at].lang in (None, lang)]
        best = [at for at in fitting if self.meanings[at].rank == min(self.meanings[at].rank for at in fitting)]
        if len(best) > 1 and lang:
            return [at for at in best if self._language(at) == lang] or best
        # A source that is headed with another language than the user named is still the source.
        return best or (list(positions) if role == "src" else [])

    def _is_target(self, lang: str | None) -> bool:
        if self.clues.lang:
            return lang == self.clues.lang
        return lang not in (None, self.clues.source_lang, *USUAL_SOURCES)

    def _identify(self, at: int) -> str | None:
        if at not in self._languages:
            text = " ".join(self.cells[at]).strip()
            self._languages[at] = self.clues.identify(text) if self.clues.identify and text else None
        return self._languages[at]

    def _is_prose(self, at: int) -> bool:
        """Not numbers, keys or links, nor a few labels over and over."""
        filled = [cell for cell in self.cells[at] if cell]
        words = [cell for cell in filled if not _IDENTIFIER.fullmatch(cell)]
        is_varied = len(set(words)) > len(words) / 4 or any(map(_SENTENCE.search, words))
        return len(words) > len(filled) / 2 and is_varied

    def _is_parallel(self, at: int, closely: bool = False) -> bool:
        """Whether the column could be the source of the translation's column, by the lengths of their cells.

        Where there are too few rows to tell, it could be, unless it has to fit `closely`.
        """
        if not self._is_prose(at):
            return False
        texts = [] if self._translation is None else self.cells[self._translation]
        pairs = [(len(source), len(text)) for source, text in zip(self.cells[at], texts, strict=False) if text]
        if not pairs:
            return not closely
        sources, lengths = zip(*pairs, strict=True)
        is_filled = sum(map(bool, sources)) >= MIN_FILLED * len(pairs)
        if not (is_filled and 1 / MAX_LENGTH_RATIO < sum(sources) / sum(lengths) < MAX_LENGTH_RATIO):
            return False
        if len(set(pairs)) < ROWS_FOR_CORRELATION or max(lengths) <= 2 * min(lengths):
            return not closely
        least = CLOSE_CORRELATION if closely else MIN_CORRELATION
        return len(set(sources)) > 1 and correlation(sources, lengths) >= least

    def _take(self, role: str, candidates: Sequence[int]) -> None:
        if len(candidates) == 1:
            self.found[role] = candidates[0]
        elif candidates:
            headings = [self.header[at] or _letter(at) for at in candidates]
            if _same(*headings[:2]):
                problem = f"two columns are headed {headings[0]!r}"
                headings = [_letter(at) for at in candidates]
            else:
                problem = f"the {TEXTS.get(role, role)} could be in {' or '.join(map(repr, headings))}"
            example = f'"{role}={headings[0]}"' if " " in headings[0] else f"{role}={headings[0]}"
            raise UnclearColumns(f"{self.name}: {problem}; say which, as in --columns {example}", self.header)


def _is_mark(cell: str) -> bool:
    """A number, a code, a link, a yes or a no. A sentence of Chinese has no spaces either, and is none of these."""
    return yes_or_no(cell) is not None or bool(_IDENTIFIER.fullmatch(cell) and not _UNCASED.search(cell))


def _mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    return sum(bool(test(cell)) for cell in cells) > len(cells) / 2


def _same(first: str, second: str) -> bool:
    return heading_key(first) == heading_key(second) != ""


def _letter(position: int) -> str:
    """A column's name in a spreadsheet: A, B… Z, AA."""
    more, last = divmod(position, 26)
    return (_letter(more - 1) if more else "") + chr(ord("A") + last)
