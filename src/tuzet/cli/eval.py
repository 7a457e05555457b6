"""Score translations against references, or against their source, beside the untouched MT."""

import json
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tuzet.cli import options
from tuzet.errors import InputError

if TYPE_CHECKING:
    from tuzet.evaluation.compare import Scores, Test
    from tuzet.evaluation.inputs import Column

LABELS = ("domain", "direction")
NEED_A_REFERENCE = ("metrics", "html", "comet", *LABELS)


def add_arguments(parser: ArgumentParser) -> None:
    """Give `parser` the command's options."""
    several: dict[str, Any] = {"nargs": "+", "action": "extend", "metavar": "FILE"}
    parser.add_argument("runs", nargs="*", metavar="RUN", help="folders of `tuzet train`, to compare")
    parser.add_argument("--ref", default=[], help="reference translations; without any, --meaning is used", **several)
    parser.add_argument("--hyp", default=[], help="text files, JSONL reports of `tuzet edit`, or runs", **several)
    parser.add_argument("--baseline", metavar="FILE", help="the untouched MT; a report brings its own")
    parser.add_argument("--source", metavar="FILE", help="for --meaning, --comet and the examples of --html")
    parser.add_argument("--domain", metavar="FILE", help="a label for each line, to score by")
    parser.add_argument("--direction", metavar="FILE", help="a label such as en-kk for each line, for a heat map")
    parser.add_argument("--data", metavar="TABLE", help="a table; any FILE above may then be one of its columns")
    options.add_columns(parser)
    parser.add_argument(
        "--metrics",
        nargs="+",
        metavar="NAME",
        help="bleu chrf++ ter wer atec (the default); chrf precision recall f jaccard cosine stem-f; or all",
    )
    parser.add_argument("--meaning", action="store_true", help="estimate quality from --source (a 1.9 GB download)")
    parser.add_argument("--estimator", metavar="DIR_OR_HUB_ID", help="your own estimator, for --meaning")
    options.add_lang(parser, required=False)
    options.add_encoding(parser)
    parser.add_argument("--json", action="store_true", help="print JSON in place of tables")
    parser.add_argument("--html", metavar="FILE", help="also write a page with charts and examples")
    parser.add_argument("--comet", metavar="DIR", help="also write the files that comet-score reads")


def run(arguments: Namespace) -> None:
    """Run the command with its parsed `arguments`."""
    from tuzet.evaluation.compare import VERSION, Test
    from tuzet.evaluation.inputs import Column, read_columns
    from tuzet.text.codes import language_code

    hyp = [*arguments.runs, *arguments.hyp]
    runs = [name for name in hyp if Path(name, "tuzet.json").is_file()]
    if not hyp:
        raise InputError("give translations as --hyp, or the folders of runs")
    if any(map(os.path.isdir, hyp)) and not (arguments.ref or arguments.source or arguments.data):
        _compare_stored(arguments, hyp)
        return
    _take_columns(arguments)
    pairs = _pairs(arguments) if runs and arguments.data and not (arguments.ref or arguments.source) else {}
    meaning = arguments.meaning or arguments.estimator or not arguments.ref
    _check_options(arguments, meaning)
    labels = {key: name for key in LABELS if (name := getattr(arguments, key))}
    names = [*arguments.ref, *hyp, *filter(None, [arguments.baseline, arguments.source]), *labels.values()]
    names = [name for name in names if name not in runs and name not in pairs]
    options.check_distinct(arguments.html, arguments.data, *names)
    columns = read_columns(names, arguments.data, arguments.encoding, pairs)
    for name in runs:
        columns[name] = _output_of(name, columns.get(arguments.baseline), columns.get(arguments.source))

    hypotheses = [columns[name] for name in hyp]
    reported = next((Column("untouched MT", column.mt) for column in hypotheses if column.mt), None)
    baseline = columns[arguments.baseline] if arguments.baseline else reported
    systems: dict[str, Column] = {}
    for column in [baseline, *hypotheses] if baseline else hypotheses:
        systems[f"{column.name} ({len(systems) + 1})" if column.name in systems else column.name] = column
    references = [columns[name] for name in arguments.ref]
    test = Test(
        [reference.lines for reference in references],
        columns[arguments.source].lines if arguments.source else None,
        {key: [label.strip() for label in columns[name].lines] for key, name in labels.items()},
        arguments.lang and language_code(arguments.lang),
    )

    if references:
        comparison = _against_references(arguments, test, references, systems, baseline)
    else:
        lines = len(hypotheses[0].lines)
        comparison = {"version": VERSION, "lines": lines, "systems": [{"name": name} for name in systems]}
    if meaning:
        estimates = _against_source(columns[arguments.source], systems, test.lang, arguments.estimator)
        for system, estimate in zip(comparison["systems"], estimates, strict=True):
            system["meaning"] = estimate

    _write_files(arguments, comparison, test, systems)
    _print(comparison, None if arguments.json else _report(comparison))


def _print(comparison: "Scores", report: Iterable[str] | None) -> None:
    """The `report`, or without one the `comparison` as JSON."""
    from tuzet.cli.terminal import plain
    from tuzet.io.files import write_whole

    with write_whole("-") as output:
        if report is None:
            print(json.dumps(comparison, ensure_ascii=False, indent=1), file=output)
        else:
            print(*map(plain, "\n".join(report).split("\n")), sep="\n", file=output)


def _compare_stored(arguments: Namespace, names: Sequence[str]) -> None:
    from tuzet.training.comparison import ADVICE, read_run, run_tables

    for option in (*NEED_A_REFERENCE, "baseline", "columns", "meaning", "estimator"):
        if getattr(arguments, option):
            raise InputError(f"--{option} needs text to run the models on: give --data, or --ref")
    runs = list(map(read_run, names))
    _print({"runs": runs}, None if arguments.json else [*map(str, run_tables(runs)), ADVICE])


def _pairs(arguments: Namespace) -> dict[str, "Column"]:
    """The columns of `--data`, found as `train` finds them. They become the reference, the baseline and the source."""
    from tuzet.data.pairs import Table
    from tuzet.evaluation.inputs import Column

    table = Table(arguments.data, ["pe"], arguments.columns or {}, {"pe": arguments.lang}, arguments.encoding)
    rows = [row for row in table if row["pe"].strip()]
    names = {"pe": "reference", "mt": "untouched MT", "src": "source"}
    found = {role: name for role, name in names.items() if role == "pe" or any(row.get(role) for row in rows)}
    arguments.ref, arguments.source = [found["pe"]], found.get("src")
    arguments.baseline = arguments.baseline or found.get("mt")
    return {name: Column(name, [row.get(role, "") for row in rows]) for role, name in found.items()}


def _output_of(run: str, mt: "Column | None", source: "Column | None") -> "Column":
    """What the model of a `run` makes of the `mt` as `tuzet edit` runs it, or as a translator of the `source`."""
    from tuzet.chain import PostEditor
    from tuzet.evaluation.inputs import Column
    from tuzet.inference.manifest import Manifest
    from tuzet.translation import load_translator

    manifest = Manifest.load(Path(run))
    if manifest.task == "translate":
        if not source or len(manifest.directions) > 1:
            raise InputError(f"{run} is a translator: it needs --source, and may have only one direction")
        translator = load_translator(run, manifest.source_lang or "", manifest.lang)
        return Column(run, [text or "" for text in translator.translate(source.lines)])
    if not mt:
        raise InputError(f"{run} needs MT to edit: give --baseline")
    sources = [line or None for line in source.lines] if source else None
    results = list(PostEditor(manifest.lang, model=run).stream(mt.lines, sources))
    return Column(run, [result.text for result in results], mt.lines, [list(result.edits) for result in results])


def _take_columns(arguments: Namespace) -> None:
    """`--columns` names the source, the baseline and the reference, where their own options do not."""
    columns = arguments.columns or {}
    if columns and not arguments.data:
        raise InputError("--columns needs --data")
    arguments.source = arguments.source or columns.get("src")
    arguments.baseline = arguments.baseline or columns.get("mt")
    arguments.ref = arguments.ref or [columns[name] for name in ("pe", "tgt") if name in columns]


def _check_options(arguments: Namespace, meaning: bool) -> None:
    if not arguments.ref and not arguments.source:
        raise InputError("give --ref to score against a reference, or --source to estimate quality without one")
    needing = [name for name in NEED_A_REFERENCE if getattr(arguments, name)]
    if needing and not arguments.ref:
        raise InputError(f"--{needing[0]} needs --ref")
    if (arguments.comet or meaning) and not arguments.source:
        raise InputError(f"--{'comet' if arguments.comet else 'meaning'} needs --source")


def _against_references(
    arguments: Namespace,
    test: "Test",
    references: Sequence["Column"],
    systems: Mapping[str, "Column"],
    baseline: "Column | None",
) -> "Scores":
    from tuzet.evaluation.alignment import check_alignment
    from tuzet.evaluation.compare import compare
    from tuzet.evaluation.metrics import DEFAULT, metric_kinds

    for reference in references:
        if not any(map(str.strip, reference.lines)):
            raise InputError(f"{reference.name} has only blank lines")
    for column in systems.values():
        check_alignment(column.name, column.lines, references[0].lines)
    metrics = [name.lower() for given in arguments.metrics or DEFAULT for name in given.split(",")]
    if "all" in metrics:
        metrics = [*DEFAULT, *(name for name, kind in metric_kinds().items() if test.lang or not kind.needs_pack)]
    if "ter" in metrics:
        _check_lengths_for_ter([*references, *systems.values()])
    edits = {name: own.edits for name, own in systems.items() if baseline and own.edits and own.mt == baseline.lines}
    lines = {name: column.lines for name, column in systems.items()}
    return compare(test, lines, metrics, baseline=bool(baseline), edits=edits, details=bool(arguments.html))


def _check_lengths_for_ter(columns: Sequence["Column"]) -> None:
    from tuzet.evaluation.metrics.sacre import MAX_TER_WORDS, too_long_for_ter

    for column in columns:
        for number, line in enumerate(column.lines, 1):
            if too_long_for_ter(line):
                raise InputError(
                    f"{column.name}, line {number}: TER takes at most {MAX_TER_WORDS:,} words; choose other --metrics"
                )


def _against_source(
    source: "Column", systems: Mapping[str, "Column"], lang: str | None, estimator: str | None
) -> list["Scores"]:
    from tqdm import tqdm

    from tuzet.chain import PostEditor
    from tuzet.evaluation.estimates import compare_estimates
    from tuzet.evaluation.folding import sample
    from tuzet.languages.identification import detect_language

    first = next(iter(systems.values()))
    lang = lang or detect_language(" ".join(sample(first.lines)))
    if not lang:
        raise InputError(f"the language of {first.name} is not clear; give --lang")
    editor = PostEditor(lang, level="light", neural=False, meaning=True, estimator=estimator).only("meaning")
    places = [f"line {number}" for number in range(1, len(source.lines) + 1)]
    for column in systems.values():
        editor.refuse_slipped(zip(places, column.lines, source.lines, strict=True), source.name)
    results = {
        name: list(tqdm(editor.review(column.lines, source.lines), name, len(places), leave=False, disable=None))
        for name, column in systems.items()
    }
    return compare_estimates(results)


def _write_files(arguments: Namespace, comparison: "Scores", test: "Test", systems: Mapping[str, "Column"]) -> None:
    from tuzet.evaluation.comet import write_for_comet
    from tuzet.io.files import write_whole

    if arguments.html:
        from tuzet.evaluation.page import render_page

        with write_whole(arguments.html) as page:
            page.write(render_page(comparison))
    if arguments.comet:
        write_for_comet(Path(arguments.comet), test, {name: column.lines for name, column in systems.items()})


def _report(comparison: "Scores") -> Iterator[str]:
    from tuzet.evaluation import estimates, tables

    first = comparison["systems"][0]
    if "signatures" in first:
        yield from map(str, tables.tables(comparison))
        yield tables.LEGEND
        yield from (f"{name}: {text}" for name, text in first["signatures"].items())
    if "signatures" in first and "meaning" in first:
        yield ""
    if "meaning" in first:
        yield str(estimates.estimate_table(comparison["systems"]))
        yield estimates.LEGEND
