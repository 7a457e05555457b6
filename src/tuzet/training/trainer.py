"""`Seq2SeqTrainer`, with what it lacks: batches by token count and a time budget."""

import json
import shutil
from contextlib import closing, nullcontext
from operator import itemgetter
from pathlib import Path
from typing import Any

import torch
from accelerate import PartialState
from safetensors.torch import load_file, save_file
from torch.optim.lr_scheduler import LambdaLR
from torch.utils.tensorboard import SummaryWriter
from transformers import PreTrainedModel, Seq2SeqTrainer, Seq2SeqTrainingArguments, TrainerState
from transformers.integrations import TensorBoardCallback
from transformers.trainer_callback import PrinterCallback

from tuzet.io.files import write_whole
from tuzet.models.loading import save_weights
from tuzet.models.loss import log_probabilities, smoothed_loss
from tuzet.training.batches import Batches
from tuzet.training.budget import Budget
from tuzet.training.cpu import tuned_for_cpu
from tuzet.training.folder import HISTORY, LOGS
from tuzet.training.recipe import Phase

BEST = "best.safetensors"
OPTIMIZERS = {"adamw": "adamw_torch_fused", "rmsprop": "rmsprop"}
NEVER = 10**9

History = list[dict[str, float]]


class Trainer(Seq2SeqTrainer):
    def __init__(self, phase: Phase, budget: Budget, **options: Any) -> None:
        # Each item of the dataset is a whole batch.
        super().__init__(data_collator=itemgetter(0), callbacks=[budget], **options)
        self.remove_callback(PrinterCallback)
        self.model_accepts_loss_kwargs = False
        self._phase, self._budget = phase, budget

    def create_scheduler(self, num_training_steps: int, optimizer: Any = None) -> LambdaLR:
        self._budget.plan(num_training_steps)
        self.lr_scheduler = LambdaLR(optimizer or self.optimizer, lambda step: self._budget.rate(step))
        return self.lr_scheduler

    def _save(self, output_dir: str, state_dict: Any = None) -> None:
        save_weights(self.accelerator.unwrap_model(self.model), Path(output_dir))

    def compute_loss(self, model: Any, inputs: dict[str, Any], return_outputs: bool = False, **_: Any) -> Any:
        labels, smoothing = inputs["labels"], self._phase.label_smoothing * model.training
        if getattr(self.model, "smooths_labels", False):
            outputs = model(**inputs, label_smoothing=smoothing)
            return (outputs.loss, outputs) if return_outputs else outputs.loss
        # Given labels, a model works out a loss of its own; NLLB needs them all the same, for its decoder's input.
        if shift := getattr(self.model, "prepare_decoder_input_ids_from_labels", None):
            inputs = inputs | {"labels": None, "decoder_input_ids": shift(labels)}
        outputs = model(**inputs, use_cache=False)
        loss = smoothed_loss(*log_probabilities(outputs.logits, labels), labels, smoothing)
        return (loss, outputs) if return_outputs else loss


def precision() -> dict[str, bool]:
    """Mixed precision where the hardware has it. A CPU without bf16 instructions would only emulate them."""
    if torch.cuda.is_available():
        return {"bf16" if torch.cuda.is_bf16_supported(including_emulation=False) else "fp16": True}
    return {"use_cpu": True, "bf16": torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()}


def run_phase(
    model: PreTrainedModel,
    phase: Phase,
    data: Batches,
    validation: Batches,
    folder: Path,
    seconds: float | None,
    seed: int,
) -> History:
    """Train, or go on from the last checkpoint in `folder`, and leave `model` at its best validation loss."""
    if not (folder / HISTORY).is_file():
        arguments = Seq2SeqTrainingArguments(
            output_dir=str(folder),
            num_train_epochs=1,
            per_device_train_batch_size=1,
            per_device_eval_batch_size=1,
            gradient_accumulation_steps=phase.accumulation,
            train_sampling_strategy="sequential",
            remove_unused_columns=False,
            learning_rate=phase.learning_rate,
            optim=OPTIMIZERS[phase.optimizer],
            adam_beta2=0.98,
            # RMSprop would add the decay to the gradient, where it outweighs that of a rare word.
            weight_decay=0.01 * (phase.optimizer == "adamw"),
            eval_strategy="steps",
            eval_steps=NEVER,
            save_steps=NEVER,
            logging_steps=NEVER,
            save_total_limit=2,
            metric_for_best_model="loss",
            load_best_model_at_end=True,
            prediction_loss_only=True,
            label_names=["labels"],
            ddp_find_unused_parameters=False,
            dataloader_pin_memory=torch.cuda.is_available(),
            disable_tqdm=True,
            report_to="none",
            seed=seed,
            **precision(),
        )
        if arguments.use_cpu and arguments.bf16:
            # On a CPU, the backward pass of fused attention in bf16 takes as long as all the rest of a step.
            model.set_attn_implementation("eager")
        budget = Budget(phase, seconds)
        trainer = Trainer(phase, budget, model=model, args=arguments, train_dataset=data, eval_dataset=validation)
        if trainer.is_world_process_zero():
            trainer.add_callback(TensorBoardCallback(SummaryWriter(folder.parents[1] / LOGS / folder.name)))
        with closing(budget), tuned_for_cpu() if arguments.use_cpu else nullcontext():
            trainer.train(resume_from_checkpoint=_last_checkpoint(folder))
        # Autocast would stay around `forward`, and the mark would keep the next phase from preparing the model.
        trainer.accelerator.unwrap_model(model, keep_fp32_wrapper=False)
        model._is_accelerate_prepared = False
        if trainer.is_world_process_zero():
            _close(folder, model, trainer.state.log_history)
        trainer.accelerator.wait_for_everyone()
    model.load_state_dict(load_file(folder / BEST), strict=False)
    return json.loads((folder / HISTORY).read_bytes())


def _last_checkpoint(folder: Path) -> str | None:
    """The newest checkpoint that was written to its end; the state is its last file."""
    with PartialState().main_process_first():
        for path in sorted(folder.glob("checkpoint-*"), key=lambda path: -int(path.name.split("-")[1])):
            try:
                state = TrainerState.load_from_json(str(path / "trainer_state.json"))
            except (OSError, ValueError):
                shutil.rmtree(path)
                continue
            # The checkpoint that ends a phase is made again, since a trainer that resumes always takes a step.
            if not state.stateful_callbacks["TrainerControl"]["args"]["should_training_stop"]:
                return str(path)
    return None


def _close(folder: Path, model: PreTrainedModel, history: History) -> None:
    """Keep the trained weights and the log, in place of the checkpoints."""
    save_file({name: value.detach() for name, value in model.named_parameters() if value.requires_grad}, folder / BEST)
    with write_whole(folder / HISTORY) as stream:
        json.dump(history, stream)
    for checkpoint in folder.glob("checkpoint-*"):
        shutil.rmtree(checkpoint)
