"""Which steps a chain has, and in which order."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from tuzet import checks
from tuzet.chain import pairing
from tuzet.chain.protection import Protector
from tuzet.errors import InputError, unknown
from tuzet.estimation.step import Meaning
from tuzet.inference.manifest import MANIFEST, Manifest
from tuzet.io.files import StrPath, is_server
from tuzet.io.settings import validate
from tuzet.languages.pack import Pack, load_pack
from tuzet.learning import Memory, Proposer
from tuzet.learning.consensus import Consensus
from tuzet.learning.editor import MODEL, Editor
from tuzet.learning.gate.gate import OPEN, Gate
from tuzet.learning.limits import Limits
from tuzet.learning.opened import OpenMemory
from tuzet.learning.recall import Corrections, ExactMatches
from tuzet.learning.revision import Revision
from tuzet.learning.shipped_editors import STAGE_OF_LEVEL, shipped_editor
from tuzet.learning.steps import LEARNED_EDITS, Learned
from tuzet.llm import Client, is_llm, short_name
from tuzet.llm.names import training_of
from tuzet.rules import dictionaries, orthography, sentence, spelling
from tuzet.rules.base import Setup, Step
from tuzet.rules.glossary import Concept, GlossaryTerms, glossary_words
from tuzet.rules.placeholders import PlaceholderRepair
from tuzet.rules.script import Conversion, script_conversion
from tuzet.rules.style import Style

if TYPE_CHECKING:
    from tuzet.learning.proposers.llm import LlmProposer

LEVELS = ("light", "full")
RETRANSLATION = "retranslation"
RETRANSLATED_SHARE = 0.3


@dataclass(frozen=True)
class Options:
    """The arguments of `PostEditor`, with the user's files read."""

    lang: str
    level: str
    neural: bool
    model: StrPath | Editor | None
    terms: Sequence[Concept]
    memory: OpenMemory | None
    proposers: Sequence[Proposer]
    style: Style
    document: bool
    expand_abbreviations: bool
    script: str | None
    source_lang: str | None
    meaning: bool
    estimator: StrPath | None
    retranslate: str | None
    share: float | None
    llm: Client

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise unknown("level", self.level, LEVELS)
        if self.model is not None and not self.neural and not is_llm(self.model):
            raise InputError("--model and --no-neural contradict each other")
        if self.expand_abbreviations and self.level != "full":
            raise InputError("--expand-abbreviations needs the dictionaries of --level full")
        if self.share is not None and not 0 < self.share <= 1:
            raise InputError(f"the share to send must be above 0 and at most 1, not {self.share}")
        if misspelt := self.style.rules.keys() - NAMES:
            raise unknown("rule in the style", min(misspelt), NAMES)


class Assembly:
    """The parts of the chain that `options` ask for.

    Attributes:
        style: The user's style, over what learning has switched off.
        setup: What the built-in rules share, if the language has a pack.
        protector: Makes the segments that the steps see.
        meaning: The step that gives scores, if one was asked for.
    """

    def __init__(self, options: Options) -> None:
        self.options, self.lang, pack = options, options.lang, load_pack(options.lang)
        self.model, manifest, opened = _model_and_memory(options)
        memory = opened.memory
        # Learning switches off the rules that lose against the user's pairs; the style has the last word.
        learned = (manifest.rules if manifest else {}) | memory.rules
        self.style = style = replace(options.style, rules=learned | options.style.rules)
        self.setup = Setup(pack, style, _known_words(options, pack, style), options.document) if pack else None
        self.protector = Protector(self.lang, style, options.source_lang)
        self.meaning = Meaning(self.lang, self.setup, options.estimator, options.terms) if options.meaning else None
        self.memory = opened if style.is_on(Corrections.stage) else OpenMemory(Memory(self.lang))
        self.glossary = GlossaryTerms(options.terms, self.setup) if options.terms else None
        self._vetoes, self._trust = (memory.never, memory.unlearned), memory.trust
        self._gates = memory.language_models

    @cached_property
    def limits(self) -> Limits:
        """What the chain asks of a learned edit."""
        glossary = self.glossary if self.style.is_on(GlossaryTerms.rule) else None
        return Limits(self.lang, self.setup, self.protector, glossary, *self._vetoes)

    def steps(self, places: "Sequence[Place] | None" = None) -> list[Step]:
        """Those that are switched on, in order: all of them, or those at some `places`."""
        steps = (step for place in places or ORDER for step in place.build(self))
        return [step for step in steps if self.style.is_on(step.stage) and self.style.is_on(step.rule)]

    def revision(self, name: str, stage: str = MODEL[0], share: float | None = None) -> "tuple[Revision, LlmProposer]":
        """The step in which the language model `name` revises a `share` of the segments, and its proposer."""
        from tuzet.learning.proposers.llm import LlmProposer

        terms = self.options.terms if self.style.is_on(GlossaryTerms.rule) else ()
        gate, proposer = self._gate(name), LlmProposer(name, self.options.llm, self.limits, terms)
        step = Revision(
            stage, proposer, gate, self.memory, self.limits, share or 1, self.meaning, self.options.document
        )
        return step, proposer

    def _gate(self, name: str) -> Gate:
        """A language model's: from `learn --model`, or else from its training. One that was never tried has none."""
        if not (trained := training_of(name)):
            return self._gates.get(short_name(name), OPEN)
        folder, manifest = trained
        _check_language(name, manifest, self.lang)
        stored = manifest.gate_with_memory if self.memory.memory.has_text else None
        own = validate(Gate, manifest.gate if stored is None else stored, folder / MANIFEST)
        return self._gates.get(short_name(name), own)

    # The steps at each place of `ORDER`.

    def _recall(self) -> list[Step]:
        return [step(self.memory, self.limits) for step in (Corrections, ExactMatches) if self.memory.has_text]

    def _consensus(self) -> list[Step]:
        return [Consensus(self.lang, self.setup, self.protector, self._trust)]

    def _retranslation(self) -> list[Step]:
        """A translator cannot read the draft, so it comes before that is made."""
        if not (name := self.options.retranslate) or is_llm(name) or not self.meaning:
            return []
        from tuzet.learning.proposers.retranslation import Retranslation
        from tuzet.translation import loader_of

        load, share = loader_of(name), self.options.share or RETRANSLATED_SHARE
        proposer = Retranslation(lambda source_lang: load(name, source_lang, self.lang), self.meaning, self.limits)
        return [Revision(RETRANSLATION, proposer, OPEN, self.memory, self.limits, share, self.meaning)]

    def _learned_edits(self) -> list[Step]:
        memory, others = self.memory, self.options.proposers
        if not (memory.has_text or others):
            return []
        return [Learned(LEARNED_EDITS, lambda: [*others, *memory.proposers], memory.memory.gate, memory, self.limits)]

    def _glossary(self) -> list[Step]:
        return [self.glossary] if self.glossary else []

    def _rewriting_models(self) -> list[Step]:
        """The glossary wins over them too, and so runs again."""
        model, again, share = self.options.model, self.options.retranslate, self.options.share
        steps: list[Step] = []
        if self.model and self.model.proposer.rewrites:
            steps += self.model.steps(self.memory, self.limits)
        if is_llm(model):
            steps.append(self.revision(str(model), share=None if again else share)[0])
        if is_llm(again):
            steps.append(self.revision(str(again), RETRANSLATION, share or RETRANSLATED_SHARE)[0])
        return [*steps, *self._glossary()] if steps else []

    def _correcting_model(self) -> Sequence[Step]:
        return self.model.steps(self.memory, self.limits) if self.model and not self.model.proposer.rewrites else []

    def _shipped_editors(self) -> list[Step]:
        levels = LEVELS[: LEVELS.index(self.options.level) + 1] if self.options.neural and not self.model else ()
        return [step for level in levels if self.setup for step in shipped_editor(level, self.setup)]

    def _dictionaries(self) -> list[Step]:
        return dictionaries.dictionaries(self._full, self.options.expand_abbreviations) if self._full else []

    def _script(self) -> list[Step]:
        return script_conversion(self.options.script, self.lang, self.setup) if self.options.script else []

    @property
    def _full(self) -> Setup | None:
        return self.setup if self.options.level == "full" else None


class Place(NamedTuple):
    """A place in the chain: the `names` of its stages and rules, and how its steps are made, if it has any."""

    names: Iterable[str]
    build: Callable[[Assembly], Iterable[Step]]


def _named(*steps: type[Step]) -> list[str]:
    return [name for step in steps for name in (step.stage, step.rule)]


DRAFT = (
    Place(_named(Corrections, ExactMatches), Assembly._recall),
    Place(_named(Consensus), Assembly._consensus),
    Place([RETRANSLATION], Assembly._retranslation),
    Place(_named(PlaceholderRepair), lambda _: [PlaceholderRepair()]),
    Place(LEARNED_EDITS, Assembly._learned_edits),
    Place(_named(GlossaryTerms), Assembly._glossary),
)
ORDER = (
    *DRAFT,
    # The rewriting.
    Place(MODEL, Assembly._rewriting_models),
    # The tidying.
    Place(_named(*orthography.STEPS), lambda chain: orthography.orthography(chain.setup) if chain.setup else []),
    Place(_named(*spelling.STEPS), lambda chain: spelling.spelling(chain.setup) if chain.setup else []),
    Place(MODEL, Assembly._correcting_model),
    Place(STAGE_OF_LEVEL.values(), Assembly._shipped_editors),
    Place(_named(*dictionaries.STEPS), Assembly._dictionaries),
    Place(_named(*sentence.STEPS), lambda chain: sentence.sentence(chain._full) if chain._full else []),
    Place(_named(Conversion), Assembly._script),
    # The checks.
    Place(_named(*checks.STEPS), lambda chain: checks.checks(chain.lang, chain.setup, chain.options.document)),
    Place(_named(Meaning), lambda chain: [chain.meaning] if chain.meaning else []),
)
"""The chain's one order."""
NAMES = frozenset({pairing.RULE}.union(*(place.names for place in ORDER)))
"""The stages and rules that a style file can switch."""


def _model_and_memory(options: Options) -> tuple[Editor | None, Manifest | None, OpenMemory]:
    """The user's trained editor, the manifest of any trained model, and their memory, which may be its own or empty."""
    model, memory = options.model, options.memory
    editor = folder = manifest = None
    if isinstance(model, Editor):
        # A model's own memory holds training text, so it comes only with a name that the user gave.
        editor, manifest = model, model.manifest
    elif is_llm(model):
        folder, manifest = training_of(str(model)) or (None, None)
    elif model is not None:
        editor = Editor.load(model)
        folder, manifest = editor.folder, editor.manifest
    if manifest:
        _check_language(model, manifest, options.lang)
        if not memory and (path := manifest.own_memory(folder)):
            memory = OpenMemory.load(path)
    if memory and memory.memory.lang != options.lang:
        raise InputError(f"the memory is for {memory.memory.lang}, not {options.lang}")
    return editor, manifest, memory or OpenMemory(Memory(options.lang))


def _check_language(name: object, manifest: Manifest, lang: str) -> None:
    if manifest.lang != lang:
        raise InputError(f"{short_name(str(name)) if is_server(name) else name} edits {manifest.lang}, not {lang}")


def _known_words(options: Options, pack: Pack, style: Style) -> frozenset[str]:
    """What the speller and the shipped editors leave to the glossary and the dictionaries."""
    known = glossary_words(options.terms, pack, style)
    if options.level == "full":
        known |= dictionaries.dictionary_words(pack, style)
    return frozenset(known)
