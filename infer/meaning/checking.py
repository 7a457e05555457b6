"""Running the checks as `tuzet check` does, with the estimator and without it."""

import json
from collections.abc import Sequence

from tuzet import PostEditor, Result
from tuzet.data.corpora import corpus_file, load_corpus
from tuzet.data.labels import split_of
from tuzet.data.split import source_key
from tuzet.estimation.ranking import need_of_review


def checked(
    lang: str, texts: Sequence[str], sources: Sequence[str], estimator: str | None, meaning: bool = True
) -> list[Result]:
    editor = PostEditor(lang, neural=False, meaning=meaning, estimator=estimator if meaning else None)
    return list(editor.review(texts, sources))


def held_out_lines(english: Sequence[str]) -> list[int]:
    """Which of some lines of NTREX's English are in documents that the shipped estimator has not learned from."""
    news = load_corpus("ntrex", ["en", "document"])
    held_out = {source_key({"src": row["en"]}) for row in news if split_of(row["document"]) != "train"}
    return [line for line, text in enumerate(english) if source_key({"src": text}) in held_out]


def needs(lang: str, results: Sequence[Result], sources: Sequence[str]) -> list[float]:
    """What `check --worst` ranks by."""
    return [need_of_review(result, source, lang) for result, source in zip(results, sources, strict=True)]


def xcomet_scores() -> dict[tuple[str, int], float]:
    """By system and by NTREX line, counted from 0."""
    lines = corpus_file("xcomet_en_uz", "scores").read_text("utf-8").splitlines()
    return {(row["system"], int(row["id"].rpartition("-")[2])): row["score"] for row in map(json.loads, lines)}
