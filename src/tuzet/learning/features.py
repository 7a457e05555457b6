"""What a memory knows of each candidate, whatever proposed it: the features that its gate is fitted to.

A stored gate names its features, so a feature may be added, but none may change its meaning. One that does not apply,
such as that of a text which the user lacks, is NaN.

In the shapes, C is the number of candidates, V that of the distinct words in the sentence and its candidates, S that
of the source's tokens, and M that of the fuzzy matches.
"""

import math
from collections.abc import Sequence
from itertools import chain

import numpy as np
from rapidfuzz.distance import Indel

from tuzet.learning.corpus import Corpus, KeepRates, LanguageModel
from tuzet.learning.proposers.base import Proposed, Proposer
from tuzet.learning.tokens import is_word, keys, prefix

Columns = dict[str, np.ndarray]
NAN = math.nan
UNCOVERED = 0.2
"""A source word has no translation in a sentence whose words all have a lower Dice coefficient with it."""
# The first two of the V words: one whose scores are NaN, and the edge of the sentence.
_NOTHING, _EDGE = 0, 1


class Evidence(Proposer):
    """Proposes nothing, and describes every candidate by the user's text, and by the `rates` of its post-edits."""

    def __init__(self, rates: KeepRates | None = None) -> None:
        self._rates = rates

    def describe(self, proposed: Sequence[Proposed]) -> None:
        for each in proposed:
            each.features |= _Features(each, self._rates).columns


class _WordLists:
    """A list of words for each candidate, over which the words' scores are summarised."""

    def __init__(self, lists: Sequence[Sequence[int]]) -> None:
        # Each list starts with an index whose scores are NaN, since `reduceat` cannot take an empty one.
        sizes = np.array([len(indices) for indices in lists])  # (C,)
        self._indices = np.array([index for indices in lists for index in (_NOTHING, *indices)])
        self._starts = np.cumsum(sizes + 1) - sizes - 1  # (C,)

    def reduced(self, function: np.ufunc, scores: np.ndarray) -> np.ndarray:
        """(C, …) from `scores` of the shape (V, …)."""
        return function.reduceat(scores[self._indices], self._starts)


class _Features:
    """The `columns` of the candidates for one sentence, each of the shape (C,)."""

    def __init__(self, proposed: Proposed, rates: KeepRates | None) -> None:
        self._mt = mt = proposed.sentence
        self._candidates, self._changes = proposed.candidates, list(map(proposed.change, proposed.candidates))
        self._ids = ids = {"": _NOTHING, " ": _EDGE}
        self._line = [ids.setdefault(word, len(ids)) for word in mt.keys]
        self._new = [[ids.setdefault(word, len(ids)) for word in change.new] for change in self._changes]
        self._words, self._stems = list(ids), list(map(mt.index.stem, ids))
        self._first = np.array([change.first for change in self._changes])  # (C,)
        self._last = np.array([change.last for change in self._changes])  # (C,)
        self._prepare_windows()

        self.columns = self._shape()
        scores = rates.scores(self._words) if rates else {}  # Each (V,).
        self._dice = np.zeros((len(mt.source_keys), len(ids)), np.float32)  # (S, V), the best of the user's texts.
        for origin, corpus in mt.index.corpora.items():
            for name, values in self._fluency(corpus).items():
                self.columns[f"{origin} {name}"] = values
                self.columns[name] = self.columns.get(name, 0) + values / len(mt.index.corpora)
            scores |= {f"{origin} {name}": values for name, values in self._association(corpus).items()}
        if mt.source_keys:
            scores["dice"] = self._dice.max(axis=0)
            scores["in the source"] = np.isin(self._words, mt.source_keys)
            self.columns |= self._coverage()
        if mt.matches:
            scores |= self._in_matches()
        # How far the whole sentence is from the user's own, which tells MT from right text.
        for name in scores.keys() & {"kept", "dice", "tm form dice"}:
            self.columns[f"sentence's {name}"] = np.full(len(self._first), scores[name][self._line].mean())
        self.columns |= self._word_features(scores)

    def _prepare_windows(self) -> None:
        """One sequence for the n-gram models: the sentence, and then each candidate's words with two on either side."""
        padded = [_EDGE, _EDGE, *self._line, _EDGE, _EDGE]
        windows = [
            [*padded[each.first : each.first + 2], *new, *padded[each.last + 2 : each.last + 4]]
            for each, new in zip(self._changes, self._new, strict=True)
        ]
        self._sequence = np.array([*padded, *chain.from_iterable(windows)])
        sizes = np.array([len(window) for window in windows])  # (C,)
        self._window_ends = len(padded) + sizes.cumsum()
        self._window_starts = self._window_ends - sizes

    def _old_and_new(self, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """(C, …) twice: the sum of `scores` over the words that a candidate affects, without it and with it.

        `scores` has a row for each word of `_sequence` from the third on.
        """
        totals = np.concatenate([np.zeros_like(scores[:1]), scores.cumsum(axis=0)])
        return totals[self._last + 2] - totals[self._first], totals[self._window_ends - 2] - totals[self._window_starts]

    def _shape(self) -> Columns:
        """The size and the place of each change."""
        mt, rows = self._mt, []
        for candidate, change in zip(self._candidates, self._changes, strict=True):
            before, after = mt.normalised[candidate.start : candidate.end], candidate.after
            old, new, rest = (list(map(mt.index.stem, words)) for words in (change.old, change.new, change.rest))
            rows.append(
                {
                    "old words": sum(map(is_word, old)),
                    "new words": sum(map(is_word, new)),
                    "words removed": len(change.removed),
                    "words added": len(change.added),
                    "tokens gained": len(new) - len(old),
                    "letters gained": len(after) - len(before),
                    "alike": Indel.normalized_similarity(before.lower(), after.lower()),
                    "same stems": old == new,
                    "repeats": sum(len(stem) > 2 and stem in rest for stem in new),
                    "tokens before": change.first,
                    "tokens after": len(mt.keys) - change.last,
                    "tokens": len(mt.keys),
                    "length ratio": (len(mt.text) + 5) / (len(mt.source) + 5) if mt.source else NAN,
                }
            )
        return {name: np.array([row[name] for row in rows], np.float32) for name in rows[0]}

    def _fluency(self, corpus: Corpus) -> Columns:
        """How the edit fits the user's text, by words and by stems."""
        by_word = self._model_scores(corpus.word_model, corpus.words.encode(self._words))
        by_stem = self._model_scores(corpus.stem_model, corpus.stems.encode(self._stems))
        return {f"word {name}": values for name, values in by_word.items()} | {
            f"stem {name}": values for name, values in by_stem.items()
        }

    def _model_scores(self, model: LanguageModel, ids: np.ndarray) -> Columns:
        scores = model.score(ids[self._sequence])
        old, new = self._old_and_new(scores)  # (C, 3) each: the log-probability, unseen bigrams and unseen trigrams.
        old_mean = old[:, 0] / (self._last - self._first + 2)
        new_mean = new[:, 0] / (self._window_ends - self._window_starts - 2)
        return {
            "log-probability gained": new[:, 0] - old[:, 0],
            "mean log-probability gained": new_mean - old_mean,
            "sentence's unseen bigrams": np.full(len(new), scores[: len(self._line) + 1, 1].mean()),
            "unseen bigrams": new[:, 1],
            "unseen bigrams gained": new[:, 1] - old[:, 1],
            "unseen trigrams gained": new[:, 2] - old[:, 2],
        }

    def _association(self, corpus: Corpus) -> Columns:
        """(V,) each: how well the source accounts for each word."""
        words, stems = corpus.words.encode(self._words), corpus.stems.encode(self._stems)
        scores = {"frequency": np.log1p(corpus.words.frequency[words])}
        if source := self._mt.source_keys:
            # (S, V) each, by stems and then by whole words.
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
        by_word = self._dice.T.copy()  # (V, S)
        by_word[_NOTHING] = 0
        line, none = by_word[self._line], by_word[:1]
        # (tokens + 1, S) each: how well the tokens before each place, and those from it on, cover the source.
        before = np.maximum.accumulate(np.concatenate([none, line]))
        after = np.maximum.accumulate(np.concatenate([line, none])[::-1])[::-1]
        kept = np.maximum(before[self._first], after[self._last])  # (C, S)
        edited = np.maximum(kept, _WordLists(self._new).reduced(np.maximum, by_word))
        change = edited - before[-1]
        return {
            "coverage gained": change.clip(min=0).sum(axis=1),
            "coverage lost": -change.clip(max=0).sum(axis=1),
            "most coverage lost": np.where(edited < UNCOVERED, before[-1], 0).max(axis=1),
            "coverage": change.sum(axis=1),
        }

    def _in_matches(self) -> Columns:
        """(V,) each: how the fuzzy matches vote for each word. Their votes on each change's bigrams go to `columns`."""
        mt, ids = self._mt, self._ids
        similarity = np.array([[match.similarity] for match in mt.matches])  # (M, 1)
        has_word, has_stem = np.zeros((2, len(similarity), len(ids)))  # (M, V) each
        bigrams = np.zeros((len(ids), len(ids)))  # (V, V): the closest match that has each.
        for number, match in enumerate(mt.matches):
            target = keys(match.unit.tgt)
            line = np.array([_EDGE, *(ids.get(word, _NOTHING) for word in target), _EDGE])
            stems = set(map(mt.index.stem, target))
            has_word[number, line], has_stem[number] = 1, [stem in stems for stem in self._stems]
            bigrams[line[:-1], line[1:]] = np.maximum(bigrams[line[:-1], line[1:]], match.similarity)
        old, new = self._old_and_new(bigrams[self._sequence[1:-1], self._sequence[2:]])
        self.columns |= {
            "bigrams of matches gained": new - old,
            "bigrams of matches": new / (self._window_ends - self._window_starts - 2),
            "closest match": np.full(len(new), similarity.max()),
        }
        agrees = np.array([_agreement(mt.source_keys, keys(match.unit.src)) for match in mt.matches])  # (M, S)
        # Where several source words fit a word equally, any of them may be the one that it translates.
        translated = self._dice >= self._dice.max(axis=0)  # (S, V)
        around = np.where(translated, agrees[:, :, None], 1).min(axis=1)  # (M, V): agreement around that source word.
        weights = similarity**2 * (around + 0.05)  # (M, V)
        return {
            "closest match with it": (has_word * similarity).max(axis=0),
            "closest match with its stem": (has_stem * similarity).max(axis=0),
            "share of matches": (has_word * weights).sum(axis=0) / (weights.sum(axis=0) + 0.05),
            "share of matches by stem": (has_stem * weights).sum(axis=0) / (weights.sum(axis=0) + 0.05),
            "agreement for": (has_word * around).max(axis=0),
            "agreement against": ((1 - has_word) * around).max(axis=0),
        }

    def _word_features(self, scores: Columns) -> Columns:
        """Each score of the words that an edit adds and removes: the worst added, the best removed, and the balance."""
        if not scores:
            return {}
        table = np.stack(list(scores.values()), axis=1).astype(np.float32)  # (V, scores)
        table[_NOTHING] = NAN
        old = [self._line[each.first : each.last] for each in self._changes]
        changes = list(zip(old, self._new, strict=True))
        added = _WordLists([[row for row in new if row not in old] for old, new in changes])
        removed = _WordLists([[row for row in old if row not in new] for old, new in changes])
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
    """(S,): for each token of `source`, how much of its neighbourhood `other` has too, or 0 if it lacks the token.

    The neighbourhood is the token, the two before it and the one after it.
    """
    shared = np.zeros(len(source))  # (S,)
    for block in Indel.opcodes(source, other).as_matching_blocks():
        shared[block.a : block.a + block.size] = 1
    padded = np.concatenate([[1, 1], shared, [1]])  # (S + 3,): the edges of the sentence always agree.
    return shared * np.convolve(padded, np.ones(4), "valid") / 4
