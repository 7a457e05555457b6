"""Translation: from `src` to `tgt`, in one direction or in several."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from datasets import Dataset
from torch import Tensor

from tuzet.chain import PostEditor
from tuzet.data.arrow import join, to_dataset
from tuzet.data.pairs import COLUMNS, LABELS, Record
from tuzet.errors import InputError
from tuzet.inference.manifest import Manifest
from tuzet.languages.splitting import ending_splitter
from tuzet.models.backends import TorchBackend
from tuzet.models.codec import Codec, model_codec
from tuzet.models.loading import device
from tuzet.models.tokenizer import BACK, FORWARD, MASK, language_tag
from tuzet.training import scoring
from tuzet.training.initial_model import TokenizerData
from tuzet.training.recipe import Phase
from tuzet.training.splits import hold_out, without_sources, without_targets
from tuzet.training.tasks.base import Objective, Results
from tuzet.training.tasks.mlm import masked_objective
from tuzet.training.tasks.seq2seq import Seq2SeqTask, report_rows, token_counts, tokenizer_sample
from tuzet.translation import Translator
from tuzet.translation.markup import numbered_alike
from tuzet.translation.seq2seq import Seq2SeqTranslator


class TranslationExamples:
    """The rows that fit the model.

    Args:
        name: What the rows are called in messages.
        rows: With the columns `src`, `tgt` and `tags`, which are the special tokens to put before the source.
        codec: The model's tokenizer.
        max_tokens: A row that is longer on either side is dropped.
    """

    def __init__(self, name: str, rows: Dataset, codec: Codec, max_tokens: int) -> None:
        self._rows, self._codec = rows, codec
        lengths = np.maximum(token_counts(rows, "src", codec.inputs), token_counts(rows, "tgt", codec.targets))
        self._kept = np.flatnonzero(lengths <= max_tokens)
        self.lengths = lengths[self._kept]
        report_rows(name, len(self._kept), len(rows) - len(self._kept))

    def batch(self, indices: Sequence[int], epoch: int) -> dict[str, Tensor]:
        rows, codec = self._rows[self._kept[indices]], self._codec
        sources = zip(codec.inputs(rows["src"]), rows["tags"], strict=True)
        return codec.tensors([codec.tagged(ids, tags.split()) for ids, tags in sources], codec.targets(rows["tgt"]))


class TranslateTask(Seq2SeqTask):
    """Trains a translator, and scores it beside its base. A phase with `text` first pre-trains a BERT encoder."""

    kind = "translate"

    @property
    def source_lang(self) -> str:
        return self.recipe.source_lang or ""

    def check(self) -> None:
        super().check()
        recipe = self.recipe
        if not recipe.source_lang:
            raise InputError("a translator needs source_lang (--source-lang)")
        if recipe.directions and (recipe.arch == "nllb" or recipe.segment or recipe.columns):
            raise InputError("`directions` cannot go with `arch: nllb`, `segment` or `columns`")
        pretraining = [phase for phase in recipe.phases if phase.text]
        if recipe.validation.text or recipe.phases[-1].text or (pretraining and recipe.arch != "bert"):
            raise InputError("a translator learns from `pairs`; only `arch: bert` can first pre-train on `text`")
        if any(phase.pairs or phase.back or phase.forward for phase in pretraining):
            raise InputError("pre-training on `text` needs a phase of its own")
        if not any(phase.pairs for phase in recipe.phases):
            raise InputError("a translator needs some real `pairs`")

    def load_data(self) -> None:
        self.splits = hold_out(self.recipe, self._read)
        held_out = self.splits.held_out
        rules = PostEditor(self.source_lang, level="light", neural=False)
        self.texts, self.phases = [], []
        for phase, real in zip(self.recipe.phases, self.splits.train, strict=True):
            self.texts.append(without_targets(self.inputs.text(phase.text, rules), held_out["src"]))
            back = without_targets(without_sources(self._read(phase.back), held_out), held_out["pe"])
            forward = without_sources(self._read(phase.forward), held_out)
            self.phases.append(join([_as_shown(real), _as_shown(back, BACK), _as_shown(forward, FORWARD)]))
        self.validation = _as_shown(self.splits.validation)

    def _read(self, names: Sequence[str]) -> Dataset:
        """A table's target column is read as `pe`, whatever its heading."""
        parts = [self.inputs.pairs(name, self._rows(name), ("src", "pe"), extra=["direction"]) for name in names]
        return join(parts, [*COLUMNS, *LABELS, "direction"])

    def _rows(self, name: str) -> Iterator[Record]:
        if not self.recipe.directions:
            yield from self.inputs.table(name, ("src", "pe"))
        for direction in self.recipe.directions:
            source_lang, lang = direction.split("-")
            # A row is held out in all its directions or in none, or one would give away the answer of another.
            for number, row in enumerate(self.inputs.table(name, ("src", "pe"), {"src": source_lang, "pe": lang})):
                yield row | {"direction": direction, "document": row.get("document") or f"{name} {number}"}

    def load_model(self) -> None:
        recipe = self.recipe
        prepare = ending_splitter(self.source_lang) if recipe.segment else str
        # Text for pre-training is left out, since it would crowd out the pieces of the target language.
        samples = list(map(tokenizer_sample, self.phases))
        texts = [text for sample in samples for text in [*sample["tgt"], *map(prepare, sample["src"])]]
        self.start(TokenizerData(texts, tags=self._tags()), default_arch="marian", editor=False)
        self.manifest.directions, self.manifest.segment = recipe.directions, recipe.segment
        self.codec = model_codec(
            self.initial.model, self.initial.tokenizer, self.manifest, self.source_lang, recipe.lang
        )
        self._validation = TranslationExamples("validation", self.validation, self.codec, recipe.max_tokens)

    def _tags(self) -> list[str]:
        recipe = self.recipe
        tags = list(dict.fromkeys(language_tag(direction.split("-")[1]) for direction in recipe.directions))
        if recipe.arch == "bert":
            tags.append(MASK)
        if any(phase.back for phase in recipe.phases):
            tags.append(BACK)
        if any(phase.forward for phase in recipe.phases):
            tags.append(FORWARD)
        return tags

    def objective(self, number: int, phase: Phase) -> Objective:
        name = f"phase {number + 1}"
        if phase.text:
            return masked_objective(name, self.texts[number], self.initial, self.codec, self.recipe, phase)
        train = TranslationExamples(name, self.phases[number], self.codec, self.recipe.max_tokens)
        return self.token_objective(phase, train, self._validation)

    def finish(self, output: Path) -> tuple[Manifest, Results]:
        model = self.save(output)
        rows = self.splits.test[:: len(self.splits.test) // scoring.MAX_LINES + 1]
        directions = [direction or f"{self.source_lang}-{self.recipe.lang}" for direction in rows["direction"]]
        if not directions:
            return self.manifest, {}
        systems = {}
        if base := self.untrained_base(self.source_lang):
            systems["base"] = self._translators(*base, directions)
        systems[scoring.MODEL] = self._translators(TorchBackend(model.to(device()), self.codec), self.codec, directions)
        return self.manifest, {"new": scoring.translator_results(systems, rows["src"], rows["pe"], directions)}

    def _translators(self, backend: TorchBackend, codec: Codec, directions: Sequence[str]) -> dict[str, Translator]:
        translators: dict[str, Translator] = {}
        for direction in sorted(set(directions)):
            source_lang, lang = direction.split("-")
            # A base that lacks the tag is asked without one.
            tagged = bool(self.recipe.directions) and language_tag(lang) in codec.tokenizer.get_added_vocab()
            translators[direction] = Seq2SeqTranslator(backend, codec, source_lang, lang, tagged)
        return translators

    @classmethod
    def advice(cls, output: Path) -> str | None:
        manifest = Manifest.load(output)
        languages = f"--source-lang {manifest.source_lang} --lang {manifest.lang}"
        return f"to use it: tuzet translate SOURCE.txt {languages} --translator {output}"


def _as_shown(rows: Dataset, *tags: str) -> Dataset:
    """The rows as the model is shown them: with these `tags`, and with `{1}`, `{2}`… for markup, as in use."""

    def shown(row: Record) -> Record:
        source, target = numbered_alike(row["src"], row["pe"]) or (row["src"], row["pe"])
        target_tag = [language_tag(row["direction"].split("-")[1])] if row["direction"] else []
        return {"src": source, "tgt": target, "tags": " ".join([*target_tag, *tags])}

    return to_dataset(map(shown, rows), ["src", "tgt", "tags"])
