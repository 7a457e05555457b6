"""Spelling errors planted in human text, and how many of them an editor removes or points out.

The generator shares no code and no table with the training noise. Its letters and keyboards are in `planted.yaml`.
"""

from collections.abc import Sequence
from pathlib import Path
from random import Random

import regex
from rapidfuzz.distance import Levenshtein

from tuzet.io.settings import read_yaml
from tuzet.text.results import Result
from tuzet.text.words import WORD, fold

MIN_LETTERS = 4
# How often each kind of error is planted, relative to the others.
WEIGHTS = {"letters": 4, "endings": 2, "drop": 1, "double": 1, "swap": 1, "next key": 1}


def plant_errors(lines: Sequence[str], lang: str, seed: int = 0) -> list[str]:
    """Each of the `lines`, in language `lang`, with one of its lower-case words misspelt if it has any."""
    table = read_yaml(Path(__file__).with_suffix(".yaml"))[lang]
    random = Random(seed)
    neighbours: dict[str, str] = {}
    for row in table["keyboard"]:
        for place, key in enumerate(row):
            neighbours[key] = row[max(place - 1, 0) : place] + row[place + 1 : place + 2]

    def misspellings(word: str, kind: str) -> list[str]:
        places = range(1, len(word))
        if kind == "drop":
            return [word[:at] + word[at + 1 :] for at in places]
        if kind == "double":
            return [word[:at] + word[at] + word[at:] for at in places]
        if kind == "swap":
            return [word[: at - 1] + word[at] + word[at - 1] + word[at + 1 :] for at in places]
        if kind == "next key":
            return [word[:at] + key + word[at + 1 :] for at in places for key in neighbours.get(word[at], "")]
        return [
            word[: match.start()] + wrong + word[match.end() :]
            for right, wrong in table[kind]
            for match in regex.finditer(right, word)
        ]

    def plant(line: str) -> str:
        words = [m for m in WORD.finditer(line) if m[0].isalpha() and m[0].islower() and len(m[0]) >= MIN_LETTERS]
        (kind,) = random.choices(list(WEIGHTS), list(WEIGHTS.values()))
        for word in random.sample(words, len(words)):
            if wrong := [other for other in misspellings(word[0], kind) if other != word[0]]:
                return line[: word.start()] + random.choice(wrong) + line[word.end() :]
        return line

    return [plant(line) for line in lines]


def share_removed(clean: Sequence[str], planted: Sequence[str], edited: Sequence[str]) -> float:
    """The percentage of wrong words that went, net of those that the editor made. Typography is folded.

    Args:
        clean: The lines before errors were planted.
        planted: The same lines with their errors.
        edited: What the editor made of `planted`.
    """

    def errors(lines: Sequence[str]) -> int:
        pairs = zip(lines, clean, strict=True)
        return sum(Levenshtein.distance(fold(line).split(), fold(right).split()) for line, right in pairs)

    return 100 * (1 - errors(edited) / max(errors(planted), 1))


def share_caught(clean: Sequence[str], planted: Sequence[str], results: Sequence[Result]) -> float:
    """The percentage of planted errors that were removed, or flagged with the right word among the suggestions.

    Args:
        clean: The lines before errors were planted.
        planted: The same lines with their errors, at most one in each.
        results: The editor's result for each line of `planted`.
    """
    caught = [
        is_caught(right, wrong, result)
        for right, wrong, result in zip(clean, planted, results, strict=True)
        if fold(right) != fold(wrong)
    ]
    return 100 * sum(caught) / max(len(caught), 1)


def is_caught(clean: str, planted: str, result: Result) -> bool:
    """Whether the word that differs between two lines is back in `result`, as it is or with one suggestion taken."""
    pairs = zip(fold(clean).split(), fold(planted).split(), strict=True)
    right, wrong = next((right, wrong) for right, wrong in pairs if right != wrong)
    right, wrong = (" ".join(WORD.findall(token)) for token in (right, wrong))
    texts = [result.text]
    for flag in result.flags:
        texts += [result.text[: flag.start] + word + result.text[flag.end :] for word in flag.suggestions]

    def count(word: str, text: str) -> int:
        return len(regex.findall(rf"(?<!\w){regex.escape(word)}(?!\w)", " ".join(WORD.findall(fold(text)))))

    return any(
        count(right, text) >= count(right, clean) and count(wrong, text) < count(wrong, planted) for text in texts
    )
