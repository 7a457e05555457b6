"""tuzet against what a user of transformers and trl would write, in the CPU's time."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from datasets import Dataset
from peft import AutoPeftModelForCausalLM, LoraConfig
from transformers import AutoModelForCausalLM, AutoTokenizer, TrainerCallback
from trl import SFTConfig, SFTTrainer

from fine_tuned.runs import BASE, SMALL_MODEL, planted_rows, planted_run, shown_by, written
from tuzet.inference.folders import find_model
from tuzet.llm import Client, messages
from tuzet.models.causal import frozen_dtype
from tuzet.models.loading import has_bf16
from tuzet.training import train
from tuzet.training.answers import IGNORED
from tuzet.training.recipe import Lora

LINES, ROWS = 50, 60


def lines(folder: Path) -> str:
    """Both have the same prompts and precision, and are loaded beforehand. `generate` has the adapter merged."""
    run, client = planted_run(folder), Client()
    first, *briefs = (each.brief for each in shown_by(run, planted_rows().test[: LINES + 1]))
    list(client.ask(str(run), [first]))
    started = time.process_time()
    list(client.ask(str(run), briefs))
    ours = len(briefs) / (time.process_time() - started)

    model = AutoPeftModelForCausalLM.from_pretrained(run, dtype=frozen_dtype(run, "cpu")).merge_and_unload()
    tokenizer, started = AutoTokenizer.from_pretrained(run), time.process_time()
    for brief in briefs:
        prompt = tokenizer.apply_chat_template(
            messages(brief, plain=True), add_generation_prompt=True, return_tensors="pt"
        )
        model.generate(**prompt, max_new_tokens=64, do_sample=False)
    plain = len(briefs) / (time.process_time() - started)
    return f"{ours / plain:.1f}×: {ours:.1f} against {plain:.1f}"


class _Steps(TrainerCallback):
    """The `seconds` of a trainer's steps alone, and its `batches`."""

    def on_train_begin(self, *_: Any, train_dataloader: Any, **__: Any) -> None:
        self.batches, self.seconds = list(train_dataloader), 0.0

    def on_step_begin(self, *_: Any, **__: Any) -> None:
        self.seconds -= time.process_time()

    def on_step_end(self, *_: Any, **__: Any) -> None:
        self.seconds += time.process_time()


def tokens(folder: Path) -> str:
    """One epoch. trl gets the very tokens, adapter and precision, rows grouped by length, and no checkpointing."""
    data, ours, theirs = planted_rows(), _Steps(), _Steps()
    with TemporaryDirectory() as scratch:
        sides = {"data": data.train[:ROWS], "validation": data.validation[:2], "test": data.test[:2]}
        tables: dict[str, Any] = {side: written(Path(scratch, f"{side}.jsonl"), own) for side, own in sides.items()}
        tables["tm"] = [str(written(Path(scratch, "tm.jsonl"), data.tm))]
        settings: dict[str, Any] = SMALL_MODEL | {"evaluations": 1, "output": Path(scratch, "run")}
        train(**tables, **settings, lang="en", base=BASE, callbacks=[ours])

        rows = [_row(*each) for batch in ours.batches for each in zip(batch["input_ids"], batch["labels"], strict=True)]
        arguments = SFTConfig(
            scratch,
            num_train_epochs=1,
            per_device_train_batch_size=round(len(rows) / len(ours.batches)),
            train_sampling_strategy="group_by_length",
            activation_checkpointing=False,
            use_cpu=True,
            bf16=has_bf16("cpu"),
            save_strategy="no",
            report_to="none",
        )
        model = AutoModelForCausalLM.from_pretrained(BASE, dtype=frozen_dtype(find_model(BASE), "cpu"))
        lora = LoraConfig(task_type="CAUSAL_LM", r=Lora.rank, lora_alpha=Lora.alpha, target_modules=Lora.target_modules)
        SFTTrainer(
            model, arguments, train_dataset=Dataset.from_list(rows), peft_config=lora, callbacks=[theirs]
        ).train()
    count = sum(len(row["input_ids"]) for row in rows)
    return f"{theirs.seconds / ours.seconds:.2f}×: {count / ours.seconds:.0f} against {count / theirs.seconds:.0f}"


def _row(ids: torch.Tensor, labels: torch.Tensor) -> dict[str, list[int]]:
    """A row of our batches as trl takes it: without padding, and with each label at its own token's place."""
    end = int((labels != IGNORED).nonzero().max()) + 1
    return {"input_ids": [*ids[:end].tolist(), int(labels[end - 1])], "labels": [IGNORED, *labels[:end].tolist()]}
