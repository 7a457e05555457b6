"""Which part of a source a part of its translation belongs to, judged by lengths, numbers, names and dates."""

from tuzet.text.alignment.evidence import Profiler
from tuzet.text.alignment.lines import Mismatch, find_mismatched_versions, find_mismatches
from tuzet.text.alignment.sentences import Aligner, Link

__all__ = ["Aligner", "Link", "Mismatch", "Profiler", "find_mismatched_versions", "find_mismatches"]
