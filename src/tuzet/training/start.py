"""The model that a run starts from: a new one, a shipped editor, or any other seq2seq model."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from huggingface_hub import ModelCard
from transformers import PreTrainedModel, PreTrainedTokenizerBase, set_seed

from tuzet.errors import InputError, unknown
from tuzet.inference.folders import ADAPTER, NLLB, WEIGHTS, find_model
from tuzet.inference.manifest import MANIFEST, Base, Manifest
from tuzet.io.files import is_hub_id
from tuzet.languages.splitting import ending_splitter
from tuzet.models.architectures import ARCHITECTURES, build_model
from tuzet.models.architectures.marian import pin_start_embedding
from tuzet.models.codec import Codec
from tuzet.models.languages import add_languages, set_languages
from tuzet.models.loading import load_model, quietly
from tuzet.models.recurrent import RecurrentModel
from tuzet.models.tokenizer import BACK, FORWARD, MASK, language_tag, train_tokenizer
from tuzet.models.vocabulary import suits, transplant
from tuzet.text.codes import language_code
from tuzet.training.material import Material
from tuzet.training.recipe import Lora, Recipe

log = logging.getLogger(__name__)

TOKENIZER_ROWS = 100_000
# The GRU copies from its first step, so it does better until there are about this many pairs.
TRANSFORMER_FROM = 50_000
FINE_TUNING_RATE, ENCODER_RATE, PRETRAINED_RATE = 7e-4, 3e-4, 1e-4
_LEVEL_OF_ARCH = {None: "full", "marian": "full", "gru": "light"}


@dataclass
class Start:
    model: PreTrainedModel
    tokenizer: PreTrainedTokenizerBase
    learning_rate: float
    """For a phase that sets none."""
    base: Base | None = None
    license: str | None = None
    merge: bool = False
    """An adapter alone would not restore this model."""
    prepare: Callable[[str], str] = str

    def codec(self, prefix: str) -> Codec:
        return Codec(self.tokenizer, prefix, self.prepare)


def shipped_base(lang: str, arch: str | None) -> str | None:
    """The name of the shipped editor of a language and architecture, if there is one."""
    name = f"{language_code(lang)}-{_LEVEL_OF_ARCH.get(arch)}"
    return name if (WEIGHTS / name).is_dir() else None


def check_arch(recipe: Recipe) -> None:
    if recipe.arch not in (None, "nllb", *ARCHITECTURES):
        raise unknown("architecture", str(recipe.arch), ["nllb", *ARCHITECTURES])


def base_folder(recipe: Recipe) -> Path | None:
    name = recipe.base or (NLLB if recipe.arch == "nllb" else None)
    return find_model(name, recipe.revision) if name else None


def start(recipe: Recipe, material: Material) -> Start:
    """The same on every rank and on every resumption, since it depends on the seed alone."""
    set_seed(recipe.seed)
    folder = base_folder(recipe)
    begun = _continue(recipe, material, folder) if folder else _from_nothing(recipe, material)
    for module in begun.model.modules():
        # Sinusoids are computed, and are not among the weights that are saved; no loss reaches BERT's pooler.
        if "Sinusoidal" in type(module).__name__ or "Pooler" in type(module).__name__:
            module.requires_grad_(False)
    pin_start_embedding(begun.model)
    return replace(begun, license=begun.license or recipe.license, prepare=_preparation(recipe))


def _preparation(recipe: Recipe) -> Callable[[str], str]:
    return ending_splitter(recipe.input_lang) if recipe.segment else str


def _tags(recipe: Recipe) -> list[str]:
    wanted = {language_tag(direction.split("-")[1]): True for direction in recipe.directions} | {
        MASK: recipe.arch == "bert",
        BACK: any(phase.back for phase in recipe.phases),
        FORWARD: any(phase.forward for phase in recipe.phases),
    }
    return [tag for tag, is_wanted in wanted.items() if is_wanted]


def _new_tokenizer(recipe: Recipe, material: Material) -> PreTrainedTokenizerBase:
    return train_tokenizer(_texts(recipe, material, sources=True), recipe.vocab_size, _tags(recipe))


def _texts(recipe: Recipe, material: Material, sources: bool) -> list[str]:
    texts, prepare = [], _preparation(recipe)
    for phase, rows in zip(recipe.phases, material.phases, strict=True):
        # Text for pre-training would crowd out the pieces of the target language.
        if recipe.is_masked(phase):
            continue
        sample = rows[:: max(len(rows) // TOKENIZER_ROWS, 1)]
        texts += (
            sample["pe"]
            + list(map(prepare, sample["mt"]))
            + (sample["src"][:: round(1 / recipe.source)] if sources and recipe.source else [])
        )
    return list(filter(None, texts))


def _from_nothing(recipe: Recipe, material: Material) -> Start:
    few = sum(map(len, material.phases)) < TRANSFORMER_FROM and recipe.task == "edit"
    arch = recipe.arch or ("gru" if few else "marian")
    tokenizer = _new_tokenizer(recipe, material)
    encoder = find_model(recipe.encoder, recipe.revision) if recipe.encoder else None
    with quietly():
        options = recipe.model | ({"encoder": encoder} if encoder else {})
        model = build_model(arch, tokenizer, options, editor=recipe.task == "edit")
    log.info(
        "starting from %s: a %s of %.1f million parameters",
        recipe.encoder or "nothing",
        arch,
        model.num_parameters() / 1e6,
    )
    if encoder:
        return Start(model, tokenizer, ENCODER_RATE, _named(str(recipe.encoder), encoder), _card_licence(encoder))
    return Start(model, tokenizer, ARCHITECTURES[arch].learning_rate)


def _continue(recipe: Recipe, material: Material, folder: Path) -> Start:
    name = recipe.base or NLLB
    ours = (folder / MANIFEST).is_file()
    licence = Manifest.load(folder).license if ours else _card_licence(folder)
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
        lacking = set(_tags(recipe)) - tokenizer.get_added_vocab().keys()
        if lacking and not ours:
            raise InputError(f"{name} has no tag {min(lacking)}; tags are for new models, and for tuzet's own")
        retokenized = bool(lacking) or not suits(tokenizer, _texts(recipe, material, sources=False))
        if retokenized:
            log.info("its tokenizer does not suit this text, so it gets a new one, and new embeddings")
            new = _new_tokenizer(recipe, material)
            model, tokenizer, new_ids = transplant(model, tokenizer, new), new, []
    set_languages(model, tokenizer, recipe.input_lang, recipe.lang)

    lora = recipe.lora or (Lora() if recipe.arch == "nllb" else None)
    if lora:
        model = _with_adapter(model, lora, new_ids, train_embeddings=retokenized)
    merge = bool(lora and (lora.merge or retokenized or folder.parent == WEIGHTS or (folder / ADAPTER).is_file()))
    rate = FINE_TUNING_RATE if ours or lora or retokenized else PRETRAINED_RATE
    return Start(model, tokenizer, rate, _named(name, folder), licence, merge)


def _named(name: str, folder: Path) -> Base:
    on_hub = not Path(name).is_dir() and is_hub_id(name)
    return Base(name, folder.name) if on_hub else Base(name if folder.parent == WEIGHTS else str(folder.resolve()))


def _with_adapter(model: PreTrainedModel, lora: Lora, new_ids: list[int], train_embeddings: bool) -> PreTrainedModel:
    from peft import LoraConfig, get_peft_model

    if isinstance(model, RecurrentModel):
        raise InputError("LoRA is for transformers; fine-tune a GRU or an LSTM whole")
    config = LoraConfig(
        task_type="SEQ_2_SEQ_LM",
        r=lora.rank,
        lora_alpha=lora.alpha,
        lora_dropout=lora.dropout,
        target_modules="all-linear",
        trainable_token_indices=new_ids or None,
    )
    adapted = get_peft_model(model, config)
    if train_embeddings:
        adapted.get_input_embeddings().requires_grad_(True)
        adapted.get_output_embeddings().requires_grad_(True)
    trained, total = adapted.get_nb_trainable_parameters()
    log.info("LoRA trains %.2f of %.1f million parameters", trained / 1e6, total / 1e6)
    return adapted


def _card_licence(folder: Path) -> str | None:
    card = folder / "README.md"
    licence = ModelCard.load(card, ignore_metadata_errors=True).data.get("license") if card.is_file() else None
    return ", ".join(licence) if isinstance(licence, list) else licence
