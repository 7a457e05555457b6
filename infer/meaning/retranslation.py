"""`--retranslate`, with a loopback server that replays the strongest system's recorded translations."""

import numpy as np
from checking import checked, held_out_lines, needs, xcomet_scores
from replay import replaying

from tuzet import PostEditor
from tuzet.data import load_corpus
from tuzet.evaluation.tables import Table

STRONGEST, SHARE = "gemini-3.5-flash", 0.3


def replayed(estimator: str | None) -> Table:
    corpus, xcomet = load_corpus("mt_en_uz").to_dict(), xcomet_scores()
    lines = [line for line in held_out_lines(corpus["en"]) if corpus[STRONGEST][line] and (STRONGEST, line) in xcomet]
    sources = [corpus["en"][line] for line in lines]
    sent = round(SHARE * len(lines))
    shares_of = ["Share of the gain", "If all were kept", "The same without --meaning", "By hindsight"]
    rows = [["MT", "Lines", "Gain of all", "Answers kept", *shares_of]]
    with replaying({corpus["en"][line].strip(): corpus[STRONGEST][line] for line in lines}) as server:
        editor = PostEditor("uz", estimator=estimator, retranslate=server, share=SHARE).only("retranslation")
        for system in ("nllb-1.3b", "nllb-3.3b"):
            texts = [corpus[system][line] for line in lines]
            gains = np.array([xcomet[STRONGEST, line] - xcomet[system, line] for line in lines])
            kept = np.flatnonzero([bool(result.edits) for result in editor.stream(texts, sources)])
            rankings = [needs("uz", checked("uz", texts, sources, estimator, own), sources) for own in (True, False)]
            worst = (np.argsort(ranking)[-sent:] for ranking in (*rankings, gains.tolist()))
            shares = (gains[chosen].sum() / gains.sum() for chosen in (kept, *worst))
            cells = [f"{100 * gains.mean():+.1f}", f"{len(kept)} of {sent}", *(f"{share:.0%}" for share in shares)]
            rows.append([system, str(len(lines)), *cells])
    return Table(f"Retranslating {SHARE:.0%} with {STRONGEST}, in XCOMET-XL points out of 100", rows)
