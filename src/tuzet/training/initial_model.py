"""The seq2seq model that a run starts from: a new one, a shipped editor, or any other."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from textwrap import shorten

from huggingface_hub import ModelCard
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from tuzet.errors import InputError, failing_as
from tuzet.inference.folders import ADAPTER, NLLB, WEIGHTS, find_model
from tuzet.inference.manifest import MANIFEST, Base, Manifest
from tuzet.io.files import is_hub_id
from tuzet.models.architectures import ARCHITECTURES, build_model
from tuzet.models.architectures.marian import pin_start_embedding
from tuzet.models.languages import add_languages, language_tokens
from tuzet.models.loading import load_model, quietly
from tuzet.models.recurrent import RecurrentModel
from tuzet.models.tokenizer import train_tokenizer
from tuzet.models.vocabulary import add_characters, missing_characters, suits, transplant
from tuzet.training.recipe import Lora, Recipe

log = logging.getLogger(__name__)

FINE_TUNING_RATE, ENCODER_RATE, PRETRAINED_RATE = 7e-4, 3e-4, 1e-4


@dataclass
class TokenizerData:
    """What a tokenizer must suit, and what a new one is trained on.

    Attributes:
        texts: A sample of the inputs and the targets.
        context: A sample of the text that is read beside an input, which a pretrained tokenizer need not suit.
        tags: The special tokens that the run needs.
    """

    texts: Sequence[str]
    context: Sequence[str] = ()
    tags: Sequence[str] = ()

    def train(self, size: int) -> PreTrainedTokenizerBase:
        return train_tokenizer(filter(None, [*self.texts, *self.context]), size, self.tags)


@dataclass
class InitialModel:
    """A model that is ready to train.

    Attributes:
        learning_rate: For a phase that sets none.
        base: Where its weights came from.
        license: That of its base, or else the recipe's.
        save_adapter: It has a LoRA adapter, which is all that needs saving.
    """

    model: PreTrainedModel
    tokenizer: PreTrainedTokenizerBase
    learning_rate: float
    base: Base | None = None
    license: str | None = None
    save_adapter: bool = False


def base_name(recipe: Recipe) -> str | None:
    """The model that the `recipe` starts from, if any."""
    return recipe.base or (NLLB if recipe.arch == "nllb" else None)


def new_model(recipe: Recipe, arch: str, data: TokenizerData, editor: bool) -> InitialModel:
    """An untrained model of `arch`, but for the recipe's `encoder`. `editor` is as for `build_model`."""
    tokenizer = data.train(recipe.vocab_size)
    encoder = find_model(recipe.encoder, recipe.revision) if recipe.encoder else None
    with quietly():
        model = build_model(arch, tokenizer, recipe.model | ({"encoder": encoder} if encoder else {}), editor)
    millions = model.num_parameters() / 1e6
    log.info("starting from %s: a %s of %.1f million parameters", recipe.encoder or "nothing", arch, millions)
    _freeze_what_is_not_learned(model)
    if encoder is None:
        return InitialModel(model, tokenizer, ARCHITECTURES[arch].learning_rate, license=recipe.license)
    base = base_record(str(recipe.encoder), encoder)
    return InitialModel(model, tokenizer, ENCODER_RATE, base, card_licence(encoder) or recipe.license)


def pretrained_model(recipe: Recipe, name: str, data: TokenizerData) -> InitialModel:
    """The model called `name`, with the recipe's new languages and adapter, and a new tokenizer if it needs one."""
    folder = find_model(name, recipe.revision)
    ours = (folder / MANIFEST).is_file()
    licence = Manifest.load(folder).license if ours else card_licence(folder)
    warning = " (non-commercial; what you train inherits it)" if "-nc" in (licence or "") else ""
    log.info("starting from %s; its licence is %s%s", name, licence or "not stated", warning)
    model, tokenizer = load_model(folder)
    model.requires_grad_(True)
    for module in model.modules():
        # LayerDrop leaves parameters without a gradient, which hangs or crashes several ranks.
        if hasattr(module, "layerdrop"):
            module.layerdrop = 0.0

    with quietly():
        new_ids = add_languages(model, tokenizer, recipe.new_languages) if recipe.new_languages else []
        lacking = set(data.tags) - tokenizer.get_added_vocab().keys()
        # Its vocabulary is much of what such a model knows, and NLLB's positions are counted from its padding's id.
        is_multilingual = bool(language_tokens(tokenizer))
        if lacking and (is_multilingual or not ours):
            raise InputError(f"{name} has no tag {min(lacking)}; tags are for new models, and for tuzet's own")
        texts = list(filter(None, data.texts))
        if is_multilingual and (missing := missing_characters(tokenizer, texts)):
            added = add_characters(model, tokenizer, missing)
            outcome = "they are added" if added else "it will neither read nor write them"
            log.warning("its vocabulary lacks %s; %s", shorten(" ".join(missing), 80, placeholder=" …"), outcome)
            new_ids += added
        retokenized = not is_multilingual and (bool(lacking) or not suits(tokenizer, texts))
        if retokenized:
            log.info("its tokenizer does not suit this text, so it gets a new one, and new embeddings")
            new = data.train(recipe.vocab_size)
            model, tokenizer, new_ids = transplant(model, tokenizer, new), new, []

    lora = recipe.lora or (Lora() if recipe.arch == "nllb" else None)
    if lora:
        model = _with_adapter(model, lora, new_ids, train_embeddings=retokenized)
    _freeze_what_is_not_learned(model)
    rate = FINE_TUNING_RATE if ours or lora or retokenized else PRETRAINED_RATE
    save_adapter = lora is not None and not lora.merge and _adapter_is_enough(folder, retokenized)
    return InitialModel(model, tokenizer, rate, base_record(name, folder), licence or recipe.license, save_adapter)


def base_record(name: str, folder: Path) -> Base:
    """How a manifest names the base `name`, which was found in `folder`: by its commit, its name or its full path."""
    if not Path(name).is_dir() and is_hub_id(name):
        return Base(name, revision=folder.name)
    return Base(name if folder.parent == WEIGHTS else str(folder.resolve()))


def _adapter_is_enough(base: Path, retokenized: bool) -> bool:
    if retokenized:
        cause = "its embeddings are new"
    elif base.parent == WEIGHTS:
        cause = "a shipped editor can change with a release, and an adapter would then no longer fit it"
    elif (base / ADAPTER).is_file():
        cause = "its base is an adapter itself"
    else:
        return True
    log.info("the adapter will be merged, and the whole model saved: %s", cause)
    return False


def _with_adapter(model: PreTrainedModel, lora: Lora, new_ids: list[int], train_embeddings: bool) -> PreTrainedModel:
    from peft import LoraConfig, get_peft_model

    if isinstance(model, RecurrentModel):
        raise InputError("LoRA is for transformers; fine-tune a GRU or an LSTM whole")
    config = LoraConfig(
        task_type="SEQ_2_SEQ_LM",
        r=lora.rank,
        lora_alpha=lora.alpha,
        lora_dropout=lora.dropout,
        target_modules=lora.target_modules,
        trainable_token_indices=new_ids or None,
    )
    with failing_as("lora.target_modules does not suit this model"):
        adapted = get_peft_model(model, config)
    if train_embeddings:
        adapted.get_input_embeddings().requires_grad_(True)
        adapted.get_output_embeddings().requires_grad_(True)
    trained, total = adapted.get_nb_trainable_parameters()
    log.info("LoRA trains %.2f of %.1f million parameters", trained / 1e6, total / 1e6)
    return adapted


def _freeze_what_is_not_learned(model: PreTrainedModel) -> None:
    for module in model.modules():
        # Sinusoids are computed, and are not among the weights that are saved; no loss reaches BERT's pooler.
        if "Sinusoidal" in type(module).__name__ or "Pooler" in type(module).__name__:
            module.requires_grad_(False)
    pin_start_embedding(model)


def card_licence(folder: Path) -> str | None:
    card = folder / "README.md"
    licence = ModelCard.load(card, ignore_metadata_errors=True).data.get("license") if card.is_file() else None
    return ", ".join(licence) if isinstance(licence, list) else licence
