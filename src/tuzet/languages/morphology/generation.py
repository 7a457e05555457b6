"""From a stem and tags to a word: harmony, assimilation and sandhi."""

from collections import defaultdict
from functools import cache

from tuzet.languages.morphology.grammar import DEFAULT, Grammar, Lexeme, Sandhi, Tags


class Generator:
    """Spells the one right form of a lexeme for a sequence of tags."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._sandhi: dict[str, list[Sandhi]] = defaultdict(list)
        for rule in grammar.sandhi:
            self._sandhi[rule.coda[-1] + rule.onset].append(rule)
        self._lexical_codas = tuple({rule.coda for rule in grammar.sandhi if rule.lexical})
        self._allomorph = cache(self._choose_allomorph)

    def morphs(self, lexeme: Lexeme, tags: Tags) -> list[str]:
        """The stem as it is written before these endings, then each ending."""
        stem, previous, harmony, stable = lexeme
        morphs, text = [stem], stem
        if tags and (irregular := self._grammar.irregular.get((stem, tags[0]))):
            morphs, text, previous, tags = [*irregular], "".join(irregular), tags[0], tags[1:]
            harmony, stable = self._grammar.harmony(text), False
        for tag in tags:
            ending, harmony = self._allomorph(tag, previous, self._grammar.final(text), harmony)
            for rule in self._sandhi.get(text[-1:] + ending[0], ()):
                if _applies(rule, text, tag) and not (stable and rule.lexical):
                    morphs[-1] = morphs[-1].removesuffix(rule.coda) + rule.new_coda
                    text = text.removesuffix(rule.coda) + rule.new_coda
                    ending = rule.new_onset + ending[1:]
                    break
            morphs.append(ending)
            text += ending
            previous, stable = tag, False
        return morphs

    def variants(self, stem: str, word_class: str) -> list[Lexeme]:
        """The lexemes that a spelling could be: in each harmony, and stable too if a lexical rule could change it."""
        stabilities = (False, True) if stem.endswith(self._lexical_codas) else (False,)
        return [Lexeme(stem, word_class, harmony, stable) for harmony in self._grammar.series for stable in stabilities]

    def _choose_allomorph(self, tag: str, previous: str, final: str, harmony: str) -> tuple[str, str]:
        forms = self._grammar.templates[tag]
        template = forms.get(previous) or forms.get(final) or forms.get(DEFAULT) or next(iter(forms.values()))
        ending = template.translate(self._grammar.series[harmony])
        # An ending with fixed vowels sets the harmony of what follows: бала-мен-сің.
        if ending == template and len(ending) > 1 and not self._grammar.vowels.isdisjoint(ending):
            harmony = self._grammar.harmony(ending)
        return ending, harmony


def _applies(rule: Sandhi, text: str, tag: str) -> bool:
    return bool(text.endswith(rule.coda) and rule.tags.fullmatch(tag) and rule.context.search(text[: -len(rule.coda)]))
