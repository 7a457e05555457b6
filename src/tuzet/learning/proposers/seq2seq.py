"""A trained seq2seq model as a proposer: its greedy output is diffed into edits."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tuzet.errors import InputError
from tuzet.inference.backend import Backend, output_limit
from tuzet.inference.folders import INT8_FOLDER, ONNX_INDEX, SAFETENSORS, find_model
from tuzet.inference.manifest import Manifest
from tuzet.inference.pieces import Piece, cut, sentences
from tuzet.inference.tokenizer import FileTokenizer, Tokenizer
from tuzet.learning.proposers.base import Context, ProposedEdit, Proposer, Screen
from tuzet.text.diff import diff
from tuzet.text.edits import Edit, apply_edits
from tuzet.text.segment import Segment

# With smaller weights than this, a GPU would seldom repay the seconds that it takes to import torch and ask for one.
GPU_FROM_BYTES = 50_000_000


class Seq2SeqProposer(Proposer):
    """Each edit's feature is its margin: the model's log-odds for the edited text against the unedited one.

    Args:
        backend: Runs the model.
        tokenizer: The model's own.
        manifest: The model's own.
        folder: Where it was loaded from.
    """

    def __init__(self, backend: Backend, tokenizer: Tokenizer, manifest: Manifest, folder: Path | None = None) -> None:
        self.backend, self.tokenizer, self.manifest, self.folder = backend, tokenizer, manifest, folder
        self.cut_off = 0
        """How many outputs have hit the length limit. Their pieces were left alone."""

    def propose(self, segments: Sequence[Segment], screen: Screen) -> list[list[ProposedEdit]]:
        abbreviations = set(screen.pack.tables.abbreviations) if screen.pack else set()
        every_sentence = sentences(segments, self.manifest.reads_source, abbreviations)
        worth_reading = [sentence for sentence in every_sentence if screen.worth_reading(sentence.text)]
        found = [
            (piece, edit)
            for piece, edit in self._edits(cut(worth_reading, self.tokenizer, self.manifest.max_tokens))
            if screen.kind(segments[piece.sentence.line], _in_its_line(piece, edit))
        ]
        proposed: list[list[ProposedEdit]] = [[] for _ in segments]
        for (piece, edit), margin in zip(found, self._margins(found), strict=True):
            probability = round((1 + math.tanh(margin / 2)) / 2, 3)
            # The margin is capped, since a model's very largest margins are failures to copy.
            features = {"margin": 2 * math.tanh(margin / 8), "margin is positive": float(margin > 0)}
            placed = _in_its_line(piece, replace(edit, confidence=probability))
            proposed[piece.sentence.line].append(replace(placed, features=features))
        return proposed

    def _edits(self, pieces: Sequence[Piece]) -> Iterator[tuple[Piece, Edit]]:
        """Each difference between a piece and the model's output for it."""
        copies = self.tokenizer.targets([piece.text for piece in pieces])
        outputs = self.backend.rewrite([piece.input for piece in pieces], copies, list(map(output_limit, copies)))
        self.cut_off += outputs.count(None)
        for piece, copy, output in zip(pieces, copies, outputs, strict=True):
            if output is None or output == copy:
                continue
            copied, written = self.tokenizer.texts([copy, output])
            # What a pretrained tokenizer cannot write back, the model would seem to edit.
            lost = diff(piece.text, copied) if copied != piece.text else []
            for edit in diff(piece.text, written):
                touches_lost = any(other.start <= edit.end and edit.start <= other.end for other in lost)
                if not touches_lost and "\ufffd" not in edit.after:
                    yield piece, edit

    def _margins(self, found: Sequence[tuple[Piece, Edit]]) -> list[float]:
        """Each edit is scored alone, so that any subset of them can be made."""
        edited = [(piece, apply_edits(piece.text, [edit])) for piece, edit in found]
        distinct = list(dict.fromkeys([*edited, *((piece, piece.text) for piece, _ in edited)]))
        targets = self.tokenizer.targets([text for _, text in distinct])
        scores = dict(zip(distinct, self.backend.score([piece.input for piece, _ in distinct], targets), strict=True))
        return [scores[piece, text] - scores[piece, piece.text] for piece, text in edited]


def _in_its_line(piece: Piece, edit: Edit) -> ProposedEdit:
    return ProposedEdit(edit.moved(piece.start), sentence=piece.sentence.span)


def load(name: str, context: Context) -> Seq2SeqProposer:
    """The editor in a folder, on the Hub or among the shipped ones. With an ONNX export it needs no torch."""
    folder = find_model(name)
    manifest = Manifest.load(folder)
    if manifest.task != "edit":
        raise InputError(f"{name} is not an editor: its task is {manifest.task}")
    if _runs_on_onnx(folder):
        from tuzet.inference.onnx_backend import OnnxBackend

        return Seq2SeqProposer(OnnxBackend(folder), FileTokenizer(folder, manifest.prefix), manifest, folder)

    from tuzet.models.backends import load_backend

    return Seq2SeqProposer(*load_backend(folder, manifest, manifest.lang, manifest.lang), manifest, folder)


def _runs_on_onnx(folder: Path) -> bool:
    weights = folder / SAFETENSORS
    if not (weights.is_file() and (folder / ONNX_INDEX).is_file()) or (folder / INT8_FOLDER).is_dir():
        return False
    if weights.stat().st_size < GPU_FROM_BYTES:
        return True

    from tuzet.models.loading import device

    return device() == "cpu"
