"""A proposer: a trained editor's versions of the whole sentence. Its scores are evidence on every candidate."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import LCSseq

from tuzet.inference.backend import Backend, Scored, output_limit
from tuzet.inference.manifest import Manifest
from tuzet.inference.tokenizer import Ids, Tokenizer, editor_inputs, is_encodable
from tuzet.learning.features import Evidence
from tuzet.learning.gate.gate import Gate
from tuzet.learning.gate.kinds import FORM, RECAST, SENTENCE
from tuzet.learning.proposers.base import Candidate, Proposed, Proposer, expected_gains
from tuzet.learning.proposers.trained import Trained, probability
from tuzet.learning.sentence import Change, Sentence
from tuzet.learning.tokens import is_word, lemma, official
from tuzet.text.diff import diff
from tuzet.text.edits import apply_edits

BEAMS = 4
MIN_MATCH = 0.35
"""An editor is shown no fuzzy match that is less similar."""
FEW_WORDS = 2
"""A version that loses or gains more words recasts the sentence."""
SHORTLIST, HOPELESS = 8, -0.3
"""The editor takes a pass to score each of the memory's candidates. So it gets only so many, of at least this gain."""
KEPT_VIEWS = 8192
"""Calibrating and scoring an editor show it each sentence several times, so what it made of so many is kept."""


@dataclass(eq=False)
class View:
    """One input of the editor.

    Attributes:
        ids: Its tokens.
        limit: The most tokens of an output.
        found: The outputs of a search, once there has been one.
        scored: All outputs whose log-probability is known.
    """

    ids: tuple[int, ...]
    limit: int
    found: Scored | None = None
    scored: Scored = field(default_factory=dict)


class Inputs(NamedTuple):
    """A sentence as the editor is given it.

    Attributes:
        views: By their name: with the MT, and for an editor that can translate, also without it.
        copy: The MT as the editor would write it.
    """

    views: dict[str, View]
    copy: Ids


class Beams(Trained):
    """Searches from each view of a sentence, and offers the outputs that are likeliest in all views together."""

    rewrites = True

    def __init__(self, backend: Backend, tokenizer: Tokenizer, manifest: Manifest) -> None:
        super().__init__(backend, tokenizer, manifest)
        self._view = lru_cache(KEPT_VIEWS)(View)

    def propose_all(self, sentences: Sequence[Sentence], gate: Gate) -> list[list[Candidate]]:
        read = {sentence: inputs for sentence in sentences if (inputs := self._inputs(sentence))}
        beams = dict(zip(read, self._search(list(read.values())), strict=True))
        return [list(self._candidates(each, read[each], beams[each])) if each in read else [] for each in sentences]

    def _inputs(self, sentence: Sentence) -> Inputs | None:
        """None for a sentence that is too long for the editor."""
        manifest, text = self.manifest, official(sentence.normalised, sentence.pack)
        if not is_encodable(text + sentence.source):
            return None
        (copy,) = self.tokenizer.targets([text])
        if len(copy) > manifest.max_tokens:
            return None
        source = sentence.source if manifest.reads_source else ""
        if len(self.tokenizer.inputs([text], [source])[0]) > 2 * manifest.max_tokens:
            source = ""
        closest = sentence.matches[0] if source and manifest.reads_match and sentence.matches else None
        shown = official(closest.unit.tgt, sentence.pack) if closest and closest.similarity >= MIN_MATCH else None
        drafts = {"with the MT": text} | ({"without the MT": ""} if source and manifest.translates else {})
        count = len(drafts)
        ids = editor_inputs(
            self.tokenizer, list(drafts.values()), [source] * count, [shown] * count, manifest.max_tokens
        )
        # MT that has lost a part is much shorter than it should be, so its source counts too.
        limit = output_limit(max(copy, self.tokenizer.inputs([sentence.source])[0][: manifest.max_tokens], key=len))
        return Inputs({name: self._view(tuple(own), limit) for name, own in zip(drafts, ids, strict=True)}, copy)

    def _search(self, read: Sequence[Inputs]) -> list[list[Ids]]:
        """The best outputs of the searches from each view, by their mean log-probability in all the views."""
        new = list(dict.fromkeys(view for inputs in read for view in inputs.views.values() if view.found is None))
        searched = self.backend.search([list(view.ids) for view in new], [view.limit for view in new], BEAMS)
        for view, found in zip(new, searched, strict=True):
            view.scored.update(found)
            view.found = found
        written = ((ids for view in inputs.views.values() for ids in view.found or ()) for inputs in read)
        outputs = [list(map(list, dict.fromkeys(own))) for own in written]
        self.cut_off += outputs.count([])
        best = []
        for own, scores in zip(outputs, self._scores(read, outputs), strict=True):
            means = np.sum(list(scores.values()), axis=0) / list(map(len, own))  # (outputs,)
            best.append([own[at] for at in np.argsort(-means, kind="stable")[:BEAMS]])
        return best

    def _scores(self, read: Sequence[Inputs], outputs: Sequence[Sequence[Ids]]) -> list[dict[str, np.ndarray]]:
        """For each sentence and each of its views, the log-probability of each of its `outputs`."""
        pairs = list(zip(read, outputs, strict=True))
        asked = ((view, tuple(ids)) for inputs, own in pairs for view in inputs.views.values() for ids in own)
        new = [(view, ids) for view, ids in dict.fromkeys(asked) if ids not in view.scored]
        scores = self.backend.score([list(view.ids) for view, _ in new], [list(ids) for _, ids in new])
        for (view, ids), score in zip(new, scores, strict=True):
            view.scored[ids] = score
        return [
            {name: np.array([view.scored[tuple(ids)] for ids in own], float) for name, view in inputs.views.items()}
            for inputs, own in pairs
        ]

    def _candidates(self, sentence: Sentence, inputs: Inputs, outputs: Sequence[Ids]) -> Iterator[Candidate]:
        shown = official(sentence.normalised, sentence.pack)
        copied, *written = self.tokenizer.texts([inputs.copy, *outputs])
        for rank, text in enumerate(written):
            # The edits that the model made, in the text as it was before its tokenizer lost anything.
            text = apply_edits(shown, self.own_edits(shown, copied, text.strip()))
            if text.strip():
                kind = _kind(sentence, sentence.change(0, len(shown), text))
                features = {"beams": 1.0, "best beam": rank, "whole beam": rank, "parts": len(diff(shown, text))}
                # An editor that has learned to read a source has no evidence on the meaning of a line without one.
                proven = kind == FORM or bool(sentence.source) or not self.manifest.reads_source
                yield Candidate(0, len(shown), text, features, kind, proven=proven, whole=True)

    def describe(self, proposed: Sequence[Proposed]) -> None:
        """Each candidate's log-odds against the sentence as it is. It is scored alone, so any can be made together."""
        # Without a memory, nothing else has described the size and the place of each change.
        Evidence().describe([each for each in proposed if "tokens" not in each.features])
        read = {each: inputs for each in proposed if (inputs := self._inputs(each.sentence))}
        outputs = []
        for each, inputs in read.items():
            edited = [official(each.change(candidate).text, each.sentence.pack) for candidate in each.candidates]
            outputs.append([inputs.copy, *self.tokenizer.targets(edited)])
        for each, own, scores in zip(read, outputs, self._scores(list(read.values()), outputs), strict=True):
            for name, totals in scores.items():  # (1 + candidates,), the unedited sentence first.
                means = totals / list(map(len, own))
                each.features[f"margin {name}"] = totals[1:] - totals[0]
                # A sum of log-probabilities favours whatever shortens the text.
                each.features[f"mean margin {name}"] = (means[1:] - means[0]) * len(own[0])
                each.features[f"mean score {name}"] = means[1:]
                each.features[f"MT's score {name}"] = np.full(len(own) - 1, means[0])
            for candidate, margin in zip(each.candidates, each.features["margin with the MT"], strict=True):
                candidate.confidence = probability(margin)
        # The gate has never seen a sentence that the editor could not read.
        for each in proposed:
            if each not in read:
                each.keep([])


def _kind(sentence: Sentence, change: Change) -> str:
    if change.is_form:
        return FORM
    old, new = ([lemma(word, sentence.pack) for word in side if is_word(word)] for side in (change.old, change.new))
    moves_words = LCSseq.similarity(old, new) < (Counter(old) & Counter(new)).total()
    return RECAST if moves_words or max(len(change.lost), len(change.gained)) > FEW_WORDS else SENTENCE


class Shortlist(Proposer):
    """Keeps a memory's best candidates, and gives every candidate the gain that the memory's own `gate` expects."""

    def __init__(self, gate: Gate) -> None:
        self._gate = gate

    def describe(self, proposed: Sequence[Proposed]) -> None:
        for each, gains in zip(proposed, expected_gains(proposed, self._gate), strict=True):
            each.features["memory's gain"] = gains
            ranked = [(at, each.candidates[at]) for at in np.argsort(-gains, kind="stable").tolist()]
            written = [at for at, candidate in ranked if "beams" in candidate.features]
            remembered = [at for at, candidate in ranked if candidate.proven and gains[at] > HOPELESS]
            each.keep(sorted({*written, *[at for at in remembered if at not in written][:SHORTLIST]}))
