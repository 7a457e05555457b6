"""The options that name pairs, for `data`, `learn` and `train`, and `tuzet data pairs` itself."""

import logging
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from tuzet.cli import options
from tuzet.errors import InputError

if TYPE_CHECKING:
    from tuzet.data.pairs import Record, Table
    from tuzet.data.tally import Tally

log = logging.getLogger(__name__)


def count(text: str) -> int:
    """The `text` of an option as a whole number of 1 or more."""
    if int(text) < 1:
        raise ArgumentTypeError("must be 1 or more")
    return int(text)


def size(text: str) -> float:
    """The `text` of an option as a number of rows, or a share of them."""
    if not 0 <= float(text) < 1e12:
        raise ArgumentTypeError("must be a number of rows, or a share below 1")
    return float(text)


def add_reading(parser: ArgumentParser) -> None:
    """Give `parser` the options that say how a table is read."""
    options.add_lang(parser, required=False)
    parser.add_argument("--source-lang", metavar="CODE", help="the language of the source")
    options.add_columns(parser)
    options.add_encoding(parser)


def add_table(parser: ArgumentParser, optional: bool) -> None:
    """Give `parser` a table of pairs, which may be `optional`."""
    formats = "TSV, CSV, JSONL, XLSX, Parquet, TMX, XLIFF, PO, or a Hub id such as owner/name:config[split]"
    parser.add_argument("table", nargs="?" if optional else None, metavar="TABLE", help=formats)
    add_reading(parser)


def add_files(parser: ArgumentParser) -> None:
    """Give `parser` the options that name the sides of the pairs as files of their own."""
    parser.add_argument("--mt", metavar="FILE", help="the MT: lines of text, or the XLIFF, PO or table before editing")
    parser.add_argument("--pe", metavar="FILE", help="the post-edits: lines of text, or the same file after editing")
    parser.add_argument("--source", metavar="FILE", help="the source, as lines of text")


def add_building(parser: ArgumentParser) -> None:
    """Give `parser` the options that make pairs from files, a translator or clean text."""
    add_files(parser)
    parser.add_argument("--translator", metavar="MODEL", help="make the MT by translating the source with this model")
    parser.add_argument("--text", metavar="FILE", help="clean text, made into pairs by noise or by a round trip")
    parser.add_argument("--fit", metavar="TABLE", help="with --text: imitate the errors of these real pairs")
    parser.add_argument("--via", metavar="MODEL", help="with --text and --translator: the model into --source-lang")
    parser.add_argument("--limit", type=count, metavar="N", help="stop after so many pairs")
    parser.add_argument("--processes", type=count, default=1, metavar="N", help="for the noise")
    parser.add_argument("--seed", type=int, default=1, help="for the random choices (1)")
    parser.add_argument("-o", "--output", default="-", metavar="FILE", help=".jsonl or .tsv")


def table(arguments: Namespace, required: Sequence[str], name: str | None = None, streaming: bool = False) -> "Table":
    """The table `name`, or else that of `arguments`, with the `required` columns. With `streaming`, it is streamed."""
    from tuzet.data.pairs import Table
    from tuzet.text.codes import language_code

    codes = {"src": arguments.source_lang, "pe": arguments.lang}
    languages = {column: language_code(code) for column, code in codes.items() if code}
    return Table(name or arguments.table, required, arguments.columns or {}, languages, arguments.encoding, streaming)


def language(arguments: Namespace, rows: Iterable["Record"]) -> str:
    """`--lang`, or else the language of the first post-edits."""
    from tuzet.languages.identification import detect_language
    from tuzet.text.codes import language_code

    if arguments.lang:
        return language_code(arguments.lang)
    if not (lang := detect_language(" ".join(row["pe"] for row in islice(rows, 200)))):
        raise InputError("the language of the post-edits is not clear; give --lang")
    log.info("the post-edits look like %s; give --lang if they are not", lang)
    return lang


def real_pairs(arguments: Namespace, tally: "Tally", needed: Sequence[str] = ("mt", "pe")) -> Iterable["Record"]:
    """The rows of TABLE, --mt, --pe and --source."""
    from tuzet.data import building
    from tuzet.data.pairs import read_aligned
    from tuzet.documents import format_of
    from tuzet.io.files import TextFile

    def is_table(path: str | None) -> bool:
        return bool(path and format_of(path) and not path.lower().endswith(".txt"))

    files = {"src": arguments.source, "mt": arguments.mt, "pe": arguments.pe}
    if arguments.table and (arguments.pe or arguments.source):
        raise InputError("give either a table or --pe and --source")
    if arguments.table and arguments.mt:
        return building.with_mt_file(table(arguments, ["pe"]), TextFile(arguments.mt, arguments.encoding))
    if arguments.table:
        return table(arguments, needed, streaming=True)
    if not all(files[column] for column in needed):
        wanted = " and ".join("--source" if column == "src" else f"--{column}" for column in needed)
        raise InputError(f"give a table of pairs, or {wanted}")
    if is_table(arguments.mt) and is_table(arguments.pe):
        before, after = (table(arguments, ["id", "pe"], name) for name in (arguments.mt, arguments.pe))
        return building.join_by_id(before, after, tally)
    if path := next(filter(is_table, files.values()), None):
        raise InputError(f"{path} is a table; give it alone as TABLE, or give both --mt and --pe as tables with ids")
    return read_aligned(files, arguments.encoding)


def build(arguments: Namespace) -> None:
    """Build mt→pe pairs from post-edits, from parallel text, or from clean text."""
    from tuzet.data.tally import Tally
    from tuzet.data.writing import write_rows

    inputs = [arguments.table, arguments.mt, arguments.pe, arguments.source]
    options.check_distinct(arguments.output, *inputs, arguments.text, arguments.fit)
    if (arguments.text and any(inputs)) or (not arguments.text and (arguments.fit or arguments.via)):
        raise InputError("--fit and --via go with --text, and --text with no other input")
    if arguments.translator and arguments.mt:
        raise InputError("give either --mt or --translator")
    if (arguments.text or arguments.translator) and not arguments.lang:
        raise InputError("--text and --translator need --lang")
    tally = Tally()
    if arguments.text:
        rows = _from_text(arguments)
    elif arguments.translator:
        rows = _translated(arguments, real_pairs(arguments, tally, ("src", "pe")))
    else:
        rows = real_pairs(arguments, tally)
    kept = islice(tally.complete(rows, ("pe", "mt")), arguments.limit)
    advice = "without MT, add some by --mt FILE or --translator MODEL"
    write_rows(arguments.output, kept, lambda: f"no pairs to write ({tally}); {advice}")
    log.info("%s", tally)


def _from_text(arguments: Namespace) -> Iterable["Record"]:
    from tuzet.data import building
    from tuzet.data.fitting import fit_noise
    from tuzet.data.noise import Noise, NoiseSettings
    from tuzet.io.files import TextFile
    from tuzet.languages.pack import load_pack
    from tuzet.text.codes import language_code

    lines, lang = TextFile(arguments.text, arguments.encoding), language_code(arguments.lang)
    if arguments.translator or arguments.via:
        return _translated(arguments, ({"pe": line} for line in lines))
    pack = load_pack(lang)
    noise = (
        fit_noise(table(arguments, ["mt", "pe"], arguments.fit), pack, NoiseSettings())
        if arguments.fit
        else Noise(pack)
    )
    return building.noised(lines, lang, noise, arguments.seed, arguments.processes)


def _translated(arguments: Namespace, rows: Iterable["Record"]) -> Iterable["Record"]:
    from tuzet.data import building
    from tuzet.text.codes import language_code
    from tuzet.translation import load_translator

    if not (arguments.source_lang and arguments.translator):
        raise InputError("translating needs --translator and --source-lang")
    source_lang, lang = language_code(arguments.source_lang), language_code(arguments.lang)
    translators = [load_translator(arguments.translator, source_lang, lang)]
    rows = islice(rows, arguments.limit)
    if arguments.text:
        translators.append(load_translator(arguments.via or arguments.translator, lang, source_lang))
        rows = building.translated(rows, translators[1], "pe", into="src")
    yield from building.translated(rows, translators[0], "src", into="mt")
    if cut_off := sum(translator.cut_off for translator in translators):
        log.info("%d sentences hit the length limit, which left their rows with an empty mt", cut_off)
