"""Every word that a visitor can meet is there in all four languages."""

import re

import pytest
import view
from config import EXAMPLES, FOLDER, STRINGS
from editors import Editors
from schemas import Review

from tuzet.languages.identification import all_packs
from tuzet.reasons import LANGUAGES, table
from tuzet.server.refusals import Refusal
from tuzet.text.bands import BANDS

ENTRIES = {(group, key): texts for group in STRINGS.keys() - {"locales"} for key, texts in STRINGS[group].items()}
CODE = "".join(path.read_text("utf-8") for kind in ("*.py", "page/*.js", "page/*.html") for path in FOLDER.glob(kind))
ENGLISH = re.compile(r"\b(the|is|are|of|not|should|with|this|source)\b|--\w|\b(kk|uz|ru|en)\b")


def own_words(template):
    return re.sub(r"{\w+}", "", template)


def has_words(text):
    return any(map(str.isalpha, text))


def test_every_string_is_in_every_language_with_the_same_blanks():
    assert STRINGS["locales"].keys() == set(LANGUAGES)
    for key, texts in ENTRIES.items():
        assert len(texts) == len(LANGUAGES) and all(isinstance(text, str) and text for text in texts), key
        assert len({frozenset(re.findall(r"{\w+}", text)) for text in texts}) == 1, key
        assert not any(ENGLISH.search(own_words(text)) for text in texts[1:]), key


def test_every_reason_of_a_rule_or_flag_is_worded_in_every_language():
    for name, entry in table().items():
        for lang in set(LANGUAGES) - {"en"}:
            wording = own_words(getattr(entry, lang))
            assert not ENGLISH.search(wording), (name, lang)
            assert has_words(wording) or not has_words(own_words(entry.en)), (name, lang)


def test_the_code_and_the_strings_name_the_same_things():
    assert (
        set(re.findall(r'(?:data-(?:text|label|hint)=|\b(?:t|action|field)\()"([\w-]+)"', CODE))
        <= STRINGS["page"].keys()
    )
    assert set(re.findall(r'(?:Refusal\(|_refusing\(|code: )"([\w-]+)"', CODE)) <= STRINGS["error"].keys()
    composed = ("download-", "column-", "term-")
    unused = [
        key for key in [*STRINGS["page"], *STRINGS["error"].keys() - Refusal.messages.keys()] if f'"{key}"' not in CODE
    ]
    assert [key for key in unused if not key.startswith(composed)] == []
    assert STRINGS["band"].keys() == BANDS.keys()
    assert all(examples.keys() == STRINGS["example"].keys() for examples in EXAMPLES.values())


@pytest.mark.parametrize("pack", all_packs(), ids=lambda pack: pack.code)
def test_every_stage_alphabet_and_ending_has_a_name(pack):
    example = EXAMPLES[pack.code]["team"]
    asked = Review(mt=example["mt"], source=example["source"], memory="team", glossary=["software-native"])
    assert set(view.review(Editors(), asked)["stages"]) <= STRINGS["stage"].keys() & STRINGS["about"].keys()
    assert pack.alphabets.keys() <= STRINGS["alphabet"].keys()
    grammar = pack.morphology.grammar
    tags = grammar.templates.keys() - grammar.derivations.keys()
    parts = {part for tag in tags for part in re.findall(r"^(?:POSS|COP|IMP)|\d|[A-Z]+", tag)}
    assert parts <= STRINGS["tag"].keys()
