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
from tuzet.stages.memory.beams import propose_beams
from tuzet.stages.memory.candidates import Candidate, Candidates
from tuzet.stages.memory.scoring import expected_gains
from tuzet.stages.memory.tokens import Sentence, plain, unplain
from tuzet.stages.memory.wording import Match, Proposed, Wording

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
        beams = self._backend.search(
            [reading.views["with the MT"] for reading in readings], list(map(self._limit, readings)), BEAMS
        )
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
        inputs: list[Ids] = []
        targets: list[Ids] = []
        columns = []
        for reading, each in zip(readings, proposed, strict=True):
            if not each.candidates:
                continue
            edited = [unplain(each.sentence.edited([candidate]), self._pack) for candidate in each.candidates]
            outputs = [reading.copy, *self._tokenizer.targets(edited)]
            for name, ids in reading.views.items():
                columns.append((each.features, name, len(targets), np.array(list(map(len, outputs)))))
                inputs += [ids] * len(outputs)
                targets += outputs
        scores = np.array(self._backend.score(inputs, targets))
        for features, name, first, lengths in columns:
            totals = scores[first : first + len(lengths)]
            means = totals / lengths
            features[f"margin {name}"] = totals[1:] - totals[0]
            # A sum of log-probabilities favours whatever shortens the text.
            features[f"mean margin {name}"] = (means[1:] - means[0]) * lengths[0]
            features[f"mean score {name}"] = means[1:]
            features[f"MT's score {name}"] = np.full(len(lengths) - 1, means[0])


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
