"""Build a pack's bilingual lexicon, `translations.tsv.gz`: word translation probabilities by IBM Model 1.

python train/estimator/build_translations.py kk uz
"""

import argparse
import gzip
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
import regex

from tuzet.data import load_corpus
from tuzet.estimation.lexicon import FILE_NAME, source_key
from tuzet.languages.pack import Pack, load_pack
from tuzet.text.words import WORD

# The probability from which a translation is in the file.
LISTED = 0.04
SOFTWARE = ["android", "chromium", "cldr_names"]
CORPORA = {
    ("en", "kk"): [
        *SOFTWARE,
        "microsoft_docs",
        "kaznu_headlines",
        "kaznu_government",
        "xwmt_kk",
        "sdg",
        "tatoeba_en_kk",
    ],
    ("ru", "kk"): [*SOFTWARE, "microsoft_docs", "xwmt_kk", "sdg", "tatoeba_ru_kk"],
    ("en", "uz"): [*SOFTWARE, "xwmt_uz", "tatoeba_en_uz"],
    ("ru", "uz"): [*SOFTWARE, "xwmt_uz", "uz_labour_code"],
}
MAX_WORDS = 30
# Software text would otherwise decide every sense.
MAX_PAIRS = 9000
DICTIONARY_WEIGHT = 3
ITERATIONS = 6
# Added to each word's count, so that one chance meeting is not a certainty.
SMOOTHING = 2.0

Sentences = Sequence[Sequence[str]]


def texts(source_lang: str, lang: str) -> Iterator[tuple[str, str]]:
    for name in CORPORA[source_lang, lang]:
        rows = load_corpus(name, [source_lang, lang]).to_dict()
        pairs = {src: tgt for src, tgt in zip(rows[source_lang], rows[lang], strict=True) if src and tgt}
        yield from list(pairs.items())[:: len(pairs) // MAX_PAIRS + 1] * (DICTIONARY_WEIGHT if "cldr" in name else 1)
    if source_lang == "en":
        for row in load_corpus(f"wiktionary_{lang}"):
            for gloss in regex.split("[,;]", regex.sub(r"\([^)]*\)", "", row["en_gloss"])):
                word = regex.sub("^(to|an?|the) ", "", gloss.strip())
                if word.isalpha() and " " not in row[lang]:
                    yield from [(word, row[lang])] * DICTIONARY_WEIGHT


@cache
def stem(word: str, pack: Pack, headword: bool) -> str:
    """A `headword` stands alone, and is its own stem if it can be: жүзім is then a grape, and not "my face"."""
    working = pack.to_working(word)
    analysis = pack.morphology.analyze(working)
    is_stem = any(reading.stem == working for reading in pack.morphology.analyses(working))
    return working if headword and is_stem and analysis.word_class != "verb" else analysis.stem


def model_one(givens: np.ndarray, pairs: np.ndarray, tokens: np.ndarray) -> np.ndarray:
    """Each word pair's probability, given its word in `givens`. Link i is of `pairs[i]`, and explains `tokens[i]`."""
    probabilities = np.ones(len(givens))
    for _ in range(ITERATIONS):
        weights = probabilities[pairs]
        # The constant is the null word's share.
        counts = np.bincount(pairs, weights / (np.bincount(tokens, weights)[tokens] + 1e-3))
        probabilities = counts / (np.bincount(givens, counts)[givens] + SMOOTHING)
    return probabilities


def translations(sources: Sentences, targets: Sentences) -> Iterator[tuple[str, str, float]]:
    """Each pair of stems with the geometric mean of its probabilities in the two directions."""
    source_words, source_ids = np.unique([word for words in sources for word in words], return_inverse=True)
    target_words, target_ids = np.unique([word for words in targets for word in words], return_inverse=True)
    lefts, rights, source_start, target_start = [], [], 0, 0
    for source, target in zip(sources, targets, strict=True):
        lefts.append(np.repeat(np.arange(len(source)) + source_start, len(target)))
        rights.append(np.tile(np.arange(len(target)) + target_start, len(source)))
        source_start, target_start = source_start + len(source), target_start + len(target)
    left, right = np.concatenate(lefts), np.concatenate(rights)
    keys, pairs = np.unique(source_ids[left] * len(target_words) + target_ids[right], return_inverse=True)
    source_of, target_of = np.divmod(keys, len(target_words))
    both = np.sqrt(model_one(source_of, pairs, right) * model_one(target_of, pairs, left))
    for pair in np.flatnonzero(both >= LISTED):
        yield str(source_words[source_of[pair]]), str(target_words[target_of[pair]]), float(both[pair])


def build(pack: Pack) -> None:
    rows = []
    for source_lang in (source for source, lang in CORPORA if lang == pack.code):
        sources, targets = [], []
        for src, tgt in texts(source_lang, pack.code):
            source = [source_key(word) for word in WORD.findall(src) if word[0].isalpha() and len(word) < 30]
            words = [word for word in WORD.findall(tgt.lower()) if word[0].isalpha() and len(word) < 30]
            if 0 < len(source) <= MAX_WORDS and 0 < len(words) <= MAX_WORDS:
                sources.append(source)
                targets.append([stem(word, pack, len(words) == 1) for word in words])
        rows += [row for row in translations(sources, targets) if row[0] != row[1]]
    rows.sort(key=lambda row: (row[0], -row[2]))
    table = "".join(f"{source}\t{target}\t{probability:.2f}\n" for source, target, probability in rows)
    (pack.folder / FILE_NAME).write_bytes(gzip.compress(table.encode(), mtime=0))
    print(f"{pack.code}: {len(rows):,} translations of {len({row[0] for row in rows}):,} stems")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("langs", nargs="+", choices=sorted({lang for _, lang in CORPORA}))
    for found in filter(None, map(load_pack, parser.parse_args().langs)):
        build(found)
