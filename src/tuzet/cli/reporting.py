"""`--report`, for the commands that have it."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from tuzet.cli.options import check_distinct
from tuzet.cli.pipes import outliving_the_reader

if TYPE_CHECKING:
    from tuzet.documents.review import Edited

# The options that name a file which the command reads.
_INPUTS = ("input", "source", "style", "memory", "glossary", "also", "review")


def counted(count: int, noun: str) -> str:
    """`1 error`, `2 errors`."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def add_report(parser: ArgumentParser) -> None:
    """Give `parser` the options `--report` and `--report-lang`."""
    parser.add_argument(
        "--report", metavar="FILE", help="FILE.xlsx or FILE.html for a reviewer to answer, or FILE.jsonl for a program"
    )
    parser.add_argument(
        "--report-lang",
        choices=["en", "kk", "ru", "uz"],
        default="en",
        help="the language that the reviewer reads (en)",
    )


def check_outputs(arguments: Namespace, *, in_place: bool = False) -> None:
    """Before any work, refuse an `--output` or a `--report` that would destroy a file.

    Args:
        arguments: Of the command.
        in_place: The output may take the place of the input.
    """
    from tuzet.documents.review import check_report

    output = getattr(arguments, "output", None)
    check_distinct(output, *_files(arguments, _INPUTS[1:] if in_place else _INPUTS))
    check_distinct(arguments.report, output, *_files(arguments, _INPUTS))
    check_report(arguments.report)


def _files(arguments: Namespace, names: Iterable[str]) -> Iterator[str]:
    for name in names:
        value = getattr(arguments, name, None) or []
        yield from [value] if isinstance(value, str) else value


@contextmanager
def reporting(
    arguments: Namespace,
    segments: "Iterable[Edited]",
    name: str,
    lang: str | None,
    source_lang: str | None,
    limit: int | None = None,
    is_revised: bool = False,
) -> "Iterator[Iterable[Edited]]":
    """Gives `segments`, and writes the `--report` as they are used up.

    Args:
        arguments: Of the command.
        segments: All those of the file.
        name, lang, source_lang: The file's name and languages.
        limit, is_revised: As for `reported`.
    """
    from tuzet.documents.review import reported
    from tuzet.documents.review.decisions import keep_answers
    from tuzet.editing import need_of_person
    from tuzet.io.files import write_whole

    with ExitStack() as stack:
        if arguments.report or getattr(arguments, "output", None):
            stack.enter_context(outliving_the_reader())
        if path := arguments.report:
            keep_answers(path)
            inputs = _files(arguments, ["input", "source", "also", "review"])
            stream = stack.enter_context(write_whole(path, as_private_as=inputs))
            segments = reported(
                segments,
                stream,
                path,
                Path(name).name,
                lang=lang,
                report_lang=arguments.report_lang,
                need=need_of_person(lang, source_lang),
                limit=limit,
                is_revised=is_revised,
            )
        yield segments
