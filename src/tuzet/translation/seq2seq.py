"""Any local or Hub seq2seq model as a translator: ours, Marian, NLLB and its adapters."""

from collections.abc import Sequence

from transformers import PreTrainedModel

from tuzet.errors import InputError
from tuzet.models.codec import Codec, Ids
from tuzet.models.decoding import generate
from tuzet.models.folder import MANIFEST, Manifest, find_model
from tuzet.models.languages import set_languages
from tuzet.models.loading import device, load_model
from tuzet.text.results import Flag
from tuzet.translation.base import CUT_OFF, Translation, Translator

MAX_INPUT = 300
BEAMS = 4


class Seq2SeqTranslator(Translator):
    def __init__(self, model: PreTrainedModel, codec: Codec, source_lang: str, lang: str) -> None:
        super().__init__(source_lang, lang)
        self.model, self.codec = model.eval(), codec

    def translate_sentences(self, sentences: Sequence[str]) -> list[Translation]:
        inputs = self.codec.inputs(sentences)
        rows = [row for row, ids in enumerate(inputs) if len(ids) <= MAX_INPUT]
        limits = [min(3 * len(inputs[row]) + 20, 500) for row in rows]
        outputs = dict(
            zip(rows, generate(self.model, self.codec, [inputs[row] for row in rows], limits, BEAMS), strict=True)
        )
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
    folder, prefix = find_model(name), ""
    if (folder / MANIFEST).is_file():
        manifest = Manifest.load(folder)
        prefix = manifest.prefix
        if manifest.task != "translate":
            raise InputError(f"{name} is an editor, not a translator")
        if (manifest.source_lang, manifest.lang) != (source_lang, lang):
            raise InputError(f"{name} translates {manifest.source_lang}→{manifest.lang}, not {source_lang}→{lang}")
    model, tokenizer = load_model(folder)
    set_languages(model, tokenizer, source_lang, lang)
    return Seq2SeqTranslator(model.to(device()), Codec(tokenizer, prefix), source_lang, lang)
