"""Only approved, current and sound entries are trusted, and the glossary wins over all of them."""

from pathlib import Path

import pytest

from tuzet import Memory, Pair, PostEditor, Unit, learn
from tuzet.editing import open_file
from tuzet.errors import InputError

FILES = Path(__file__).with_name("files")


def edited(memory_file, new_file, lang):
    memory, _ = learn(Memory(lang), units=FILES / memory_file)
    file = open_file(FILES / new_file, lang=lang)
    return [segment.result for segment in file.edit(file.editor(memory=memory, neural=False))]


@pytest.mark.parametrize(
    ("memory", "new", "lang"),
    [
        ("tm-fuzzy.kk.po", "tm-fuzzy.new.kk.tsv", "kk"),
        ("tm-rejected.kk.sdlxliff", "tm-fuzzy.new.kk.tsv", "kk"),
        ("tm-states.uz.xlf", "tm-states.new.uz.tsv", "uz"),
        ("tm-context.kk.po", "tm-context.new.kk.po", "kk"),
    ],
)
def test_what_was_not_approved_or_has_another_context_edits_nothing(memory, new, lang):
    results = edited(memory, new, lang)
    assert [edit for result in results for edit in result.edits if edit.stage == "memory"] == [] != results


def test_the_same_context_is_an_exact_match_and_another_a_suggestion():
    assert all(
        "another context" in result.flags[0].message
        for result in edited("tm-context.kk.po", "tm-context.new.kk.po", "kk")
    )
    assert not any(result.flags for result in edited("tm-context.kk.po", "tm-context.kk.po", "kk"))


def test_only_an_identical_source_is_an_exact_match():
    speed, capitals, colon = edited("tm-near.kk.tmx", "tm-near.new.kk.tsv", "kk")
    assert (speed.text, capitals.text) == (speed.mt, capitals.mt)
    assert colon.text == "Тізімді бағасы бойынша сұрыптаңыз:"
    assert speed.flags[0].message.endswith(
        "a 99% match in your memory, “The speed is 100 Mb per second.”, which differs in: Mb → MB"
    )


def test_a_match_is_taken_whole_with_the_units_own_tags_or_not_at_all():
    whole = ["<1/>, hisobingizga xush kelibsiz.", "Hisob-fakturani bugun <1/> manziliga yubordik."]
    *tagged, paired = edited("tm-tags.uz.tmx", "tm-tags.new.uz.xlf", "uz")
    assert all(result.text in (result.mt, text) for result, text in zip(tagged, whole, strict=True))
    assert paired.text == paired.mt


SOURCE, MT = "Save the report to the folder.", "Рапортты қалтаға сақтаңыз."
OLD, NEW = "Есепті бумаға сақтаңыз.", "Есепті қалтаға сақтап қойыңыз."


def after_learning(*batches):
    memory = Memory("kk")
    for batch in batches:
        memory, _ = learn(memory, units=batch)
    return PostEditor("kk", neural=False, memory=memory).edit(MT, SOURCE).text


def test_the_newest_entry_wins_by_its_date_or_else_by_its_import():
    dated = [Unit(SOURCE, OLD, date="2026-01-01T00:00:00Z"), Unit(SOURCE, NEW, date="2020-01-01T00:00:00Z")]
    assert after_learning(dated) == after_learning(dated[:1], dated[1:]) == OLD
    assert after_learning([Unit(SOURCE, NEW)], [Unit(SOURCE, OLD)]) == OLD
    assert after_learning([Unit(SOURCE, OLD)], [Unit(SOURCE, NEW)]) == NEW


def test_faulty_segments_are_left_out_and_counted(tmp_path, tuzet):
    rows = ["Take 2 tablets a day.\tКүніне 4 таблетка ішіңіз.", "Please enter your password.\t-", f"{SOURCE}\t{OLD}"]
    (path := tmp_path / "tm.tsv").write_text("src\ttgt\n" + "\n".join(rows), "utf-8")
    path.chmod(0o600)
    run = tuzet("learn", "--tm", path, "--lang", "kk", "-o", tmp_path / "m.json")
    assert "left out 2 faulty segments of the translation memory: number 1, too short 1" in run.err
    assert Memory.load(tmp_path / "m.json").units == [Unit(SOURCE, OLD)]
    assert (tmp_path / "m.json").stat().st_mode & 0o077 == 0


def test_a_faulty_exact_match_that_an_older_memory_holds_is_a_suggestion():
    memory = Memory("kk", units=[Unit("Take 2 tablets a day.", "Күніне 4 таблетка ішіңіз.")])
    result = PostEditor("kk", memory=memory).edit("Күніне 2 таблетка ішіңіз.", "Take 2 tablets a day.")
    assert result.edits == [] and result.flags[0].suggestions == ("Күніне 4 таблетка ішіңіз.",)


def test_a_column_of_post_edits_that_has_slipped_is_refused(toy, tmp_path, refused):
    texts = ["The cat sat on the mat all day.", "A dog barked at every passing van.", "Birds fly south before winter."]
    rows = [{"mt": mt, "pe": pe} for mt, pe in zip(texts, [*texts[1:], texts[0]], strict=True)]
    assert "has slipped" in refused(
        "learn", toy.write(tmp_path / "a.jsonl", rows), "--lang", "en", "-o", tmp_path / "m.json"
    )


GLOSSARY = [{"source": "password", "target": "пароль", "avoid": "құпия сөз"}]
PASSWORDS = [
    Unit("Enter your new password.", "Жаңа құпия сөзді енгізіңіз."),
    Unit("The password is too short.", "Құпия сөз тым қысқа."),
    Unit("Copy the password to the clipboard.", "Құпия сөзді алмасу буферіне көшіріңіз."),
]


@pytest.mark.parametrize("source", ["Enter your new password.", "Enter your new password:", "Type a password here."])
@pytest.mark.parametrize("glossary", [GLOSSARY, [{"source": "password", "target": "пароль"}]])
def test_the_glossary_wins_over_matches_and_terms(source, glossary):
    editor = PostEditor("kk", neural=False, glossary=glossary, memory=learn(Memory("kk"), units=PASSWORDS)[0])
    text = editor.edit("Жаңа парольді жазыңыз.", source).text
    assert "парольді" in text and "құпия" not in text.lower()


def test_a_reviewers_sentence_stands_and_is_flagged_if_it_breaks_the_glossary():
    memory, _ = learn(Memory("kk"), [Pair("Парольді жаз.", "Құпия сөзді енгізіңіз.", "Enter the password.")])
    result = PostEditor("kk", glossary=GLOSSARY, memory=memory).edit("Парольді жаз.", "Enter the password.")
    assert (result.text, [flag.kind for flag in result.flags]) == ("Құпия сөзді енгізіңіз.", ["glossary"])


@pytest.mark.parametrize(
    ("mt", "pe", "is_recalled"),
    [
        ("Ол кітапты алды.", "Ол кітапты сатып алды.", True),
        ("Ол кеше келді.", "Ол кеше келмеді.", False),
        ("Ол бес кітап алды.", "Ол алты кітап алды.", False),
        ("Кеше Асқар келді.", "Кеше Марат келді.", False),
        ("Асқар келді.", "Марат келді.", False),
    ],
)
def test_without_a_source_a_correction_is_recalled_unless_it_changes_a_fact(mt, pe, is_recalled):
    result = PostEditor("kk", neural=False, memory=learn(Memory("kk"), [Pair(mt, pe, "Its source.")])[0]).edit(mt)
    assert result.text == (pe if is_recalled else mt)
    assert is_recalled or result.flags[0].suggestions == (pe,)


def test_a_correction_is_not_recalled_for_a_source_that_only_begins_with_its_own():
    editor = PostEditor("kk", neural=False, memory=learn(Memory("kk"), [Pair("Ашу", "Ашық", "Open")])[0])
    assert [editor.edit("Ашу", source).text for source in ("Open", "Open all")] == ["Ашық", "Ашу"]


def test_one_old_spelling_that_a_reviser_leaves_all_over_a_page_switches_no_rule_off():
    lines = [f"Бұл {word} бағдрлама туралы айтылды." for word in ("жаңа", "ескі", "үлкен", "шағын", "ортақ", "басты")]
    assert all(result.edits for result in PostEditor("kk", neural=False).edit(lines))
    assert learn(Memory("kk"), [Pair(line, line) for line in lines])[0].rules == {}


def test_python_learns_the_house_style_as_the_command_does():
    lines = [f'Ол "{name}" кітабын оқыды.' for name in ("Абай", "Көшпенділер", "Ұлпан", "Жұлдыз", "Қыран")]
    assert learn(Memory("kk"), [{"mt": line, "pe": line} for line in lines])[0].rules == {"quotes": False}


def test_rows_from_python_are_read_as_a_table_is():
    texts = ["The cat sat on the mat all day.", "A dog barked at every passing van.", "Birds fly south before winter."]
    with pytest.raises(InputError, match="has slipped"):
        learn(Memory("en"), [{"mt": mt, "pe": pe} for mt, pe in zip(texts, [*texts[1:], texts[0]], strict=True)])
    rows = [{"src": SOURCE, "tgt": NEW, "date": "02/03/2024"}, {"src": SOURCE, "tgt": OLD, "date": "31/01/2024"}]
    memory, _ = learn(Memory("kk"), units=rows)
    assert {unit.tgt: unit.date[:10] for unit in memory.units} == {NEW: "2024-03-02", OLD: "2024-01-31"}
