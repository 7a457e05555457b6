"""Cards and uploads. Each kind of repository is first put together in a temporary folder, and only that is sent."""

import logging
from pathlib import Path
from tempfile import TemporaryDirectory

import regex
from huggingface_hub import HfApi
from huggingface_hub.errors import HfHubHTTPError

from tuzet.errors import InputError, first_line
from tuzet.hub.dataset import stage_dataset
from tuzet.hub.model import stage_model
from tuzet.hub.space import stage_space
from tuzet.inference.manifest import MANIFEST
from tuzet.io.files import HUB_NAME

log = logging.getLogger(__name__)

MAX_CAUSE = 400
# What an earlier upload left must not mix with this one: a stale adapter would be loaded in place of the model, and a
# stale memory would stay published.
STALE = {
    "model": ["model*.safetensors*", "adapter_*", "*.onnx", "onnx.json", "memory.json", "card.json"],
    "dataset": ["data/*.parquet"],
    "space": ["tuzet/*"],
}


def stage(path: Path, repo_id: str, folder: Path, with_memory: bool = False, licence: str | None = None) -> str:
    """Fill `folder` with what goes up for `path`. Returns the type of the repository."""
    if (path / MANIFEST).is_file():
        stage_model(path, repo_id, folder, with_memory, licence)
        return "model"
    if with_memory:
        raise InputError(f"--with-memory is for a model, and {path} holds none")
    if (path / "app.py").is_file():
        if licence:
            raise InputError(f"--license is for a model or a dataset; a Space has its own in {path / 'README.md'}")
        stage_space(path, folder)
        return "space"
    if path.is_file() or (path / "train.jsonl").is_file():
        stage_dataset(path, repo_id, folder, licence)
        return "dataset"
    raise InputError(f"{path} is not a finished model, a table of pairs, a folder from `tuzet data split` or a Space")


def push(
    path: Path, repo_id: str, *, public: bool = False, with_memory: bool = False, license: str | None = None
) -> str:
    """Upload in one commit. Returns the address of the repository.

    Args:
        path: A model's folder, a table of pairs, a folder from `tuzet data split`, or the demo.
        repo_id: As `owner/name`.
        public: Without it a new repository is private, and an existing public one is refused.
        with_memory: Also send a model's memory, which holds its training pairs as text.
        license: For the card of a dataset, or of a model that has none, as `cc-by-4.0`.
    """
    if not regex.fullmatch(f"(?:{HUB_NAME}/)?{HUB_NAME}", repo_id):
        raise InputError(f"{repo_id!r} is not a Hub id such as owner/name")
    with TemporaryDirectory() as temporary:
        kind = stage(path, repo_id, Path(temporary), with_memory, license)
        try:
            return _upload(Path(temporary), repo_id, kind, public)
        except InputError:
            raise
        except Exception as error:  # The Hub client and its HTTP library each have exceptions of their own.
            raise InputError(f"cannot upload to {repo_id}: {_cause(error)}") from error


def _cause(error: Exception) -> str:
    """The Hub's own reason, which its client puts after a first line of its own."""
    if not isinstance(error, HfHubHTTPError):
        return " ".join(str(error).split())[:MAX_CAUSE] or type(error).__name__
    status = error.response.status_code
    cause = f"status {status} ({' '.join((error.server_message or first_line(error)).split())[:MAX_CAUSE]})"
    return f"{cause}; `hf auth login` gives access" if status in (401, 403) else cause


def _upload(folder: Path, repo_id: str, kind: str, public: bool) -> str:
    api = HfApi()
    sdk = "gradio" if kind == "space" else None
    url = api.create_repo(repo_id, repo_type=kind, private=not public, exist_ok=True, space_sdk=sdk)
    # Creating a repository that exists leaves it as public as it was.
    private = api.repo_info(url.repo_id, repo_type=kind).private
    if not (private or public):
        raise InputError(f"{url.repo_id} exists and is public; give --public to upload to it")
    api.upload_folder(
        repo_id=url.repo_id,
        repo_type=kind,
        folder_path=folder,
        delete_patterns=STALE[kind],
        commit_message="Upload with tuzet",
    )
    log.info("the %s is %s", kind, "private" if private else "public")
    return str(url)
