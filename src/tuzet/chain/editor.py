"""`PostEditor`, which takes texts through the steps of the chain."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from itertools import count, groupby, islice, repeat
from typing import TYPE_CHECKING, Any, TypeVar, overload

from tuzet.chain import pairing
from tuzet.chain.assembly import DRAFT, RETRANSLATION, Assembly, Options
from tuzet.chain.pairing import Text
from tuzet.chain.passes import Batch, Pass, run_passes
from tuzet.chain.workers import Workers
from tuzet.errors import InputError
from tuzet.estimation.ranking import with_checks
from tuzet.io.files import StrPath
from tuzet.languages.pack import load_pack
from tuzet.learning import Memory, Proposer
from tuzet.learning.consensus import Consensus
from tuzet.learning.editor import Editor
from tuzet.learning.gate.gate import OPEN
from tuzet.learning.limits import Limits
from tuzet.learning.opened import OpenMemory
from tuzet.learning.revision import Revision
from tuzet.learning.steps import LEARNED_EDITS
from tuzet.llm import Client
from tuzet.rules.base import Step
from tuzet.rules.glossary import Glossary, read_glossary
from tuzet.rules.script import Conversion
from tuzet.rules.style import Style
from tuzet.text.codes import language_code
from tuzet.text.edits import Edit, apply_edits
from tuzet.text.guard import admit, may_suggest
from tuzet.text.results import Flag, Result, as_suggestion
from tuzet.text.segment import NO_CONTEXT, Context, Segment
from tuzet.text.words import fold

if TYPE_CHECKING:
    from tuzet.learning.proposers.llm import LlmProposer
    from tuzet.learning.sentence import Sentence

BATCH = 1000
# The estimator is slow enough for a progress bar to need smaller ones. A stronger system gets a full batch.
BATCH_WITH_MEANING = 200

Sources = Iterable[str | None] | None
Contexts = Iterable[Context] | None
Act = Callable[[Step, Batch], None]
T = TypeVar("T")


class PostEditor:
    """Post-edits machine translation. The arguments are the options of `tuzet edit`.

    Args:
        lang: The language of the translation, as an ISO 639 code or a language tag.
        level: `light` for orthography, spelling and the GRU; `full` adds the transformer, dictionaries and sentence
            rules.
        neural: False for the rules alone.
        model: A trained editor's folder or Hub id, in place of the shipped ones, or a language model: a causal
            model's folder or Hub id, or `http://host:port/v1#name`.
        glossary: Files, names of shipped glossaries, or rows as dictionaries.
        memory: What `tuzet learn` wrote, or its file.
        proposers: Your own, which the memory's gate judges beside its own. Give `learn` the same ones.
        style: Settings of the rules, or their YAML file.
        document: The lines of one call are one text, in which names and terms are kept consistent.
        expand_abbreviations: Write the full form of an abbreviation at its first mention.
        script: The alphabet to write in: `cyrillic`, `latin` or `latin-2026`.
        source_lang: The language of the sources. By default it is detected line by line.
        meaning: Compare each text with its source, for a `risk` and flags of omission, mistranslation and addition.
            The first use downloads a 1.9 GB encoder.
        estimator: Your own quality estimator, as a folder or a Hub id. It implies `meaning`.
        retranslate: A stronger translator for the worst lines, named as for `load_translator`. It implies `meaning`.
        share: How many of the lines go to it, from 0 to 1; 0.3 by default. Without it, how many go to a language
            model; all by default.
        llm: How a language model is asked: with which instructions, cache and concurrency.
    """

    def __init__(
        self,
        lang: str,
        *,
        level: str = "full",
        neural: bool = True,
        model: StrPath | Editor | None = None,
        glossary: Glossary | None = None,
        memory: Memory | OpenMemory | StrPath | None = None,
        proposers: Sequence[Proposer] = (),
        style: Style | StrPath | None = None,
        document: bool = False,
        expand_abbreviations: bool = False,
        script: str | None = None,
        source_lang: str | None = None,
        meaning: bool = False,
        estimator: StrPath | None = None,
        retranslate: str | None = None,
        share: float | None = None,
        llm: Client | None = None,
    ) -> None:
        lang = language_code(lang)
        if memory is not None and not isinstance(memory, OpenMemory):
            memory = OpenMemory(memory) if isinstance(memory, Memory) else OpenMemory.load(memory, lang)
        if not isinstance(style, Style):
            style = Style.load(style) if style else Style()
        options = Options(
            lang=lang,
            level=level,
            neural=neural,
            model=model,
            terms=read_glossary(glossary, lang, load_pack(lang)) if glossary else [],
            memory=memory,
            proposers=proposers,
            style=style,
            document=document,
            expand_abbreviations=expand_abbreviations,
            script=script,
            source_lang=language_code(source_lang) if source_lang else None,
            meaning=bool(meaning or estimator or retranslate),
            estimator=estimator,
            retranslate=retranslate,
            share=share,
            llm=llm or Client(),
        )
        self._build(options)

    def _build(self, options: Options) -> None:
        self._options, self._workers = options, Workers(1)
        self.lang, self.source_lang, self.document = options.lang, options.source_lang, options.document
        self.pack = load_pack(self.lang)
        self._parts = parts = Assembly(options)
        self.style, self.setup, self._protector, self._meaning = (
            parts.style,
            parts.setup,
            parts.protector,
            parts.meaning,
        )
        self._every_step = parts.steps()
        self.steps = [step for step in self._every_step if not isinstance(step, Consensus)]
        """In their order, but for the one that chooses among second opinions."""

    @property
    def limits(self) -> Limits:
        """What this chain asks of a learned edit, for fitting a gate."""
        return self._parts.limits

    @property
    def revises_all(self) -> bool:
        """Whether a language model is asked about every segment, so that one which it leaves is one that it passed."""
        return any(isinstance(step, Revision) and step.sends_all for step in self.steps)

    def __getstate__(self) -> tuple[Options, set[str]]:
        """An editor is pickled as its options, so that it can go to another process, as in `Dataset.map`."""
        return self._options, {step.stage for step in self.steps}

    def __setstate__(self, state: tuple[Options, set[str]]) -> None:
        options, stages = state
        self._build(options)
        self.steps = [step for step in self.steps if step.stage in stages]

    def __copy__(self) -> "PostEditor":
        editor = object.__new__(type(self))
        vars(editor).update(vars(self))
        return editor

    @overload
    def edit(self, mt: str, source: str | None = None, also: Sequence[str] = ()) -> Result: ...
    @overload
    def edit(
        self, mt: list[str], source: Sequence[str | None] | None = None, also: Sequence[Sequence[str]] = ()
    ) -> list[Result]: ...
    def edit(self, mt: Any, source: Any = None, also: Any = ()) -> Result | list[Result]:
        """The result for a text, or a list of results for a list of texts.

        Args:
            mt: The translation, or a list of them. A text may have several lines.
            source: Its source, or a list as long. A list that has slipped against `mt` is refused.
            also: For each other system, what it has in the place of `mt`.
        """
        if isinstance(also, str):
            raise InputError("`also` is a list, with an item for each other system")
        if isinstance(mt, str):
            return next(self.stream([mt], [source], [[other] for other in also]))
        mt = list(mt)
        for other in also:
            _require_list(other, len(mt), "second opinions")
        if source is not None:
            _require_list(source, len(mt), "sources")
            places = (f"line {number}" for number in count(1))
            self.refuse_slipped(zip(places, map(str, mt), source, strict=False), "the source")
        return list(self.stream(mt, source, also))

    def stream(
        self, mt: Iterable[str], source: Sources = None, also: Sequence[Iterable[str]] = (), contexts: Contexts = None
    ) -> Iterator[Result]:
        """As `edit` for lists, but a result at a time and for any length. A slipped source is flagged, not refused.

        `contexts` has what a file says of each text, such as its `msgctxt`.
        """
        return self._results(self._batches(mt, source, also, contexts), self._edit, bool(also))

    def check(self, texts: Iterable[str], source: Sources = None) -> Iterator[list[Flag]]:
        """The flags of each of `texts` as it stands, given its `source`. What `edit` would reword is a suggestion."""
        return (result.flags for result in self.review(texts, source))

    def review(self, mt: Iterable[str], source: Sources = None, contexts: Contexts = None) -> Iterator[Result]:
        """As `check`, with each text's flags in a result that has no edits."""
        return self._results(self._batches(mt, source, (), contexts), self._advise)

    def refuse_slipped(self, rows: Iterable[tuple[str, str, str | None]], name: str) -> None:
        """Raise `InputError` if the source called `name` has slipped in these `rows` of place, text and source."""
        if self.style.is_on(pairing.RULE):
            search = partial(pairing.refuse_slipped, name=name, lang=self.lang)
            deque(self._workers.map(search, _in_lists(rows, pairing.LINES_AT_ONCE)), maxlen=0)

    @property
    def can_use_workers(self) -> bool:
        """Not with a model of the user's choice, which is loaded or asked once, and has its own threads."""
        return not (self._options.model or self._options.meaning or self._options.proposers)

    def with_workers(self, workers: Workers) -> "PostEditor":
        """This editor with its batches shared among `workers`, if it can use them. The results are the same."""
        editor = copy(self)
        if self.can_use_workers:
            editor._workers = workers
        return editor

    def stagewise(self, mt: Sequence[str], source: Sequence[str | None] | None = None) -> dict[str, list[str]]:
        """For each stage, the texts `mt` as they stand after it, given their `source`."""
        last_places = reversed(dict.fromkeys(step.stage for step in reversed(self.steps)))
        staged: dict[str, list[str]] = {stage: [] for stage in last_places}
        steps = self._start()
        batches = self._batches(mt, source)
        for batch in [Batch.joined(list(batches))] if self.document else batches:
            self._align(batch)
            self._protect(batch)
            texts, segments = batch.texts, batch.segments
            after = {}
            # A stage that runs in several places is shown as its last one leaves the texts.
            for stage, group in groupby(steps, key=lambda step: step.stage):
                self.run(segments, group)
                results = (_result(segment, []) for segment in segments)
                after[stage] = [text.result(islice(results, len(text.pieces))).text for text in texts]
            for stage, edited in after.items():
                staged[stage] += edited
        # A stage between two places of another must not get the credit for that one's first edits.
        order, first_places = list(staged), list(dict.fromkeys(step.stage for step in self.steps))
        for place, stage in enumerate(order):
            if set(first_places[: first_places.index(stage)]) - set(order[:place]):
                staged[stage] = [result.text for result in self.only(*order[: place + 1]).edit(list(mt), source)]
        return staged

    def only(self, *stages: str) -> "PostEditor":
        """This editor with none but the named `stages`."""
        editor = copy(self)
        editor.steps = [step for step in self.steps if step.stage in stages]
        return editor

    def in_script(self, script: str) -> "PostEditor":
        """This editor, writing in the alphabet `script` unless it was given another."""
        if self._options.script:
            return self
        editor = copy(self)
        stages = {step.stage for step in self.steps} | {Conversion.stage}
        editor.__setstate__((replace(self._options, script=script), stages))
        return editor

    def without_draft(self) -> "PostEditor":
        """This editor without the memory's learned edits, for the text of a model that has read the memory."""
        editor = copy(self)
        editor._every_step = [step for step in self._every_step if (step.stage, step.rule) != LEARNED_EDITS]
        return editor

    def revision(self, name: str) -> "tuple[Revision, LlmProposer]":
        """The step and the proposer of the language model `name`, with this editor's memory, glossary and checks."""
        return self._parts.revision(name)

    def drafts(self, segments: Sequence[Segment]) -> "list[Sentence]":
        """Make the drafts of `segments`, and give those of their sentences that a language model would be sent."""
        self.run(segments, [step.start() for step in self._parts.steps(DRAFT) if not isinstance(step, Consensus)])
        return Revision("", Proposer(), OPEN, self._parts.memory, self.limits).sentences(segments)

    def remembers(self, source: str) -> bool:
        """Whether the memory has a translation of `source`."""
        return bool(self._options.memory and self._options.memory.translations_of(source))

    def recalled(self, source: str, context: Context = NO_CONTEXT) -> str | None:
        """The user's own translation of all of `source`, if the memory is sure of one."""
        if not (steps := [step for step in self.steps if step.holds == "confirmed"]):
            return None
        segment = self.segment(source, source)
        segment.context = context
        self.run([segment], steps)
        return segment.text if any(span[:2] == (0, len(segment.text)) for span in segment.held) else None

    def _start(self, with_second_opinions: bool = False) -> list[Step]:
        """The steps for a new input."""
        steps = self.steps
        if with_second_opinions:
            steps = [step for step in self._every_step if step in steps or isinstance(step, Consensus)]
        return [step.start() for step in steps]

    def _results(self, batches: Iterable[Batch], act: Act, with_second_opinions: bool = False) -> Iterator[Result]:
        yield from run_passes(partial(self._passes, act, with_second_opinions), batches, self._workers, self.document)

    def _passes(self, act: Act, with_second_opinions: bool) -> list[Pass]:
        """All that is done to a new input. `act` makes a step's edits, or suggests them."""
        return [
            Pass(self._align, self.document),
            Pass(self._protect),
            *(Pass(partial(act, step), step.proposes_jointly) for step in self._start(with_second_opinions)),
            Pass(_settle),
            # The glossary may run twice, and checks once.
            *(Pass(partial(_check, step), step.checks_jointly) for step in dict.fromkeys(self.steps)),
            Pass(partial(self._conclude, act == self._advise), self.document),
        ]

    # Align.

    def _batches(
        self, mt: Iterable[str], source: Sources, also: Sequence[Iterable[str]] = (), contexts: Contexts = None
    ) -> Iterator[Batch]:
        """The texts, each cut into pieces that have their own part of the source."""
        if source is None:
            rows: Iterator[Any] = ((text, None, *others) for text, *others in zip(mt, *also, strict=True))
        else:
            rows = zip(mt, source, *also, strict=True)
        is_revised = any(isinstance(step, Revision) for step in self._every_step)
        size = BATCH_WITH_MEANING if self._meaning and not is_revised else BATCH
        contexts = iter(contexts or repeat(NO_CONTEXT))
        # A model is shown a document whole.
        for batch in _in_lists(rows, None if self.document and not self.can_use_workers else size):
            texts = [Text(text, original, others, self.lang) for text, original, *others in batch]
            for text, context in zip(texts, contexts, strict=False):
                text.give_context(context)
            yield Batch(texts)

    def _align(self, batch: Batch) -> None:
        if self.style.is_on(pairing.RULE):
            pairing.distrust_sources(batch.pieces, self.lang)

    # Protect.

    def _protect(self, batch: Batch) -> None:
        for piece in batch.pieces:
            segment = self.segment(piece.text, piece.source if piece.belongs else None, piece.others)
            segment.context = piece.context
            batch.segments.append(segment)
            batch.advice.append({})

    def segment(self, mt: str, source: str | None = None, others: Sequence[str] = ()) -> Segment:
        """The line `mt`, ready for `run`, with its `source` and the lines of `others`, the second opinions."""
        return self._protector(mt, source, others)

    # Propose and decide.

    def run(self, segments: Sequence[Segment], steps: Iterable[Step] | None = None) -> None:
        """Make the edits of `steps`, by default all, in `segments`."""
        for step in self._start() if steps is None else steps:
            if isinstance(step, Conversion):
                for segment in _concerned(step, segments):
                    _convert(step, segment)
                continue
            for segment, edits in _decide(step, segments):
                self._make(step, segment, edits)

    def _make(self, step: Step, segment: Segment, edits: Sequence[Edit]) -> None:
        """Markup may have moved with a whole sentence, so it is then found anew."""
        segment.apply(edits, step.holds)
        if step.whole_line:
            self._protector.refresh(segment)

    def _edit(self, step: Step, batch: Batch) -> None:
        self.run(batch.segments, [step])

    def _advise(self, step: Step, batch: Batch) -> None:
        """Note the edits that `run` would make as suggestions."""
        if step.stage == RETRANSLATION:
            return
        advice = dict(zip(batch.segments, batch.advice, strict=True))
        for segment, edits in _decide(step.advising() if isinstance(step, Revision) else step, batch.segments):
            # Typography is set right, since later rules count on it; it moves no offset.
            segment.apply([edit for edit in edits if fold(edit.before) == fold(edit.after)], step.holds)
            for edit in _one_for_each_group(segment.text, [e for e in edits if fold(e.before) != fold(e.after)]):
                advice[segment].setdefault(edit.start, as_suggestion(edit, edit.rule))

    # Check.

    def _conclude(self, is_advising: bool, batch: Batch) -> None:
        # Two editors may have the same doubt.
        flags = (list(dict.fromkeys(found)) for found in batch.flags)
        judged = zip(batch.segments, batch.advice, flags, self._scores(batch.segments), strict=True)
        results = (
            _result(segment, _merged(advice, found) if is_advising else found, score, is_advising)
            for segment, advice, found, score in judged
        )
        batch.results = [text.result(islice(results, len(text.pieces))) for text in batch.texts]
        batch.texts, batch.segments, batch.advice, batch.flags = [], [], [], []

    def _scores(self, segments: Sequence[Segment]) -> Sequence[float | None]:
        if self._meaning and self._meaning in self.steps:
            return self._meaning.scores(segments)
        return [None] * len(segments)


def _require_list(texts: Any, length: int, name: str) -> None:
    if isinstance(texts, str) or len(texts) != length:
        raise InputError(f"{length} translations need a list of {length} {name}")


def _in_lists(items: Iterable[T], size: int | None) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def _settle(batch: Batch) -> None:
    """Make the segments ready for the checks. A source that gave no edits may still show what is wrong."""
    for segment, piece in zip(batch.segments, batch.pieces, strict=True):
        if not piece.belongs:
            segment.give_source(piece.source)
        if segment.held:
            segment.lock(drafts=True)
        batch.flags.append(list(segment.flags))


def _check(step: Step, batch: Batch) -> None:
    shown, flags = _concerned(step, batch.segments), dict(zip(batch.segments, batch.flags, strict=True))
    for segment, found in zip(shown, step.check(shown), strict=True):
        flags[segment] += found


def _concerned(step: Step, segments: Sequence[Segment]) -> Sequence[Segment]:
    if not step.builtin:
        return segments
    return [segment for segment in segments if segment.alphabet and not segment.foreign]


def _decide(step: Step, segments: Sequence[Segment]) -> Iterator[tuple[Segment, list[Edit]]]:
    """The edits that a step proposes and the guard admits. Its suggestions go to their segments."""
    shown = _concerned(step, segments)
    for segment in shown:
        if segment.held:
            segment.lock(drafts=step.builtin)
    for segment, proposals in zip(shown, step.propose(shown), strict=True):
        if not proposals:
            continue
        edits = []
        for proposal in proposals:
            if isinstance(proposal, Edit):
                edits.append(replace(proposal, stage=proposal.stage or step.stage, rule=proposal.rule or step.rule))
            elif may_suggest(segment, proposal):
                segment.flags.append(replace(proposal, kind=proposal.kind or step.rule))
        if not step.whole_line:
            edits = admit(segment, edits)
        if edits:
            yield segment, edits


def _one_for_each_group(text: str, edits: Sequence[Edit]) -> Iterator[Edit]:
    """Ordered `edits` of `text`, with those that depend on one another as one edit."""
    for group, members in groupby(edits, key=lambda edit: edit.group):
        own = list(members)
        start, end = own[0].start, own[-1].end
        after = apply_edits(text[start:end], [edit.moved(-start) for edit in own])
        yield from own if group is None else [replace(own[0], end=end, before=text[start:end], after=after)]


def _convert(conversion: Conversion, segment: Segment) -> None:
    """Change the alphabet of a line, its locked words and its suggestions included."""
    conversion.unlock(segment)
    if not conversion.needs_converting(segment):
        return
    proposed, spellings = conversion.convert(segment)
    edits = [replace(edit, stage=conversion.stage, rule=conversion.rule) for edit in admit(segment, proposed)]
    flags = [conversion.convert_flag(flag, segment).after(edits) for flag in segment.flags]
    segment.apply(edits)
    segment.alphabet, segment.working_spellings, segment.flags = conversion.target.name, spellings, flags


def _result(segment: Segment, flags: list[Flag], score: float | None = None, unedited: bool = False) -> Result:
    text, edits = (segment.mt, []) if unedited else (segment.text, segment.edits)
    return Result(segment.mt, text, edits, flags, with_checks(score, flags), segment.reading)


def _merged(advice: dict[int, Flag], flags: Iterable[Flag]) -> list[Flag]:
    """In the order of the text. Advice takes the place of a warning at the same place."""
    kept = [flag for flag in flags if flag.severity == "error" or flag.start not in advice]
    return sorted([*kept, *advice.values()], key=lambda flag: flag.start or 0)
