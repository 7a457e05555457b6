"""Whether a fine-tuned causal model may edit, and how it does beside the MT, the memory and the untuned model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tuzet.adaptation.trial import try_on
from tuzet.chain import PostEditor
from tuzet.evaluation.compare import Scores, Test, compare
from tuzet.learning import Memory, Pair
from tuzet.learning.gate.gate import OPEN, Gate
from tuzet.learning.proposers.llm import LlmProposer
from tuzet.llm import Client, short_name
from tuzet.text.words import fold
from tuzet.training import scoring
from tuzet.training.prompts import shown

MAX_RIGHT_LINES = 300


@dataclass
class Judge:
    """Runs the model that a `client` has as `name`. The client's cache answers a prompt that comes again."""

    name: str
    client: Client

    def gate(self, pairs: Sequence[Pair], memory: Memory, harm: float) -> Gate:
        """Open if the model clearly gains on the drafts of a `memory`. Neither has seen the `pairs`."""
        limits = PostEditor(memory.lang, neural=False, memory=memory).limits
        rows = [(row.draft, row.answer) for row in shown(pairs, memory)]
        return try_on(rows, LlmProposer(self.name, self.client, limits), limits, harm).gate

    def edited(self, pairs: Sequence[Pair], memory: Memory, gate: Gate = OPEN) -> list[str]:
        """The MT of `pairs` after the whole chain, with this `memory` and the model under this `gate`."""
        gated = replace(memory, language_models={short_name(self.name): gate})
        return _edited(PostEditor(memory.lang, model=self.name, neural=False, memory=gated, llm=self.client), pairs)

    def results(
        self, pairs: Sequence[Pair], memory: Memory, alone: Gate, with_memory: Gate, untuned: Sequence[str]
    ) -> Scores:
        """The table of the test `pairs`, and how many of their post-edits the chain rewords.

        Args:
            pairs: Neither the model nor the memory has seen them.
            memory: The run's, which may be empty.
            alone, with_memory: The model's gates.
            untuned: What `edited` gave for the model that the run started from.
        """
        no_memory = Memory(memory.lang, rules=memory.rules)
        rules = PostEditor(memory.lang, neural=False, memory=no_memory)
        systems = {scoring.BASELINE: [pair.mt for pair in pairs]}
        if rules.pack:
            systems[scoring.RULES] = _edited(rules, pairs)
        if memory.has_text:
            systems[scoring.MEMORY] = _edited(PostEditor(memory.lang, neural=False, memory=memory), pairs)
        systems[scoring.MODEL] = self.edited(pairs, no_memory, alone)
        if memory.has_text:
            systems[scoring.WITH_MEMORY] = self.edited(pairs, memory, with_memory)
        after = f"{scoring.MEMORY} + " if memory.has_text else ""
        systems[f"{after}base, ungated"] = list(untuned)
        systems[f"{after}model, ungated"] = self.edited(pairs, memory)
        scores = compare(Test([[pair.pe for pair in pairs]], lang=memory.lang), systems, scoring.METRICS, baseline=True)

        right = [replace(pair, mt=pair.pe) for pair in pairs[:: len(pairs) // MAX_RIGHT_LINES + 1]]
        texts = zip(self.edited(right, memory, with_memory), right, strict=True)
        reworded = sum(fold(text) != fold(pair.pe) for text, pair in texts)
        return scores | {"cut_off": {}, "right_text": {"lines": len(right), "reworded": reworded}}


def _edited(chain: PostEditor, pairs: Sequence[Pair]) -> list[str]:
    return [each.text for each in chain.stream([pair.mt for pair in pairs], [pair.src or None for pair in pairs])]


def report(results: Scores) -> str:
    """What `tuzet train` prints."""
    lines = [*map(str, scoring.result_tables(results)), scoring.verdict(results)]
    if harm := results.get("new", {}).get("right_text"):
        lines.append(f"Given {harm['lines']} of their post-edits as the MT, the chain reworded {harm['reworded']}.")
    return "\n".join(lines)
