"""The options that have the meaning checked, for `edit`, `check` and `translate`."""

import logging
import math
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from tuzet.errors import InputError

if TYPE_CHECKING:
    from tuzet.editing import File

log = logging.getLogger(__name__)

T = TypeVar("T")


class Amount(NamedTuple):
    """A number of segments, or a percentage of them."""

    value: float
    is_percent: bool

    def of(self, total: int) -> int:
        return math.ceil(self.value * total / 100) if self.is_percent else int(self.value)


def add_meaning(parser: ArgumentParser) -> None:
    """Give `parser` the options `--meaning` and `--estimator`."""
    parser.add_argument(
        "--meaning",
        action="store_true",
        help="compare with the source, for a score and flags on each segment; downloads 1.9 GB once",
    )
    parser.add_argument("--estimator", metavar="DIR_OR_HUB_ID", help="your own quality estimator; implies --meaning")


def add_retranslation(parser: ArgumentParser) -> None:
    """Give `parser` the options `--retranslate` and `--share`."""
    parser.add_argument(
        "--retranslate", metavar="TRANSLATOR", help="have the worst segments translated again; implies --meaning"
    )
    add_share(parser)


def add_share(parser: ArgumentParser) -> None:
    """Give `parser` the option `--share`."""
    parser.add_argument(
        "--share", type=_share, metavar="P%", help="send only the segments most in need (all; with --retranslate, 30%%)"
    )


def add_worst(parser: ArgumentParser) -> None:
    """Give `parser` the option `--worst`."""
    parser.add_argument(
        "--worst", type=_amount, metavar="N|P%", help="show only the segments most in need of a person, worst first"
    )


def _share(text: str) -> float:
    """`30%`, `30` and `0.3` are the same."""
    value = _number(text.removesuffix("%"))
    share = value / 100 if text.endswith("%") or value >= 1 else value
    if not 0 <= share <= 1:
        raise ArgumentTypeError("must be a percentage, such as 30%")
    return share


def _amount(text: str) -> Amount:
    amount = Amount(_number(text.removesuffix("%")), text.endswith("%"))
    if not (0 < amount.value <= 100 if amount.is_percent else amount.value >= 1 and amount.value.is_integer()):
        raise ArgumentTypeError("must be a number of segments or a percentage, such as 300 or 15%")
    return amount


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan


def is_asked(arguments: Namespace) -> bool:
    """Whether any option has the meaning checked."""
    return bool(arguments.meaning or arguments.estimator or getattr(arguments, "retranslate", None))


def editor_options(arguments: Namespace, file: "File | None" = None) -> dict[str, Any]:
    """The `PostEditor` options. A `file` without a source is refused here, before anything is downloaded."""
    from tuzet.llm import is_llm

    given = {name: getattr(arguments, name, None) for name in ("meaning", "estimator", "retranslate", "share")}
    if given["share"] is not None and not (given["retranslate"] or is_llm(arguments.model)):
        raise InputError("--share goes with --retranslate, or with a language model as --model")
    if is_asked(arguments) and file and not _has_source(file):
        raise InputError("--meaning needs the source: give --source, or name its column with --columns src=NAME")
    if given["retranslate"]:
        from tuzet.translation import loader_of

        loader_of(given["retranslate"])
    return {name: value for name, value in given.items() if value is not None and value is not False}


def say_if_unchecked(arguments: Namespace, file: "File | None" = None) -> None:
    """Few flags must not pass for a sound translation. `file` is left out where there is always a source."""
    is_read = arguments.llm and not arguments.share
    if not is_asked(arguments) and not is_read and (file is None or _has_source(file)):
        log.info("meaning was not checked; add --meaning to check it")


def with_progress(arguments: Namespace, segments: Iterable[T], total: int) -> Iterable[T]:
    """`segments`, with a bar on the terminal while the meaning is checked, unless results are printed there."""
    is_printing = sys.stdout.isatty() and not (getattr(arguments, "output", None) or getattr(arguments, "worst", None))
    if is_printing or not is_asked(arguments):
        return segments
    from tqdm import tqdm

    return tqdm(segments, total=total, unit=" segments", leave=False, disable=None)


def _has_source(file: "File") -> bool:
    return any(segment.source for segment in file)
