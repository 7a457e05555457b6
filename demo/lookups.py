"""The page's two small questions: scores against a reference, and the parts of a word."""

from dataclasses import asdict
from typing import Any

from refusals import Refusal
from schemas import Score, Words
from tuzet.evaluation.compare import Test, compare
from tuzet.languages.analysis import analyze
from tuzet.languages.identification import detect_pack
from tuzet.languages.pack import load_pack
from tuzet.text.codes import language_code
from tuzet.text.words import WORD

# Not TER: its search for shifts can take many seconds on one long line, while everyone else waits.
METRICS = ("chrf++", "bleu", "wer")


def scores(asked: Score) -> dict[str, Any]:
    """Line by line if the three texts have as many lines, and otherwise each as a whole."""
    texts = [[line for line in text.split("\n") if line.strip()] for text in (asked.mt, asked.text, asked.reference)]
    if not all(texts):
        raise Refusal("no-reference")
    if len(set(map(len, texts))) > 1:
        texts = [[" ".join(lines)] for lines in texts]
    mt, text, reference = texts
    test = Test([reference], lang=language_code(asked.lang))
    before, after = compare(test, {"mt": mt, "text": text}, METRICS, resample=False)["systems"]
    return {metric: [before["folded"][metric], after["folded"][metric]] for metric in METRICS}


def words(asked: Words) -> dict[str, Any]:
    pack = load_pack(language_code(asked.lang))
    pack = detect_pack(asked.text) or pack
    if not pack:
        raise Refusal("no-language")
    alphabet = pack.alphabet_of(asked.text)
    return {"lang": pack.code, "words": [asdict(analyze(word, pack, alphabet)) for word in WORD.findall(asked.text)]}
