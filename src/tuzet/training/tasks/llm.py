"""A causal language model as the editor: from the prompt that `edit` sends, to the post-edit in plain text."""

import gc
import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import torch
from datasets import Dataset

from tuzet.errors import InputError
from tuzet.inference.folders import MEMORY
from tuzet.inference.manifest import Manifest
from tuzet.inference.tokenizer import Ids
from tuzet.learning import Memory, Pair
from tuzet.learning.entries import lines_of
from tuzet.llm import Client, messages
from tuzet.llm.local import LocalModel
from tuzet.llm.model import without_system
from tuzet.llm.names import TASK
from tuzet.models.causal import context_length
from tuzet.training import gating, llm_scoring
from tuzet.training.answers import AnswerExamples, answer_loss
from tuzet.training.causal_model import CausalModel
from tuzet.training.exchanges import with_exchanges
from tuzet.training.folder import CHECKPOINTS
from tuzet.training.llm_scoring import Judge
from tuzet.training.prompts import Shown, out_of_fold, shown, without
from tuzet.training.recipe import Phase, Recipe
from tuzet.training.tasks.base import Objective, Results
from tuzet.training.tasks.post_editing import PostEditingTask, as_pairs
from tuzet.training.tasks.seq2seq import report_rows

log = logging.getLogger(__name__)

WITHOUT_MEMORY = 0.1
"""The share of rows that are shown as they are to a user who lacks the memory, as one of the published model does."""
LEAST_RIGHT = 0.2
"""If fewer drafts are right, post-edits are added as drafts. Or the model would learn that something must change."""
EPOCHS, MIN_STEPS = 2, 50
_UNUSED = ("arch", "model", "encoder", "directions", "segment", "new_languages", "prefix", "fit_noise", "match_as_mt")


class LlmTask(PostEditingTask):
    """Learns a memory, fine-tunes a causal model on that memory's drafts and matches, and gates and scores it."""

    @classmethod
    def default_recipe(cls, keys: Mapping[str, Any]) -> dict[str, Any]:
        phases = [phase | {"batch_tokens": 4000} for phase in keys["phases"]]
        return {"phases": phases, "source": 0.95, "max_tokens": 400}

    def check(self) -> None:
        recipe = self.recipe
        if not recipe.base:
            raise InputError(f"the task {TASK} needs a causal model to start `from`")
        plain = Recipe(output=recipe.output, phases=[Phase(pairs=[""])])
        if key := next((key for key in _UNUSED if getattr(recipe, key) != getattr(plain, key)), None):
            raise InputError(f"`{key}` is not for a causal model")
        others = (each.text or each.parallel or each.back or each.forward for each in recipe.phases)
        if recipe.validation.text or any(others):
            raise InputError("a causal model learns from `pairs` alone; give a translation memory as `tm`")

    def load_data(self) -> None:
        self.read_post_edits()

    def load_model(self) -> None:
        self.start = CausalModel(self.recipe)
        self.memory, _ = self.learn_memory()
        self.no_memory = Memory(self.recipe.lang, rules=self.memory.rules)
        self.validation = _lines(self.splits.validation, gating.MAX_LINES)
        self.training_memory = without(self.memory, _lines(self.splits.validation))
        self._validation = self._examples("validation", shown(self.validation, self.training_memory))

    def objective(self, number: int, phase: Phase) -> Objective:
        log.info("drafting each row with a memory that lacks it")
        rows = list(self._varied(_lines(self.splits.train[number]), Random(self.recipe.seed + number)))
        train, start = self._examples(f"phase {number + 1}", rows), self.start
        loss = partial(answer_loss, smoothing=phase.label_smoothing)
        return Objective(start.model, train, self._validation, loss, start.learning_rate, EPOCHS, MIN_STEPS)

    def _varied(self, pairs: Sequence[Pair], random: Random) -> Iterator[Shown]:
        """The `pairs` in each of the ways that a line may come: right, or without a source, a memory or a draft."""
        recipe = self.recipe
        wrong = [place for place, pair in enumerate(pairs) if pair.mt != pair.pe]
        lacking = (LEAST_RIGHT * len(pairs) - (len(pairs) - len(wrong))) / (1 - LEAST_RIGHT)
        again = set(random.sample(wrong, max(round(lacking), 0)))
        with_memory, alone = list[Pair](), list[Pair]()
        for place, pair in enumerate(pairs):
            for each in (pair, replace(pair, mt=pair.pe)) if place in again else (pair,):
                # Without its source a row is drafted alone, as there is nothing to find its matches by.
                if random.random() >= recipe.source:
                    alone.append(replace(each, src=""))
                else:
                    (alone if random.random() < WITHOUT_MEMORY else with_memory).append(each)
        drafted = out_of_fold(with_memory, self.training_memory, also_undrafted=True)
        fitted = (row._replace(brief=row.brief.fitted(recipe.evidence)) for row in drafted)
        for row in [*with_exchanges(fitted, pairs, random), *shown(alone, self.no_memory)]:
            if row.brief.source and random.random() < recipe.drop_mt:
                yield row._replace(brief=replace(row.brief, translation="", doubts=(), corrections=()))
            else:
                yield row

    def _examples(self, name: str, rows: Sequence[Shown]) -> AnswerExamples:
        kept = [ids for row in rows if (ids := self._encoded(row))]
        examples = AnswerExamples(kept, self.start.codec.end)
        report_rows(name, len(kept), len(rows) - len(kept), f", {examples.lengths.sum():,} tokens")
        return examples

    def _encoded(self, row: Shown) -> tuple[Ids, Ids] | None:
        """As in use, the evidence is halved until the model's context has room for it."""
        codec, brief = self.start.codec, row.brief.fitted(self.recipe.evidence)
        answer = codec.answer(row.answer)
        while len(answer) <= self.recipe.max_tokens:
            sent = messages(brief, room=self.recipe.evidence, plain=True)
            prompt = codec.prompt(sent if codec.takes_system else without_system(sent))
            if len(prompt) + len(answer) <= context_length(self.start.model):
                return prompt, answer
            if not brief.size:
                break
            brief = brief.fitted(brief.size // 2)
        return None

    def finish(self, output: Path) -> tuple[Manifest, Results]:
        """The model is judged as it was saved. Its answers are kept with the checkpoints, so this too resumes."""
        recipe, start = self.recipe, self.start
        start.save(output, output / CHECKPOINTS / "adapter")
        if self.memory.has_text:
            self.memory.save(output / MEMORY)
        manifest = Manifest(
            recipe.lang,
            recipe.max_tokens,
            task=TASK,
            source_lang=recipe.source_lang,
            reads_source=recipe.source > 0,
            translates=recipe.drop_mt > 0,
            base=start.base,
            license=start.license,
            rules=self.memory.rules,
            rewrites=True,
            with_memory=self.memory.has_text,
            evidence=recipe.evidence,
            bits=start.bits,
        )
        tests = self.tests(self.memory)
        log.info("scoring the untuned model")
        judge = self._judge(start.folder, output)
        untuned = {name: judge.edited(pairs, self.memory) for name, pairs in tests.items()}
        del judge

        log.info("calibrating the gate")
        judge = self._judge(output, output)
        alone, helped = (
            judge.gate(self.validation, own, recipe.harm) for own in (self.no_memory, self.training_memory)
        )
        manifest.gate, manifest.gate_with_memory = asdict(alone), asdict(helped) if manifest.with_memory else None
        log.info("scoring the model")
        return manifest, {name: judge.results(tests[name], self.memory, alone, helped, untuned[name]) for name in tests}

    def _judge(self, folder: Path, output: Path) -> Judge:
        """Of the model in `folder`, which is loaded once any earlier one has left the GPU."""
        gc.collect()
        torch.cuda.empty_cache()
        model = LocalModel(folder, bits=self.start.bits, spread=self.recipe.fsdp or None)
        # A resumed run writes the same weights anew, and their answers so far still hold.
        model.stamp = "tuned" if folder == output else "untuned"
        client = Client(cache=output / CHECKPOINTS / "answers.sqlite")
        client.add(str(output), model, self.recipe.evidence)
        return Judge(str(output), client)

    @classmethod
    def report(cls, results: Results) -> str:
        return llm_scoring.report(results)

    @classmethod
    def advice(cls, output: Path) -> str | None:
        manifest = Manifest.load(output)
        gate = manifest.gate if manifest.gate_with_memory is None else manifest.gate_with_memory
        command = f"tuzet edit MT.txt --source SOURCE.txt --lang {manifest.lang} --model {output}"
        if gate.get("thresholds"):
            return f"to use it{', with its memory' if manifest.with_memory else ''}: {command}"
        return f"the model did not clearly gain on the validation rows, so it will only suggest: {command}"


def _lines(rows: Dataset, most: int | None = None) -> list[Pair]:
    return [line for pair in as_pairs(rows, most) for line in lines_of(pair)]
