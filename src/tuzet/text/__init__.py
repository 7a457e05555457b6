"""Edits, flags, protected spans, words and sentences: what holds for text in any language."""
