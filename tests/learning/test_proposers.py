"""A proposer from outside the package is calibrated and judged like the memory's own."""

import re
from pathlib import Path
from random import Random

import pytest

from tuzet import Memory, Pair, PostEditor, learn

DOCS = Path(__file__).parents[2] / "docs" / "reference" / "gate.md"


@pytest.fixture(scope="module")
def proposer():
    """The class that the docs show."""
    names = {}
    exec(re.search(r"```python\n([^`]*class ShortWords[^`]*?)\n\n\nproposers", DOCS.read_text("utf-8"))[1], names)
    return names["ShortWords"]()


def words(count):
    random = Random(count)
    return ["".join(random.choices("bcdfghklmnp", k=random.choice([4, 5, 12, 13]))) for _ in range(count)]


def pairs(shortens):
    """No word comes twice, so the memory's own proposers learn nothing."""
    return [
        Pair(f"we saw {word}ation here", f"we saw {word}{'' if shortens(word) else 'ation'} here")
        for word in words(300)
    ]


def test_the_gate_learns_what_its_own_feature_is_worth(proposer):
    memory, _ = learn(Memory("en"), pairs(lambda word: len(word) > 8), proposers=[proposer])
    editor = PostEditor("en", memory=memory, proposers=[proposer])
    result = editor.edit("a bcdation, a bcdfgbcdfgbcation and {bcdfgbcdfgbcation}")
    assert result.text == "a bcdation, a bcdfgbcdfgbc and {bcdfgbcdfgbcation}"
    assert result.edits[0].reason


def test_one_that_only_harms_or_was_never_calibrated_edits_nothing(proposer):
    for memory in (learn(Memory("en"), pairs(lambda _: False), proposers=[proposer])[0], Memory("en")):
        assert PostEditor("en", memory=memory, proposers=[proposer]).edit("a bcdfgbcdfgbcation").edits == []
