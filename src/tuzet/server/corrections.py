"""A person's corrections: stored at once, and learned from in the background."""

import gc
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from threading import Event, Lock, Thread

from tuzet.documents.review.slips import refuse_slipped
from tuzet.errors import InputError
from tuzet.learning.entries import fingerprint, lines_of
from tuzet.learning.memory import Pair
from tuzet.learning.opened import MemoryFile
from tuzet.server.editors import Editors
from tuzet.server.refusals import failing_on_the_server, log
from tuzet.server.schemas import Correction, Stored, check_size

PAUSE = 2.0
"""Seconds from a correction to the refit, so that those which come together are learned together."""
REST = 4
"""After a refit, none starts for so many times as long as it took."""
NICENESS = 10


class Corrections:
    """Takes corrections into the `memory` of some `editors`. Use it as a context, which runs the refits.

    A refit is a process of its own, so it holds up no request, and its memory is freed when it ends.
    """

    def __init__(self, editors: Editors, memory: MemoryFile) -> None:
        self._editors, self._memory = editors, memory
        self._due, self._stopped, self._starting = Event(), Event(), Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def store(self, corrections: Sequence[Correction]) -> Stored:
        """Put all of `corrections` on the disk, or none."""
        for field, code in (("mt", "too-long"), ("pe", "too-long"), ("source", "source-too-long")):
            check_size([getattr(each, field) for each in corrections], code)
        pairs = [line for number, each in enumerate(corrections, 1) for line in self._lines(each, number)]
        refuse_slipped([(f"line {n}", pair.src, pair.mt, pair.pe) for n, pair in enumerate(pairs, 1)], "corrections")
        with failing_on_the_server("memory-failed", 500):
            forgotten = self._memory.current().memory.forgotten
            if kept := [pair for pair in pairs if not forgotten or fingerprint(pair) not in forgotten]:
                self._memory.append(kept)
                self._due.set()
        return Stored(stored=len(kept), forgotten=len(pairs) - len(kept))

    def _lines(self, correction: Correction, number: int) -> list[Pair]:
        self._editors.language(correction.lang)
        mt, pe = (text.strip().splitlines() for text in (correction.mt, correction.pe))
        if not (mt and pe):
            raise InputError(f"correction {number}: mt and pe must both have text")
        if [bool(line.strip()) for line in mt] != [bool(line.strip()) for line in pe]:
            raise InputError(f"correction {number}: pe must have a line for each line of mt")
        return lines_of(Pair(correction.mt, correction.pe, correction.source))

    def __enter__(self) -> "Corrections":
        if self._memory.current().recent:
            self._due.set()
        Thread(target=self._refit_when_due, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        """A refit that is stopped loses nothing: its corrections are still in the journal."""
        with self._starting:
            self._stopped.set()
            self._due.set()
        if self._process:
            self._process.terminate()
            self._process.wait()

    def _refit_when_due(self) -> None:
        rest = 0.0
        while not self._stopped.wait(rest) and self._due.wait() and not self._stopped.wait(PAUSE):
            self._due.clear()
            started = time.monotonic()
            try:
                self._refit()
            except (InputError, OSError) as error:
                log.warning("the memory was not refitted, and its journal keeps the corrections: %s", error)
            rest = REST * (time.monotonic() - started)

    def _refit(self) -> None:
        # With -P, a folder named tuzet where the server was started is not taken for the package.
        command = [sys.executable, "-P", "-m", "tuzet", "memory", "refit", str(self._memory.path.resolve())]
        with self._starting:
            if self._stopped.is_set():
                return
            self._process = process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE)
            if sys.platform != "win32":
                os.setpriority(os.PRIO_PROCESS, process.pid, max(NICENESS, os.getpriority(os.PRIO_PROCESS, 0)))
        # A traceback could quote the user's text.
        last = process.communicate()[1].decode(errors="replace").strip().rpartition("\n")[2]
        if not process.returncode:
            log.info("refitted the memory, which has %d corrections", len(self._memory.current().memory.pairs))
            gc.collect()  # An earlier memory's index refers to itself, and would stay mapped.
        elif not self._stopped.is_set():
            cause = last.removeprefix("tuzet: ") if last.startswith("tuzet: ") else f"exit status {process.returncode}"
            raise InputError(cause)
