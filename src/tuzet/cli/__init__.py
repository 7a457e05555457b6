"""The `tuzet` command. A module for each subcommand has `add_arguments` and `run`, and imports late to start fast."""

import argparse
import atexit
import gc
import io
import logging
import os
import signal
import sys
import traceback
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from tuzet.cli.pipes import discard, is_closed_pipe
from tuzet.errors import InputError

COMMANDS = ("edit", "check", "translate", "analyze", "learn", "memory", "serve", "train", "eval", "data", "push")
BAD_INPUT = 2
CRASHED = 70
"""Python's own status for a crash is 1, which a script would take for the flags of `check`."""
# The lexicons and caches are millions of objects that stay. At Python's usual 700, searching them for garbage takes a
# fifth of a long run. Training keeps that setting, since its garbage may hold a GPU's memory.
OBJECTS_BETWEEN_COLLECTIONS = 100_000
# How often a thread of torch looks for work before it sleeps. At GNU OpenMP's usual 300,000, one core that is busy
# with something else makes training tens of times slower.
OPENMP_SPINS = "1000"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see `{self.prog} --help`)")


class _Version(argparse.Action):
    """Unlike argparse's own, it looks the version up only when asked, which would slow every command's start."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        from importlib.metadata import version

        print(f"tuzet {version('tuzet')}")
        parser.exit()


def build_parser() -> argparse.ArgumentParser:
    """The parser of `tuzet` and all its commands."""
    parser = _Parser(prog="tuzet", description="Post-edit machine translation, with every edit explained.")
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name in COMMANDS:
        module = import_module(f"{__name__}.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command with the arguments `argv`, or those of the process, and return its exit status."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    if "OMP_WAIT_POLICY" not in os.environ:
        os.environ.setdefault("GOMP_SPINCOUNT", OPENMP_SPINS)
    for stream in (sys.stdout, sys.stderr):
        # The locale's code page, which a redirected stream has on Windows, lacks Kazakh and Uzbek letters.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    log, handler = logging.getLogger("tuzet"), logging.StreamHandler()
    log.setLevel(logging.INFO)
    log.addHandler(handler)
    # A killed command unwinds as an interrupted one does, and so removes its drafts.
    previous = signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    thresholds = gc.get_threshold()
    try:
        arguments = build_parser().parse_args(argv)
        if arguments.command != "train":
            gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
            if argv is None:
                # Python would search and free them all once more as it exits.
                atexit.register(gc.freeze)
        status = arguments.run(arguments) or 0
        sys.stdout.flush()
        return status
    except (InputError, OSError) as error:
        may_be_a_pipe = isinstance(error, BrokenPipeError) or (sys.platform == "win32" and not sys.stdout.isatty())
        if isinstance(error, OSError) and may_be_a_pipe and is_closed_pipe(error):
            discard(sys.stdout)
            return 0
        print(f"tuzet: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except Exception:
        if argv is not None:
            raise
        traceback.print_exc()
        return CRASHED
    finally:
        gc.set_threshold(*thresholds)
        signal.signal(signal.SIGTERM, previous)
        log.removeHandler(handler)
        try:
            sys.stderr.flush()
        except OSError:
            discard(sys.stderr)
