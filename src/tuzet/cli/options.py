"""Options that several commands share."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from tuzet.errors import InputError

if TYPE_CHECKING:
    from tuzet.editing import File


def add_input(parser: ArgumentParser, what: str) -> None:
    parser.add_argument("input", nargs="?", default="-", metavar="INPUT", help=f"{what}; standard input by default")
    add_encoding(parser)


def add_encoding(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--encoding", metavar="NAME", help="the code page of the input, if not Unicode: cp1251, kz1048…"
    )


def add_lang(parser: ArgumentParser, required: bool = True) -> None:
    parser.add_argument("--lang", required=required, help="the language of the translation: kk, uz or any ISO 639 code")


def add_context(parser: ArgumentParser) -> None:
    """What both editing and checking can be told about a translation."""
    parser.add_argument("--source", metavar="FILE", help="the source text, line for line or as the same document")
    parser.add_argument("--source-lang", metavar="CODE", help="its language; detected line by line by default")
    parser.add_argument("--column", metavar="NAME", help="the column of a table that has the translation (mt, target)")
    parser.add_argument(
        "--glossary", metavar="FILE", action="append", help="your terms (TSV, CSV, TBX) or a shipped glossary"
    )
    parser.add_argument("--style", metavar="FILE", help="a YAML file that switches and sets rules")
    parser.add_argument(
        "--document", action="store_true", help="the lines are one text: keep names and terms consistent"
    )


def open_input(arguments: Namespace) -> "File":
    from tuzet.editing import open_file

    if arguments.input == "-" and not arguments.lang:
        raise InputError("--lang is required for standard input")
    options = {name: getattr(arguments, name) for name in ("lang", "source", "column", "encoding")}
    return open_file(arguments.input, **options)


def check_distinct(written: str | None, *others: str | None) -> None:
    """Refuse to write over another file of the same command."""
    if written and written != "-" and Path(written).resolve() in [Path(other).resolve() for other in others if other]:
        raise InputError(f"{written} would be overwritten, but the command also needs it; choose another name")
