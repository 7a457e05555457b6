"""The chain: which stages run, in which order. It alone changes text."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from itertools import groupby, islice, repeat
from typing import TYPE_CHECKING, Any, overload

import regex

from tuzet.errors import InputError, unknown
from tuzet.languages.pack import load_pack
from tuzet.stages.base import Setup, Step, step_names
from tuzet.stages.checks import checks
from tuzet.stages.dictionaries import dictionaries
from tuzet.stages.glossary import Glossary, glossary_steps
from tuzet.stages.identification import foreign_language
from tuzet.stages.memory import Memory, memory_steps
from tuzet.stages.neural import STAGE_OF_LEVEL, shipped_editor, user_editor
from tuzet.stages.orthography import orthography
from tuzet.stages.script import script_conversion
from tuzet.stages.sentence import sentence
from tuzet.stages.spelling import spelling
from tuzet.stages.style import Style
from tuzet.text.codes import language_code
from tuzet.text.edits import Edit
from tuzet.text.files import StrPath
from tuzet.text.guard import admit
from tuzet.text.protected import find_protected
from tuzet.text.results import Flag, Result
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
        trained = None if model is None else user_editor(model, self.lang, bool(memory and memory.edits))
        style = style if isinstance(style, Style) else Style.load(style) if style else Style()
        for name in sorted(style.rules.keys() - (names := step_names() | {*STAGE_OF_LEVEL.values()})):
            raise unknown("rule in the style", name, names)
        learned = (trained.editor.manifest.rules if trained else {}) | (memory.rules if memory else {})
        self.style = replace(style, rules=learned | style.rules)
        self._patterns = self.style.patterns()
        self.document = document
        setup = self.setup = Setup(self.pack, self.style, document=document) if self.pack else None

        own = memory_steps(memory, self.pack) if memory else []
        own += glossary_steps(glossary, self.lang, setup) if glossary else []
        light = [*orthography(setup), *spelling(setup)] if setup else []
        full = [*dictionaries(setup, expand_abbreviations), *sentence(setup)] if setup and level == "full" else []
        if trained:
            light.append(trained)
        elif setup and neural:
            light += shipped_editor("light", setup)
            light += shipped_editor("full", setup) if level == "full" else []
        last = [*(script_conversion(script, self.lang, setup) if script else []), *checks(self.lang, setup, document)]

        steps = [*own, *light, *full, *last]
        self.steps = [step for step in steps if self.style.is_on(step.stage) and self.style.is_on(step.rule)]

    @overload
    def edit(self, mt: str, source: str | None = None) -> Result: ...
    @overload
    def edit(self, mt: list[str], source: Sequence[str | None] | None = None) -> list[Result]: ...
    def edit(self, mt: Any, source: Any = None) -> Result | list[Result]:
        """The result for a text, or a list of results for a list of texts."""
        if isinstance(mt, str):
            return next(self.stream([mt], [source]))
        mt = list(mt)
        if source is not None and (isinstance(source, str) or len(source) != len(mt)):
            raise InputError(f"{len(mt)} translations need a list of {len(mt)} sources")
        return list(self.stream(mt, source))

    def stream(self, mt: Iterable[str], source: Iterable[str | None] | None = None) -> Iterator[Result]:
        """Results one by one, for an input of any length."""
        shared: dict[str, Any] = {}
        for batch in self._batches(mt, source):
            texts = [_lines(text, original) for text, original in batch]
            segments = [self.segment(line, original, shared) for lines in texts for line, original, _ in lines]
            self.run(segments)
            results = (Result(line.mt, line.text, line.edits, self._flags(line)) for line in segments)
            for lines in texts:
                yield Result.join(part for *_, end in lines for part in (next(results), Result(end, end)))

    def check(self, texts: Iterable[str], source: Iterable[str | None] | None = None) -> Iterator[list[Flag]]:
        """The flags of each text as it stands. What the chain would reword is a warning, named by its rule."""
        shared: dict[str, Any] = {}
        for batch in self._batches(texts, source):
            advice = {self.segment(*pair, shared): dict[int, Flag]() for pair in batch}
            for step, segment, edits in self._proposals(list(advice), self.steps):
                # Typography is set right, since later rules count on it; it moves no offset.
                segment.apply([edit for edit in edits if fold(edit.before) == fold(edit.after)], lock=step.locks)
                for edit in edits:
                    if fold(edit.before) != fold(edit.after):
                        message = f"{edit.before[:60]!r} should be {edit.after!r}: {edit.reason}"
                        advice[segment].setdefault(
                            edit.start, Flag(step.rule, "warning", message, edit.start, edit.end)
                        )
            for segment, advised in advice.items():
                flags = [flag for flag in self._flags(segment) if flag.severity == "error" or flag.start not in advised]
                yield sorted([*flags, *advised.values()], key=lambda flag: flag.start or 0)

    def segment(self, mt: str, source: str | None = None, shared: dict[str, Any] | None = None) -> Segment:
        """One line, with its protected spans and its alphabet worked out."""
        protected = find_protected(mt, self._patterns)
        segment = Segment(mt, source, self.source_lang, protected, shared={} if shared is None else shared)
        if self.pack and (alphabet := self.pack.alphabet_of(segment.masked)) and alphabet.editable:
            segment.alphabet = alphabet.name
        segment.foreign = foreign_language(segment, self.lang, self.pack)
        return segment

    def run(self, segments: Sequence[Segment], steps: Iterable[Step] | None = None) -> None:
        for step, segment, edits in self._proposals(segments, self.steps if steps is None else steps):
            if step.verbatim:
                segment.rewrite(edits)
            else:
                segment.apply(edits, lock=step.locks)

    def stagewise(self, mt: Sequence[str], source: Sequence[str | None] | None = None) -> dict[str, list[str]]:
        """The lines as they stand after each stage."""
        shared: dict[str, Any] = {}
        segments = [self.segment(*pair, shared) for pair in zip(mt, source or [None] * len(mt), strict=True)]
        texts = {}
        for stage, steps in groupby(self.steps, key=lambda step: step.stage):
            self.run(segments, steps)
            texts[stage] = [segment.text for segment in segments]
        return texts

    def only(self, *stages: str) -> "PostEditor":
        """This editor with none but the named stages."""
        editor = copy(self)
        editor.steps = [step for step in self.steps if step.stage in stages]
        return editor

    def _batches(
        self, mt: Iterable[str], source: Iterable[str | None] | None
    ) -> Iterator[list[tuple[str, str | None]]]:
        pairs = zip(mt, repeat(None), strict=False) if source is None else zip(mt, source, strict=True)
        while batch := list(islice(pairs, None if self.document else BATCH)):
            yield batch

    def _proposals(
        self, segments: Sequence[Segment], steps: Iterable[Step]
    ) -> Iterator[tuple[Step, Segment, list[Edit]]]:
        """What each step proposes and the guard admits. A step is asked once the last one's edits were dealt with."""
        native = [segment for segment in segments if segment.alphabet and not segment.foreign]
        for step in steps:
            shown = native if step.builtin else segments
            if step.unlocks:
                for segment in shown:
                    segment.unlock()
            for segment, proposed in zip(shown, step.propose(shown), strict=True):
                if proposed and (edits := proposed if step.verbatim else admit(segment, proposed)):
                    yield step, segment, [replace(edit, stage=step.stage, rule=step.rule) for edit in edits]

    def _flags(self, segment: Segment) -> list[Flag]:
        native = segment.alphabet and not segment.foreign
        return [flag for step in self.steps if native or not step.builtin for flag in step.flags(segment)]


def _lines(text: str, source: str | None) -> list[tuple[str, str | None, str]]:
    """Each line of a text with its source, if the two have as many lines, and its line end."""
    if not isinstance(text, str):
        raise InputError(f"a translation must be a string, not {type(text).__name__}")
    pieces = [*_LINE_BREAK.split(text), ""]
    lines, ends = pieces[::2], pieces[1::2]
    if len(lines) == 1:
        return [(text, source, "")]
    sources: list[str | None] = [*_LINE_BREAK.split(source.rstrip("\r\n"))[::2]] if source else []
    if len(sources) != len(_LINE_BREAK.split(text.rstrip("\r\n"))[::2]):
        sources = []
    return list(zip(lines, [*sources, *[None] * len(lines)], ends, strict=False))
