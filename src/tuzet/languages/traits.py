"""What is known of each language without loading a whole pack."""

from functools import cache
from pathlib import Path

from tuzet.io.settings import read_yaml
from tuzet.languages.schema import Traits, parse


@cache
def traits() -> dict[str, Traits]:
    """By the language's code: the entries of `others.yaml`, and then each pack's `traits.yaml`."""
    others = Path(__file__).with_name("others.yaml")
    found = {code: parse(Traits, entry, f"{others}: {code}") for code, entry in read_yaml(others).items()}
    packs = sorted(others.parent.glob("*/traits.yaml"))
    return found | {path.parent.name: parse(Traits, read_yaml(path), path) for path in packs}
