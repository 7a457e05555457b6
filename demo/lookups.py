"""The page's small questions: a text in another alphabet, scores against a reference, and the parts of a word."""

from dataclasses import asdict

from config import Json
from marks import utf16_span
from refusals import Refusal
from schemas import Convert, Score, Words
from tuzet import PostEditor
from tuzet.evaluation.compare import Test, compare
from tuzet.languages.analysis import analyze
from tuzet.languages.identification import all_packs
from tuzet.languages.pack import load_pack
from tuzet.server.editors import language_of
from tuzet.text.codes import language_code
from tuzet.text.words import WORD

# Not TER: its search for shifts can take many seconds on one long line, while everyone else waits.
METRICS = ("chrf++", "bleu", "wer")


def convert(asked: Convert) -> list[list[Json]]:
    """For each sentence, the edits that write it in another alphabet."""
    results = _converter(asked.lang, asked.script).stream(
        [sentence.text for sentence in asked.sentences], [sentence.source or None for sentence in asked.sentences]
    )
    return [
        [{"span": utf16_span(result.mt, edit.start, edit.end), "after": edit.after} for edit in result.edits]
        for result in results
    ]


def _converter(lang: str, script: str) -> PostEditor:
    return PostEditor(lang, level="light", neural=False, script=script).only("script")


def scores(asked: Score) -> Json:
    """Line by line if the three texts have as many lines, and otherwise each as a whole."""
    lang = language_code(asked.lang)
    whole = _in_one_alphabet([asked.mt, asked.text, asked.reference], lang)
    texts = [[line for line in text.split("\n") if line.strip()] for text in whole]
    if not all(texts):
        raise Refusal("no-reference")
    if len(set(map(len, texts))) > 1:
        texts = [[" ".join(lines)] for lines in texts]
    mt, text, reference = texts
    before, after = compare(Test([reference], lang=lang), {"mt": mt, "text": text}, METRICS, resample=False)["systems"]
    return {metric: [before["folded"][metric], after["folded"][metric]] for metric in METRICS}


def _in_one_alphabet(texts: list[str], lang: str) -> list[str]:
    """Scoring folds the alphabets that can be read back. Kazakh Latin cannot, so the other texts are written in it."""
    pack = load_pack(lang)
    for alphabet in map(pack.alphabet_of, texts) if pack else ():
        if alphabet and not alphabet.editable:
            return [result.text for result in _converter(lang, alphabet.name).edit(texts)]
    return texts


def words(asked: Words) -> Json:
    found = WORD.findall(asked.text)
    if not found:
        raise Refusal("no-word")
    # A word or two are too few to detect a language by, but only one lexicon may have them.
    knowing = [pack for pack in all_packs() if all(analyze(word, pack).known for word in found)]
    is_plain = len(knowing) == 1 and not asked.lang
    pack = knowing[0] if is_plain else load_pack(language_of(asked.lang, asked.text))
    if not pack:
        raise Refusal("no-language")
    alphabet = pack.alphabet_of(asked.text)
    return {"lang": pack.code, "words": [asdict(analyze(word, pack, alphabet)) for word in found]}
