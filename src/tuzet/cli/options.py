"""Options that several commands share."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import Any

from tuzet.errors import InputError


def add_input(parser: ArgumentParser, what: str) -> None:
    """Give `parser` the input file, which its help calls `what`, and its encoding."""
    parser.add_argument("input", nargs="?", default="-", metavar="INPUT", help=f"{what}; standard input by default")
    add_encoding(parser)


def add_format(parser: ArgumentParser) -> None:
    """Give `parser` the option `--format`."""
    parser.add_argument(
        "--format", metavar="NAME", help="read INPUT as text, markdown, html, po, csv… whatever its suffix says"
    )


def add_encoding(parser: ArgumentParser) -> None:
    """Give `parser` the option `--encoding`."""
    parser.add_argument(
        "--encoding", metavar="NAME", help="the code page of the input, if not Unicode: cp1251, kz1048…"
    )


def add_lang(parser: ArgumentParser, required: bool = True) -> None:
    """Give `parser` the option `--lang`, which may be `required`."""
    parser.add_argument("--lang", required=required, help="the language of the translation: kk, uz or any ISO 639 code")


def parse_columns(text: str) -> dict[str, str]:
    """`src=English,mt=Draft` as a dictionary. A heading may have a comma in it, and an empty one means none."""
    named: dict[str, str] = {}
    for part in re.split(r",(?=\s*\w+\s*=)", text):
        role, equals, heading = part.partition("=")
        if not equals or role.strip().lower() in named:
            raise ArgumentTypeError("write it as src=English,mt=Draft,pe=Final")
        named[role.strip().lower()] = heading.strip()
    return named


def add_columns(parser: ArgumentParser, column: str | None = None) -> None:
    """`--columns`, and with the help `column` also its short form."""
    parser.add_argument(
        "--columns",
        type=parse_columns,
        metavar="src=A,mt=B,pe=C",
        help="a table's source, MT and post-edit, by heading or letter, where they are not found by themselves",
    )
    if column:
        parser.add_argument("--column", metavar="NAME", help=f"{column}: short for --columns mt=NAME")


def add_context(parser: ArgumentParser) -> None:
    """What both editing and checking can be told about a translation."""
    parser.add_argument("--source", metavar="FILE", help="the source text, line for line or as the same document")
    parser.add_argument("--source-lang", metavar="CODE", help="its language; detected line by line by default")
    add_columns(parser, "the column of a table that has the translation")
    add_terms(parser)


def add_terms(parser: ArgumentParser) -> None:
    """Give `parser` the options for glossaries and styles."""
    parser.add_argument(
        "--glossary", metavar="FILE", action="append", help="your terms (TSV, CSV, TBX) or a shipped glossary"
    )
    parser.add_argument("--style", metavar="FILE", help="a YAML file that switches and sets rules")
    parser.add_argument(
        "--document", action="store_true", help="the lines are one text: keep names and terms consistent"
    )


def add_editing(parser: ArgumentParser, output: bool = True) -> None:
    """Give `parser` the options that say how a text is edited, and with `output` where it goes."""
    parser.add_argument("--level", choices=["light", "full"], default="full", help="how much of the chain runs (full)")
    parser.add_argument("--no-neural", action="store_true", help="leave out the shipped editors")
    add_model(parser, "your editor, in place of the shipped ones, or a language model as http://host:port/v1#name")
    parser.add_argument("--expand-abbreviations", action="store_true", help="give the full form at first mention")
    parser.add_argument("--script", metavar="NAME", help="write in this alphabet: cyrillic, latin or latin-2026")
    if output:
        parser.add_argument("-o", "--output", metavar="FILE", help="instead of standard output")


def add_model(parser: ArgumentParser, help: str, memories: bool = False) -> None:
    """Give `parser` the option `--model`, with this `help`, and `--memory`, which may take several `memories`."""
    parser.add_argument("--model", metavar="NAME", help=help)
    about = "your corrections, as `tuzet learn` wrote them" + "; give it once for each language" * memories
    parser.add_argument("--memory", metavar="FILE", action="append" if memories else "store", help=about)


def add_jobs(parser: ArgumentParser) -> None:
    """Give `parser` the option `--jobs`."""
    parser.add_argument(
        "-j", "--jobs", type=_jobs, metavar="N", help="the most processes that share long input; one for each core"
    )


def _jobs(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError("must be a number of processes, from 1")
    return int(text)


def add_notes(parser: ArgumentParser) -> None:
    """Give `parser` the option `--notes`."""
    parser.add_argument(
        "--notes",
        action="store_true",
        help="write the flags into an XLIFF or PO file as notes, and mark them for review",
    )


def editing(arguments: Namespace) -> dict[str, Any]:
    """The options of a `PostEditor`."""
    names = (
        "level",
        "model",
        "llm",
        "memory",
        "glossary",
        "style",
        "document",
        "expand_abbreviations",
        "script",
        "source_lang",
    )
    return {name: getattr(arguments, name) for name in names} | {"neural": not arguments.no_neural}


def add_also(parser: ArgumentParser, help: str) -> None:
    """Give `parser` the option `--also`, with this `help`."""
    parser.add_argument("--also", metavar="FILE", action="append", default=[], help=help)


def reading(arguments: Namespace) -> dict[str, Any]:
    """The options of `open_file` that were given, but for the source."""
    if arguments.input == "-" and not arguments.lang and not arguments.format:
        raise InputError("--lang is required for standard input")
    names = ("lang", "source_lang", "column", "columns", "encoding", "format", "document")
    return {name: value for name in names if (value := getattr(arguments, name))}


def check_distinct(written: str | None, *others: str | None) -> None:
    """Before any work, refuse to write over a read-only file, or over one of the `others` that the command needs."""
    from tuzet.io.files import check_writable, is_same_file

    if not written or written == "-":
        return
    check_writable(written)
    if any(is_same_file(written, other) for other in others if other):
        raise InputError(f"{written} would be overwritten, but the command also needs it; choose another name")
