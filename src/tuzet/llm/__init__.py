"""Asking a language model for a post-edit. Only `local` needs torch, and nothing knows of the memory or the chain.

| Module | Job |
|---|---|
| `prompt` | The one prompt, made from a `Brief` of plain data |
| `answers` | The errors and the post-edit that an answer holds |
| `model`, `names` | What a model is: messages in, text out; and which one a name stands for |
| `chat`, `pacing` | A model on an OpenAI-compatible server, and how many requests it is sent at once |
| `local` | A causal model in this process |
| `client`, `cache` | One run's requests: each asked once, fitted to the model's context, and counted |
"""

from tuzet.llm.answers import Answer, NamedError, read_answer
from tuzet.llm.client import Client
from tuzet.llm.model import Model, Reply, Request
from tuzet.llm.names import is_llm, short_name
from tuzet.llm.prompt import Brief, messages

__all__ = [
    "Answer",
    "Brief",
    "Client",
    "Model",
    "NamedError",
    "Reply",
    "Request",
    "is_llm",
    "messages",
    "read_answer",
    "short_name",
]
