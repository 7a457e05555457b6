"""Score translations against references, beside the untouched MT."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from tuzet.cli import options


def add_arguments(parser: ArgumentParser) -> None:
    several: dict[str, Any] = {"nargs": "+", "action": "extend", "metavar": "FILE"}
    parser.add_argument("--ref", required=True, help="one or more reference translations", **several)
    parser.add_argument("--hyp", required=True, help="text files, or JSONL reports of `tuzet edit`", **several)
    parser.add_argument("--baseline", metavar="FILE", help="the untouched MT; a report brings its own")
    parser.add_argument("--source", metavar="FILE", help="shown beside the examples, and written for COMET")
    parser.add_argument("--domain", metavar="FILE", help="a label for each line, to score by")
    parser.add_argument("--direction", metavar="FILE", help="a label such as en-kk for each line, for a heat map")
    parser.add_argument("--data", metavar="TABLE", help="a table; any FILE above may then be one of its columns")
    parser.add_argument(
        "--metrics",
        nargs="+",
        metavar="NAME",
        help="bleu chrf++ ter wer atec (the default); chrf precision recall f jaccard cosine stem-f; or all",
    )
    options.add_lang(parser, required=False)
    options.add_encoding(parser)
    parser.add_argument("--json", action="store_true", help="print JSON in place of tables")
    parser.add_argument("--html", metavar="FILE", help="also write a page with charts and examples")
    parser.add_argument("--comet", metavar="DIR", help="also write the files that comet-score reads")


def run(arguments: Namespace) -> None:
    from tuzet.cli.terminal import plain
    from tuzet.errors import InputError
    from tuzet.evaluation.alignment import check_alignment
    from tuzet.evaluation.comet import write_for_comet
    from tuzet.evaluation.compare import Test, compare
    from tuzet.evaluation.inputs import Column, read_columns
    from tuzet.evaluation.metrics import DEFAULT, metric_kinds
    from tuzet.evaluation.metrics.sacre import MAX_TER_WORDS, too_long_for_ter
    from tuzet.evaluation.tables import LEGEND, tables
    from tuzet.io.files import write_whole
    from tuzet.text.codes import language_code

    labels = {key: name for key in ("domain", "direction") if (name := getattr(arguments, key))}
    names = [*arguments.ref, *arguments.hyp, *filter(None, [arguments.baseline, arguments.source]), *labels.values()]
    options.check_distinct(arguments.html, arguments.data, *names)
    if arguments.comet and not arguments.source:
        raise InputError("--comet needs --source")
    columns = read_columns(names, arguments.data, arguments.encoding)
    references = [columns[name] for name in arguments.ref]
    hypotheses = [columns[name] for name in arguments.hyp]
    reported = next((Column("untouched MT", column.mt) for column in hypotheses if column.mt), None)
    baseline = columns[arguments.baseline] if arguments.baseline else reported
    for reference in references:
        if not any(map(str.strip, reference.lines)):
            raise InputError(f"{reference.name} has only blank lines")

    systems: dict[str, list[str]] = {}
    edits = {}
    for column in [baseline, *hypotheses] if baseline else hypotheses:
        check_alignment(column.name, column.lines, references[0].lines)
        name = f"{column.name} ({len(systems) + 1})" if column.name in systems else column.name
        systems[name] = column.lines
        if baseline and column.edits and column.mt == baseline.lines:
            edits[name] = column.edits
    test = Test(
        [reference.lines for reference in references],
        columns[arguments.source].lines if arguments.source else None,
        {key: [label.strip() for label in columns[name].lines] for key, name in labels.items()},
        arguments.lang and language_code(arguments.lang),
    )
    metrics = [name.lower() for given in arguments.metrics or DEFAULT for name in given.split(",")]
    if "all" in metrics:
        metrics = [*DEFAULT, *(name for name, kind in metric_kinds().items() if test.lang or not kind.needs_pack)]
    for column in [*references, *hypotheses, *filter(None, [baseline])] if "ter" in metrics else []:
        for number in (number for number, line in enumerate(column.lines, 1) if too_long_for_ter(line)):
            raise InputError(
                f"{column.name}, line {number}: TER takes at most {MAX_TER_WORDS:,} words; choose other --metrics"
            )
    comparison = compare(test, systems, metrics, baseline=bool(baseline), edits=edits, details=bool(arguments.html))

    if arguments.html:
        from tuzet.evaluation.page import render_page

        with write_whole(arguments.html) as page:
            page.write(render_page(comparison))
    if arguments.comet:
        write_for_comet(Path(arguments.comet), test, systems)
    with write_whole("-") as output:
        if arguments.json:
            print(json.dumps(comparison, ensure_ascii=False, indent=1), file=output)
        else:
            signatures = (f"{name}: {text}" for name, text in comparison["systems"][0]["signatures"].items())
            report = "\n".join([*map(str, tables(comparison)), LEGEND, *signatures])
            print(*map(plain, report.split("\n")), sep="\n", file=output)
