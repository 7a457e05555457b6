"""A proposer is one class and one line in a table, and the gate then judges it like any other."""

import regex

from tuzet import Edit, PostEditor
from tuzet.inference.gate import Gate
from tuzet.inference.gate.calibration import Line, calibrate
from tuzet.inference.manifest import Manifest
from tuzet.learning.editor import Editor
from tuzet.learning.proposers import PROPOSERS, Context, ProposedEdit, Proposer


class Replace(Proposer):
    """`--model replace:old=new`, as docs/editors.md shows it."""

    def __init__(self, name, context):
        self.old, self.new = name.removeprefix("replace:").split("=")
        self.manifest = Manifest(context.lang, gate=Gate("all"))

    def propose(self, segments, screen):
        return [
            [
                ProposedEdit(Edit(*found.span(), found[0], self.new), {"opens the line": float(found.start() == 0)})
                for found in regex.finditer(regex.escape(self.old), segment.text)
            ]
            for segment in segments
        ]


def test_a_line_in_the_table_makes_it_a_model_and_the_guard_still_holds(monkeypatch):
    monkeypatch.setitem(PROPOSERS, "replace", Replace)
    result = PostEditor("en", model="replace:colour=color").edit("a colour and {colour}")
    assert result.text == "a color and {colour}"
    assert [(edit.stage, edit.reason) for edit in result.edits] == [
        ("model", "the model finds this form likelier here")
    ]


def test_calibration_learns_the_weight_of_its_own_feature():
    proposer = Replace("replace:colour=color", Context("en"))
    mt = [f"colour {number} is a colour" for number in range(40)]
    pe = [text.replace("colour", "color", 1) for text in mt]
    candidates = Editor(proposer).candidates(list(map(PostEditor("en").segment, mt)))
    gate = calibrate(list(map(Line, mt, pe, candidates)), clean_share=0)
    assert PostEditor("en", model=Editor(proposer, gate)).edit("colour of colour").text == "color of colour"
