"""Translations with what is known of their quality: the rows that an estimator learns from."""

import json
import logging
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from pydantic import TypeAdapter, ValidationError
from rapidfuzz.distance import Levenshtein

from tuzet.data.pairs import Record
from tuzet.errors import InputError
from tuzet.evaluation.folding import sample
from tuzet.inference.estimation.encoding import word_spans
from tuzet.languages.identification import detect_pack
from tuzet.llm.answers import find_quote
from tuzet.text.composition import composed
from tuzet.text.edits import Span
from tuzet.text.results import QUOTES_APART, SERIOUS, VERDICTS
from tuzet.text.words import fold

log = logging.getLogger(__name__)

RATINGS: Mapping[str, Sequence[str]] = {
    "score": ["score", "quality", "rating", "da", "direct assessment"],
    "hter": ["hter"],
    "spans": ["spans"],
    "verdict": ["verdict"],
    "wrong": ["wrong"],
    "omitted": ["omitted"],
    "revision": ["revision"],
    "lang": ["lang"],
}
"""The columns that an estimator reads beside `src`, `mt` and `pe`, with their headings."""
_LABELS = ("pe", "score", "hter", "spans", "verdict")

Spans = dict[str, dict[str, list[Span]]]
_SPANS = TypeAdapter(Spans)


@dataclass
class RatedPair:
    """A translation and its labels. What is None, or missing from `spans`, is unknown and teaches nothing."""

    src: str
    mt: str
    lang: str | None = None
    score: float | None = None
    """From 0 to 100, and higher is better."""
    hter: float | None = None
    spans: Spans = field(default_factory=dict)
    """By label (`edited`, `wrong` or `unmatched`) and then by side (`src` or `mt`). An empty list means none."""
    scored_by_edits: bool = False
    """`score` is only the HTER turned round."""
    verdict: str | None = None
    """One of `VERDICTS`: the worst error that a reader found."""

    @property
    def is_serious(self) -> bool | None:
        """Whether a reader is misled or loses a fact. A post-edit does not say, since many edits are of taste."""
        if self.verdict:
            return self.verdict == SERIOUS
        if "wrong" not in self.spans or "unmatched" not in self.spans:
            return None
        return any(spans for label in ("wrong", "unmatched") for spans in self.spans[label].values())

    def to_record(self) -> dict[str, object]:
        """A row of a table that `rated_pair` reads."""
        record = {column: getattr(self, column) for column in ("src", "mt", "lang", "score", "hter", "verdict")}
        return record | {"spans": json.dumps(self.spans)}


def with_ratings(rows: Iterable[Record], name: str, lang: str) -> list[Record]:
    """The rows of the input `name` that have a label, each with its language, and with scores from 0 to 100."""
    rows = list(rows)
    for number, row in enumerate(rows, 1):
        _check(row, f"{name}, row {number}")
    if any(row.get("revision") for row in rows):
        # In a report only the model's reading is a label. Its `score` is the estimator's own.
        rows = [row | {"pe": row.get("revision", ""), "score": ""} for row in rows]
    rated = [row for row in rows if any(row.get(column, "").strip() for column in _LABELS)]
    if not rated:
        raise InputError(f"{name} has no post-edits and no scores; name one with --columns pe=NAME or score=NAME")
    if len(rated) < len(rows):
        log.info("%s: dropped %d rows with no post-edit and no score", name, len(rows) - len(rated))
    if not lang and (pack := detect_pack(" ".join(sample([row["mt"] for row in rated])))):
        lang = pack.code
    for row in rated:
        row["lang"] = row.get("lang") or lang
    _rescale([row for row in rated if row.get("score", "").strip()], name)
    return rated


def _number(cell: str) -> float | None:
    return float(cell.strip().removesuffix("%").replace(",", ".")) if cell.strip() else None


def _verdict(row: Mapping[str, str]) -> str | None:
    return row.get("verdict", "").strip().lower() or None


def _check(row: Record, place: str) -> None:
    for column in ("score", "hter"):
        try:
            finite = math.isfinite(_number(row.get(column, "")) or 0)
        except ValueError:
            finite = False
        if not finite:
            raise InputError(f"{place}: the {column} {row[column][:30]!r} is not a number")
    if _verdict(row) not in (None, *VERDICTS):
        raise InputError(f"{place}: the verdict {row['verdict'][:30]!r} is not one of {', '.join(VERDICTS)}")
    try:
        _SPANS.validate_json(row.get("spans") or "{}")
    except ValidationError as error:
        raise InputError(f'{place}: spans must be JSON such as {{"wrong": {{"mt": [[0, 4]]}}}}') from error


def _rescale(rows: Sequence[Record], name: str) -> None:
    """Scores that are plainly on another scale, such as 0 to 1 or 1 to 5, are stretched to cover 0 to 100."""
    scores = [_number(row["score"]) or 0.0 for row in rows]
    low, high = min(scores, default=0), max(scores, default=100)
    if low >= 0 and 10 < high <= 100:
        return
    if low == high:
        raise InputError(f"{name}: every score is {low:g}")
    log.info("%s: scores from %g (worst) to %g (best) are taken as 0 to 100", name, low, high)
    for row, score in zip(rows, scores, strict=True):
        row["score"] = str(100 * (score - low) / (high - low))


def rated_pair(row: Mapping[str, str]) -> RatedPair:
    """The labels of a row from `with_ratings`. A post-edit gives the HTER, the word tags and, if need be, the score."""
    spans = _SPANS.validate_json(row["spans"] or "{}")
    # Spans that come with a row count the characters of its text as it is.
    src, mt = (row[column] if spans else composed(row[column]) for column in ("src", "mt"))
    pair = RatedPair(src, mt, row["lang"] or None, _number(row["score"]), _number(row["hter"]), spans)
    pair.verdict = _verdict(row)
    if pair.verdict and not spans:
        pair.spans = error_spans(pair.verdict, _quoted(row["wrong"], mt), _quoted(row["omitted"], src))
    if row["pe"].strip():
        pair.hter, edited = compare_with_post_edit(mt, composed(row["pe"]))
        pair.spans.setdefault("edited", {"mt": edited})
    if pair.hter is not None:
        pair.hter = min(pair.hter, 1.0)
    if pair.score is None and pair.hter is not None and not row["spans"]:
        pair.score, pair.scored_by_edits = 100 * (1 - pair.hter), True
    return pair


def _quoted(cell: str, text: str) -> list[Span]:
    return [span for quote in cell.split(QUOTES_APART) if (span := find_quote(quote, text))]


def error_spans(verdict: str, wrong: list[Span], omitted: list[Span]) -> Spans:
    """What a verdict says of single words, given the `wrong` spans of the MT and the `omitted` ones of the source.

    Only the words of a serious error count as wrong. Their counterparts in the source are not known.
    """
    if verdict != SERIOUS:
        return {"wrong": {"src": [], "mt": []}, "unmatched": {"src": omitted, "mt": []}}
    return {"wrong": {"mt": wrong}, "unmatched": {"src": omitted}} if wrong or omitted else {}


def compare_with_post_edit(mt: str, pe: str) -> tuple[float, list[Span]]:
    """The HTER, at most 1, and the words of the MT that the post-editor replaced or deleted.

    As in MLQE-PE, letter case is ignored. A moved word counts as two edits.
    """
    spans = word_spans(mt)
    before = [fold(mt[start:end]).lower() for start, end in spans]
    after = [fold(pe[start:end]).lower() for start, end in word_spans(pe)]
    operations = Levenshtein.editops(before, after)
    edited = [spans[operation.src_pos] for operation in operations if operation.tag != "insert"]
    return min(len(operations) / max(len(after), 1), 1.0), edited
