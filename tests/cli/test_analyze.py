import pytest


@pytest.mark.parametrize(
    ("lang", "word", "stem", "endings", "tags"),
    [
        ("kk", "халқы", "халық", "ы", "noun+POSS3"),
        ("kk", "Кітаптарымыздан", "Кітап", "тар-ымыз-дан", "noun+PL+POSS1PL+ABL"),
        ("uz", "o'quvchilarga", "o'quvchi", "lar-ga", "noun+PL+DAT"),
        ("uz", "китобларни", "китоб", "лар-ни", "noun+PL+ACC"),
        ("uz", "şaharda", "şahar", "da", "noun+LOC"),
    ],
)
def test_a_word_is_analysed_in_its_own_spelling(tmp_path, tuzet, lang, word, stem, endings, tags):
    (path := tmp_path / "text.txt").write_text(f"({word}).\n", "utf-8")
    assert tuzet("analyze", path, "--lang", lang).out == f"{word}\t{stem}\t{endings}\t{tags}\n"


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("Ол мектепке барды", "барды\tбар\tды\tverb+PST\tor бар-ды noun+ACC"),
        ("Ол су ішті.", "ішті\tіш\tті\tverb+PST\tor іш-ті noun+ACC"),
    ],
)
def test_a_sentence_ends_in_a_verb_and_other_readings_are_shown_as_such(tmp_path, tuzet, text, row):
    (path := tmp_path / "text.txt").write_text(text, "utf-8")
    assert tuzet("analyze", path, "--lang", "kk").out.splitlines()[-1].startswith(row)


def test_a_language_without_a_grammar_is_refused(refused):
    assert "no grammar for de" in refused("analyze", "--lang", "de")
