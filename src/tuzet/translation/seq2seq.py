"""Any local or Hub seq2seq model as a translator: ours, Marian, NLLB and its adapters."""

import logging
from collections.abc import Sequence

from tuzet.errors import InputError
from tuzet.inference.folders import find_model
from tuzet.inference.manifest import MANIFEST, Manifest
from tuzet.inference.tokenizer import Ids
from tuzet.languages.pack import load_pack
from tuzet.models.backends import TorchBackend, load_backend
from tuzet.models.codec import Codec
from tuzet.models.tokenizer import language_tag
from tuzet.reasons import Reason
from tuzet.text.results import Flag
from tuzet.text.typography import with_marks_of
from tuzet.translation.base import CUT_OFF, Translation, Translator

log = logging.getLogger(__name__)

MAX_INPUT, MAX_OUTPUT = 300, 500
BEAMS = 4


class Seq2SeqTranslator(Translator):
    """Translates by beam search.

    Args:
        backend: Runs the model.
        codec: Its tokenizer, with its languages set.
        source_lang: The language that it reads.
        lang: The language that it writes.
        tagged: The model has several directions, and is told its target language by a tag.
    """

    def __init__(self, backend: TorchBackend, codec: Codec, source_lang: str, lang: str, tagged: bool = False) -> None:
        super().__init__(source_lang, lang)
        self.backend, self.model, self.codec = backend, backend.model, codec
        self._tags = [language_tag(lang)] if tagged else []
        # The source's quotes come back as the target language's own, where that is known.
        quotes = (pack := load_pack(lang)) and pack.tables.quotes
        self._quotes = quotes.pair if quotes else ""

    def translate_sentences(self, sentences: Sequence[str]) -> list[Translation]:
        inputs = [self.codec.tagged(ids, self._tags) for ids in self.codec.inputs(sentences)]
        rows = [row for row, ids in enumerate(inputs) if len(ids) <= MAX_INPUT]
        limits = [min(3 * len(inputs[row]) + 20, MAX_OUTPUT) for row in rows]
        outputs = dict(zip(rows, self.backend.generate([inputs[row] for row in rows], limits, BEAMS), strict=True))
        return [self._read(sentence, inputs[row], outputs.get(row)) for row, sentence in enumerate(sentences)]

    def _read(self, sentence: str, ids: Ids, output: Ids | None) -> Translation:
        if output is None:
            return CUT_OFF
        unknown = self.codec.tokenizer.unk_token_id
        (text,) = self.codec.texts([output])
        if lacking := self.codec.lacking & set(sentence):
            text = with_marks_of(sentence, text, lacking, self._quotes)
        if unknown not in ids + output:
            return Translation(text)
        lost = sorted(self.codec.unknown(set(sentence) - set(text) - lacking))
        reason = (
            Reason("translator-cannot-read", characters=" ".join(lost)) if lost else Reason("translator-cannot-write")
        )
        return Translation(text, [Flag("lost-character", "warning", reason)])


def load(name: str, source_lang: str, lang: str) -> Translator:
    """The model in a folder or on the Hub. One that tuzet trained must have learned both languages."""
    folder = find_model(name)
    manifest = Manifest.load(folder) if (folder / MANIFEST).is_file() else None
    if manifest:
        _check_direction(name, manifest, source_lang, lang)
    backend, codec = load_backend(folder, manifest, source_lang, lang)
    return Seq2SeqTranslator(backend, codec, source_lang, lang, tagged=bool(manifest and manifest.directions))


def _check_direction(name: str, manifest: Manifest, source_lang: str, lang: str) -> None:
    if manifest.task != "translate":
        raise InputError(f"{name} is not a translator: its task is {manifest.task}")
    trained = manifest.directions or [f"{manifest.source_lang}-{manifest.lang}"]
    reads, writes = zip(*(direction.split("-") for direction in trained), strict=True)
    if source_lang not in reads or lang not in writes:
        raise InputError(f"{name} translates {', '.join(trained).replace('-', '→')}, not {source_lang}→{lang}")
    if f"{source_lang}-{lang}" not in trained:
        log.info("%s was not trained on %s→%s, so this is zero-shot translation", name, source_lang, lang)
