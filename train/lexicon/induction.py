"""Induce a language's lexicon from text: word counts in, the tables of a `Lexicon` out."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lexicon.counts import MAX_LENGTH, Counts
from lexicon.tables import count_letters, paradigm_name
from tuzet.languages.morphology.generation import Generator
from tuzet.languages.morphology.grammar import NOUN, VERB, Grammar, Lexeme, Tags
from tuzet.languages.morphology.letters import LetterModel
from tuzet.languages.morphology.lexicon import Tables, transitions
from tuzet.languages.morphology.parser import UNSEEN_FORM
from tuzet.languages.morphology.segmentation import Segmenter

Floats = NDArray[np.float64]

ROUNDS = 8
# The prior of a new stem, in word types: multiplied by its probability under the letter model.
NEW_STEMS = {NOUN: 20_000.0, VERB: 1_000.0}
# Weights, in word types: of a stem in an unexpected harmony or stability, in a dictionary, in a closed class.
EXCEPTION = 0.02
LISTED = 0.3
CLOSED = 20.0
# A stem goes if this share of its words can be read on a shorter one that has this share of its support and score.
COVERED = 0.7
RIVAL_SHARE = 0.1
RIVAL_SCORE = 0.0005
# The least count of a stem from a trusted dictionary, and the count of one that is only hinted at.
ROOT_COUNT, HINT_COUNT = 2.0, 0.1


@dataclass(frozen=True)
class _Lattice:
    """Every well-formed reading of every word, as parallel arrays of indices."""

    words: list[str]
    lexemes: list[Lexeme]
    chains: list[tuple[str, Tags]]
    word: NDArray[np.int64]
    lexeme: NDArray[np.int64]
    chain: NDArray[np.int64]
    cut: NDArray[np.int64]
    unchanged: NDArray[np.int64]

    def posterior(self, scores: Floats) -> Floats:
        return scores / np.maximum(np.bincount(self.word, scores)[self.word], 1e-300)

    def by_lexeme(self, weights: Floats) -> Floats:
        return np.bincount(self.lexeme, weights, len(self.lexemes)).astype(float)


def induce(
    counts: Counts,
    foreign: Counts,
    grammar: Grammar,
    roots: Collection[tuple[str, str]] = (),
    hints: Collection[tuple[str, str]] = (),
) -> Tables:
    """The tables of a `Lexicon`, but for its collocations.

    Args:
        counts: The words of the language.
        foreign: The words of the contact language.
        grammar: The language's grammar.
        roots: Pairs of a stem and its word class, from a dictionary that is trusted.
        hints: More such pairs, from a list that may hold inflected or misspelt words.
    """
    listed = {*roots, *hints}
    closed = {(stem, word_class) for word_class, stems in grammar.closed.items() for stem in stems}
    lattice = _read_words(sorted(counts), grammar, closed)
    tokens = np.array([counts[word] for word in lattice.words])[lattice.word]
    letters = LetterModel(count_letters(lattice.words))
    regular = np.array(
        [1.0 if x.harmony == grammar.harmony(x.stem) and not x.stable else EXCEPTION for x in lattice.lexemes]
    )
    prior = regular * [CLOSED if x[:2] in closed else _prior(x, letters, listed) for x in lattice.lexemes]

    # Stems are chosen by word types, each word judged by the other words alone, so that none vouches for itself.
    chains = np.array([_first_guess(*chain, grammar) for chain in lattice.chains])[lattice.chain]
    posterior = lattice.posterior(chains * np.where(lattice.unchanged, 1.0, 0.3) * regular[lattice.lexeme])
    is_closed = prior >= CLOSED
    allowed = np.ones(len(prior))
    for round_ in range(ROUNDS):
        support = lattice.by_lexeme(posterior)
        if round_ >= 3:
            chains = _chain_probabilities(lattice, posterior, grammar)[0]
            allowed *= _needed(lattice, posterior, chains, grammar) * _seen_unchanged(lattice, posterior)
            # A variant such as stable huquq shows its strength only once the false stem huquqi has gone.
            if round_ >= ROUNDS - 2:
                allowed *= _main_variant(lattice.lexemes, support)
            allowed = np.maximum(allowed, is_closed)
        others = np.maximum(support[lattice.lexeme] - posterior, 0.0)
        posterior = lattice.posterior((others + prior[lattice.lexeme]) * (allowed + 1e-9)[lattice.lexeme] * chains)
    kept = (lattice.by_lexeme(posterior) > 0.4) | is_closed

    # Frequencies are counted once: refitted to tokens, a frequent form such as біздің would become its own stem.
    posterior = lattice.posterior(posterior * kept[lattice.lexeme])
    mass = lattice.by_lexeme(posterior * tokens)
    bigrams = _chain_probabilities(lattice, posterior * np.sqrt(tokens), grammar)[1]

    total = sum(counts.values())
    stems = {lexeme: count for lexeme, count in zip(lattice.lexemes, mass.tolist(), strict=True) if count > 0.05}
    tables: dict[str, dict[str, float]] = {}
    entries = _unattested(hints, closed, stems, lattice, grammar) | stems
    entries |= _floors(roots, entries, grammar)
    for lexeme, count in entries.items():
        tables.setdefault(paradigm_name(lexeme), {})[lexeme.stem] = math.log(count / total)
    tables |= {
        "forms": {word: math.log(count / total) + math.log1p(-math.exp(UNSEEN_FORM)) for word, count in counts.items()},
        "transitions": bigrams,
        "changed-stems": _changed_stems([x for x in entries if x in stems or x[:2] in roots], grammar),
        "endings": _endings(lattice, posterior, grammar),
        "letters": count_letters(sorted({lexeme.stem for lexeme in stems})),
        "foreign": _log_shares(foreign),
        "foreign-letters": count_letters(foreign),
    }
    return tables


def _read_words(words: list[str], grammar: Grammar, closed: Collection[tuple[str, str]]) -> _Lattice:
    segmenter, generator = Segmenter(grammar), Generator(grammar)
    classes: dict[str, list[str]] = {}
    for stem, word_class in sorted(closed):
        classes.setdefault(stem, [NOUN if word_class == VERB else VERB]).append(word_class)
    lexemes: dict[Lexeme, int] = {}
    chains: dict[tuple[str, Tags], int] = {}
    rows = []
    irregular = [("".join(morphs), tag) for (_, tag), morphs in grammar.irregular.items()]
    for index, word in enumerate(words):
        if any(word.startswith(form) and segmenter.read(tag, word[len(form) :]) for form, tag in irregular):
            continue
        for stem, rest in segmenter.splits(word):
            if rest and (len(stem) < 2 or grammar.vowels.isdisjoint(stem)) and stem not in classes:
                continue
            for word_class in classes.get(stem, (NOUN, VERB)):
                # Else қа-л, қа-т and қа-н would vouch for a verb қа.
                if word_class == VERB and len(stem) < 3 and stem[-1] in grammar.vowels and (stem, VERB) not in closed:
                    continue
                for tags in segmenter.read(word_class, rest):
                    for lexeme in generator.variants(stem, word_class):
                        if "".join(generator.morphs(lexeme, tags)) == word:
                            chain = chains.setdefault((word_class, tags), len(chains))
                            rows.append(
                                (
                                    index,
                                    lexemes.setdefault(lexeme, len(lexemes)),
                                    chain,
                                    len(word) - len(rest),
                                    word.startswith(stem),
                                )
                            )
    return _Lattice(words, list(lexemes), list(chains), *np.array(rows).T)


def _prior(lexeme: Lexeme, letters: LetterModel, roots: Collection[tuple[str, str]]) -> float:
    new = NEW_STEMS[lexeme.word_class] * math.exp(letters.log_probability(lexeme.stem))
    return min(new, LISTED) + (LISTED if lexeme[:2] in roots else 0.0)


def _first_guess(word_class: str, tags: Tags, grammar: Grammar) -> float:
    """Short chains first, and inflection before derivation: қала-лар is a plural, not қала-ла-р."""
    derivations = sum(tag in grammar.derivations for tag in tags)
    return 0.3 * 0.15 ** len(tags) * 0.1**derivations * (0.3 if word_class == VERB else 1.0)


def _chain_probabilities(lattice: _Lattice, weights: Floats, grammar: Grammar) -> tuple[Floats, dict[str, float]]:
    """The probability of each reading's tags under a bigram model fitted to weighted readings, and that model."""
    keys = [transitions(*chain) for chain in lattice.chains]
    counts = {f"{state}>{tag}": 0.1 for state, tags in grammar.follows.items() for tag in (*tags, "$")}
    for chain, weight in zip(keys, np.bincount(lattice.chain, weights).tolist(), strict=True):
        for key in chain:
            counts[key] += weight
    totals: dict[str, float] = {}
    for key, count in counts.items():
        totals[key.split(">")[0]] = totals.get(key.split(">")[0], 0.0) + count
    bigrams = {key: math.log(count / totals[key.split(">")[0]]) for key, count in counts.items()}
    return np.exp([sum(bigrams[key] for key in chain) for chain in keys])[lattice.chain], bigrams


def _needed(lattice: _Lattice, posterior: Floats, chains: Floats, grammar: Grammar) -> Floats:
    """0 for a stem most of whose words are inflections of a shorter, well-supported one, else 1.

    Еліміз goes, being ел with an ending in all its forms; білім stays, since білімі has no other reading.
    """
    support = lattice.by_lexeme(posterior)
    spellings: dict[tuple[str, str], int] = {}
    spelling = np.array([spellings.setdefault(lexeme[:2], len(spellings)) for lexeme in lattice.lexemes])
    strength = np.bincount(spelling, support)[spelling][lattice.lexeme]
    inflectional = np.array([grammar.derivations.keys().isdisjoint(tags) for _, tags in lattice.chains])
    rivals = np.zeros((len(lattice.words), MAX_LENGTH + 1))
    plausible = inflectional[lattice.chain] * (strength * chains > RIVAL_SCORE)
    np.maximum.at(rivals, (lattice.word, lattice.cut), strength * plausible)
    rival = np.maximum.accumulate(rivals, axis=1)[lattice.word, lattice.cut - 1]
    covered = lattice.by_lexeme(posterior * (rival >= np.maximum(2.0, RIVAL_SHARE * strength)))
    return (covered <= COVERED * support).astype(float)


def _seen_unchanged(lattice: _Lattice, posterior: Floats) -> Floats:
    """0 for a stem that is hardly seen but through sandhi, as a supposed болл in болды, else 1."""
    unchanged = lattice.by_lexeme(posterior * lattice.unchanged)
    return (unchanged >= 0.15 * lattice.by_lexeme(posterior)).astype(float)


def _main_variant(lexemes: list[Lexeme], support: Floats) -> Floats:
    """0 for a harmony or a stability that few of a stem's forms show, which is a misspelling, else 1."""
    best: dict[tuple[str, str], float] = {}
    for lexeme, types in zip(lexemes, support.tolist(), strict=True):
        best[lexeme[:2]] = max(best.get(lexeme[:2], 0.0), types)
    return (support >= 0.25 * np.array([best[lexeme[:2]] for lexeme in lexemes])).astype(float)


def _unattested(
    roots: Collection[tuple[str, str]],
    closed: Collection[tuple[str, str]],
    stems: Collection[Lexeme],
    lattice: _Lattice,
    grammar: Grammar,
) -> dict[Lexeme, float]:
    """Listed stems that the text does not show, at a fraction of one occurrence."""
    seen = {lexeme[:2] for lexeme in stems}
    words, segmenter = set(lattice.words), Segmenter(grammar)
    derivations = grammar.derivations.keys()

    def is_inflected(word: str) -> bool:
        """A dictionary can list forms, and misspelt ones: qishloqga."""
        return any(
            derivations.isdisjoint(tags)
            for stem, rest in segmenter.splits(word)
            if len(rest) > 1 and len(stem) > 3 and (stem, NOUN) in seen
            for tags in segmenter.read(NOUN, rest)
        )

    listed = [root for root in roots if root[0] not in words and not is_inflected(root[0])] + list(closed)
    return {Lexeme(*root, grammar.harmony(root[0])): HINT_COUNT for root in listed if root not in seen}


def _floors(
    roots: Collection[tuple[str, str]], counts: Mapping[Lexeme, float], grammar: Grammar
) -> dict[Lexeme, float]:
    """The count of each dictionary stem that the text shows too seldom or not at all."""
    commonest = {lexeme[:2]: lexeme for lexeme in sorted(counts, key=counts.__getitem__)}
    lexemes = (commonest.get(root) or Lexeme(*root, grammar.harmony(root[0])) for root in roots)
    return {lexeme: ROOT_COUNT for lexeme in lexemes if counts.get(lexeme, 0.0) < ROOT_COUNT}


def _changed_stems(lexemes: Iterable[Lexeme], grammar: Grammar) -> dict[str, float]:
    """The changed shapes of stems, as халқ and кітаб."""
    generator = Generator(grammar)
    shapes = ((x.stem, generator.morphs(x, (tag,))[0]) for x in lexemes for tag in grammar.follows[x.word_class])
    return {head: 0.0 for stem, head in shapes if head != stem}


def _endings(lattice: _Lattice, posterior: Floats, grammar: Grammar) -> dict[str, float]:
    """The log-share of word types that end in each chain of endings."""
    generator = Generator(grammar)
    counts: Counter[str] = Counter()
    for row in np.flatnonzero(posterior > 0.5):
        morphs = generator.morphs(lattice.lexemes[lattice.lexeme[row]], lattice.chains[lattice.chain[row]][1])
        counts["".join(morphs[1:])] += 1
    return {ending: share for ending, share in _log_shares(counts).items() if ending and counts[ending] > 1}


def _log_shares(counts: Counts) -> dict[str, float]:
    total = sum(counts.values())
    return {key: math.log(count / total) for key, count in counts.items()}
