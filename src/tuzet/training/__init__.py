"""Recipes, the one trainer, and the calibration of a gate."""
