"""A proposer: the word edits in the greedy output of a model that has learned from noise."""

import math
from collections.abc import Iterator, Sequence

from tuzet.inference.backend import output_limit
from tuzet.inference.chunks import Chunk, cut
from tuzet.learning.gate.gate import Gate
from tuzet.learning.gate.kinds import KINDS, kind_of, may_have
from tuzet.learning.proposers.base import Candidate
from tuzet.learning.proposers.edit_features import edit_features
from tuzet.learning.proposers.trained import Trained, probability
from tuzet.learning.sentence import Sentence
from tuzet.text.edits import Edit, apply_edits
from tuzet.text.guard import allows
from tuzet.text.sentences import split_sentences


class Corrector(Trained):
    """An edit's chief feature is its margin: the model's log-odds for the edited text against the unedited one."""

    def propose_all(self, sentences: Sequence[Sentence], gate: Gate) -> list[list[Candidate]]:
        kinds = {kind for kind in KINDS if gate.threshold(kind) < math.inf}
        chunks = [chunk for number, sentence in enumerate(sentences) for chunk in self._chunks(number, sentence, kinds)]
        found = []
        for chunk, edit in self._edits(cut(chunks, self.tokenizer, self.manifest.max_tokens)):
            sentence = sentences[chunk.owner]
            kind = kind_of(edit, chunk.text, sentence.pack)
            if kind in kinds and allows(sentence.segment, edit.moved(chunk.start)):
                found.append((chunk, edit, kind))
        candidates: list[list[Candidate]] = [[] for _ in sentences]
        for (chunk, edit, kind), margin in zip(found, self._margins([each[:2] for each in found]), strict=True):
            # The margin is capped, since a model's very largest margins are failures to copy.
            features = {"margin": 2 * math.tanh(margin / 8), "margin is positive": float(margin > 0)}
            features |= edit_features(edit, kind, sentences[chunk.owner].pack, self.manifest.seen)
            span = chunk.start + edit.start, chunk.start + edit.end
            candidate = Candidate(*span, edit.after, features, kind, KINDS[kind], confidence=probability(margin))
            candidates[chunk.owner].append(candidate)
        return candidates

    def _chunks(self, number: int, sentence: Sentence, kinds: set[str]) -> Iterator[Chunk]:
        """What is worth reading. Several sentences that share a source are read one by one, without it."""
        pack, masked = sentence.pack, sentence.segment.masked
        spans = split_sentences(masked, pack.tables.abbreviations if pack else ())
        source = sentence.source if self.manifest.reads_source and len(spans) == 1 else ""
        for start, end in spans:
            if any(map(str.isalpha, masked[start:end])) and may_have(kinds, sentence.text[start:end], pack):
                yield Chunk(number, start, sentence.text[start:end], source)

    def _edits(self, chunks: Sequence[Chunk]) -> Iterator[tuple[Chunk, Edit]]:
        copies = self.tokenizer.targets([chunk.text for chunk in chunks])
        outputs = self.backend.rewrite([chunk.input for chunk in chunks], copies, list(map(output_limit, copies)))
        self.cut_off += outputs.count(None)
        for chunk, copy, output in zip(chunks, copies, outputs, strict=True):
            if output is not None and output != copy:
                yield from ((chunk, edit) for edit in self.own_edits(chunk.text, *self.tokenizer.texts([copy, output])))

    def _margins(self, found: Sequence[tuple[Chunk, Edit]]) -> list[float]:
        """Each edit is scored alone, so that any subset of them can be made."""
        edited = [(chunk, apply_edits(chunk.text, [edit])) for chunk, edit in found]
        distinct = list(dict.fromkeys([*edited, *((chunk, chunk.text) for chunk, _ in edited)]))
        targets = self.tokenizer.targets([text for _, text in distinct])
        scores = dict(zip(distinct, self.backend.score([chunk.input for chunk, _ in distinct], targets), strict=True))
        return [scores[chunk, text] - scores[chunk, chunk.text] for chunk, text in edited]
