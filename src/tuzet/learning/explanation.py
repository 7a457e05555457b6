"""Which of the errors that a language model names explains each of its edits."""

from collections.abc import Sequence
from dataclasses import replace

from tuzet.estimation.ranking import REVISION
from tuzet.learning.hidden import diff_around
from tuzet.learning.sentence import Sentence
from tuzet.learning.tokens import is_word, keys
from tuzet.llm import Answer, Brief, NamedError
from tuzet.llm.answers import find_quote
from tuzet.reasons import Reason
from tuzet.text.edits import Edit, Span, apply_edits, grouped
from tuzet.text.guard import may_suggest
from tuzet.text.results import Flag

_REASONS = {
    "meaning": "llm-meaning",
    "omission": "llm-omission",
    "addition": "llm-addition",
    "untranslated": "llm-untranslated",
    "term": "llm-term",
    "grammar": "llm-grammar",
    "spelling": "llm-spelling",
    "fluency": "llm-fluency",
}


class Explanation:
    """The `answer` for a `sentence` as edits with reasons, and as flags. `brief` is what the model was shown.

    Attributes:
        edits: One group.
        errors: A flag for each named error, which suggests the edits that mend it.
        grounded: The share of the edits that only write what the user's memory or glossary has.
    """

    def __init__(self, sentence: Sentence, brief: Brief, answer: Answer) -> None:
        self._sentence, edits = sentence, diff_around(sentence.text, answer.text)
        shown = [*(text for _, text in [*brief.matches, *brief.corrections]), *brief.terms.values()]
        self._shown = [self._stems(text) for text in [*shown, *brief.glossary.values()]]
        spans = {error: self._span(error, edits) for error in answer.errors or ()}
        mending = {error: [edit for edit in edits if span and _touches(edit, span)] for error, span in spans.items()}
        is_grounded = {edit: bool(self._shown) and self._is_grounded(edit) for edit in edits}

        def reasons(edit: Edit) -> tuple[Reason, ...]:
            if answer.errors is None:
                return (Reason("llm-correction"),)
            if named := tuple(_reason(error) for error, own in mending.items() if edit in own):
                return named
            if is_grounded[edit]:
                return (Reason("llm-follows-memory"),)
            return (Reason("llm-goes-with-others" if answer.errors else "llm-correction"),)

        self.edits = grouped([replace(edit, reasons=reasons(edit)) for edit in edits])
        self.errors = [self._flag(error, span, mending[error]) for error, span in spans.items()]
        self.grounded = sum(is_grounded.values()) / max(len(edits), 1)

    def _span(self, error: NamedError, edits: Sequence[Edit]) -> Span | None:
        """Of a quote that stands twice, the place that is edited. An omission is where most is added."""
        if not error.words:
            longest = max(edits, key=lambda edit: edit.growth, default=None)
            return (longest.start, longest.end) if longest else None
        text, size = self._sentence.text, len(error.words)
        starts = (text.find(error.words, max(edit.start - size + 1, 0), edit.end + size - 1) for edit in edits)
        start = next((start for start in starts if start >= 0), None)
        return find_quote(error.words, text) if start is None else (start, start + size)

    def _flag(self, error: NamedError, span: Span | None, edits: Sequence[Edit]) -> Flag:
        in_source = find_quote(error.source, self._sentence.source) or (None, None)
        flag = Flag(REVISION, "error" if error.serious else "warning", _reason(error), None, None, (), *in_source)
        if not (span and edits):
            return flag.at(*span) if span else flag
        start, end = min(span[0], edits[0].start), max(span[1], edits[-1].end)
        mended = apply_edits(self._sentence.text[start:end], [edit.moved(-start) for edit in edits])
        suggestion = replace(flag.at(start, end), suggestions=(mended,))
        return suggestion if may_suggest(self._sentence.segment, suggestion) else flag.at(*span)

    def _stems(self, text: str) -> list[str]:
        return [self._sentence.index.stem(word) for word in keys(text) if is_word(word)]

    def _is_grounded(self, edit: Edit) -> bool:
        """Its new words are all in the evidence. If it has none, the evidence has its neighbours side by side."""
        old, new = self._stems(edit.before), self._stems(edit.after)
        if added := set(new) - set(old):
            return added <= {stem for stems in self._shown for stem in stems}
        text = self._sentence.text
        left, right = self._stems(text[: edit.start])[-1:], self._stems(text[edit.end :])[:1]
        runs = [[*left, *new], [*new, *right]] if new else [[*left, *right]]
        shown = [f" {' '.join(stems)} " for stems in self._shown]
        return any(run and f" {' '.join(run)} " in each for run in runs for each in shown)


def _touches(edit: Edit, span: Span) -> bool:
    start, end = span
    if edit.before and start < end:
        return edit.start < end and start < edit.end
    # An insertion may stand beyond the space that follows the words.
    return edit.start <= end + 1 and start - 1 <= edit.end


def _reason(error: NamedError) -> Reason:
    if error.words and error.source:
        quote = Reason("llm-quotes-both", words=error.words, source=error.source)
    elif error.words:
        quote = Reason("llm-quotes-words", words=error.words)
    else:
        quote = Reason("llm-quotes-source", source=error.source)
    return Reason(_REASONS[error.kind], severity=Reason("llm-serious" if error.serious else "llm-minor"), quote=quote)
