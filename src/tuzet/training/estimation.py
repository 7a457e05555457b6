"""The estimator's batches, its loss, and its agreement with held-out labels."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from tuzet.data.quality import RatedPair
from tuzet.estimation.estimator import Estimator, Part, score_of
from tuzet.estimation.ranking import need_of_review
from tuzet.evaluation.correlation import auc, pearson, spearman
from tuzet.inference.estimation.encoding import PIECE_OUTPUTS, Encoded, PairEncoder
from tuzet.inference.estimation.network import Network
from tuzet.inference.estimation.risk import UNFITTED, fit_risk
from tuzet.text.edits import Span, overlaps_any
from tuzet.text.results import Result

# Each brings its term to about the same size; the score and the errors of meaning count for most.
SEGMENT_WEIGHTS = (10.0, 3.0, 1.0)
PIECE_WEIGHTS = (1.0, 5.0, 5.0)
# A word counts as tagged from this chance on. Edited words are the rarer kind, so it is below a half.
TAGGED = 0.4


class RatedExamples:
    """The rows that fit the model, as tensors. A label that a row lacks is NaN."""

    def __init__(self, rows: Sequence[RatedPair], encoder: PairEncoder, max_tokens: int) -> None:
        self._encoder = encoder
        self._rows = []
        for row in rows:
            pair = encoder.sentence(row.src), encoder.sentence(row.mt, row.lang)
            if all(side.spans and len(side.ids) <= max_tokens for side in pair):
                self._rows.append((row, pair))
        self.lengths = np.array([len(source.ids) + len(target.ids) for _, (source, target) in self._rows], int)

    def batch(self, indices: Sequence[int], epoch: int) -> dict[str, Tensor]:
        chosen = [self._rows[index] for index in indices]
        batch = self._encoder.batch([pair for _, pair in chosen])
        pieces = np.full((*batch["sides"].shape, len(PIECE_OUTPUTS)), np.nan, np.float32)
        for number, (row, (source, target)) in enumerate(chosen):
            for column, label in enumerate(PIECE_OUTPUTS):
                spans = row.spans.get(label, {})
                tags = _tags(source, spans.get("src")) + _tags(target, spans.get("mt"))
                pieces[number, : len(tags), column] = tags
        segment = [(None if row.score is None else row.score / 100, row.hter, row.is_serious) for row, _ in chosen]
        batch |= {"labels": np.array(segment, np.float32), "piece_labels": pieces}
        return {name: torch.from_numpy(values) for name, values in batch.items()}


def _tags(sentence: Encoded, spans: Sequence[Span] | None) -> list[float]:
    """For each piece, 1 if its word touches one of the spans."""
    if spans is None:
        return [np.nan] * len(sentence.ids)
    tagged = [float(overlaps_any(word, spans)) for word in sentence.spans]
    return [np.nan, *(tagged[owner] for owner in sentence.owners[1:-1]), np.nan]


def estimation_loss(model: nn.Module, batch: Mapping[str, Tensor]) -> Tensor:
    """Squared error for the score and the HTER, and cross-entropy for the rest, over the labels that are known."""
    inputs = dict(batch)
    labels, piece_labels = inputs.pop("labels"), inputs.pop("piece_labels")
    estimates = model(**inputs)

    known, targets = ~labels.isnan(), labels.nan_to_num()
    squared = (estimates.segment[:, :2] - targets[:, :2]) ** 2
    error = functional.binary_cross_entropy_with_logits(estimates.segment[:, 2:], targets[:, 2:], reduction="none")
    segment = (torch.cat([squared, error], dim=1) * known).mean(dim=0)

    entropy = functional.binary_cross_entropy_with_logits(estimates.pieces, piece_labels.nan_to_num(), reduction="none")
    pieces = (entropy * ~piece_labels.isnan()).sum(dim=(0, 1)) / batch["in_word"].sum()
    return segment @ segment.new_tensor(SEGMENT_WEIGHTS) + pieces @ pieces.new_tensor(PIECE_WEIGHTS)


def risk_weights(network: Network, rows: Sequence[RatedPair], earlier: Mapping[str, float]) -> dict[str, float]:
    """For `EstimatorConfig.risk`, from the verdicts of held-out `rows`. Empty unless some are serious and some not."""
    rows = [row for row in rows if row.verdict]
    judged = [
        (max(estimates, key=lambda estimate: estimate.error), bool(row.is_serious))
        for row, parts in zip(rows, _parts(network, rows), strict=True)
        if (estimates := [part.estimate for part in parts if part.estimate])
    ]
    serious = [verdict for _, verdict in judged]
    return fit_risk([estimate for estimate, _ in judged], serious, earlier or UNFITTED) if len(set(serious)) > 1 else {}


def _parts(network: Network, rows: Sequence[RatedPair]) -> list[list[Part]]:
    return Estimator(network).parts([row.src for row in rows], [row.mt for row in rows], [row.lang for row in rows])


def agreement(network: Network | None, rows: Sequence[RatedPair]) -> dict[str, float]:
    """How the scores and the word tags agree with those labels that `rows` have. Without a `network`, lengths score."""
    if network:
        parts = _parts(network, rows)
        scores = [score_of(own) or 0.0 for own in parts]
    else:
        parts, scores = [], [-need_of_review(Result(row.mt, row.mt), row.src, row.lang or "") for row in rows]
    measures: dict[str, float] = {}
    labelled = list(zip(scores, rows, strict=True))
    judged = [(-score, row.is_serious) for score, row in labelled if row.verdict]
    if len({serious for _, serious in judged}) > 1:
        measures["serious_auc"] = auc(*np.array(judged).T)
    if scored := [(score, row.score) for score, row in labelled if row.score is not None and not row.scored_by_edits]:
        ours, theirs = np.array(scored).T
        measures |= {"score_pearson": pearson(ours, theirs), "score_spearman": spearman(ours, theirs)}
    if edited := [(score, -row.hter) for score, row in labelled if row.hter is not None]:
        measures["hter_spearman"] = spearman(*np.array(edited).T)
    tags = [
        (chance >= TAGGED, overlaps_any(word, row.spans["edited"]["mt"]))
        for row, own in zip(rows, parts, strict=False)
        if "mt" in row.spans.get("edited", {})
        for word, chance in edited_words(own)
    ]
    if tags:
        measures["word_mcc"] = pearson(*np.array(tags).T)
    return measures


def edited_words(parts: Sequence[Part]) -> Iterator[tuple[Span, float]]:
    """Each word of a translation, with the chance that a post-editor changes it."""
    for part in parts:
        if part.estimate and part.text:
            words = part.estimate.target
            for (start, end), chance in zip(words.sentence.spans, words.edited.tolist(), strict=True):
                yield (part.text[0] + start, part.text[0] + end), chance
