"""Which steps a chain has, and in which order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tuzet import checks
from tuzet.chain import pairing
from tuzet.chain.protection import Protector
from tuzet.errors import InputError, unknown
from tuzet.estimation.gating import JudgedEdits
from tuzet.estimation.retranslation import Retranslation
from tuzet.estimation.step import Meaning
from tuzet.io.files import StrPath, is_server
from tuzet.languages.pack import Pack, load_pack
from tuzet.learning import LearnedEdits, Memory, RankedEdits, Recall, RecallWithinLine
from tuzet.learning.consensus import Consensus
from tuzet.learning.editor import Editor, UserEditor, learned_steps, user_editor
from tuzet.learning.shipped_editors import STAGE_OF_LEVEL, shipped_editor
from tuzet.rules import dictionaries, orthography, sentence, spelling
from tuzet.rules.base import Setup, Step
from tuzet.rules.glossary import Concept, GlossaryTerms, glossary_words
from tuzet.rules.placeholders import PlaceholderRepair
from tuzet.rules.script import Conversion, script_conversion
from tuzet.rules.style import Style

LEVELS = ("light", "full")

STEPS: tuple[type[Step], ...] = (
    Consensus,
    Recall,
    RecallWithinLine,
    PlaceholderRepair,
    Retranslation,
    LearnedEdits,
    GlossaryTerms,
    RankedEdits,
    *orthography.STEPS,
    *spelling.STEPS,
    UserEditor,
    *dictionaries.STEPS,
    *sentence.STEPS,
    Conversion,
    *checks.STEPS,
    Meaning,
)
NAMES = frozenset({pairing.RULE, *STAGE_OF_LEVEL.values()}.union(*({step.stage, step.rule} for step in STEPS)))
"""The stages and rules that a style file can switch."""


@dataclass(frozen=True)
class Options:
    """The arguments of `PostEditor`, with the user's files read."""

    lang: str
    level: str
    neural: bool
    model: StrPath | Editor | None
    terms: Sequence[Concept]
    memory: Memory | None
    style: Style
    document: bool
    expand_abbreviations: bool
    script: str | None
    source_lang: str | None
    meaning: bool
    estimator: StrPath | None
    retranslate: str | None
    share: float

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise unknown("level", self.level, LEVELS)
        if self.model is not None and not self.neural:
            raise InputError("--model and --no-neural contradict each other")
        if self.expand_abbreviations and self.level != "full":
            raise InputError("--expand-abbreviations needs the dictionaries of --level full")
        if not 0 < self.share <= 1:
            raise InputError(f"the share to retranslate must be above 0 and at most 1, not {self.share}")
        if misspelt := self.style.rules.keys() - NAMES:
            raise unknown("rule in the style", min(misspelt), NAMES)


class Assembly(NamedTuple):
    """The parts of a chain.

    Attributes:
        steps: Those that are switched on, in order.
        style: The user's style, over what learning has switched off.
        setup: What the built-in rules share, if the language has a pack.
        protector: Makes the segments that the steps see.
        meaning: The step that gives scores, if one was asked for.
    """

    steps: list[Step]
    style: Style
    setup: Setup | None
    protector: Protector
    meaning: Meaning | None


def assemble(options: Options) -> Assembly:
    """The chain that `options` ask for."""
    memory, pack = options.memory, load_pack(options.lang)
    own_model = None
    if options.model is not None:
        terms = {source: term.targets[0] for term in options.terms if term.targets for source in term.sources}
        own_model = user_editor(options.model, options.lang, memory, terms)
        # A model's own memory holds training text, so it comes only with a name that the user gave.
        is_named = not isinstance(options.model, Editor)
        if is_named and not memory and (path := own_model.manifest.own_memory(own_model.proposer.folder)):
            memory = Memory.load(path, options.lang)
    # Learning switches off the rules that lose against the user's pairs; the style has the last word.
    learned = (own_model.manifest.rules if own_model else {}) | (memory.rules if memory else {})
    style = replace(options.style, rules=learned | options.style.rules)
    setup = Setup(pack, style, _known_words(options, pack, style), options.document) if pack else None
    protector = Protector(options.lang, style, options.source_lang)
    meaning = Meaning(options.lang, setup, options.estimator, options.terms) if options.meaning else None

    steps: list[Step] = []
    if memory:
        steps += Recall(memory), RecallWithinLine(memory)
    if options.retranslate and meaning:
        from tuzet.translation.again import Retranslator

        again = Retranslator(options.retranslate, options.lang)
        steps.append(Retranslation(meaning, again, options.share, options.lang, setup, protector))
    steps.append(PlaceholderRepair())
    memory_alone, ranked = learned_steps(
        own_model if style.is_on(RankedEdits.stage) else None,
        memory if style.is_on(LearnedEdits.stage) and style.is_on(LearnedEdits.rule) else None,
        setup,
    )
    steps += memory_alone
    if options.terms:
        steps.append(GlossaryTerms(options.terms, setup))
    steps += ranked
    if setup:
        steps += *orthography.orthography(setup), *spelling.spelling(setup)
    if own_model and not own_model.is_ranked:
        step = UserEditor(own_model, after_memory=bool(memory and (memory.edits or memory.units)))
        # A trained editor has a calibrated gate, and an LLM has none.
        steps.append(JudgedEdits(step, meaning) if meaning and is_server(options.model) else step)
    elif not own_model and setup and options.neural:
        steps += shipped_editor("light", setup)
        if options.level == "full":
            steps += shipped_editor("full", setup)
    if setup and options.level == "full":
        steps += *dictionaries.dictionaries(setup, options.expand_abbreviations), *sentence.sentence(setup)
    if options.script:
        steps += script_conversion(options.script, options.lang, setup)
    steps += checks.checks(options.lang, setup, options.document)
    if meaning:
        steps.append(meaning)
    switched_on = [step for step in steps if style.is_on(step.stage) and style.is_on(step.rule)]
    return Assembly(switched_on, style, setup, protector, meaning)


def _known_words(options: Options, pack: Pack, style: Style) -> frozenset[str]:
    """What the speller and the shipped editors leave to the glossary and the dictionaries."""
    known = glossary_words(options.terms, pack, style)
    if options.level == "full":
        known |= dictionaries.dictionary_words(pack, style)
    return frozenset(known)
