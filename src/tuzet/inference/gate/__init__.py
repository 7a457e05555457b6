"""The gate, which decides which proposed edits are made, whatever proposed them.

An edit has a kind (`kinds.py`) and features (`features.py`). A `Gate` scores it and compares the score with its kind's
threshold (`decision.py`). `calibration.py` fits a gate to validation lines.
"""

from tuzet.inference.gate.decision import Candidate, Gate

__all__ = ["Candidate", "Gate"]
