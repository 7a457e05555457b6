"""Score a language's morphology on gold data: python infer/score_morphology.py kk"""

import argparse
from collections import Counter

from tuzet.data.corpora import corpus_card, corpus_file
from tuzet.errors import InputError
from tuzet.evaluation import morphology as gold
from tuzet.languages.pack import load_pack


def report(lang: str, misses: int) -> None:
    pack = load_pack(lang)
    assert pack
    treebank, paradigms = corpus_file("ud_lemmas", lang), corpus_file("unimorph_nouns", lang)
    print("stem is the lemma, test half:", gold.score_stems(pack, gold.read_lemmas(treebank, "test")))
    scores = {
        "stem is the lemma, development half": gold.score_stems(pack, gold.read_lemmas(treebank, "development")),
        "noun forms generated": gold.score_inflection(pack, gold.read_paradigms(paradigms)),
    }
    if lang in corpus_card("cse_endings").files:
        published = gold.read_published_endings(corpus_file("cse_endings", lang))
        scores["published endings generated"] = gold.score_endings(pack, published)
    for name, score in scores.items():
        print(f"{name}: {score}")
        for miss, count in Counter(score.misses).most_common(misses):
            print("", count, *miss, sep="\t")
    print(f"endings of the grammar: {len(pack.morphology.endings()):,}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lang", choices=list(corpus_card("ud_lemmas").files))
    parser.add_argument("--misses", type=int, default=0, help="list this many misses, never those of the test half")
    arguments = parser.parse_args()
    try:
        report(arguments.lang, arguments.misses)
    except InputError as error:
        parser.exit(2, f"{error}\n")
