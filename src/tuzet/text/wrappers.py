"""What a language model puts around a translation, or in its place.

Nothing counts as a wrapper if the source has the like of it, so a text about translations or a real note is safe.
"""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import regex

from tuzet.io.settings import read_yaml
from tuzet.text.words import APOSTROPHE, LETTER

Kind = Literal["token", "fence", "json", "echo", "preamble", "note", "refusal", "quotes", "emphasis"]

MAX_LAYERS = 8
MAX_PREAMBLE, MAX_REFUSAL = 160, 400
# A shorter source may rightly stand in its own translation, as a name does.
MIN_ECHO_WORDS = 3
MAX_LABEL_WORDS = 5

TEMPLATE_TOKEN = regex.compile(
    r"<[|｜][\w▁]{1,30}[|｜]>(?:(?:assistant|model)\b)?|<start_of_turn>(?:model\b)?|<(?:end_of_turn|eos|bos|pad)>"
    r"|\[/?INST\]|</?think>|</s>|<\|\w{1,30}>(?:model\b)?|<\w{1,30}\|>"
)
# How NLLB, M2M100, MADLAD and OPUS-MT name a language, and the marks of a sequence's start and of a gap.
_MARKER = (
    r"(?<![A-Za-z\d_/=-])[a-z]{3}_(?:Cyrl|Latn|Arab|Deva|Han[gst]|Jpan)(?![a-z\d_/]|\.\w)"
    r"|__(?!all)[a-z]{2,3}__|<2[a-z]{2,3}>|>>\w{2,8}<<|<s>|<extra_id_\d+>"
)
_FIRST_MARKER, _LAST_MARKER = regex.compile(rf"(?:{_MARKER})(?:\s*+:)?"), regex.compile(rf"(?r){_MARKER}")
_STRUCK_OUT = regex.compile(r"<s>(?!\s).*</s>.*\p{L}|(?<!^)<s>")
_FENCE = regex.compile(r"(?s)```(?:[\w-]*+[ \t]*\r?\n|(?:text|plaintext|json|markdown|kazakh|uzbek) )?(.*?)(?:```|\Z)")
_JSON = regex.compile(r'\{\s*"\w+"\s*:\s*"((?:[^"\\]|\\.)*+)"\s*\}')
_ARROW = regex.compile(r"\s*+(?:→|⇒|-+>|=>)\s*|[ \t]*+\r?\n\s*")
_AFTER_SENTENCE = regex.compile(r"\s++(?:[-–—=:/|]\s+)?")
_HEAD = regex.compile(rf"[^:]{{1,{MAX_PREAMBLE}}}:(?:\*\*)?+(?!//|\d)")
_COLON = regex.compile(r":(?!//|\d)")
_STOP = regex.compile(r"[.!?]\s+\p{Lu}")
_QUOTED = regex.compile(r'"([^"]++)"|«([^«»]++)»|“([^“”]++)”')
_EMPHASISED = regex.compile(r"\*\*([^*]++)\*\*|\*([^*]++)\*|`([^`]++)`")
_NEW_SENTENCE = r"""(?<=[.!?…]["»”)]?\s{1,4}|\n)"""


class Wrapper(NamedTuple):
    """A stretch of a text that is no part of the translation."""

    kind: Kind
    start: int
    end: int


_Kept = tuple[int, int] | None
"""What is left of a text without one wrapper, or None if it has none of that kind."""


def find_wrappers(text: str, source: str | None = None) -> list[Wrapper]:
    """The wrappers of `text`, in order. They stand at its ends, and a refusal is all that the others leave.

    Args:
        text: A translation.
        source: What it translates. Without it, only what can hardly be a translation is found.
    """
    return sorted(_peeled(text, source), key=lambda wrapper: wrapper.start)


def unwrap(text: str, source: str | None = None) -> str:
    """`text` without its wrappers and outer spaces. Nothing is left of a refusal."""
    for wrapper in reversed(find_wrappers(text, source)):
        text = text[: wrapper.start] + text[wrapper.end :]
    return text.strip()


def _peeled(text: str, source: str | None) -> Iterator[Wrapper]:
    text, source = APOSTROPHE.sub(_plain, text), APOSTROPHE.sub(_plain, source or "").strip()
    start, end = 0, len(text)
    for _ in range(MAX_LAYERS):
        inner = text[start:end].strip()
        start = text.index(inner, start)
        end = start + len(inner)
        found = next(((kind, kept) for kind, find in _FINDERS.items() if (kept := find(inner, source))), None)
        if not found:
            return
        kind, (first, last) = found
        yield from (Wrapper(kind, *span) for span in ((start, start + first), (start + last, end)) if span[0] < span[1])
        start, end = start + first, start + last


def _plain(apostrophe: regex.Match[str]) -> str:
    return "`" if apostrophe[0] == "`" else "'"


@cache
def _phrases() -> dict[str, regex.Pattern[str]]:
    table = read_yaml(Path(__file__).with_suffix(".yaml"))
    any_of = {name: "|".join(by_language.values()) for name, by_language in table.items()}
    any_of["remark"] = rf"(?:{_NEW_SENTENCE}[(\[*_]{{0,3}}|(?<=\s)[(\[])(?:{any_of['note']})[*_]{{0,2}}:"
    any_of["closing"] = rf"{_NEW_SENTENCE}(?:{any_of['offer']})"
    return {name: regex.compile(rf"(?i)(?<!\w)(?:{pattern})") for name, pattern in any_of.items()}


def _exceeds(pattern: regex.Pattern[str], text: str, source: str) -> bool:
    return len(pattern.findall(text)) > len(pattern.findall(source))


def _token(text: str, source: str) -> _Kept:
    """What follows a token that ends the answer is the model talking on."""
    for token in TEMPLATE_TOKEN.finditer(text):
        if token[0] in source or (token[0] == "</s>" and token.start() and _STRUCK_OUT.search(text)):
            continue
        if token[0] == "<think>" and not token.start():
            return text.find("</think>") + len("</think>") if "</think>" in text else len(text), len(text)
        opens = token[0] == "</think>" or not token.start()
        return (token.end(), len(text)) if opens else (0, token.start())
    return _marker(text, source)


def _marker(text: str, source: str) -> _Kept:
    """Without a source, a code that ends a text may be its subject."""
    first, last = _FIRST_MARKER.match(text), source and _LAST_MARKER.match(text)
    if first and first[0].rstrip(": ") not in source and not _STRUCK_OUT.match(text):
        return first.end(), len(text)
    return (0, last.start()) if last and last[0] not in source else None


def _fence(text: str, source: str) -> _Kept:
    if "```" in source or not (fenced := _FENCE.search(text)):
        return None
    if not fenced[1].strip():
        return 0, fenced.start()
    return fenced.span(1) if source or fenced.span() == (0, len(text)) else None


def _json(text: str, source: str) -> _Kept:
    found = _JSON.fullmatch(text)
    return found.span(1) if found and not source.startswith("{") else None


def _echo(text: str, source: str) -> _Kept:
    if not source or len(text) <= len(source):
        return None
    is_sentence = len(source.split()) >= MIN_ECHO_WORDS and source[-1] in ".!?"
    if text.startswith(source):
        gap = _ARROW.match(text, len(source)) or (is_sentence and _AFTER_SENTENCE.match(text, len(source)))
        return (gap.end(), len(text)) if gap and LETTER.search(text, gap.end()) else None
    for ending in (f"({source})", source) if is_sentence else ():
        if text.endswith(ending) and text[: -len(ending)].rstrip()[-1:] in tuple(".!?"):
            return 0, len(text) - len(ending)
    return None


def _preamble(text: str, source: str) -> _Kept:
    head, phrases = _HEAD.match(text), _phrases()
    if not head or not phrases["subject"].search(head[0]):
        return None
    announces, words = bool(phrases["opening"].match(head[0].lstrip("*"))), len(head[0].split())
    if not source:
        return (head.end(), len(text)) if announces else None
    is_added = _exceeds(_COLON, text, source) and (
        not phrases["subject"].search(source)
        or (announces and not phrases["opening"].search(source))
        or (words == 1 and _exceeds(phrases["subject"], text, source))
    )
    # A colon further on in a sentence about translation is the sentence's own.
    is_label = announces or words <= MAX_LABEL_WORDS or text.startswith("\n", head.end())
    return (head.end(), len(text)) if is_added and is_label else None


def _note(text: str, source: str) -> _Kept:
    phrases = _phrases()
    remarks = list(phrases["remark"].finditer(text))
    if remarks[len(phrases["note"].findall(source)) :] and _exceeds(_COLON, text, source):
        last = remarks[-1]
        if not source:
            return (0, last.start()) if last[0][0] == "(" and phrases["subject"].search(text, last.end()) else None
        # The source's "Remember that…" may have become a label. Then what stands before it lacks a sentence.
        if not _exceeds(_STOP, source, text[: last.start()]):
            return 0, last.start()
    offer = phrases["closing"].search(text)
    return (0, offer.start()) if offer and source and "\n" in text[: offer.start()] and "\n" not in source else None


def _refusal(text: str, source: str) -> _Kept:
    phrases = _phrases()
    if len(text) > MAX_REFUSAL or not source or phrases["denial"].search(source):
        return None
    return (0, 0) if phrases["inability"].search(text) and phrases["request"].search(text) else None


def _enclosed(pattern: regex.Pattern[str], marks: str) -> Callable[[str, str], _Kept]:
    def inside(text: str, source: str) -> _Kept:
        found = pattern.fullmatch(text)
        if not found or not source or set(marks) & set(source) or source.startswith("'"):
            return None
        return found.span(found.lastindex or 0)

    return inside


_FINDERS: dict[Kind, Callable[[str, str], _Kept]] = {
    "token": _token,
    "fence": _fence,
    "json": _json,
    "echo": _echo,
    "preamble": _preamble,
    "note": _note,
    "refusal": _refusal,
    "quotes": _enclosed(_QUOTED, '"«»“”„「'),
    "emphasis": _enclosed(_EMPHASISED, "*`"),
}
