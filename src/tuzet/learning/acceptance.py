"""Whether a language model's version of a sentence may be taken, however far it is from the draft.

The model has read the sentence, so the rules of `safety` that link words do not judge it.
"""

from collections import Counter
from collections.abc import Callable, Iterator

import regex
from rapidfuzz.distance import Levenshtein

from tuzet.checks.base import Line
from tuzet.checks.length import compare_lengths
from tuzet.checks.numbers import Numbers
from tuzet.languages.identification import language_of_source
from tuzet.learning.briefs import length_limit
from tuzet.learning.hidden import HIDDEN
from tuzet.learning.limits import Limits
from tuzet.learning.safety import is_misspelt
from tuzet.learning.sentence import Sentence
from tuzet.learning.tokens import TOKEN, is_word, key, keys, shares_words
from tuzet.reasons import Reason
from tuzet.text.diff import diff
from tuzet.text.guard import allows_rewrite
from tuzet.text.protected import shown_length
from tuzet.text.results import Flag
from tuzet.text.segment import Segment
from tuzet.text.words import script_counts

TOO_LONG, TOO_SHORT = 4.0, 2.5
"""In standard deviations from the usual length for the source."""
FAR_FROM_DRAFT, SLACK = 1.3, 20
"""A length is held against an answer only if it differs from the draft's by this factor.

Without a source that is all the evidence, so the factor is squared and the lengths get so many characters more.
"""
KNOWN_WORDS, LINKED_SHARE = 3, 0.15
"""Of a source with so many words in the lexicon, a translation that shares nothing with the draft has this share."""
SLIP = 0.7
"""An unknown word that is so like a right word of the draft is a slip."""
WORDS_FOR_A_RARE_ONE = 12
MIN_PART = 4
"""The letters of each part of a compound, and of a word that a loan is made from."""

LINE_BREAK = regex.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")
_UNPRINTABLE = regex.compile(r"[\p{Cc}\p{Cs}\p{Co}\p{Cn}\ufffd\u202a-\u202e\u2066-\u2069]")
_QUESTION = regex.compile(r"[?？؟;]")


def faults(sentence: Sentence, text: str, limits: Limits) -> Iterator[Flag]:
    """Why `text` may not replace a sentence, whose own text is empty if it is to be translated. The plainest first."""
    if not text:
        yield _fault("empty", Reason("translator-empty"))
        return
    if len(LINE_BREAK.findall(text)) != len(LINE_BREAK.findall(sentence.text)):
        yield _fault("layout", Reason("answer-lines"))
    if set(_UNPRINTABLE.findall(text)) - set(sentence.text + sentence.source):
        yield _fault("characters", Reason("answer-characters"))
        return
    if HIDDEN.findall(text) != HIDDEN.findall(sentence.text):
        yield _fault("tag", Reason("answer-moves-tags"))
        return
    answer = limits.read(text, sentence.source or None)
    for find in _FINDERS:
        yield from find(sentence, answer, limits)


def _fault(kind: str, reason: Reason) -> Flag:
    return Flag(kind, "error", reason)


def _checks(sentence: Sentence, answer: Segment, limits: Limits) -> Iterator[Flag]:
    yield from limits.new_faults(sentence, answer.text)
    is_allowed = not sentence.text or allows_rewrite(sentence.segment, LINE_BREAK.sub(" ", answer.text))
    if not (is_allowed or _respells_numbers(sentence.segment, answer, limits)):
        yield _fault("markup", Reason("answer-changes-facts"))


def _respells_numbers(draft: Segment, answer: Segment, limits: Limits) -> bool:
    """The guard compares digits. The check of numbers also knows 14:00 for 2 pm, XIX for 19th, and numbers in words."""
    old, new = (Counter(each.text[start:end] for start, end, _ in each.protected) for each in (draft, answer))
    return bool(draft.source) and old == new and all(flag.kind != Numbers.rule for flag in limits.doubts(answer))


def _language(sentence: Sentence, answer: Segment, limits: Limits) -> Iterator[Flag]:
    """A short text is too little for the checks to be sure of, but the draft shows what to expect."""
    draft, pack = sentence.segment, sentence.pack
    if not sentence.text or draft.foreign or keys(sentence.text) == sentence.source_keys:
        return
    warnings = (Counter(flag.kind for flag in limits.doubts(each)) for each in (answer, draft))
    is_doubted = (next(warnings) - next(warnings)).keys() & {"untranslated", "wrong-language", "wrong-script"}
    if is_doubted or (pack and pack.alphabet_of(answer.masked) is not pack.alphabet_of(draft.masked)):
        yield _fault("wrong-language", Reason("answer-language"))


def _length(sentence: Sentence, answer: Segment, limits: Limits) -> Iterator[Flag]:
    new, old, limit = len(answer.text), len(sentence.text), length_limit(sentence)
    if sentence.source:
        line = Line.of(answer)
        lengths = compare_lengths(line.source_masked, line.masked, language_of_source(answer), sentence.index.lang)
        is_long = lengths.deviations > TOO_LONG and new > FAR_FROM_DRAFT * old
        is_short = lengths.deviations < -TOO_SHORT and (not old or FAR_FROM_DRAFT * new < old)
    else:
        ratio = (new + SLACK) / (old + SLACK)
        is_long, is_short = ratio > FAR_FROM_DRAFT**2, ratio < FAR_FROM_DRAFT**-2
    if is_long:
        yield _fault("addition", Reason("answer-too-long"))
    if is_short:
        yield _fault("length", Reason("answer-too-short"))
    if limit and (shown := shown_length(answer.text)) > max(limit, shown_length(sentence.text)):
        yield _fault("length-limit", Reason("over-the-limit", length=shown, limit=limit))


def _reply(sentence: Sentence, answer: Segment, limits: Limits) -> Iterator[Flag]:
    """A model may answer a question or obey an order in place of translating it, or refuse in words of its own."""
    own = sentence.source or sentence.text
    if own.endswith("?") and not _QUESTION.search(answer.text) and (not sentence.text or "?" in sentence.text):
        yield _fault("reply", Reason("answer-replies"))
    elif not (sentence.text and shares_words(answer.text, sentence.text)) and not _translates(sentence, answer.text):
        yield _fault("unrelated", Reason("answer-unrelated"))


def _translates(sentence: Sentence, text: str) -> bool:
    """False only if the lexicon knows enough of the source to tell."""
    index = sentence.index
    known = [word for word in set(sentence.source_keys) if index.is_content_in_source(word) and index.listed(word)]
    if len(known) < KNOWN_WORDS:
        return bool(sentence.source)
    links = index.links(known, keys(text))  # (known, tokens)
    return bool((links.max(axis=1) > 0).mean() >= LINKED_SHARE)


def _spelling(sentence: Sentence, answer: Segment, limits: Limits) -> Iterator[Flag]:
    """No slip is written. Other unknown words may be rare ones, so a long answer may have one.

    A first translation has no draft to fall back on, and is left to the speller.
    """
    if not sentence.text:
        return
    own = {*sentence.keys, *sentence.source_keys}
    words = [token for token in TOKEN.findall(answer.masked) if is_word(token)]
    new = (word for place, word in enumerate(words) if key(word) not in own and (word.islower() or not place))
    unknown = [word for word in dict.fromkeys(new) if is_misspelt(sentence, key(word))]
    slips = [word for word in unknown if _is_slip(sentence, word)]
    rare = [word for word in unknown if not _is_coined(sentence, key(word))]
    if wrong := slips or (rare if len(rare) > len(words) // WORDS_FOR_A_RARE_ONE else []):
        yield _fault("spelling", Reason("answer-misspelt", words=tuple(wrong)))


def _is_slip(sentence: Sentence, word: str) -> bool:
    """Whether an unknown word mixes scripts, has a correction, or is nearly a right word of the draft."""
    pack, lower = sentence.pack, key(word)
    if not pack or any(len(script_counts(part)) > 1 for part in lower.split("-")):
        return True
    if not word.islower() and _is_coined(sentence, lower):
        return False
    (doubt,) = pack.speller.check([pack.to_working(lower)])
    near = (old for old in sentence.keys if Levenshtein.normalized_similarity(lower, old) >= SLIP)
    return bool(doubt and doubt.suggestions) or any(not is_misspelt(sentence, old) for old in near)


def _is_coined(sentence: Sentence, word: str) -> bool:
    """Whether an unknown key is a name or a loan from the source, or two known words joined."""
    pack, transcribes = sentence.pack, sentence.index.lexicon.transcribes
    sounds = (own.title() for own in sentence.source_keys if own.isalpha() and len(own) >= MIN_PART)
    if any(transcribes(own, part.title()) for own in sounds for part in word.split("-") if part):
        return True
    halves = ((word[:cut], word[cut:]) for cut in range(MIN_PART, len(word) - MIN_PART))
    return any(all(pack and pack.morphology.is_word(pack.to_working(half)) for half in both) for both in halves)


def _vetoes(sentence: Sentence, answer: Segment, limits: Limits) -> Iterator[Flag]:
    changes = (sentence.change(edit.start, edit.end, edit.after) for edit in diff(sentence.text, answer.text))
    if sentence.text and any(map(limits.is_vetoed, changes)):
        yield _fault("veto", Reason("answer-vetoed"))


_FINDERS: tuple[Callable[[Sentence, Segment, Limits], Iterator[Flag]], ...] = (
    _checks,
    _language,
    _length,
    _reply,
    _spelling,
    _vetoes,
)
