"""Running the checks as `tuzet check` does, with the estimator and without it."""

import json
from collections.abc import Sequence

from tuzet import PostEditor, Result
from tuzet.data.corpora import corpus_file
from tuzet.estimation.ranking import need_of_review


def checked(
    lang: str, texts: Sequence[str], sources: Sequence[str], estimator: str | None, meaning: bool = True
) -> list[Result]:
    editor = PostEditor(lang, neural=False, meaning=meaning, estimator=estimator if meaning else None)
    return list(editor.review(texts, sources))


def needs(lang: str, results: Sequence[Result], sources: Sequence[str]) -> list[float]:
    """What `check --worst` ranks by."""
    return [need_of_review(result, source, lang) for result, source in zip(results, sources, strict=True)]


def xcomet_scores() -> dict[tuple[str, int], float]:
    """By system and by NTREX line, counted from 0."""
    lines = corpus_file("xcomet_en_uz", "scores").read_text("utf-8").splitlines()
    return {(row["system"], int(row["id"].rpartition("-")[2])): row["score"] for row in map(json.loads, lines)}
