"""The page's small questions: a text in another alphabet, scores against a reference, and the parts of a word."""

import math
from dataclasses import asdict

from config import Json
from marks import utf16_span
from prose import Prose, edited
from refusals import Refusal
from schemas import Convert, Score, Words
from tuzet import PostEditor
from tuzet.evaluation.compare import Test, compare
from tuzet.languages.analysis import analyze_line
from tuzet.languages.identification import all_packs, detect_pack
from tuzet.languages.morphology import Analysis
from tuzet.languages.pack import Pack, load_pack
from tuzet.rules.dictionaries import dictionary_words
from tuzet.rules.style import Style
from tuzet.text.codes import language_code
from tuzet.text.words import WORD

# Not TER: its search for shifts can take many seconds on one long line, while everyone else waits.
METRICS = ("chrf++", "bleu", "wer")
USUAL_TAGS = ("PL", "GEN", "DAT", "ACC", "LOC")


def convert(asked: Convert) -> list[list[Json]]:
    """For each sentence, the edits that write it in another alphabet."""
    converter = _converter(asked.lang, asked.script)
    results = (edited(Prose(each.text), Prose(each.source), converter.edit) for each in asked.sentences)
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
    pack = load_pack(language_code(asked.lang)) if asked.lang else _pack_of(found)
    if not pack:
        raise Refusal("no-language")
    return {"lang": pack.code, "words": [_readings(word, pack) for word in found]}


def _pack_of(found: list[str]) -> Pack | None:
    """A word or two are too few to detect a language by. So it is the one that knows most, and else writes so."""

    def fit(pack: Pack) -> tuple[int, bool]:
        known = sum(_readings(word, pack)[0]["known"] for word in found)
        return known, pack.alphabet_of(" ".join(found)) is pack.working

    readers = [pack for pack in all_packs() if (own := pack.alphabet_of(" ".join(found))) and own.editable]
    return detect_pack(" ".join(found)) or max(readers, key=fit, default=None)


def _readings(word: str, pack: Pack) -> list[Json]:
    """Its plausible readings, the likeliest first. Without a sentence, алма is both "apple" and "do not take"."""
    readings = [each for part in analyze_line(word, pack) for each in part]
    return [asdict(each) | {"known": _is_known(each, pack)} for each in readings]


def _is_known(reading: Analysis, pack: Pack) -> bool:
    """The lexicon comes from running text, and so has foreign words too. Unlike loans, those never take an ending."""
    stem, morphology = pack.to_working(reading.stem, pack.alphabet_of(reading.stem) or pack.working), pack.morphology
    if not reading.known:
        return stem.lower() in dictionary_words(pack, Style())
    lexicon, stem = morphology.parser.lexicon, stem.lower()
    if reading.endings or lexicon.foreign.get(stem, -math.inf) < morphology.parser.known_score(stem):
        return True
    return reading.word_class == "particle" or any(
        morphology.inflect(stem, [tag]) in lexicon.forms for tag in USUAL_TAGS
    )
