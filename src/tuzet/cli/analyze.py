"""Print each word with its stem, endings and tags, as TSV."""

from argparse import ArgumentParser, Namespace

from tuzet.cli import options


def add_arguments(parser: ArgumentParser) -> None:
    options.add_input(parser, "the text")
    options.add_lang(parser)


def run(arguments: Namespace) -> None:
    from tuzet.errors import InputError
    from tuzet.io.files import TextFile, write_whole
    from tuzet.languages.analysis import analyze
    from tuzet.languages.pack import load_pack
    from tuzet.text.codes import language_code
    from tuzet.text.words import WORD

    if not (pack := load_pack(language_code(arguments.lang))):
        raise InputError(f"there is no grammar for {arguments.lang}")
    lines = TextFile(arguments.input, arguments.encoding)
    with write_whole("-") as output:
        for line in lines:
            alphabet = pack.alphabet_of(line)
            for word in WORD.findall(line):
                found = analyze(word, pack, alphabet)
                tags = "+".join(filter(None, [found.word_class, *found.tags]))
                output.write(f"{word}\t{found.stem}\t{'-'.join(found.endings)}\t{tags}\n")
