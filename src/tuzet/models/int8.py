"""A stock transformer run by CTranslate2 in int8, from the copy of its weights that `export` adds to a model folder."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from tuzet.errors import InputError, first_line, require
from tuzet.inference.backend import until_end
from tuzet.inference.folders import ADAPTER, INT8_FOLDER, MODEL_FILES
from tuzet.inference.tokenizer import Ids
from tuzet.models.codec import Codec
from tuzet.models.loading import load_model, quietly

_BATCHES = {"max_batch_size": 2000, "batch_type": "tokens", "max_input_length": 0}


def export(folder: Path, output: Path) -> None:
    """Copy the model in `folder` to `output`, with int8 weights added. The gate still scores with the exact ones."""
    require("int8", "an int8 model")
    from ctranslate2.converters import TransformersConverter

    if output.exists():
        raise InputError(f"{output} exists; choose a new folder")
    if (folder / ADAPTER).is_file() or load_model(folder)[0].config.model_type != "marian":
        raise InputError(f"{folder}: only a whole Marian transformer can be exported to int8")
    output.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(".part", dir=output.parent) as temporary, quietly():
        staged = Path(temporary, output.name)
        staged.mkdir()
        for path in {path for pattern in MODEL_FILES for path in folder.glob(pattern)}:
            shutil.copyfile(path, staged / path.name)
        TransformersConverter(str(staged)).convert(str(staged / INT8_FOLDER), quantization="int8")
        staged.rename(output)


class Int8:
    """Decodes as `TorchBackend.generate` does, except where rounding changes a choice.

    Args:
        folder: A model's folder, as `export` wrote it.
        codec: The model's tokenizer.
    """

    def __init__(self, folder: Path, codec: Codec) -> None:
        require("int8", "an int8 model")
        import ctranslate2

        self._codec = codec
        try:
            # A batch to each thread: threads that share one were several times slower than a single thread.
            self._engine = ctranslate2.Translator(
                str(folder / INT8_FOLDER), inter_threads=torch.get_num_threads(), intra_threads=1
            )
        except (RuntimeError, ValueError) as error:
            raise InputError(
                f"{folder / INT8_FOLDER} cannot be loaded ({first_line(error)}); export it again"
            ) from error

    def generate(self, inputs: Sequence[Ids], limits: Sequence[int], beams: int = 1) -> list[Ids | None]:
        results = self._engine.translate_batch(
            self._tokens(inputs),
            beam_size=beams,
            max_decoding_length=max(limits, default=1),
            min_decoding_length=0,
            return_end_token=True,
            **_BATCHES,
        )
        outputs = (self._codec.tokenizer.convert_tokens_to_ids(result.hypotheses[0]) for result in results)
        return [
            until_end(ids, limit, self._codec.tokenizer.eos_token_id)
            for ids, limit in zip(outputs, limits, strict=True)
        ]

    def _tokens(self, rows: Sequence[Ids]) -> list[list[str]]:
        return [self._codec.tokenizer.convert_ids_to_tokens(ids) for ids in rows]
