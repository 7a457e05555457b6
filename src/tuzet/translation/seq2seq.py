"""Any local or Hub seq2seq model as a translator: ours, Marian, NLLB and its adapters."""

import logging
from collections.abc import Sequence
from functools import partial

from transformers import PreTrainedModel

from tuzet.errors import InputError
from tuzet.languages.splitting import ending_splitter
from tuzet.models.codec import Codec, Ids
from tuzet.models.decoding import generate
from tuzet.models.folder import MANIFEST, Manifest, find_model
from tuzet.models.int8 import Int8
from tuzet.models.languages import set_languages
from tuzet.models.loading import device, load_model
from tuzet.models.tokenizer import language_tag
from tuzet.text.results import Flag
from tuzet.translation.base import CUT_OFF, Translation, Translator

log = logging.getLogger(__name__)

MAX_INPUT = 300
BEAMS = 4


class Seq2SeqTranslator(Translator):
    def __init__(
        self,
        model: PreTrainedModel,
        codec: Codec,
        source_lang: str,
        lang: str,
        tagged: bool = False,
        int8: Int8 | None = None,
    ) -> None:
        super().__init__(source_lang, lang)
        self.model, self.codec = model.eval(), codec
        self._generate = int8.generate if int8 else partial(generate, model, codec)
        self._tags = [language_tag(lang)] * tagged

    def translate_sentences(self, sentences: Sequence[str]) -> list[Translation]:
        inputs = [self.codec.tagged(ids, self._tags) for ids in self.codec.inputs(sentences)]
        rows = [row for row, ids in enumerate(inputs) if len(ids) <= MAX_INPUT]
        limits = [min(3 * len(inputs[row]) + 20, 500) for row in rows]
        outputs = dict(zip(rows, self._generate([inputs[row] for row in rows], limits, BEAMS), strict=True))
        return [self._read(sentence, inputs[row], outputs.get(row)) for row, sentence in enumerate(sentences)]

    def _read(self, sentence: str, ids: Ids, output: Ids | None) -> Translation:
        if output is None:
            return CUT_OFF
        unknown = self.codec.tokenizer.unk_token_id
        (text,) = self.codec.texts([output])
        if unknown not in ids + output:
            return Translation(text)
        letters = sorted(set(sentence) - set(text))
        lost = [letter for letter, row in zip(letters, self.codec.inputs(letters), strict=True) if unknown in row]
        message = (
            f"the translator cannot read {' '.join(lost)}" if lost else "the translator could not write a character"
        )
        return Translation(text, [Flag("lost-character", "warning", message)])


def load(name: str, source_lang: str, lang: str) -> Translator:
    folder = find_model(name)
    manifest = Manifest.load(folder) if (folder / MANIFEST).is_file() else None
    if manifest:
        _check_direction(name, manifest, source_lang, lang)
    model, tokenizer = load_model(folder)
    set_languages(model, tokenizer, source_lang, lang)
    manifest = manifest or Manifest(lang, MAX_INPUT)
    codec = Codec(tokenizer, manifest.prefix, ending_splitter(source_lang) if manifest.segment else str)
    tagged, int8 = bool(manifest.directions), Int8.find(folder, codec)
    return Seq2SeqTranslator(model.to(device()), codec, source_lang, lang, tagged, int8)


def _check_direction(name: str, manifest: Manifest, source_lang: str, lang: str) -> None:
    if manifest.task != "translate":
        raise InputError(f"{name} is an editor, not a translator")
    trained = manifest.directions or [f"{manifest.source_lang}-{manifest.lang}"]
    reads, writes = zip(*(direction.split("-") for direction in trained), strict=True)
    if source_lang not in reads or lang not in writes:
        raise InputError(f"{name} translates {', '.join(trained).replace('-', '→')}, not {source_lang}→{lang}")
    if f"{source_lang}-{lang}" not in trained:
        log.info("%s was not trained on %s→%s, so this is zero-shot translation", name, source_lang, lang)
