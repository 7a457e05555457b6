"""The page's own refusals. It words every refusal by its code, in the visitor's language."""

import logging

from config import STRINGS
from tuzet.server import refusals

log = logging.getLogger("tuzet.demo")


class Refusal(refusals.Refusal):
    """`code` names one of the `error` strings. A `detail` is in English, so the page does not show it."""

    messages = {code: wordings[0] for code, wordings in STRINGS["error"].items()}  # noqa: RUF012


def check_length(length: int, limit: int, code: str = "too-long") -> None:
    refusals.check_length(length, limit, code, Refusal)
