"""Running the command, of this checkout or of another, and measuring what it takes."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

CHECKOUT = Path(__file__).parents[2]
# A child's peak memory starts at its parent's, so the parent must be a small one.
_MEASURE = """import os, sys
FLAGGED = 1 if sys.argv[2] == "check" else 0
child = os.posix_spawn(sys.executable, [sys.executable, "-m", *sys.argv[1:]], os.environ)
_, status, usage = os.wait4(child, 0)
failed = os.waitstatus_to_exitcode(status) not in (0, FLAGGED)
sys.exit(failed or print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss))"""


class Usage(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float

    def cells(self) -> list[str]:
        return [f"{self.seconds:.2f}", f"{self.cpu_seconds:.2f}", f"{self.megabytes:,.0f}"]


HEADINGS = ["Seconds", "CPU seconds", "Peak MB"]


def run(*arguments: object, checkout: Path = CHECKOUT, module: str = "tuzet") -> Usage:
    """The command `module` with these `arguments`, from the source in `checkout`."""
    command = [sys.executable, "-S", "-c", _MEASURE, module, *map(str, arguments)]
    started = time.perf_counter()
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(checkout / "src")}, capture_output=True)
    if done.returncode:
        raise SystemExit(f"{module} {arguments[0]} failed:\n{done.stderr.decode()[-2000:]}")
    cpu_seconds, peak = map(float, done.stdout.split()[-2:])
    return Usage(time.perf_counter() - started, cpu_seconds, peak / (1e6 if sys.platform == "darwin" else 1e3))


def edit(lang: str, lines: Sequence[str], *options: str, checkout: Path = CHECKOUT) -> Usage:
    """`tuzet edit` on a file of `lines`."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, "mt.txt")).write_text("\n".join(lines) + "\n", "utf-8")
        return run("edit", path, "--lang", lang, "-o", Path(folder, "edited.txt"), *options, checkout=checkout)
