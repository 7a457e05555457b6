"""A trained editor: its greedy output is diffed into edits, and its gate judges each."""

import math
from collections.abc import Container, Iterator, Sequence, Set
from dataclasses import dataclass, replace

from transformers import PreTrainedModel

from tuzet.errors import InputError
from tuzet.io.files import StrPath
from tuzet.languages.pack import load_pack
from tuzet.models.codec import Codec, Ids
from tuzet.models.decoding import rewrite, score
from tuzet.models.evidence import KINDS, evidence, kind_of, may_have
from tuzet.models.folder import Manifest, find_model
from tuzet.models.gate import Candidate, margin_features
from tuzet.models.int8 import Int8
from tuzet.models.languages import set_languages
from tuzet.models.loading import device, load_model
from tuzet.models.pieces import Piece, cut, sentences
from tuzet.reasons import as_reason
from tuzet.text.diff import diff
from tuzet.text.edits import Edit, apply_edits
from tuzet.text.guard import allows
from tuzet.text.segment import Segment


@dataclass
class Editor:
    model: PreTrainedModel
    codec: Codec
    manifest: Manifest
    int8: Int8 | None = None

    def __post_init__(self) -> None:
        self.model.eval()
        self._pack = load_pack(self.manifest.lang)
        self.cut_off = 0
        """How many outputs have hit the length limit; their pieces were left alone."""

    @classmethod
    def load(cls, name: StrPath) -> "Editor":
        """From a folder or a Hub id, onto the GPU if there is one."""
        folder = find_model(name)
        manifest = Manifest.load(folder)
        if manifest.task != "edit":
            raise InputError(f"{name} is a translator, not an editor")
        model, tokenizer = load_model(folder)
        set_languages(model, tokenizer, manifest.lang, manifest.lang)
        codec = Codec(tokenizer, manifest.prefix)
        return cls(model.to(device()), codec, manifest, Int8.find(folder, codec))

    def edits(
        self, segments: Sequence[Segment], known: Container[str] = (), after_memory: bool = False
    ) -> list[list[Edit]]:
        """The edits that the gate accepts. Words with a stem in `known` are right as they stand."""
        gate = (after_memory and self.manifest.gate_after_memory) or self.manifest.gate
        if gate.accept == "nothing":
            return [[] for _ in segments]
        return [
            [found.edit for found in candidates if gate.accepts(found) and not self._is_term(found.edit.before, known)]
            for candidates in self.candidates(segments, gate.open_kinds())
        ]

    def candidates(self, segments: Sequence[Segment], wanted: Set[str] = KINDS.keys()) -> list[list[Candidate]]:
        """The model's edits of the `wanted` kinds that the guard allows, with their evidence."""
        manifest = self.manifest
        abbreviations = set(self._pack["abbreviations"] or ()) if self._pack else ()
        found = sentences(segments, manifest.reads_source, abbreviations)
        worth_reading = [sentence for sentence in found if may_have(wanted, sentence.text, self._pack)]
        proposed = [
            (piece, edit, kind)
            for piece, edits in self._rewrites(cut(worth_reading, self.codec, manifest.max_tokens))
            for edit in edits
            if allows(segments[piece.sentence.line], edit.moved(piece.start))
            and (kind := kind_of(edit.moved(piece.offset), piece.sentence.text, self._pack)) in wanted
        ]
        candidates: list[list[Candidate]] = [[] for _ in segments]
        for (piece, edit, kind), margin in zip(proposed, self._margins([row[:2] for row in proposed]), strict=True):
            features = margin_features(margin) | evidence(edit, kind, self._pack, manifest.seen)
            edit = replace(
                edit.moved(piece.start),
                reasons=(as_reason(KINDS[kind]),),
                confidence=round((1 + math.tanh(margin / 2)) / 2, 3),
            )
            candidates[piece.sentence.line].append(Candidate(edit, kind, features))
        return [sorted(each, key=lambda candidate: candidate.edit.start) for each in candidates]

    def _rewrites(self, pieces: Sequence[Piece]) -> Iterator[tuple[Piece, list[Edit]]]:
        """The pieces that the model would not copy, each with its edits."""
        copies = self.codec.targets([piece.text for piece in pieces])
        inputs, limits = [piece.input for piece in pieces], list(map(output_limit, copies))
        outputs = (
            self.int8.generate(inputs, limits) if self.int8 else rewrite(self.model, self.codec, inputs, copies, limits)
        )
        self.cut_off += outputs.count(None)
        for piece, ids, output in zip(pieces, copies, outputs, strict=True):
            if output is not None and output != ids:
                copy, written = self.codec.texts([ids, output])
                # What a pretrained tokenizer cannot write back, it would seem to edit.
                lost = diff(piece.text, copy) if copy != piece.text else []
                edits = [
                    edit
                    for edit in diff(piece.text, written)
                    if "\ufffd" not in edit.after and not any(e.start <= edit.end and edit.start <= e.end for e in lost)
                ]
                yield piece, edits

    def _margins(self, proposed: Sequence[tuple[Piece, Edit]]) -> list[float]:
        """The log-odds of each edit against the copy. Each is scored alone, so that any subset can be made."""
        pairs = [(piece, apply_edits(piece.text, [edit])) for piece, edit in proposed]
        distinct = list(dict.fromkeys([*pairs, *((piece, piece.text) for piece, _ in pairs)]))
        targets = self.codec.targets([text for _, text in distinct])
        scored = score(self.model, self.codec, [piece.input for piece, _ in distinct], targets)
        scores = {pair: each.log_probability for pair, each in zip(distinct, scored, strict=True)}
        return [scores[piece, text] - scores[piece, piece.text] for piece, text in pairs]

    def _is_term(self, word: str, known: Container[str]) -> bool:
        return self._pack is not None and any(stem in known for stem in self._pack.morphology.possible_stems(word))


def output_limit(copy: Ids) -> int:
    return len(copy) * 3 // 2 + 10
