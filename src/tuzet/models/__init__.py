"""The neural models. Importing this package imports torch and lets `AutoModelForSeq2SeqLM` load our GRU and LSTM."""

from tuzet.errors import require

require("train", "running this model", "torch", "transformers", "peft", "sentencepiece")

import tuzet.models.architectures  # noqa: E402, F401
