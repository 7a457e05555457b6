"""Edits, protected spans, words, sentences and files: what holds for text in any language."""
