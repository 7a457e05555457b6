"""The chain: which stages run, in which order. It alone changes text."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from itertools import chain, groupby, islice, repeat
from typing import TYPE_CHECKING, Any, overload

import regex

from tuzet.errors import InputError, unknown
from tuzet.io.files import StrPath, is_server
from tuzet.languages.identification import foreign_language
from tuzet.languages.pack import load_pack
from tuzet.stages.base import Setup, Step, step_names
from tuzet.stages.checks import checks
from tuzet.stages.consensus import Consensus
from tuzet.stages.dictionaries import dictionaries
from tuzet.stages.dictionaries.glossaries import Glossary, read_glossary
from tuzet.stages.glossary import GlossaryTerms
from tuzet.stages.memory import LearnedEdits, Memory, Recall
from tuzet.stages.neural import STAGE_OF_LEVEL, shipped_editor, user_editor
from tuzet.stages.orthography import orthography
from tuzet.stages.script import Conversion, script_conversion
from tuzet.stages.sentence import sentence
from tuzet.stages.spelling import spelling
from tuzet.stages.style import Style
from tuzet.text.codes import language_code
from tuzet.text.edits import Edit
from tuzet.text.guard import admit, may_suggest
from tuzet.text.protected import Protected, find_protected
from tuzet.text.results import Flag, Result, as_suggestion
from tuzet.text.segment import Segment
from tuzet.text.words import fold

if TYPE_CHECKING:
    from tuzet.models.editor import Editor

LEVELS = ("light", "full")
BATCH = 1000
_LINE_BREAK = regex.compile(r"(\r\n|\n|\r)")


class PostEditor:
    """Post-edits machine translation into `lang`. The options are those of `tuzet edit`."""

    def __init__(
        self,
        lang: str,
        *,
        level: str = "full",
        neural: bool = True,
        model: "StrPath | Editor | None" = None,
        glossary: Glossary | None = None,
        memory: Memory | StrPath | None = None,
        style: Style | StrPath | None = None,
        document: bool = False,
        expand_abbreviations: bool = False,
        script: str | None = None,
        source_lang: str | None = None,
    ) -> None:
        if level not in LEVELS:
            raise unknown("level", level, LEVELS)
        if model is not None and not neural:
            raise InputError("--model and --no-neural contradict each other")
        if expand_abbreviations and level != "full":
            raise InputError("--expand-abbreviations needs the dictionaries of --level full")
        self.lang = language_code(lang)
        self.source_lang = language_code(source_lang) if source_lang else None
        self.pack = load_pack(self.lang)
        if memory is not None and not isinstance(memory, Memory):
            memory = Memory.load(memory, self.lang)
        trained = (
            None if model is None or is_server(model) else user_editor(model, self.lang, bool(memory and memory.edits))
        )
        style = style if isinstance(style, Style) else Style.load(style) if style else Style()
        for name in sorted(style.rules.keys() - (names := step_names() | {*STAGE_OF_LEVEL.values()})):
            raise unknown("rule in the style", name, names)
        learned = (trained.editor.manifest.rules if trained else {}) | (memory.rules if memory else {})
        self.style = replace(style, rules=learned | style.rules)
        self._patterns = self.style.patterns()
        self.document = document
        setup = self.setup = Setup(self.pack, self.style, document=document) if self.pack else None

        terms = read_glossary(glossary, self.lang, self.pack) if glossary else []
        own: list[Step] = [
            *([Recall(memory)] if memory else []),
            *([LearnedEdits(memory, self.pack)] if memory else []),
            *([GlossaryTerms(terms, setup)] if terms else []),
        ]
        light = [*orthography(setup), *spelling(setup)] if setup else []
        full = [*dictionaries(setup, expand_abbreviations), *sentence(setup)] if setup and level == "full" else []
        if trained:
            light.append(trained)
        elif model is not None:
            from tuzet.stages.llm import LlmEditor

            light.append(LlmEditor(str(model), self.lang, terms, memory.pairs if memory else []))
        elif setup and neural:
            light += shipped_editor("light", setup)
            light += shipped_editor("full", setup) if level == "full" else []
        last = [*(script_conversion(script, self.lang, setup) if script else []), *checks(self.lang, setup, document)]

        self._consensus = Consensus(self.lang, setup, self.segment, memory.trust if memory else [])
        steps = [*own, *light, *full, *last]
        self.steps = [step for step in steps if self.style.is_on(step.stage) and self.style.is_on(step.rule)]

    @overload
    def edit(self, mt: str, source: str | None = None, also: Sequence[str] = ()) -> Result: ...
    @overload
    def edit(
        self, mt: list[str], source: Sequence[str | None] | None = None, also: Sequence[Sequence[str]] = ()
    ) -> list[Result]: ...
    def edit(self, mt: Any, source: Any = None, also: Any = ()) -> Result | list[Result]:
        """The result for a text, or a list of results for a list of texts. `also` holds other systems' `mt`."""
        if isinstance(also, str):
            raise InputError("`also` is a list, with an item for each other system")
        if isinstance(mt, str):
            return next(self.stream([mt], [source], [[other] for other in also]))
        mt = list(mt)
        for name, texts in [("sources", source)] * (source is not None) + [
            ("second opinions", other) for other in also
        ]:
            if isinstance(texts, str) or len(texts) != len(mt):
                raise InputError(f"{len(mt)} translations need a list of {len(mt)} {name}")
        return list(self.stream(mt, source, also))

    def stream(
        self, mt: Iterable[str], source: Iterable[str | None] | None = None, also: Sequence[Iterable[str]] = ()
    ) -> Iterator[Result]:
        """Results one by one, for an input of any length."""
        steps = [step.start() for step in self.steps]
        if also and self.style.is_on(Consensus.rule):
            # Only a sentence that the user has corrected comes before a second opinion.
            steps = sorted([self._consensus, *steps], key=lambda step: not isinstance(step, Recall))
        for batch in self._batches(mt, source, also):
            texts = [_lines(*row) for row in batch]
            segments = [self.segment(line, original, others) for lines in texts for line, _, original, *others in lines]
            self.run(segments, steps)
            found = zip(segments, self._flags(segments), strict=True)
            results = (Result(line.mt, line.text, line.edits, flags) for line, flags in found)
            for lines in texts:
                yield Result.join(part for _, end, *_ in lines for part in (next(results), Result(end, end)))

    def check(self, texts: Iterable[str], source: Iterable[str | None] | None = None) -> Iterator[list[Flag]]:
        """The flags of each text as it stands. What the chain would reword is a suggestion, named by its rule."""
        steps = [step.start() for step in self.steps]
        for batch in self._batches(texts, source):
            segments = [self.segment(text, original) for text, original in batch]
            advice = {segment: dict[int, Flag]() for segment in segments}
            for step in steps:
                for segment, edits in self._propose(step, segments):
                    # Typography is set right, since later rules count on it; it moves no offset.
                    segment.apply([edit for edit in edits if fold(edit.before) == fold(edit.after)], lock=step.locks)
                    for edit in edits:
                        if fold(edit.before) != fold(edit.after):
                            advice[segment].setdefault(edit.start, as_suggestion(edit, step.rule))
            for advised, found in zip(advice.values(), self._flags(segments), strict=True):
                flags = [flag for flag in found if flag.severity == "error" or flag.start not in advised]
                yield sorted([*flags, *advised.values()], key=lambda flag: flag.start or 0)

    def segment(self, mt: str, source: str | None = None, others: Sequence[str] = ()) -> Segment:
        """One line, with its protected spans and its alphabet worked out."""
        segment = Segment(mt, source, self.source_lang, others)
        self._identify(segment)
        return segment

    def _identify(self, segment: Segment) -> None:
        segment.protect(find_protected(segment.text, self._patterns))
        alphabet = self.pack and self.pack.alphabet_of(segment.masked)
        segment.alphabet = alphabet.name if alphabet and alphabet.editable else None
        segment.foreign = foreign_language(segment, self.lang, self.pack)

    def run(self, segments: Sequence[Segment], steps: Iterable[Step] | None = None) -> None:
        for step in self.steps if steps is None else steps:
            if isinstance(step, Conversion):
                for segment in _concerned(step, segments):
                    _convert(step, segment)
                continue
            for segment, edits in self._propose(step, segments):
                if step.whole_line:
                    segment.protect([])
                    segment.apply(edits)
                    self._identify(segment)
                    segment.protect([*segment.protected, *[Protected(0, len(segment.text), "locked")] * step.locks])
                else:
                    segment.apply(edits, lock=step.locks)

    def stagewise(self, mt: Sequence[str], source: Sequence[str | None] | None = None) -> dict[str, list[str]]:
        """The lines as they stand after each stage."""
        segments = [self.segment(*pair) for pair in zip(mt, source or [None] * len(mt), strict=True)]
        texts = {}
        for stage, steps in groupby(self.steps, key=lambda step: step.stage):
            self.run(segments, [step.start() for step in steps])
            texts[stage] = [segment.text for segment in segments]
        return texts

    def only(self, *stages: str) -> "PostEditor":
        """This editor with none but the named stages."""
        editor = copy(self)
        editor.steps = [step for step in self.steps if step.stage in stages]
        return editor

    def _batches(
        self, mt: Iterable[str], source: Iterable[str | None] | None, also: Sequence[Iterable[str]] = ()
    ) -> Iterator[list[Any]]:
        rows: Iterator[Any] = zip(mt, *([] if source is None else [source]), *also, strict=True)
        rows = ((text, None, *others) for text, *others in rows) if source is None else rows
        while batch := list(islice(rows, None if self.document else BATCH)):
            yield batch

    def _propose(self, step: Step, segments: Sequence[Segment]) -> Iterator[tuple[Segment, list[Edit]]]:
        """The edits that a step proposes and the guard admits. Its suggestions go to their segments."""
        shown = _concerned(step, segments)
        for segment, proposals in zip(shown, step.propose(shown), strict=True):
            if not proposals:
                continue
            for flag in proposals:
                if isinstance(flag, Flag) and may_suggest(segment, flag):
                    segment.flags.append(replace(flag, kind=flag.kind or step.rule))
            edits = [replace(edit, stage=step.stage, rule=step.rule) for edit in proposals if isinstance(edit, Edit)]
            if admitted := edits if step.whole_line else admit(segment, edits):
                yield segment, admitted

    def _flags(self, segments: Sequence[Segment]) -> list[list[Flag]]:
        flags = {segment: list(segment.flags) for segment in segments}
        for step in self.steps:
            shown = _concerned(step, segments)
            for segment, found in zip(shown, step.check(shown), strict=True):
                flags[segment] += found
        return list(flags.values())


def _concerned(step: Step, segments: Sequence[Segment]) -> Sequence[Segment]:
    if not step.builtin:
        return segments
    return [segment for segment in segments if segment.alphabet and not segment.foreign]


def _convert(conversion: Conversion, segment: Segment) -> None:
    """Change the alphabet of a line, its locked words and its suggestions included."""
    segment.protect(span for span in segment.protected if span.kind != "locked")
    if not conversion.needs_converting(segment):
        return
    proposed, spellings = conversion.convert(segment)
    edits = [replace(edit, stage=conversion.stage, rule=conversion.rule) for edit in admit(segment, proposed)]
    flags = [conversion.convert_flag(flag, segment).after(edits) for flag in segment.flags]
    segment.apply(edits)
    segment.alphabet, segment.working_spellings, segment.flags = conversion.target.name, spellings, flags


def _lines(text: str, *beside: str | None) -> list[tuple[Any, ...]]:
    """Each line of a text, its line end, and the same line of each text beside it, if that has as many."""
    if not isinstance(text, str):
        raise InputError(f"a translation must be a string, not {type(text).__name__}")
    pieces = [*_LINE_BREAK.split(text), ""]
    lines, ends = pieces[::2], pieces[1::2]
    if len(lines) == 1:
        return [(text, "", *beside)]
    own, *others = (_LINE_BREAK.split((each or "").rstrip("\r\n"))[::2] for each in (text, *beside))
    return list(
        zip(
            lines, ends, *(chain(other if len(other) == len(own) else [], repeat("")) for other in others), strict=False
        )
    )
