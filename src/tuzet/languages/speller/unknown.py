"""How likely a string is to be right although the lexicon lacks it: as a new stem, a loan or a compound."""

import math

from tuzet.languages.morphology.grammar import NOUN
from tuzet.languages.morphology.lexicon import Lexicon
from tuzet.languages.morphology.parser import Parser, log_sum

# A letter model finds a rare right word almost as strange as a typo. So its score has only this weight, and the rest
# goes to a score by length alone. Of the mixtures tried, this told unknown dictionary words from typos best.
LETTER_WEIGHT = 0.35
EMPTY_WORD, PER_LETTER = -11.0, -1.0
# Log-priors: of a listed word of the contact language with endings, and of any stem that is spelt like one.
LISTED_LOAN = -2.0
NEW_LOAN = -5.0
MIN_LOAN = 4
# The log-prior of two known words written as one, and the least length of each.
COMPOUND = -4.0
MIN_PART = 3
# The log-prior of a word of the contact language in the midst of a sentence.
FOREIGN_WORD = -6.0
# The log-share of the contact language's words that the lexicon does not list.
UNLISTED = -1.0


def new_word_score(word: str, parser: Parser) -> float:
    """The log-probability of a lower-case `word` as a word of the language that `parser` does not know."""
    lexicon = parser.lexicon
    forms, letters = lexicon.forms, lexicon.foreign_letters.prefixes(word)
    by_letters = [parser.unknown_score(word), NEW_LOAN + letters[-1] + lexicon.chain_score(NOUN, ())]
    by_parts = []
    for cut in range(MIN_PART, len(word)):
        head, rest = word[:cut], word[cut:]
        if cut >= MIN_LOAN and rest in lexicon.endings:
            by_letters.append(NEW_LOAN + letters[cut] + lexicon.endings[rest])
            if head in lexicon.foreign and head not in lexicon.stems:
                by_parts.append(LISTED_LOAN + lexicon.foreign[head] + lexicon.endings[rest])
        elif len(rest) >= MIN_PART and head in forms and rest in forms and head in lexicon.stems:
            by_parts.append(COMPOUND + forms[head] + forms[rest])
    by_length = EMPTY_WORD + PER_LETTER * len(word)
    return log_sum([LETTER_WEIGHT * log_sum(by_letters) + (1 - LETTER_WEIGHT) * by_length, *by_parts])


def foreign_score(word: str, lexicon: Lexicon) -> float:
    """The log-probability of a lower-case `word` in a text of the contact language."""
    return log_sum([lexicon.foreign.get(word, -math.inf), UNLISTED + lexicon.foreign_letters.log_probability(word)])
