"""What the gate knows of each candidate. A feature that does not apply, such as a missing text's, is NaN.

A stored gate names its features, so a feature may be added, but none may change its meaning.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain

import numpy as np
from rapidfuzz.distance import Indel

from tuzet.learning.candidates import Candidate, Origin
from tuzet.learning.corpus import Corpus, FuzzyMatch, LanguageModel
from tuzet.learning.store import Pair
from tuzet.learning.tokens import Sentence, is_word, key, keys, prefix

Columns = dict[str, np.ndarray]
NAN = math.nan
UNCOVERED = 0.2
"""A source word has no translation in a sentence whose words all have a lower Dice coefficient with it."""
_NOTHING, _EDGE = 0, 1


class Habits:
    """How often the post-editors kept each word of the MT, and how often they brought each word in."""

    def __init__(self, pairs: Sequence[Pair]) -> None:
        self._seen: Counter[str] = Counter()
        self._kept: Counter[str] = Counter()
        self._written: Counter[str] = Counter()
        for pair in pairs:
            mt, pe = set(keys(pair.mt)), set(keys(pair.pe))
            self._seen.update(mt)
            self._kept.update(mt & pe)
            self._written.update(pe)
        self._usual = (self._kept.total() + 1) / (self._seen.total() + 2)

    def scores(self, words: Sequence[str]) -> Columns:
        seen, kept, written = (
            np.array([counts[word] for word in words]) for counts in (self._seen, self._kept, self._written)
        )
        return {"kept": (kept + self._usual) / (seen + 1), "brought in": (written - kept) / (written + 1)}


class Lists:
    """A list of indices for each candidate, over which scores are summarised."""

    def __init__(self, lists: Sequence[Sequence[int]]) -> None:
        # Each list starts with an index whose scores are NaN, since `reduceat` cannot take an empty one.
        self.sizes = np.array([len(indices) for indices in lists])
        self._indices = np.array([index for indices in lists for index in (_NOTHING, *indices)])
        self._starts = np.cumsum(self.sizes + 1) - self.sizes - 1

    def reduced(self, function: np.ufunc, scores: np.ndarray) -> np.ndarray:
        return function.reduceat(scores[self._indices], self._starts)


class Evidence:
    """The features of the `candidates` for a sentence.

    Args:
        mt: The sentence.
        candidates: At least one.
        corpora: The user's texts.
        matches: The sentence's fuzzy matches in them, each with its target.
        habits: Those of the post-editors, if there are post-edits.
    """

    def __init__(
        self,
        mt: Sentence,
        candidates: Sequence[Candidate],
        corpora: Mapping[Origin, Corpus],
        matches: Sequence[tuple[FuzzyMatch, Sentence]],
        habits: Habits | None,
    ) -> None:
        self._mt, self._candidates = mt, candidates
        # Every array of scores has a row for each word of the sentence and of its candidates.
        self._rows = rows = {"": _NOTHING, " ": _EDGE}
        self._line = [rows.setdefault(word, len(rows)) for word in mt.keys]
        self._new = [[rows.setdefault(key(token), len(rows)) for token in each.tokens] for each in candidates]
        self._words, self._stems = list(rows), list(map(mt.stem, rows))
        self._first = np.array([each.first for each in candidates])
        self._last = np.array([each.last for each in candidates])
        self._prepare_windows()

        self.columns: Columns = self._shape() | _records(candidates, mt)
        scores: Columns = habits.scores(self._words) if habits else {}
        self._dice = np.zeros((len(mt.source_keys), len(rows)), np.float32)
        for origin, corpus in corpora.items():
            for name, values in self._fluency(corpus).items():
                self.columns[f"{origin} {name}"] = values
                self.columns[name] = self.columns.get(name, 0) + values / len(corpora)
            scores |= {f"{origin} {name}": values for name, values in self._association(corpus).items()}
        self._agreement = np.zeros(len(rows))
        if mt.source_keys:
            scores["dice"] = self._dice.max(axis=0)
            scores["in the source"] = np.isin(self._words, mt.source_keys)
            self.columns |= self._coverage()
        if matches:
            scores |= self._in_matches(matches)
        self.columns |= self._word_features(scores)

    def agreement(self, word: str) -> float:
        """How far a fuzzy match that has `word` agrees with the source around what it translates, from 0 to 1."""
        return float(self._agreement[self._rows[word]])

    def untranslated(self, words: Sequence[str], least: float) -> list[tuple[str, str]]:
        """The source words that `words` have nothing for, each with the MT's word for it, of at `least` this Dice."""
        before, after = self._dice[:, self._line], self._dice[:, [_NOTHING, *map(self._rows.__getitem__, words)]]
        lost = (before.max(axis=1, initial=0) >= least) & (after.max(axis=1) < UNCOVERED)
        return [(self._mt.source_keys[row], self._mt.keys[before[row].argmax()]) for row in np.flatnonzero(lost)]

    def _prepare_windows(self) -> None:
        """Each candidate's new words with two words on either side, all in a row."""
        self._padded = padded = [_EDGE, _EDGE, *self._line, _EDGE, _EDGE]
        windows = [
            [*padded[each.first : each.first + 2], *new, *padded[each.last + 2 : each.last + 4]]
            for each, new in zip(self._candidates, self._new, strict=True)
        ]
        self._sequence = np.array([*padded, *chain.from_iterable(windows)])
        sizes = np.array([len(window) for window in windows])
        self._window_ends = len(padded) + sizes.cumsum()
        self._window_starts = self._window_ends - sizes

    def _old_and_new(self, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The sums of the `scores` of `_sequence[2:]` over what an edit affects, without the edit and with it."""
        totals = np.concatenate([np.zeros_like(scores[:1]), scores.cumsum(axis=0)])
        return totals[self._last + 2] - totals[self._first], totals[self._window_ends - 2] - totals[self._window_starts]

    def _shape(self) -> Columns:
        mt, rows = self._mt, []
        for each in self._candidates:
            before, old = mt.text[each.start : each.end], mt.tokens[each.first : each.last]
            stems = [mt.stem(key(token)) for token in each.tokens]
            rows.append(
                (
                    sum(map(is_word, old)),
                    sum(map(is_word, each.tokens)),
                    len(each.tokens) - len(old),
                    len(each.after) - len(before),
                    Indel.normalized_similarity(before.lower(), each.after.lower()),
                    stems == mt.stems[each.first : each.last],
                    sum(len(new) > 2 and new in (*mt.stems[: each.first], *mt.stems[each.last :]) for new in stems),
                    each.first,
                    len(mt.tokens) - each.last,
                    len(mt.tokens),
                    (len(mt.text) + 5) / (len(mt.source) + 5) if mt.source else NAN,
                )
            )
        names = (
            *("old words", "new words", "tokens gained", "letters gained", "alike", "same stems", "repeats"),
            *("tokens before", "tokens after", "tokens", "length ratio"),
        )
        return dict(zip(names, np.array(rows, np.float32).T, strict=True))

    def _fluency(self, corpus: Corpus) -> Columns:
        """How the edit fits the user's text, by words and by stems."""
        by_word = self._model_scores(corpus.word_model, corpus.words.encode(self._words))
        by_stem = self._model_scores(corpus.stem_model, corpus.stems.encode(self._stems))
        return {f"word {name}": values for name, values in by_word.items()} | {
            f"stem {name}": values for name, values in by_stem.items()
        }

    def _model_scores(self, model: LanguageModel, ids: np.ndarray) -> Columns:
        old, new = self._old_and_new(model.score(ids[self._sequence]))
        old_mean = old[:, 0] / (self._last - self._first + 2)
        new_mean = new[:, 0] / (self._window_ends - self._window_starts - 2)
        return {
            "log-probability gained": new[:, 0] - old[:, 0],
            "mean log-probability gained": new_mean - old_mean,
            "unseen bigrams": new[:, 1],
            "unseen bigrams gained": new[:, 1] - old[:, 1],
            "unseen trigrams gained": new[:, 2] - old[:, 2],
        }

    def _association(self, corpus: Corpus) -> Columns:
        """For each word, how well the source accounts for it."""
        words, stems = corpus.words.encode(self._words), corpus.stems.encode(self._stems)
        scores = {"frequency": np.log1p(corpus.words.frequency[words])}
        if source := self._mt.source_keys:
            dice, given = corpus.by_stem.between(corpus.source_stems.encode(map(prefix, source)), stems)
            word_dice, word_given = corpus.by_word.between(corpus.by_word.source.encode(source), words)
            self._dice = np.maximum(self._dice, dice)
            # The probability is that given the word it translates: a rare source word makes any word look likely.
            translated, columns = dice.argmax(axis=0), np.arange(len(words))
            scores |= {
                "dice": dice.max(axis=0),
                "share of best dice": dice.max(axis=0) / (corpus.by_stem.best[stems] + 0.01),
                "probability": given[translated, columns],
                "form dice": word_dice.max(axis=0),
                "form probability": word_given[translated, columns],
            }
        return scores

    def _coverage(self) -> Columns:
        """How much of the source gains a translation by the edit, and how much loses one."""
        by_word = self._dice.T.copy()
        by_word[_NOTHING] = 0
        line, none = by_word[self._line], by_word[:1]
        before = np.maximum.accumulate(np.concatenate([none, line]))
        after = np.maximum.accumulate(np.concatenate([line, none])[::-1])[::-1]
        kept = np.maximum(before[self._first], after[self._last])
        edited = np.maximum(kept, Lists(self._new).reduced(np.maximum, by_word))
        change = edited - before[-1]
        return {
            "coverage gained": change.clip(min=0).sum(axis=1),
            "coverage lost": -change.clip(max=0).sum(axis=1),
            "most coverage lost": np.where(edited < UNCOVERED, before[-1], 0).max(axis=1),
            "coverage": change.sum(axis=1),
        }

    def _in_matches(self, matches: Sequence[tuple[FuzzyMatch, Sentence]]) -> Columns:
        """For each word, how the fuzzy matches vote. Their votes on the words around each edit go to `columns`."""
        rows, source = self._rows, self._mt.source_keys
        similarity = np.array([match.similarity for match, _ in matches])
        has_word = np.zeros((len(matches), len(rows)))
        has_stem = np.array([[each in stems for each in self._stems] for stems in (set(t.stems) for _, t in matches)])
        bigrams = np.zeros((len(rows), len(rows)))
        agrees = np.array([_agreement(source, target.source_keys) for _, target in matches])
        for number, (match, target) in enumerate(matches):
            line = np.array([_EDGE, *(rows.get(word, _NOTHING) for word in target.keys), _EDGE])
            has_word[number, line] = 1
            bigrams[line[:-1], line[1:]] = np.maximum(bigrams[line[:-1], line[1:]], match.similarity)
        old, new = self._old_and_new(bigrams[self._sequence[1:-1], self._sequence[2:]])
        self.columns |= {
            "bigrams of matches gained": new - old,
            "bigrams of matches": new / (self._window_ends - self._window_starts - 2),
            "closest match": np.full(len(new), similarity.max()),
        }
        # Where several source words fit a word equally, any of them may be the one that it translates.
        translated = self._dice >= self._dice.max(axis=0)
        around = np.where(translated, agrees[:, :, None], 1).min(axis=1)
        self._agreement = (has_word * around).max(axis=0)
        weights = similarity[:, None] ** 2 * (around + 0.05)
        return {
            "closest match with it": (has_word * similarity[:, None]).max(axis=0),
            "closest match with its stem": (has_stem * similarity[:, None]).max(axis=0),
            "share of matches": (has_word * weights).sum(axis=0) / (weights.sum(axis=0) + 0.05),
            "share of matches by stem": (has_stem * weights).sum(axis=0) / (weights.sum(axis=0) + 0.05),
            "agreement for": self._agreement,
            "agreement against": ((1 - has_word) * around).max(axis=0),
        }

    def _word_features(self, scores: Columns) -> Columns:
        """Each score of the words that an edit adds and removes: the worst added, the best removed, and the balance."""
        if not scores:
            return {}
        table = np.stack(list(scores.values()), axis=1).astype(np.float32)
        table[_NOTHING] = NAN
        old = [self._line[each.first : each.last] for each in self._candidates]
        changes = list(zip(old, self._new, strict=True))
        added = Lists([[row for row in new if row not in old] for old, new in changes])
        removed = Lists([[row for row in old if row not in new] for old, new in changes])
        worst_added, best_removed = added.reduced(np.fmin, table), removed.reduced(np.fmax, table)
        table[_NOTHING] = 0
        balance = added.reduced(np.add, table) - removed.reduced(np.add, table)
        summaries = {"added": worst_added, "removed": best_removed, "balance": balance}
        return {
            f"{name}, {summary}": values[:, column]
            for summary, values in summaries.items()
            for column, name in enumerate(scores)
        }


def _agreement(source: Sequence[str], other: Sequence[str]) -> np.ndarray:
    """For each word of `source`, the share of it and its neighbours that `other` has too, in the same order."""
    same = np.zeros(len(source) + 3)
    same[:2] = same[-1] = 1
    for block in Indel.opcodes(source, other).as_matching_blocks():
        same[block.a + 2 : block.a + 2 + block.size] = 1
    return same[2:-1] * (same[:-3] + same[1:-2] + 1 + same[3:]) / 4


def _records(candidates: Sequence[Candidate], mt: Sentence) -> Columns:
    """What each proposer knows of its own candidates."""
    source = set(mt.source_keys)
    rows = [(*_pattern_record(each, source), *_match_record(each), *_term_record(each)) for each in candidates]
    names = (
        *("expected gain", "least expected gain", "share helped", "helped", "harmed", "context", "letters", "stem"),
        "cues present",
        *("votes", "weighted votes", "votes from post-edits", "similarity", "likeness", "anchor", "anchors"),
        *("terms", "term dice", "term share"),
    )
    columns = dict(zip(names, np.array(rows, np.float32).T, strict=True))
    if any(each.beams for each in candidates):
        records = np.array(list(map(_beam_record, candidates)), np.float32).T
        columns |= dict(zip(("beams", "best beam", "whole beam"), records, strict=True))
    return columns


def _beam_record(candidate: Candidate) -> tuple[float, ...]:
    if not (votes := candidate.beams):
        return (NAN,) * 3
    return len(votes), votes[0].rank, min((vote.rank for vote in votes if vote.whole), default=NAN)


def _pattern_record(candidate: Candidate, source: set[str]) -> tuple[float, ...]:
    if not candidate.patterns:
        return (NAN,) * 9
    best = max(candidate.patterns, key=lambda pattern: pattern.expected_gain)
    cues = best.cues.split()
    return (
        best.expected_gain,
        min(pattern.expected_gain for pattern in candidate.patterns),
        best.helped / (best.places + 1),
        best.helped,
        best.harmed,
        bool(best.left) + bool(best.right),
        best.kind in ("letters", "digits"),
        any(pattern.kind == "stem" for pattern in candidate.patterns),
        sum(cue in source for cue in cues) / len(cues) if cues and source else NAN,
    )


def _match_record(candidate: Candidate) -> tuple[float, ...]:
    if not (votes := candidate.matches):
        return (NAN,) * 7
    return (
        len(votes),
        sum(vote.match.similarity**2 for vote in votes),
        sum(vote.origin == "pe" for vote in votes),
        max(vote.match.similarity for vote in votes),
        max(vote.likeness for vote in votes),
        max(min(vote.left, vote.right) for vote in votes),
        max(vote.left + vote.right for vote in votes),
    )


def _term_record(candidate: Candidate) -> tuple[float, ...]:
    if not candidate.terms:
        return (NAN,) * 3
    best = max((vote.term for vote in candidate.terms), key=lambda term: term.dice)
    return len(candidate.terms), best.dice, best.together / (best.total + 1)
