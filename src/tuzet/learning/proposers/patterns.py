"""A proposer: the corrections that recur in the user's post-edits, where the source shows that they apply."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce

from tuzet.languages.pack import Pack
from tuzet.learning.gate.gate import SUGGEST_FROM
from tuzet.learning.gate.kinds import FORM, SYNONYM, WORDS
from tuzet.learning.lessons.patterns import Lesson, Matcher, Occurrence, respell
from tuzet.learning.placement import anchors_of, are_synonyms, differ_in_meaning, is_in_place
from tuzet.learning.proposers.base import Candidate, Proposer
from tuzet.learning.sentence import Change, Sentence
from tuzet.learning.tokens import analysis, articles, is_word
from tuzet.reasons import Reason

REPEATED, ENOUGH, MANY, LONG = 2, 3, 5, 10
"""Lengths of a record: the least for an edit, for one that needs no gate, for one without a source, and a sure one."""
USUALLY, ALWAYS = 0.75, 0.9
"""Shares of a lesson's places at which it helped."""
FEW_PAIRS = 200
"""Among the lessons of more pairs, a short record without an exception is often chance."""
VOUCHED = 2.5
"""The gain, in words, that counts for a lesson which has no exception: enough for any of the shipped thresholds."""


class Patterns(Proposer):
    """Offers each of `lessons` wherever it applies."""

    stage, rule = "memory", "learned-edits"

    def __init__(self, lessons: Sequence[Lesson], pack: Pack | None) -> None:
        self._matcher = Matcher(lessons, pack)

    def propose(self, sentence: Sentence) -> Iterator[Candidate]:
        found = list(self._matcher.matches(sentence.normalised))
        by_text: dict[str, list[Occurrence[Lesson]]] = defaultdict(list)
        for each in [*found, *_added_up(found, sentence.normalised)]:
            by_text[sentence.change(each.start, each.end, each.after).text].append(each)
        for same in by_text.values():
            yield _candidate(sentence, same)


def _added_up(found: Sequence[Occurrence[Lesson]], text: str) -> Iterator[Occurrence[Lesson]]:
    """Each word with all its reliable changes of letters and digits together."""
    by_word = defaultdict(list)
    for lesson, start, end, _ in sorted(found, key=lambda each: -each.pattern.expected_gain):
        if lesson.is_within_word and lesson.is_reliable:
            by_word[start, end].append(lesson)
    for (start, end), lessons in by_word.items():
        # Lessons that write the same letters differ only in their context.
        distinct = {lesson.after: lesson for lesson in reversed(lessons)}.values()
        yield Occurrence(lessons[0], start, end, reduce(respell, distinct, text[start:end]))


def _candidate(sentence: Sentence, same: Sequence[Occurrence[Lesson]]) -> Candidate:
    _, start, end, after = min(same, key=lambda each: each.end - each.start)
    change, lessons = sentence.change(start, end, after), [each.pattern for each in same]
    shown = max(lessons, key=lambda lesson: lesson.helped - lesson.harmed)
    proof = [lesson for lesson in lessons if lesson.helped >= REPEATED and lesson.is_reliable]
    if change.is_form:
        kind, proven = FORM, bool(proof)
    else:
        # A change of letters was learned from other words, and says nothing of what this one means.
        proof = [lesson for lesson in proof if not lesson.is_within_word]
        synonyms = bool(proof) and are_synonyms(sentence, change)
        kind = SYNONYM if synonyms else WORDS
        proven = any(_is_proven(sentence, change, lesson, synonyms) for lesson in proof)
    reason = Reason("memory-edit", helped=shown.helped, harmed=shown.harmed)
    features, vouched = _features(lessons, sentence), _vouched(lessons, sentence)
    return Candidate(start, end, after, features, kind, reason, proven, at_least=vouched)


def _is_proven(sentence: Sentence, change: Change, lesson: Lesson, synonyms: bool) -> bool:
    """Whether a lesson that changes words may be applied here."""
    index = sentence.index
    if not (sentence.source and index.has_sources):
        return _is_proven_without_source(sentence, change, lesson, synonyms)
    if synonyms:
        return is_in_place(sentence, change, anchors_of(sentence, change.gained) or [], lesson.helped >= LONG)
    cues = set(lesson.cues.split()) - articles()
    anchors = anchors_of(sentence, change.gained) if _keeps_grammar(sentence, change) else None
    if not anchors:
        # No single source word accounts for it, so it is a habit: it needs all that its sources had in common.
        if lesson.helped < ENOUGH or lesson.share_helped < USUALLY or not cues.issubset(sentence.source_keys):
            return False
        if sentence.pack and not _is_sure_habit(sentence, change, lesson):
            return False
        anchors = [place for place, word in enumerate(sentence.source_keys) if word in cues]
    return bool(anchors) and is_in_place(sentence, change, anchors, synonyms or lesson.helped >= LONG)


def _is_sure_habit(sentence: Sentence, change: Change, lesson: Lesson) -> bool:
    """Whether a habit can stand alone. Most are one part of a rewording, whose other parts did not recur.

    So it may not drop a word of the language, nor change a word together with its endings. An ending depends on the
    word after it, which must be the one that it was learned with.
    """
    if any(word not in sentence.source_keys for word in change.lost) and not _keeps_grammar(sentence, change):
        return False
    is_last = not any(map(is_word, sentence.keys[change.last :]))
    return lesson.share_helped >= ALWAYS and (
        _keeps_grammar(sentence, change) or is_last or is_word(lesson.right.strip())
    )


def _is_proven_without_source(sentence: Sentence, change: Change, lesson: Lesson, synonyms: bool) -> bool:
    """Nothing shows whether the old words are right here, so the user must have changed them wherever they stood."""
    if synonyms:
        return lesson.helped >= ENOUGH and lesson.share_helped >= USUALLY
    if lesson.share_helped < ALWAYS or not is_in_place(sentence, change, [], True):
        return False
    doubtful = differ_in_meaning(sentence, change) or not _keeps_grammar(sentence, change)
    if sentence.index.has_sources:
        return not doubtful and lesson.helped >= MANY
    return lesson.helped >= (MANY if doubtful else ENOUGH)


def _keeps_grammar(sentence: Sentence, change: Change) -> bool:
    """Whether it puts words in the place of others, and leaves the endings as they are."""
    pack = sentence.pack
    if not (change.removed and change.added) or len(change.gained) < len(change.added):
        return False
    if not pack:
        return True
    old, new = analysis(change.removed[-1], pack), analysis(change.added[-1], pack)
    # A loan that the lexicon lacks may read as a verb, as Uzbek ulitsa does.
    is_misread = old.word_class == "verb" != new.word_class and not new.tags and len("".join(old.endings)) <= 2
    return old.tags == new.tags or is_misread


def _vouched(lessons: Sequence[Lesson], sentence: Sentence) -> float:
    """A correction that the user always made is at least suggested, and is made once it has recurred.

    The gate's model cannot know this. The shipped one has another user's habits, and cross-validation never shows the
    user's own one a correction that they made in a single batch.
    """
    sure = [lesson for lesson in lessons if lesson.helped and lesson.share_helped == 1]
    if not sure:
        return -math.inf
    longest = max(sure, key=lambda lesson: lesson.helped)
    if len(sentence.index.pairs) >= FEW_PAIRS:
        return longest.expected_gain if longest.helped >= LONG else -math.inf
    if longest.helped >= ENOUGH:
        return VOUCHED + 0.01 * min(longest.helped, LONG)
    contradicted = any(lesson.harmed and not (lesson.left or lesson.right) for lesson in lessons)
    return -math.inf if contradicted else SUGGEST_FROM + 0.01 * longest.helped


def _features(lessons: Sequence[Lesson], sentence: Sentence) -> dict[str, float]:
    best = max(lessons, key=lambda lesson: lesson.expected_gain)
    cues = best.cues.split() if sentence.source else []
    return {
        "expected gain": best.expected_gain,
        "least expected gain": min(lesson.expected_gain for lesson in lessons),
        "share helped": best.helped / (best.places + 1),
        "helped": best.helped,
        "harmed": best.harmed,
        "context": bool(best.left) + bool(best.right),
        "letters": best.is_within_word,
        "stem": any(lesson.kind == "stem" for lesson in lessons),
        "cues present": sum(cue in sentence.source_keys for cue in cues) / len(cues) if cues else math.nan,
    }
