"""Flag what looks wrong in a translation, or in all those of a repository, and change nothing."""

import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tuzet.cli import llm, meaning, options
from tuzet.cli.pipes import outliving_the_reader
from tuzet.cli.reporting import add_report, check_outputs, counted, reporting
from tuzet.errors import InputError

if TYPE_CHECKING:
    from tuzet.cli.findings import ByPlace, Printer
    from tuzet.editing import Edited, Workers
    from tuzet.project.baseline import Baseline
    from tuzet.project.checker import Checker
    from tuzet.project.findings import Checked, Finding
    from tuzet.project.settings import Project

log = logging.getLogger(__name__)

FLAGGED, UNREADABLE = 1, 2
_FOR_EVERY_FILE = ("column", "columns", "encoding", "format", "document")
_ADVICE = "a layout of your own goes in .tuzet.yaml"


def add_arguments(parser: ArgumentParser) -> None:
    """Give `parser` the command's options."""
    parser.add_argument("paths", nargs="*", metavar="PATH", help="files, folders or globs; standard input by default")
    options.add_encoding(parser)
    options.add_format(parser)
    parser.add_argument("--lang", help="the language of the translation; among several files, those to check: kk,uz")
    options.add_context(parser)
    meaning.add_meaning(parser)
    options.add_model(parser, "a language model that names the errors, as http://host:port/v1#name", memories=True)
    meaning.add_share(parser)
    meaning.add_worst(parser)
    add_report(parser)
    parser.add_argument("--fail-on", choices=["error", "warning"], help="what gives exit 1 (error)")
    parser.add_argument("--ignore", metavar="KIND", action="append", default=[], help="leave out this kind of flag")
    parser.add_argument("--error", metavar="KIND", action="append", default=[], help="make this kind of flag an error")
    options.add_jobs(parser)
    group = parser.add_argument_group("in a repository")
    group.add_argument(
        "--output-format", choices=["text", "github", "sarif"], help="text, GitHub's annotations or SARIF (text)"
    )
    group.add_argument(
        "--baseline", metavar="FILE", help="leave out the flags in FILE; if it is new, record them there"
    )
    group.add_argument("--update-baseline", action="store_true", help="record today's flags in the baseline")
    group.add_argument("--changed", action="store_true", help="check the translations that the changed PATHs bear on")
    group.add_argument("--config", metavar="FILE", help="the settings, in place of the nearest .tuzet.yaml")
    llm.add_llm(parser)


def run(arguments: Namespace) -> int | None:
    """Run the command with its parsed `arguments`."""
    arguments.paths = arguments.paths or ([] if arguments.changed else ["-"])
    arguments.input = next(iter(arguments.paths), ".")
    return _run(arguments)


@llm.with_client
def _run(arguments: Namespace) -> int:
    from tuzet.cli.findings import PRINTERS, ByPlace
    from tuzet.editing import Workers
    from tuzet.project.discovery import is_one_file

    project, is_alone = _project(arguments), is_one_file(arguments.paths) and not arguments.changed
    is_review = bool(arguments.report or arguments.worst)
    if is_review and (not is_alone or arguments.output_format or arguments.baseline or arguments.update_baseline):
        raise InputError("--report and --worst are for one file, without --output-format and --baseline")
    baseline = None if is_review else _baseline(arguments, project)
    is_recording = baseline is not None and (arguments.update_baseline or not baseline.exists)
    one = _OneFile(arguments, project) if is_alone else None

    with Workers(arguments.jobs) as workers, outliving_the_reader():
        printer: Printer
        files: Iterable[Checked]
        # One file's flags keep the places that its report has, unless a format is asked for.
        if one and not arguments.output_format:
            printer = ByPlace(project.root, one.file)
            files = [one.review(workers, printer) if is_review else one.check(workers)]
        else:
            printer = PRINTERS[arguments.output_format or "text"](project.root)
            files = [one.check(workers, one.unpaired)] if one else _check_several(arguments, project, workers)
        for checked in files:
            if baseline and not checked.failure:
                checked.findings = (new for new in baseline.new(checked.path, checked.findings) if not is_recording)
            printer.show(checked)
        if not (printer.files or printer.failures or arguments.changed):
            raise InputError(f"no translation was found in {', '.join(arguments.paths)}; {_ADVICE}")
        printer.close()

    counts, unit = printer.counts, "line" if one and not one.file.is_document else "segment"
    size = counted(printer.segments, unit) + ("" if one else f" in {counted(printer.files, 'file')}")
    if baseline and is_recording:
        _record(arguments, baseline, printer.failures, size)
    else:
        log.info("%s checked: %s, %s", size, counted(counts["error"], "error"), counted(counts["warning"], "warning"))
        _say_what_is_known(baseline)
    if one and one.unpaired and not arguments.output_format:
        log.warning("%s: %s; give --source", one.file.name, one.unpaired[0].message)
    if printer.files:
        meaning.say_if_unchecked(arguments, one.file if one else None)
    if printer.failures:
        log.error("tuzet: %s could not be checked", counted(printer.failures, "file"))
        return UNREADABLE
    return FLAGGED if counts["error"] or (project.settings.fail_on == "warning" and counts["warning"]) else 0


def _project(arguments: Namespace) -> "Project":
    """The project of the paths, with the options laid over its settings. `arguments.lang` is left one code, or none."""
    from tuzet.project.discovery import common_folder
    from tuzet.project.settings import Project

    project = Project.around(common_folder(["."] if arguments.changed else arguments.paths), arguments.config)
    settings, errors = project.settings, _items(arguments.error)
    settings = replace(
        settings,
        source_lang=arguments.source_lang or settings.source_lang,
        languages=_items([arguments.lang]) if arguments.lang else settings.languages,
        ignore=[*(kind for kind in settings.ignore if kind not in errors), *_items(arguments.ignore)],
        error=[*settings.error, *errors],
        fail_on=arguments.fail_on or settings.fail_on,
        style=arguments.style or settings.style,
        memory=arguments.memory or settings.memory,
    )
    arguments.lang = settings.languages[0] if arguments.lang and len(settings.languages) == 1 else None
    return replace(project, settings=settings)


def _items(values: Iterable[str]) -> list[str]:
    return [item.strip() for value in values for item in value.split(",")]


def _checker(arguments: Namespace, project: "Project", reading: dict[str, Any], **editing: Any) -> "Checker":
    from tuzet.project.checker import Checker

    editing |= meaning.editor_options(arguments) | {"document": arguments.document, "glossary": arguments.glossary}
    editing |= {"model": arguments.model, "llm": arguments.llm, "neural": bool(arguments.model and not arguments.llm)}
    return Checker(project.settings, reading, {name: value for name, value in editing.items() if value})


class _OneFile:
    """The only file of a command. It is checked whatever its path says, and any fault of it ends the command."""

    def __init__(self, arguments: Namespace, project: "Project") -> None:
        from tuzet.project.discovery import Discovery
        from tuzet.project.settings import shown

        self._arguments, reading = arguments, options.reading(arguments)
        translation = Discovery(project, arguments.lang).one(arguments.input)
        if arguments.source is not None:
            translation = replace(translation, source=None, other_sources=())
        check_outputs(arguments)
        options.check_distinct(arguments.report, str(translation.source or ""), *project.files)
        # What was named for this very file must fit it.
        memory = arguments.memory[0] if len(arguments.memory or ()) == 1 else None
        self._checker = _checker(arguments, project, reading, source_lang=arguments.source_lang, memory=memory)
        self._opened = self._checker.open(translation, arguments.input, arguments.source)
        self.file = self._opened.file
        meaning.editor_options(arguments, self.file)
        self._editor = self._checker.editor(self.file)
        if not arguments.source and len(self.file.inputs) > 1:
            log.info("%s: the source is taken from %s", self.file.name, shown(Path(self.file.inputs[-1])))
        self.unpaired = [] if arguments.source == "" else self._checker.lack_of_source(self._opened)

    def check(self, workers: "Workers", first: "Iterable[Finding]" = ()) -> "Checked":
        """Its findings, after those given `first`. They are made as they are taken."""
        return self._checked(chain(first, self._checker.findings(self._opened, self._segments(workers))))

    def review(self, workers: "Workers", printer: "ByPlace") -> "Checked":
        """Write the `--report`, and print the flags or the `--worst` segments. Gives the findings about keys."""
        from tuzet.editing import need_of_person
        from tuzet.estimation.ranking import worst

        arguments, file, languages = self._arguments, self.file, (self._editor.lang, self._editor.source_lang)
        limit = arguments.worst.of(len(file)) if arguments.worst else None
        with reporting(arguments, printer.counting(self._segments(workers)), file.name, *languages, limit) as segments:
            for segment in worst(segments, limit, need_of_person(*languages)) if limit else segments:
                if arguments.report != "-":
                    printer.show_segment(segment, with_text=bool(limit))
        printer.is_silent = bool(limit) or arguments.report == "-"
        return self._checked(self._checker.gaps(self._opened))

    def _segments(self, workers: "Workers") -> "Iterable[Edited]":
        return meaning.with_progress(self._arguments, self._checker.segments(self.file, workers), len(self.file))

    def _checked(self, findings: "Iterable[Finding]") -> "Checked":
        from tuzet.project.findings import Checked

        return Checked(self._opened.translation.path, self.file.name, len(self.file), findings)


def _check_several(arguments: Namespace, project: "Project", workers: "Workers") -> "Iterator[Checked]":
    from tuzet.project.discovery import Discovery

    discovery, paths = Discovery(project, arguments.lang), arguments.paths
    if arguments.source:
        if arguments.changed or len(paths) > 1 or not (Path(paths[0]).is_dir() and Path(arguments.source).is_dir()):
            raise InputError(f"--source goes with one file, or is the folder that one folder translates; {_ADVICE}")
        translations = discovery.mirroring(paths[0], arguments.source)
    else:
        translations = discovery.affected_by(paths) if arguments.changed else discovery.all(paths)
    languages = {translation.lang for translation in translations}
    if arguments.glossary and not arguments.lang and (len(languages) > 1 or None in languages):
        raise InputError("--glossary is for one language; choose it with --lang, or give each its own in .tuzet.yaml")
    reading = {name: value for name in _FOR_EVERY_FILE if (value := getattr(arguments, name))}
    return _checker(arguments, project, reading).check_all(translations, workers)


def _baseline(arguments: Namespace, project: "Project") -> "Baseline | None":
    from tuzet.project.baseline import Baseline

    if not (path := arguments.baseline or project.settings.baseline):
        if arguments.update_baseline:
            raise InputError("--update-baseline needs --baseline FILE, or `baseline` in .tuzet.yaml")
        return None
    baseline = Baseline(path, project.repository)
    # A check that records passes, and settings alone must write nothing.
    if not (baseline.exists or arguments.baseline or arguments.update_baseline):
        raise InputError(f"{path}: no such file; make it with --update-baseline")
    if arguments.update_baseline:
        options.check_distinct(path)
    return baseline


def _record(arguments: Namespace, baseline: "Baseline", failures: int, size: str) -> None:
    if failures or (arguments.llm and (arguments.show_prompts or arguments.llm.usage.failed)):
        log.warning("%s was not written, since not everything was checked", baseline.path)
    else:
        log.info("%s checked: %s now has %s", size, baseline.path, counted(baseline.save(), "flag"))


def _say_what_is_known(baseline: "Baseline | None") -> None:
    if baseline and baseline.matched:
        log.info("left out, as known to %s: %s", baseline.path, counted(baseline.matched, "flag"))
    if baseline and baseline.gone:
        log.info("no longer found: %s of the baseline, which --update-baseline drops", counted(baseline.gone, "flag"))
