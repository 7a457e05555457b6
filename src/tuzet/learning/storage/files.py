"""The files that go with a memory: their names, their permissions, and the locks of those who write them."""

import logging
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from tuzet.errors import InputError
from tuzet.io.files import StrPath, draft_of, drafts_of

if TYPE_CHECKING:
    from filelock import BaseFileLock

log = logging.getLogger(__name__)

OWNER_ONLY = stat.S_IRUSR | stat.S_IWUSR


def index_path(memory: StrPath) -> Path:
    """Where the index of a `memory` is. All links to one memory share it."""
    return Path(f"{Path(memory).resolve()}.index")


def journal_path(memory: StrPath) -> Path:
    """Where the journal of a `memory` is."""
    return Path(f"{Path(memory).resolve()}.journal")


def signature(path: StrPath) -> tuple[int, ...] | None:
    """Changes when the file at `path` is written or replaced. None if there is no such file."""
    try:
        status = Path(path).stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return (status.st_ino, status.st_size, status.st_mtime_ns) if stat.S_ISREG(status.st_mode) else None


def may_write_beside(memory: StrPath) -> bool:
    """Whether files may be put beside a `memory`. The Hub's cache would keep them after the memory is deleted."""
    from huggingface_hub.constants import HF_HUB_CACHE

    folder = Path(memory).resolve().parent
    return os.access(folder, os.W_OK) and not folder.is_relative_to(Path(HF_HUB_CACHE).resolve())


def match_access(file: Path, memory: StrPath) -> None:
    """Give a `file` the owner, the group and the permissions of its `memory`, as far as this user may."""
    with suppress(OSError):
        own, wanted = file.stat(), Path(memory).stat()
        mode = wanted.st_mode & 0o666 | OWNER_ONLY
        if (own.st_uid, own.st_gid) != (wanted.st_uid, wanted.st_gid):
            try:
                os.chown(file, wanted.st_uid if os.geteuid() == 0 else -1, wanted.st_gid)
            except PermissionError:
                mode &= OWNER_ONLY
        if stat.S_IMODE(own.st_mode) != mode:
            file.chmod(mode)


def private_opener(path: str, flags: int) -> int:
    """For `open`: a new file is its owner's alone until `match_access` says otherwise."""
    return os.open(path, flags, OWNER_ONLY)


@contextmanager
def replacing(file: Path, memory: StrPath) -> Iterator[BinaryIO]:
    """A stream whose content, if the block succeeds, replaces a `file` that goes with a `memory`."""
    draft = draft_of(file)
    try:
        with open(draft, "wb", opener=private_opener) as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        match_access(draft, memory)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def sync_folder(file: Path) -> None:
    """Make the name of a new `file` outlast a power cut. Windows has no such call, and needs none."""
    with suppress(OSError):
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def lock_of(file: Path) -> "BaseFileLock":
    """The lock that writers of a `file` take. The system releases it when its process dies."""
    from filelock import FileLock

    return FileLock(file.with_name(f".{file.name}.lock"))


@contextmanager
def locked(path: StrPath) -> Iterator[None]:
    """Keeps other processes from the memory at `path` while this one reads it, changes it and saves it.

    Corrections still reach its journal meanwhile, and stay there.
    """
    from filelock import Timeout

    target = Path(path).resolve()
    if not target.parent.is_dir():
        raise InputError(f"cannot write {path}: no such folder")
    lock = lock_of(target)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        log.info("waiting for another run that is learning into %s", path)
        lock.acquire()
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
    try:
        if not target.exists() and journal_path(target).exists():
            raise InputError(
                f"{journal_path(target)} has the corrections of a memory that is gone; "
                "put that memory back, or move or delete the journal"
            )
        _remove_drafts(target)
        yield
    finally:
        lock.release()


def _remove_drafts(memory: Path) -> None:
    """A writer that was killed leaves its draft, with text that the user may since have had forgotten."""
    for file in (memory, index_path(memory), journal_path(memory)):
        for draft in drafts_of(file):
            with suppress(OSError):
                draft.unlink()
