"""Which lines are in another language, so that no built-in rule touches them."""

from tuzet.languages.identification.general import MIN_WORDS, SAMPLE, other_language
from tuzet.languages.identification.signs import resembling, votes
from tuzet.languages.identification.weighing import LONE_WORD, UNDETERMINED, Tally, scale_for
from tuzet.languages.pack import Pack
from tuzet.languages.sources import source_tables
from tuzet.text.segment import Segment
from tuzet.text.words import QUOTATION

# A line is the language's own as soon as its words weigh this much.
SURELY_OWN = 7.0
# Under these weights, a line that has signs of another language is in doubt, and is foreign.
DOUBTFUL, FOREIGN = -1.1, -4.0
# With no such signs, fewer unknown words are names, terms and typos.
MIN_UNKNOWN = 4
# The share of its words that give a close neighbour away.
NEIGHBOUR_SHARE = 0.2


def foreign_language(segment: Segment, lang: str, pack: Pack | None) -> str | None:
    """The language of a line that is clearly not `lang`, whose `pack` may be None; `UNDETERMINED` if it is in doubt."""
    text = segment.masked[:SAMPLE]
    if pack is None or segment.alphabet is None:
        return _without_a_lexicon(text, lang, pack)
    alphabet = pack.alphabets[segment.alphabet]
    if neighbour := _neighbour(text, f"{lang}-{alphabet.script}"):
        return neighbour
    scale = scale_for(pack, alphabet)
    verdict = _judge(scale.weigh(text, SURELY_OWN), text, lang)
    # A foreign title or message in quotes does not make the sentence around it foreign.
    if verdict:
        around = scale.weigh(QUOTATION.sub(" ", text))
        needed = 0.0 if verdict in source_tables() else SURELY_OWN / 3
        if around.weight > needed and not around.against:
            return None
    return verdict


def _neighbour(text: str, writing: str) -> str | None:
    """A language that shares so many letters and words with this `writing` that only its own signs tell it."""
    for neighbour in resembling(writing):
        signs = neighbour.signs(text)
        # Its names may stand in any text.
        if any(map(str.islower, signs)) and len(signs) >= max(2, NEIGHBOUR_SHARE * len(text.split())):
            return neighbour.code
    return None


def _judge(tally: Tally, text: str, lang: str) -> str | None:
    if tally.weight >= DOUBTFUL or (not tally.languages and tally.against < MIN_UNKNOWN):
        return None
    mixed = tally.support > -tally.weight / 2
    if tally.weight > FOREIGN or tally.against < 2 or mixed:
        return UNDETERMINED
    for language, count in tally.languages.most_common(1):
        if language != UNDETERMINED and count * 2 > tally.against:
            return language
    return other_language(text, lang) or UNDETERMINED


def _without_a_lexicon(text: str, lang: str, pack: Pack | None) -> str | None:
    """For a language with no pack, and for a line in an alphabet that its pack cannot read."""
    # A capitalised word may be a name in any language.
    words = [word for word in LONE_WORD.findall(text) if not word[0].isupper()]
    if pack is None or pack.alphabet_of(text) is None:
        return other_language(" ".join(words), lang)
    for language, count in votes(words).most_common(1):
        if count >= 2 and len(words) >= MIN_WORDS - 1:
            return language
    # py3langid knows the language in its working alphabet only, and takes it for a relative in any other.
    other = other_language(" ".join(words), lang) if text.isascii() else None
    return other if other in source_tables() else None
