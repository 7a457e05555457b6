"""What a score of estimated quality means, in three words."""

BANDS = {"good": 70.0, "doubtful": 50.0, "poor": 0.0}
"""The lowest score of each band, the best band first."""


def band(score: float) -> str:
    """The name of the band that a score from 0 to 100 is in."""
    return next(name for name, lowest in BANDS.items() if score >= lowest)
