"""Strings, looked up by what they can be confused with."""

from collections.abc import Iterable

from tuzet.languages.speller.channel import Channel


def by_skeleton(words: Iterable[str], channel: Channel) -> dict[str, str]:
    """The words of each skeleton, separated by spaces."""
    words = list(words)
    index: dict[str, str] = {}
    for skeleton, word in zip(channel.skeleton(" ".join(words)).split(" "), words, strict=False):
        index[skeleton] = f"{index[skeleton]} {word}" if skeleton in index else word
    return index
