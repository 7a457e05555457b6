"""The user's own terms: reading a glossary, and the step that applies it."""

from collections.abc import Iterable

from tuzet.languages.pack import Pack
from tuzet.rules.dictionaries.entries import in_working, known_forms
from tuzet.rules.glossary.reading import Concept, Glossary, read_glossary, shipped_glossaries
from tuzet.rules.glossary.step import GlossaryTerms
from tuzet.rules.style import Style

__all__ = ["STEPS", "Concept", "Glossary", "GlossaryTerms", "glossary_words", "read_glossary", "shipped_glossaries"]

STEPS = (GlossaryTerms,)


def glossary_words(concepts: Iterable[Concept], pack: Pack, style: Style) -> set[str]:
    """The words that the speller and the models must leave to the glossary, in lower case.

    Args:
        concepts: The glossary's rows.
        pack: The language, in whose working alphabet the words are returned.
        style: There are no such words if it switches the glossary off.
    """
    if not style.is_on(GlossaryTerms.rule):
        return set()
    terms = []
    for concept in concepts:
        terms += [*concept.targets, *concept.avoid, *" ".join(concept.targets).split()]
    return known_forms(in_working(term, pack) for term in terms)
