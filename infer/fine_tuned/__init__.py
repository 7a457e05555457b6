"""What `measure_fine_tuning.py` runs."""
