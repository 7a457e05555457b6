"""`transformers.pipeline("post-editing", model=…)`: a trained editor with its gate and the rules around it."""

from collections.abc import Iterable, Mapping
from typing import Any

from transformers import Pipeline, PreTrainedModel
from transformers.pipelines import PIPELINE_REGISTRY

from tuzet.chain import PostEditor
from tuzet.errors import InputError
from tuzet.inference.folders import find_model
from tuzet.inference.manifest import Manifest
from tuzet.learning.editor import Editor
from tuzet.models.backends import TorchBackend
from tuzet.models.codec import model_codec
from tuzet.models.loading import load_model, load_tokenizer

TASK = "post-editing"

Input = str | Mapping[str, Any]
Report = dict[str, Any]


class PostEditingPipeline(Pipeline):
    """Takes a text, a row with `mt` and perhaps `src`, or many of either. Each gives a dict, as in a JSONL report.

    Args:
        model: An editor that `tuzet train` made. Its `name_or_path` leads to its gate.
        task: The pipeline's name.
        device: Where the model runs.
        dtype: Ignored: the gate was calibrated in fp32.
        batch_size: Ignored: sentences are batched by their length.
        options: Those of `PostEditor`, such as `glossary`, `memory` or `level`.
    """

    _load_tokenizer = _load_processor = _load_feature_extractor = _load_image_processor = _load_video_processor = False

    def __init__(
        self,
        model: PreTrainedModel,
        task: str = TASK,
        device: Any = None,
        dtype: Any = None,
        batch_size: int | None = None,
        **options: Any,
    ) -> None:
        folder = find_model(model.name_or_path)
        manifest = Manifest.load(folder)
        if manifest.task != "edit":
            raise InputError(f"{model.name_or_path} is not an editor: its task is {manifest.task}")
        super().__init__(model.float(), load_tokenizer(folder), task=task, device=device)
        codec = model_codec(self.model, self.tokenizer, manifest, manifest.lang, manifest.lang)
        editor = Editor.trained(TorchBackend(self.model, codec), codec, manifest)
        self.post_editor = PostEditor(manifest.lang, model=editor, **{"memory": manifest.own_memory(folder), **options})

    def __call__(self, inputs: Input | Iterable[Input], batch_size: int | None = None) -> Report | list[Report]:
        if isinstance(inputs, str | Mapping):
            return self.run_single([inputs], {}, {}, {})[0]
        return self.run_single(list(inputs), {}, {}, {})

    def _sanitize_parameters(self) -> tuple[dict[str, Any], ...]:
        return {}, {}, {}

    def preprocess(self, inputs: list[Input]) -> dict[str, list[Any]]:
        rows = [row if isinstance(row, Mapping) else {"mt": row} for row in inputs]
        if not all("mt" in row for row in rows):
            raise InputError("a row needs the key `mt`, and may have `src`")
        return {"mt": [row["mt"] for row in rows], "source": [row.get("src") or row.get("source") for row in rows]}

    def _forward(self, batch: dict[str, list[Any]]) -> list[Any]:
        return list(self.post_editor.stream(batch["mt"], batch["source"]))

    def postprocess(self, results: list[Any]) -> list[Report]:
        return [result.to_dict() for result in results]


class _Loader:
    """Loads as the rest of tuzet does: in fp32, with an adapter merged, and with no code or pickle from the folder."""

    @classmethod
    def from_pretrained(cls, name: str, revision: str | None = None, **_: Any) -> PreTrainedModel:
        folder = find_model(name, revision)
        model, _tokenizer = load_model(folder)
        model.name_or_path = str(folder)
        return model


PIPELINE_REGISTRY.register_pipeline(TASK, PostEditingPipeline, pt_model=_Loader, type="text")
