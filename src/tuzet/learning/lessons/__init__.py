"""The corrections that recur in post-edits.

`extraction.py` finds the patterns that one post-edit suggests, `patterns.py` finds where they apply, and `records.py`
counts how each fares in all the post-edits, which makes it a lesson.
"""
