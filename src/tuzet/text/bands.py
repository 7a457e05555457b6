"""What a score means, in three words. The score is the chance, out of 100, that a line has no serious error."""

BANDS = {"good": 82.0, "doubtful": 40.0, "poor": 0.0}
"""The lowest score of each band, the best band first. `good` only says that no problem was found."""


def band(score: float) -> str:
    """The name of the band that a score from 0 to 100 is in."""
    return next(name for name, lowest in BANDS.items() if score >= lowest)
