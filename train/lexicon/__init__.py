"""Builds the lexicon that a language pack ships. `build_lexicon.py` is its script."""
