"""Metrics, comparisons with the untouched MT, and reports."""
