"""Print each word with its stem, endings and tags, as TSV."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from tuzet.cli import options

if TYPE_CHECKING:
    from tuzet.languages.morphology import Analysis


def add_arguments(parser: ArgumentParser) -> None:
    """Give `parser` the command's options."""
    options.add_input(parser, "the text")
    options.add_lang(parser)


def run(arguments: Namespace) -> None:
    """Run the command with its parsed `arguments`."""
    from tuzet.errors import InputError
    from tuzet.io.files import TextFile, write_whole
    from tuzet.languages.analysis import analyze_line
    from tuzet.languages.pack import load_pack
    from tuzet.text.codes import language_code

    if not (pack := load_pack(language_code(arguments.lang))):
        raise InputError(f"there is no grammar for {arguments.lang}")
    lines = TextFile(arguments.input, arguments.encoding)
    with write_whole("-") as output:
        for line in lines:
            for best, *others in analyze_line(line, pack):
                cells = [best.word, best.stem, "-".join(best.endings), _tags(best)]
                if others:
                    cells.append("; ".join(map(_other_reading, others)))
                output.write("\t".join(cells) + "\n")


def _tags(analysis: "Analysis") -> str:
    return "+".join(filter(None, [analysis.word_class, *analysis.tags]))


def _other_reading(analysis: "Analysis") -> str:
    return f"or {'-'.join([analysis.stem, *analysis.endings])} {_tags(analysis)}".rstrip()
