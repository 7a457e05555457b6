"""A trained editor: its greedy output is diffed into edits, and its gate judges each."""

import math
from collections.abc import Container, Sequence, Set
from dataclasses import dataclass, replace

from transformers import PreTrainedModel

from tuzet.errors import InputError
from tuzet.languages.pack import load_pack
from tuzet.models.codec import Codec
from tuzet.models.decoding import generate, score
from tuzet.models.evidence import KINDS, evidence, kind_of, may_have
from tuzet.models.folder import Manifest, find_model
from tuzet.models.gate import Candidate, margin_features
from tuzet.models.languages import set_languages
from tuzet.models.loading import device, load_model
from tuzet.models.pieces import Piece, cut
from tuzet.text.diff import diff
from tuzet.text.edits import Edit, apply_edits
from tuzet.text.files import StrPath
from tuzet.text.guard import allows
from tuzet.text.segment import Segment


@dataclass
class Editor:
    model: PreTrainedModel
    codec: Codec
    manifest: Manifest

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
        return cls(model.to(device()), Codec(tokenizer, manifest.prefix), manifest)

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
        pieces = cut(segments, self.codec, manifest.max_tokens, manifest.reads_source, abbreviations)
        pieces = [piece for piece in pieces if may_have(wanted, piece.text, self._pack)]
        proposed = [
            (piece, edit, kind, baseline)
            for piece, edits, baseline in self._rewrites(pieces)
            for edit in edits
            if allows(segments[piece.line], edit.moved(piece.start))
            and (kind := kind_of(edit, piece.text, self._pack)) in wanted
        ]
        # Each edit is scored alone, so that any subset of them can be made.
        targets = self.codec.targets([apply_edits(piece.text, [edit]) for piece, edit, *_ in proposed])
        scores = score(self.model, self.codec, [piece.input for piece, *_ in proposed], targets)
        found: list[list[Candidate]] = [[] for _ in segments]
        for (piece, edit, kind, baseline), scored in zip(proposed, scores, strict=True):
            margin = scored.log_probability - baseline
            features = margin_features(margin) | evidence(edit, kind, self._pack, manifest.seen)
            edit = replace(
                edit.moved(piece.start), reason=KINDS[kind], confidence=round((1 + math.tanh(margin / 2)) / 2, 3)
            )
            found[piece.line].append(Candidate(edit, kind, features))
        return [sorted(candidates, key=lambda candidate: candidate.edit.start) for candidates in found]

    def _rewrites(self, pieces: Sequence[Piece]) -> list[tuple[Piece, list[Edit], float]]:
        """The pieces that the model would not copy, each with its edits and the log-probability of the copy."""
        copies = self.codec.targets([piece.text for piece in pieces])
        scores = score(self.model, self.codec, [piece.input for piece in pieces], copies)
        changed = [row for row, scored in enumerate(scores) if not scored.is_greedy]
        limits = [len(copies[row]) * 3 // 2 + 10 for row in changed]
        outputs = generate(self.model, self.codec, [pieces[row].input for row in changed], limits)
        self.cut_off += outputs.count(None)
        rewrites = []
        for row, output in zip(changed, outputs, strict=True):
            if output is not None:
                text, (copy, rewrite) = pieces[row].text, self.codec.texts([copies[row], output])
                # What a pretrained tokenizer cannot write back, it would seem to edit.
                lost = diff(text, copy) if copy != text else []
                edits = [
                    edit
                    for edit in diff(text, rewrite)
                    if "\ufffd" not in edit.after and not any(e.start <= edit.end and edit.start <= e.end for e in lost)
                ]
                rewrites.append((pieces[row], edits, scores[row].log_probability))
        return rewrites

    def _is_term(self, word: str, known: Container[str]) -> bool:
        return self._pack is not None and any(stem in known for stem in self._pack.morphology.possible_stems(word))
