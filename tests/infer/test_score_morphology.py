from pathlib import Path

import pytest
from score_morphology import (
    Miss,
    read_lemmas,
    read_paradigms,
    score_endings,
    score_inflection,
    score_stems,
)

from tuzet.errors import InputError
from tuzet.languages.pack import Pack, load_pack

TREEBANK = """# sent_id = 1
1-2\tбалалар\t_
1\tБалалар\tбала
2\t.\t.

1\tүйге\tүй

1\tкітабы\tкітап
"""


def pack(lang: str) -> Pack:
    found = load_pack(lang)
    assert found
    return found


def write(folder: Path, text: str) -> Path:
    (folder / "gold").write_text(text, encoding="utf-8")
    return folder / "gold"


def test_the_halves_take_sentences_in_turn(tmp_path: Path) -> None:
    path = write(tmp_path, TREEBANK)
    assert [form for form, _ in read_lemmas(path, "development")] == ["Балалар", ".", "кітабы"]
    assert list(read_lemmas(path, "test")) == [("үйге", "үй")]


def test_stems_are_scored_over_alphabetic_tokens() -> None:
    score = score_stems(pack("kk"), [("Балалар", "бала"), (".", "."), ("2020", "2020"), ("кітабы", "дәптер")])
    assert score.misses == [Miss("кітабы", "дәптер", "кітап")]
    assert str(score) == "50.0% of 2"


def test_the_form_of_an_apostrophe_does_not_count() -> None:
    assert str(score_stems(pack("uz"), [("ko'chalarda", "ko‘cha")])) == "100.0% of 1"


def test_unimorph_features_become_tags_in_the_order_of_the_endings(tmp_path: Path) -> None:
    rows = "үй\tүйлеріңіз\tN;PSS2S;PL;LSSPEC2\n\nүй\tүйімде\tN;LOC;SG;PSS1S\nкел\tкелді\tV;PST\n"
    paradigms = list(read_paradigms(write(tmp_path, rows)))
    assert [tags for _, tags, _ in paradigms] == [["PL", "POSS2POL"], ["POSS1SG", "LOC"]]
    assert str(score_inflection(pack("kk"), paradigms)) == "100.0% of 2"


def test_endings_that_the_grammar_lacks_are_misses() -> None:
    assert [miss.item for miss in score_endings(pack("kk"), ["ларға", "ларге"]).misses] == ["ларге"]


def test_nothing_scores_zero() -> None:
    assert score_stems(pack("kk"), []).percent == 0


def test_other_files_are_refused(tmp_path: Path) -> None:
    path = write(tmp_path, "1\tбала\n")
    with pytest.raises(InputError, match="CoNLL-U"):
        list(read_lemmas(path, "development"))
    with pytest.raises(InputError, match="UniMorph"):
        list(read_paradigms(path))
