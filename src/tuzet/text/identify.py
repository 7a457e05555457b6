"""Language identification."""

from functools import cache
from typing import Any

from tuzet.text.words import WORD, script_counts

# Below this many words, or this probability, py3langid mislabels too many software strings.
MIN_WORDS = 4
MIN_PROBABILITY = 0.9


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def other_language(text: str, expected: str) -> str | None:
    """The language of `text`, out of all that py3langid knows, if it is clearly not the `expected` one."""
    words = [word for word in WORD.findall(text) if not any(map(str.isdigit, word))]
    if len(words) < MIN_WORDS or expected not in _identifier().labels:
        return None
    ranking = _identifier().rank(" ".join(words)[:2000])
    best, probability = ranking[0]
    clear = probability / (probability + dict(ranking)[expected]) >= MIN_PROBABILITY
    return best if clear else None


def source_language(text: str) -> str | None:
    """English or Russian, the usual sources, unless the line is clearly in another language."""
    scripts = script_counts(text)
    usual = {"Latn": "en", "Cyrl": "ru"}.get(max(scripts, key=scripts.__getitem__, default=""))
    return usual and (other_language(text, usual) or usual)
