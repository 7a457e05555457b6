"""An editor is a proposer together with the gate that judges its edits."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import replace

from tuzet.errors import InputError
from tuzet.inference.gate import Candidate, Gate
from tuzet.inference.gate.features import edit_features
from tuzet.inference.gate.kinds import KINDS
from tuzet.io.files import StrPath
from tuzet.languages.pack import load_pack
from tuzet.learning import LearnedEdits, Memory, RankedEdits
from tuzet.learning.proposers import Context, Proposer, Screen, load_proposer
from tuzet.learning.proposers.seq2seq import Seq2SeqProposer
from tuzet.rules.base import Setup, Step
from tuzet.text.edits import Edit
from tuzet.text.results import Flag
from tuzet.text.segment import Segment


class Editor:
    """Judges what a proposer offers.

    Args:
        proposer: Offers the edits.
        gate: Judges them in place of the gates in the proposer's manifest.
    """

    def __init__(self, proposer: Proposer, gate: Gate | None = None) -> None:
        self.proposer, self.manifest, self._gate = proposer, proposer.manifest, gate
        self._pack = load_pack(self.manifest.lang)

    @classmethod
    def load(cls, name: StrPath, context: Context | None = None) -> "Editor":
        """The editor that `--model name` asks for. Only a proposer that is no trained model needs a `context`."""
        return cls(load_proposer(str(name), context or Context()))

    @property
    def is_ranked(self) -> bool:
        """Whether it was calibrated on post-edits, and so proposes beside a memory, in `RankedEdits`."""
        return self.manifest.ranked_gate is not None and not self._gate

    def gate(self, after_memory: bool = False) -> Gate:
        """The gate in force. With `after_memory`, a memory's learned edits have already been made."""
        if self._gate:
            return self._gate
        if after_memory and self.manifest.gate_after_memory:
            return self.manifest.gate_after_memory
        return self.manifest.gate

    def edits(self, segments: Sequence[Segment], after_memory: bool = False) -> list[list[Edit]]:
        """The edits of each segment that the gate accepts."""
        gate = self.gate(after_memory)
        return [
            [candidate.edit for candidate in candidates if gate.accepts(candidate)]
            for candidates in self.candidates(segments, gate.open_kinds())
        ]

    def candidates(self, segments: Sequence[Segment], kinds: Set[str] = KINDS.keys()) -> list[list[Candidate]]:
        """For each segment, in order, the proposed edits of these `kinds` that the guard allows, with all features."""
        if not kinds:
            return [[] for _ in segments]
        screen, found = Screen(kinds, self._pack), []
        for segment, proposals in zip(segments, self.proposer.propose(segments, screen), strict=True):
            candidates = []
            for proposed in sorted(proposals, key=lambda proposed: proposed.edit.start):
                if kind := screen.kind(segment, proposed):
                    edit = replace(proposed.edit, reasons=proposed.edit.reasons or (KINDS[kind],))
                    features = {**proposed.features, **edit_features(edit, kind, self._pack, self.manifest.seen)}
                    candidates.append(Candidate(edit, kind, features))
            found.append(candidates)
        return found


class UserEditor(Step):
    """A user's model without a ranked gate. It sees each line as it is written, and no later step changes its edits."""

    stage = rule = "model"
    builtin, locks = False, True

    def __init__(self, editor: Editor, after_memory: bool) -> None:
        self.editor, self._after_memory = editor, after_memory

    def propose(self, segments: Sequence[Segment]) -> list[list[Edit]]:
        return self.editor.edits(segments, self._after_memory)

    def flags(self, segment: Segment) -> Iterable[Flag]:
        return self.editor.proposer.flags(segment)


def user_editor(model: StrPath | Editor, lang: str, memory: Memory | None, terms: Mapping[str, str]) -> Editor:
    """The editor for `--model`.

    Args:
        model: An editor, or a name for `Editor.load`.
        lang: The language of the chain.
        memory: The chain's memory, if it has one.
        terms: The chain's glossary, from each source term to its translation.
    """
    corrections = {pair.mt: pair.pe for pair in memory.pairs if pair.mt != pair.pe} if memory else {}
    editor = model if isinstance(model, Editor) else Editor.load(model, Context(lang, terms, corrections))
    if editor.manifest.lang != lang:
        raise InputError(f"{model} edits {editor.manifest.lang}, not {lang}")
    return editor


def learned_steps(editor: Editor | None, memory: Memory | None, setup: Setup | None) -> tuple[list[Step], list[Step]]:
    """The step of a `memory` that edits alone, and that of an `editor` with a ranked gate. Either list may be empty."""
    alone: list[Step] = [LearnedEdits(memory, setup)] if memory else []
    if not (editor and editor.is_ranked and isinstance(editor.proposer, Seq2SeqProposer)):
        return alone, []
    joint, own = editor.manifest.ranked_gate_with_memory, editor.manifest.ranked_gate
    if joint and memory and memory.has_text and memory.version > 1:
        return ([], [RankedEdits(editor.proposer, joint, memory, setup)]) if joint.ranker else (alone, [])
    vetoes = Memory(editor.manifest.lang, never=memory.never if memory else [])
    return alone, [RankedEdits(editor.proposer, own, vetoes, setup)] if own and own.ranker else []
