"""Which lines are in another language, so that no built-in rule touches them."""

from collections.abc import Sequence
from functools import cache

import regex

from tuzet.languages.alphabet import Alphabet
from tuzet.languages.identification.general import MIN_WORDS, SAMPLE, common_words, other_language, votes
from tuzet.languages.pack import Pack
from tuzet.languages.sources import source_tables
from tuzet.text.segment import Segment
from tuzet.text.words import APOSTROPHES, script_counts

# With this share of known words a line is the language's own; a neighbour such as Kyrgyz seldom reaches it.
KNOWN_SHARE = 0.6
# The share of words known but for their special letters; each frequent foreign word raises it.
SKELETON_SHARE, SHARE_PER_VOTE = 0.5, 0.12
# Fewer unknown words are names, terms and typos.
MIN_UNKNOWN = 3

_WORD = regex.compile(rf"(?<![\w{APOSTROPHES}-])[\p{{L}}\p{{M}}]++(?:[{APOSTROPHES}][\p{{L}}\p{{M}}]++)*+(?!\w)")
_QUOTED = regex.compile(r'"[^"]*+"|«[^«»]*+»|“[^“”]*+”')


def foreign_language(segment: Segment, lang: str, pack: Pack | None) -> str | None:
    """The language of a line that is clearly not `lang`."""
    text = segment.masked[:SAMPLE]
    words = _WORD.findall(text)
    if len(words) < MIN_WORDS:
        return None
    # A capitalised word may be a name in any language.
    plain = [word for word in words if not word[0].isupper()]
    if pack is None:
        return other_language(" ".join(plain), lang)
    alphabet = pack.alphabets[segment.alphabet] if segment.alphabet else None
    if len(plain) < MIN_UNKNOWN:
        if text.isupper():
            return _identify([word.lower() for word in words], lang, pack, alphabet)
        return _usual_source([word.lower() for word in words], pack, alphabet)
    if words[0][0].isupper():
        plain.insert(0, words[0])
    language = _identify([word.lower() for word in plain], lang, pack, alphabet)
    # A foreign title or message in quotes does not make the sentence around it foreign.
    around = [word.lower() for word in _WORD.findall(_QUOTED.sub(" ", text))] if language else []
    if 0 < len(around) < len(words) and not _unknown(around, pack, alphabet):
        return None
    return language


def _identify(words: Sequence[str], lang: str, pack: Pack, alphabet: Alphabet | None) -> str | None:
    unknown = _unknown(words, pack, alphabet)
    if len(unknown) < MIN_UNKNOWN or len(unknown) <= (1 - KNOWN_SHARE) * len(words):
        return None
    if usual := _usual_source(words, pack, alphabet):
        return usual
    common = common_words()
    if alphabet:
        unknown = [w for w in unknown if w in common or not pack.morphology.is_word(pack.to_working(w, alphabet))]
        if len(unknown) < MIN_UNKNOWN or len(unknown) <= (1 - KNOWN_SHARE) * len(words):
            return None
    if _known_without_marks(words, pack, alphabet):
        return None
    language = other_language(" ".join(words), lang)
    # py3langid knows the language in its working alphabet only.
    if (
        language
        and alphabet
        and alphabet is not pack.working
        and set("".join(words)) <= {*alphabet.letters, *APOSTROPHES}
    ):
        return language if other_language(" ".join(pack.to_working(w, alphabet) for w in words), lang) else None
    return language


def _unknown(words: Sequence[str], pack: Pack, alphabet: Alphabet | None) -> list[str]:
    """The words that are not attested. The lexicon comes from the web, so it holds some frequent foreign ones too."""
    if alphabet is None:
        return list(words)
    forms, common = pack.morphology.parser.lexicon.forms, common_words()
    return [w for w in words if w in common or (w not in forms and pack.to_working(w, alphabet) not in forms)]


def _usual_source(words: Sequence[str], pack: Pack, alphabet: Alphabet | None) -> str | None:
    """English or Russian, by its letters and two of its frequent words."""
    for code, count in votes(words).most_common(1):
        table = source_tables().get(code)
        if table and count >= 2 and set("".join(words)) <= {*table["letters"], *APOSTROPHES}:
            return code if len(_unknown(words, pack, alphabet)) > KNOWN_SHARE * len(words) else None
    return None


def _known_without_marks(words: Sequence[str], pack: Pack, alphabet: Alphabet | None) -> bool:
    """Whether the line is the language typed on a foreign keyboard, or in an alphabet that is never read back."""
    if not pack["skeleton"]:
        return False
    letters = "".join(words)
    if alphabet and not any(set(letters) <= set(table["letters"]) for table in source_tables().values()):
        return False
    if script_counts(letters)["other"]:
        return False
    table, skeletons = _skeletons(pack)
    known = sum(word.translate(table) in skeletons for word in words)
    against = max(votes(words).values(), default=0)
    return known >= (SKELETON_SHARE + SHARE_PER_VOTE * against) * len(words)


@cache
def _skeletons(pack: Pack) -> tuple[dict[int, str], frozenset[str]]:
    table = {ord(letter): plain for plain, letters in pack["skeleton"].items() for letter in letters}
    lexicon = pack.morphology.parser.lexicon
    native = (form for form in lexicon.forms if form not in lexicon.foreign)
    return table, frozenset(" ".join(native).translate(table).split())
