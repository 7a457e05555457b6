"""The options of a language model, and what a command does before and after it asks one."""

import json
import logging
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tuzet.cli.options import check_distinct
from tuzet.errors import InputError

if TYPE_CHECKING:
    from tuzet.llm import Client

log = logging.getLogger(__name__)

SERVER_FAILED = 3
"""The exit status of a run that wrote its result, but for lines on which the server failed."""
NAMING = "as http://host:port/v1#name, or the folder or Hub id of a causal model"

Run = Callable[[Namespace], int | None]


def add_llm(parser: ArgumentParser, show_prompts: bool = True) -> None:
    """Give `parser` the options that say how a language model is asked."""
    group = parser.add_argument_group("with a language model")
    group.add_argument("--instructions", metavar="FILE", help="your own, in plain text, for every prompt")
    group.add_argument("--cache", metavar="PATH", help="keep the answers in this file, and never pay for one twice")
    group.add_argument("--concurrency", type=int, metavar="N", help="the most requests at once; adapts by default")
    group.add_argument("--no-schema", action="store_true", help="ask briefly for the post-edit in plain text, not JSON")
    if show_prompts:
        group.add_argument("--show-prompts", action="store_true", help="print what would be sent, and send nothing")


def with_client(run: Run) -> Run:
    """A command's `run` that finds a `Client` in `arguments.llm`, or None if no language model is named."""

    @wraps(run)
    def running(arguments: Namespace) -> int | None:
        arguments.llm = None
        if not (names := _named_models(arguments)):
            _refuse_options(arguments)
            return run(arguments)
        with _showing(arguments) if arguments.show_prompts else _asking(arguments, names) as arguments.llm:
            status = run(arguments)
        return SERVER_FAILED if arguments.llm.usage.failed else None if arguments.show_prompts else status

    return running


def lasting_client(arguments: Namespace) -> "Client | None":
    """The client of a server, if a language model is named. Without `--cache`, no answer reaches the disk."""
    if not (names := _named_models(arguments)):
        _refuse_options(arguments)
        return None
    client = _client(arguments, cache=arguments.cache)
    # A bad name or cache is refused now, and not at the first request.
    for name in names:
        client.model(name)
    len(client.cache)
    return client


def _refuse_options(arguments: Namespace) -> None:
    options = ("instructions", "cache", "concurrency", "no_schema", "show_prompts")
    if given := next(filter(vars(arguments).get, options), None):
        raise InputError(f"--{given.replace('_', '-')} goes with a language model, {NAMING}")


def _named_models(arguments: Namespace) -> list[str]:
    given = vars(arguments)
    if names := [
        name for name in (given.get("model"), given.get("retranslate"), *(given.get("translator") or ())) if name
    ]:
        from tuzet.llm import is_llm

        return list(filter(is_llm, names))
    return []


def _client(arguments: Namespace, **options: Any) -> "Client":
    from tuzet.io.files import TextFile
    from tuzet.llm import Client

    instructions = "\n".join(TextFile(Path(arguments.instructions))) if arguments.instructions else ""
    for written in (getattr(arguments, name, None) for name in ("output", "report")):
        check_distinct(written, arguments.instructions, arguments.cache)
    return Client(instructions, concurrency=arguments.concurrency, schema=not arguments.no_schema, **options)


@contextmanager
def _showing(arguments: Namespace) -> Iterator["Client"]:
    """The command runs as usual, but its prompts are all that it puts out."""
    stdout, own_log = sys.stdout, logging.getLogger("tuzet")
    level = own_log.level
    client = _client(
        arguments, show=lambda sent: print(json.dumps({"messages": sent}, ensure_ascii=False), file=stdout)
    )
    if arguments.command != "learn":
        arguments.output, arguments.report = os.devnull, None
    own_log.setLevel(logging.WARNING)
    try:
        with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
            yield client
    finally:
        own_log.setLevel(level)


@contextmanager
def _asking(arguments: Namespace, names: list[str]) -> Iterator["Client"]:
    """Without `--cache`, the answers are kept on disk until the run has all of them."""
    from tqdm import tqdm

    from tuzet.llm.cache import journal_of

    work = Path(getattr(arguments, "input", None) or arguments.output).resolve()
    journal = None if arguments.cache else journal_of(arguments.command, str(work), names)
    client, is_complete = _client(arguments, cache=arguments.cache or journal), False
    cache = client.cache
    try:
        with tqdm(unit=" answers", leave=False, disable=None, delay=2) as bar:
            client.on_reply = bar.update
            yield client
        is_complete = not client.usage.failed
    finally:
        usage, kept = client.usage, 0 if is_complete else len(cache)
        cache.close(delete=bool(journal) and not kept)
        if usage.requests or usage.reused or is_complete:
            log.info("the language model: %s", usage)
        if usage.failed:
            log.warning("the server failed on %s of the segments, which are flagged", usage.failed)
        if kept and cache.path:
            log.info("run the command again to go on; the answers so far are kept in %s", cache.path)
