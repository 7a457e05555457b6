"""Which names are those of a language model, and the model that one stands for."""

from tuzet.io.files import is_server
from tuzet.llm.model import Model


def is_llm(name: object) -> bool:
    """Whether the name of a model is that of a language model, which `load_model` takes."""
    return is_server(name)


def short_name(name: str) -> str:
    """A model's name without its server's address, which may change and may hold a key."""
    return name.partition("#")[2] or name


def load_model(name: str, concurrency: int | None, patience: float) -> Model:
    """The language model called `name`. Its `concurrency` and its `patience` are those of `Client`."""
    from tuzet.llm.chat import Chat

    return Chat(name, concurrency, patience)
