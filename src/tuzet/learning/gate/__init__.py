"""The gate, which decides which candidates are made, whatever proposed them.

A `Gate` predicts what each candidate gains (`trees.py`), and has a threshold for each kind (`kinds.py`).
`calibration.py` fits one to sentences whose right text is known, by the gain that `objective.py` defines.
"""
