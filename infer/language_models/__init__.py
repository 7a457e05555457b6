"""The parts of measure_llm.py."""
