"""Proposers, which are peers: each offers candidates with features of its own, and one gate judges them all.

A memory has three: `patterns.py`, `terms.py` and `matches.py`. A trained editor is `beams.py` or `corrector.py`.
"""
