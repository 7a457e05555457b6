"""A noisy-channel speller that always weighs one more hypothesis: the word is right, and merely unknown."""

from tuzet.languages.speller.decision import Speller
from tuzet.languages.speller.schema import Kind
from tuzet.languages.speller.verdict import Verdict

__all__ = ["Kind", "Speller", "Verdict"]
