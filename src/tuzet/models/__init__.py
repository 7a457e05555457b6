"""The neural editors. Importing this package imports torch and lets `AutoModelForSeq2SeqLM` load our GRU."""

from tuzet.models.architectures.gru import GRUConfig, GRUForConditionalGeneration

__all__ = ["GRUConfig", "GRUForConditionalGeneration"]
