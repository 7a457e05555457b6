"""The neural models. Importing this package imports torch and lets `AutoModelForSeq2SeqLM` load our GRU and LSTM."""

from tuzet.models.architectures.gru import GRUConfig, GRUForConditionalGeneration
from tuzet.models.architectures.lstm import LSTMConfig, LSTMForConditionalGeneration

__all__ = ["GRUConfig", "GRUForConditionalGeneration", "LSTMConfig", "LSTMForConditionalGeneration"]
