"""A proposer: a trained editor's beams. Its forced-decoding scores are evidence on every proposer's edits."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tuzet.inference.backend import Backend, output_limit
from tuzet.inference.gate.ranker import Ranker
from tuzet.inference.manifest import Manifest
from tuzet.inference.tokenizer import Ids, Tokenizer, editor_inputs, is_encodable
from tuzet.languages.pack import load_pack
from tuzet.learning.beams import propose_beams
from tuzet.learning.candidates import Candidate, Candidates
from tuzet.learning.scoring import expected_gains
from tuzet.learning.tokens import Sentence, plain, unplain
from tuzet.learning.wording import Match, Proposed, Wording

BEAMS = 4
MIN_MATCH = 0.35
"""An editor is shown no fuzzy match that is less similar."""
FROM_MEMORY, FROM_BEAMS = 12, 16
"""Forced decoding takes a pass for each candidate, so only so many of a sentence's are kept."""
HOPELESS = -0.3
"""Nor is one kept that the memory expects to gain less, unless a beam has it."""


class Reading(NamedTuple):
    """A sentence as the editor is given it.

    Attributes:
        views: The inputs by their name: with the MT, and for an editor that can translate, also without it.
        copy: The MT as the editor would write it.
    """

    sentence: Sentence
    matches: Sequence[Match]
    views: dict[str, Ids]
    copy: Ids


class Rewriter:
    """Adds an editor's candidates and evidence to those of a memory, which may be empty.

    Args:
        backend: Runs the editor.
        tokenizer, manifest: The editor's own.
    """

    def __init__(self, backend: Backend, tokenizer: Tokenizer, manifest: Manifest) -> None:
        self._backend, self._tokenizer, self._manifest = backend, tokenizer, manifest
        self._pack = load_pack(manifest.lang)

    def propose(self, sentences: Sequence[Sentence], wording: Wording, ranker: Ranker | None) -> list[Proposed | None]:
        """The best candidates for each of `sentences`, or None for one that is too long for the editor.

        Args:
            sentences: Those to edit.
            wording: The memory's proposers.
            ranker: The memory's own model, or None for the shipped one.
        """
        readings = [reading for sentence in sentences if (reading := self._read(sentence, wording))]
        beams = self._beams(readings)
        proposed = [self._candidates(reading, own, wording) for reading, own in zip(readings, beams, strict=True)]
        if wording.corpora:
            gains = expected_gains(proposed, ranker)
        else:
            gains = [np.full(len(each.candidates), math.nan) for each in proposed]
        kept = list(map(_shortlist, proposed, gains))
        self._add_margins(readings, kept)
        found = {each.sentence: each for each in kept}
        return list(map(found.get, sentences))

    def _read(self, sentence: Sentence, wording: Wording) -> Reading | None:
        manifest, text = self._manifest, unplain(sentence.text, self._pack)
        if not is_encodable(text + sentence.source):
            return None
        (copy,) = self._tokenizer.targets([text])
        if len(copy) > manifest.max_tokens:
            return None
        source = sentence.source if manifest.reads_source else ""
        if len(self._tokenizer.inputs([text], [source])[0]) > 2 * manifest.max_tokens:
            source = ""
        matches = wording.matches(sentence)
        closest = max((match for _, match, _ in matches), key=lambda match: match.similarity, default=None)
        shown = None
        if source and manifest.reads_match and closest and closest.similarity >= MIN_MATCH:
            shown = unplain(closest.target, self._pack)
        drafts = {"with the MT": text} | ({"without the MT": ""} if source and manifest.translates else {})
        count = len(drafts)
        inputs = editor_inputs(
            self._tokenizer, list(drafts.values()), [source] * count, [shown] * count, manifest.max_tokens
        )
        return Reading(sentence, matches, dict(zip(drafts, inputs, strict=True)), copy)

    def _beams(self, readings: Sequence[Reading]) -> list[list[Ids]]:
        """The best outputs of the searches from each view, by their mean log-probability in all the views."""
        searches = [(ids, self._limit(reading)) for reading in readings for ids in reading.views.values()]
        found = iter(self._backend.search([ids for ids, _ in searches], [limit for _, limit in searches], BEAMS))
        outputs = [
            list({tuple(ids): ids for _ in reading.views for ids in next(found)}.values()) for reading in readings
        ]
        best = []
        for own, scores in zip(outputs, self._scores(readings, outputs), strict=True):
            means = np.sum(list(scores.values()), axis=0) / list(map(len, own))
            best.append([own[at] for at in np.argsort(-means, kind="stable")[:BEAMS]])
        return best

    def _scores(self, readings: Sequence[Reading], outputs: Sequence[Sequence[Ids]]) -> list[dict[str, np.ndarray]]:
        """For each reading and each of its views, the log-probability of each of its `outputs`."""
        pairs = list(zip(readings, outputs, strict=True))
        forced = [(view, ids) for reading, own in pairs for view in reading.views.values() for ids in own]
        scores = iter(self._backend.score([view for view, _ in forced], [ids for _, ids in forced]))
        return [{name: np.fromiter(scores, float, len(own)) for name in reading.views} for reading, own in pairs]

    def _limit(self, reading: Reading) -> int:
        """MT that has lost a part is much shorter than it should be, so its source counts too."""
        (source,) = self._tokenizer.inputs([reading.sentence.source])
        return output_limit(max(reading.copy, source[: self._manifest.max_tokens], key=len))

    def _candidates(self, reading: Reading, beams: Sequence[Ids], wording: Wording) -> Proposed:
        copied, *written = (plain(text, self._pack) for text in self._tokenizer.texts([reading.copy, *beams]))
        candidates = Candidates(reading.sentence)
        propose_beams(candidates, written, copied, bool(self._manifest.reads_source and reading.sentence.source))
        return wording.propose(reading.sentence, reading.matches, candidates)

    def _add_margins(self, readings: Sequence[Reading], proposed: Sequence[Proposed]) -> None:
        """Each candidate's log-odds against the MT. It is scored alone, so that any of them can be made together."""
        outputs = []
        for reading, each in zip(readings, proposed, strict=True):
            edited = [unplain(each.sentence.edited([candidate]), self._pack) for candidate in each.candidates]
            outputs.append([reading.copy, *self._tokenizer.targets(edited)] if edited else [])
        for each, own, scores in zip(proposed, outputs, self._scores(readings, outputs), strict=True):
            for name, totals in scores.items() if own else ():
                means = totals / list(map(len, own))
                each.features[f"margin {name}"] = totals[1:] - totals[0]
                # A sum of log-probabilities favours whatever shortens the text.
                each.features[f"mean margin {name}"] = (means[1:] - means[0]) * len(own[0])
                each.features[f"mean score {name}"] = means[1:]
                each.features[f"MT's score {name}"] = np.full(len(own) - 1, means[0])


def probability(candidate: Candidate, proposed: Proposed) -> float | None:
    """What an editor gives a sentence with one of its `proposed` candidates, against the MT, if one has read it."""
    if (margins := proposed.features.get("margin with the MT")) is None:
        return None
    return round((1 + math.tanh(margins[proposed.candidates.index(candidate)] / 2)) / 2, 3)


def _shortlist(proposed: Proposed, gains: np.ndarray) -> Proposed:
    """The memory's best candidates and the beams' best, with the `gains` that the memory expects as a feature."""
    candidates = proposed.candidates
    remembered = [at for at in np.argsort(-gains, kind="stable").tolist() if gains[at] > HOPELESS]
    remembered = [at for at in remembered if candidates[at].is_remembered][:FROM_MEMORY]
    written = sorted((at for at, each in enumerate(candidates) if each.beams), key=lambda at: _priority(candidates[at]))
    kept = sorted({*remembered, *written[:FROM_BEAMS]})
    features = {name: values[kept] for name, values in proposed.features.items()} | {"memory's gain": gains[kept]}
    return proposed._replace(candidates=[candidates[at] for at in kept], features=features)


def _priority(candidate: Candidate) -> tuple[bool, int, int]:
    """Whole beams come first, then what the better beams and more of them have."""
    return not any(vote.whole for vote in candidate.beams), candidate.beams[0].rank, -len(candidate.beams)
