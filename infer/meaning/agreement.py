"""Agreement of the score with XCOMET-XL, with people's scores, and with post-editing effort."""

from collections.abc import Sequence

import numpy as np
from checking import checked, held_out_lines, needs, xcomet_scores

from tuzet.data import load_corpus
from tuzet.data.mlqe import load_mlqe
from tuzet.data.quality import RatedPair, compare_with_post_edit
from tuzet.estimation.estimator import Estimator
from tuzet.estimation.step import Meaning
from tuzet.evaluation.correlation import pearson, spearman
from tuzet.evaluation.tables import Table
from tuzet.text.segment import Segment
from tuzet.training.estimation import TAGGED, agreement, edited_words

NLLB = ["nllb-1.3b", "nllb-3.3b"]
# neuronai-uzbek is left out: its gibberish would make any ranking look good.
LLMS = ["gemini-3.5-flash", "gemma4-12b", "gemma4-26b", "translategemma-12b", "translategemma-27b"]
WORST = 0.15


def overlap_of_worst(ours: Sequence[float], theirs: Sequence[float]) -> float:
    count = round(WORST * len(ours))
    return len(np.intersect1d(np.argsort(ours)[:count], np.argsort(theirs)[:count])) / count


def with_xcomet(estimator: str | None) -> Table:
    corpus, xcomet = load_corpus("mt_en_uz").to_dict(), xcomet_scores()
    held_out = held_out_lines(corpus["en"])
    values = {}
    for system in (*NLLB, *LLMS):
        lines = [line for line in held_out if corpus[system][line].strip() and (system, line) in xcomet]
        texts, sources = ([corpus[column][line] for line in lines] for column in (system, "en"))
        results = checked("uz", texts, sources, estimator)
        plain = checked("uz", texts, sources, None, meaning=False)
        values[system] = np.array(
            [
                [xcomet[system, line] for line in lines],
                [result.score or 0 for result in results],
                -np.array(needs("uz", results, sources)),
                -np.array(needs("uz", plain, sources)),
            ]
        )
    groups = {system: [system] for system in values} | {"NLLB": NLLB, "LLMs": LLMS, "all": list(values)}
    rows = [["Output", "Lines", "Score", "--worst --meaning", "--worst alone"]]
    for name, systems in groups.items():
        theirs, *rankings = np.hstack([values[system] for system in systems])
        cells = [f"{spearman(ours, theirs):.3f}; {overlap_of_worst(ours, theirs):.0%}" for ours in rankings]
        rows.append([name, f"{len(theirs):,}", *cells])
    return Table("Spearman with XCOMET-XL; the share of its worst 15% in ours", rows)


def with_mlqe(estimator: str | None) -> Table:
    rows = [["Pair", "DA Pearson", "Word MCC", "DA Pearson of length alone"]]
    for pair in ("et-en", "en-de", "en-zh"):
        judged, lang = load_mlqe(pair, "dev"), pair.split("-")[1]
        judgements = Meaning(lang, None, estimator).judge([Segment(row.mt, row.src) for row in judged])
        tags = []
        for row, own in zip(judged, judgements, strict=True):
            words = list(edited_words(own.parts))
            for (start, end), bad in row.mt_tags:
                chances = [chance for (left, right), chance in words if left < end and start < right]
                tags.append((max(chances, default=1) >= TAGGED, bad))
        correlation = pearson([own.score or 0 for own in judgements], [row.z_mean for row in judged])
        plain = agreement(None, [RatedPair(row.src, row.mt, lang, row.z_mean) for row in judged])["score_pearson"]
        rows.append([pair, *(f"{value:.3f}" for value in (correlation, pearson(*np.array(tags).T), plain))])
    return Table("MLQE-PE, dev", rows)


def with_post_edits(estimator: str | None) -> Table:
    network = Estimator.load(estimator).network
    rows = [["Split", "Lines", "Spearman with 1 − HTER", "Word MCC", "Spearman of length alone"]]
    for split in ("dev", "test"):
        pairs = []
        for row in load_corpus(f"kk_post_edits_{split}"):
            hter, words = compare_with_post_edit(row["mt"], row["pe"])
            pairs.append(RatedPair(row["src"], row["mt"], "kk", hter=hter, spans={"edited": {"mt": words}}))
        ours, plain = agreement(network, pairs), agreement(None, pairs)
        values = ours["hter_spearman"], ours["word_mcc"], plain["hter_spearman"]
        rows.append([split, str(len(pairs)), *(f"{value:.3f}" for value in values)])
    return Table("Kazakh post-edits", rows)
