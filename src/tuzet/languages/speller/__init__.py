"""A noisy-channel speller that always weighs one more hypothesis: the word is right, and merely unknown."""

from tuzet.languages.speller.decision import Speller, Verdict

__all__ = ["Speller", "Verdict"]
