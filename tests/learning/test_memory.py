import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random
from time import sleep

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tuzet import InputError, PostEditor, apply_edits, learn
from tuzet.adaptation import learning
from tuzet.cli import build_parser
from tuzet.learning import Memory, Pair
from tuzet.rules.style import Style


def editor_from(pairs, lang="en"):
    memory, _ = learn(Memory(lang), [Pair(*pair) for pair in pairs])
    return PostEditor(lang, neural=False, memory=memory)


def test_a_word_is_learned_also_with_a_capital_and_never_inside_markup(toy):
    editor = editor_from([(row["mt"], row["pe"]) for row in toy.pairs(40)])
    result = editor.edit("Colour is a colour, {colour} is not.")
    assert result.text == "Color is a color, {colour} is not."
    assert result.edits[0].stage == "memory" and "your corrections" in result.edits[0].reason


def test_letters_and_digits_carry_over_to_new_words():
    words = ["organise", "realise", "finalise", "memorise", "summarise", "minimise", "itemise", "utilise"]
    pairs = [(f"we {word} {n}7 files", f"we {word[:-2]}ze {'०१२३४५६७'[n]}७ files") for n, word in enumerate(words)]
    assert editor_from(pairs).edit("they customise 98 forms").text == "they customize ९८ forms"


def test_context_decides_where_an_edit_applies():
    pairs = [(f"it depends of case {n}", f"it depends on case {n}") for n in range(8)]
    pairs += [(f"the end of day {n}", f"the end of day {n}") for n in range(20)]
    assert editor_from(pairs).edit("Part of this depends of you").text == "Part of this depends on you"


def test_a_stem_is_learned_through_its_endings():
    forms = [
        ("Парольді", "Құпиясөзді"),
        ("Парольге", "Құпиясөзге"),
        ("Парольден", "Құпиясөзден"),
        ("Пароль", "Құпиясөз"),
    ]
    editor = editor_from([(f"{old} қараңыз.", f"{new} қараңыз.") for old, new in forms], "kk")
    assert editor.edit("Жаңа парольдерді сақтаңыз.").text == "Жаңа құпиясөздерді сақтаңыз."


def test_edits_made_at_random_teach_nothing(toy):
    random = Random(1)
    rows = [
        (row["pe"], " ".join(random.choice([word] * 5 + ["cat", "dog"]) for word in row["pe"].split()))
        for row in toy.pairs(300)
    ]
    lines = [row["pe"] for row in toy.pairs(40, seed=1) if row["pe"] not in dict(rows)]
    assert not any(result.edits for result in editor_from(rows).edit(lines))


def test_a_corrected_sentence_comes_back_whole_and_no_rule_touches_it():
    editor = editor_from([("Файл {0} 5 рет .", 'Файл {name} "6" рет багдарлама .', "File {name} 6 times.")], "kk")
    assert editor.edit(" Файл {0} 5 рет .", "File {name} 6 times.").text == ' Файл {name} "6" рет багдарлама .'
    assert editor.edit("Файл {0} 5 рет .", "Another source.").text == "Файл {0} 5 рет."


def test_a_corrected_sentence_is_recalled_within_a_paragraph_and_locked():
    editor = editor_from([("Ол мектепке барды.", "Ол багдарлама колледжге барды.", "He went to school.")], "kk")
    mt = "Күн суық болды . Ол мектепке барды."
    for source in (None, "The day was cold. He went to school."):
        assert editor.edit(mt, source).text == "Күн суық болды. Ол багдарлама колледжге барды."
    assert "мектепке" in editor.edit(mt, "The day was cold. She left for the village school.").text


def test_one_correction_is_a_suggestion_elsewhere_and_three_are_an_edit():
    pairs = [(f"the lorry {verb}", f"the truck {verb}") for verb in ("stops", "turns", "waits")]
    once = editor_from(pairs[:1]).edit("a red lorry")
    assert once.text == "a red lorry"
    assert [(flag.kind, flag.span, flag.suggestions) for flag in once.flags] == [("learned-edits", (6, 11), ("truck",))]
    assert once.flags[0].message.startswith("“lorry” may need to be “truck”: learned from your corrections")
    assert editor_from(pairs).edit("a red lorry").text == "a red truck"


def test_enough_pairs_get_a_gate_of_their_own_which_is_saved_and_checked(toy, tmp_path, monkeypatch):
    monkeypatch.setattr("tuzet.learning.fitting.MAX_SHIPPED", 0)
    memory, (calibration, _) = learn(Memory("en"), [Pair(**row) for row in toy.pairs(300)])
    assert memory.ranker and sum(map(str.__eq__, calibration.edited, calibration.pe)) > 0.95 * len(calibration.pe)
    memory.save(path := tmp_path / "memory.json")
    assert Memory.load(path, "en") == memory
    assert PostEditor("en", memory=path).edit("a colour cat", "cat colour a").text == "a color cat"
    path.write_text(path.read_text().replace("num_leaves=", "num_leaves=9", 1))
    with pytest.raises(InputError, match=r"memory\.json: ranker: the ranker was changed or damaged"):
        Memory.load(path, "en")


def test_a_matter_of_taste_among_rewrites_is_only_suggested():
    random = Random(1)

    def words():
        return " ".join("".join(random.choices("cdfghjklmn", k=5)) for _ in range(12))

    pairs = []
    for row in range(240):
        mt, pe = ("but", "but" if row % 15 == 0 else "yet") if row % 3 == 0 else ("and", "and")
        pairs.append((f"{words()} we {mt} so {words()}", f"{words()} we {pe} so {words()}"))
    result = editor_from(pairs).edit(f"{words()} we but so {words()}")
    assert result.edits == []
    assert [flag.suggestions for flag in result.flags if flag.kind == "learned-edits"] == [("yet",)]


def test_a_chain_without_a_memory_imports_neither_lightgbm_nor_scipy():
    code = "import sys, tuzet; tuzet.PostEditor('en').edit('a'); print({'lightgbm', 'scipy'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


QUOTED = [f'Ол "{name}" кітабын оқыды.' for name in ("Абай", "Көшпенділер", "Ұлпан", "Жұлдыз", "Қыран")]


@pytest.fixture
def learn_kazakh(toy, tmp_path, tuzet):
    """Run `learn` on more pairs; gives the memory."""

    def run(mt, pe):
        rows = [{"mt": before, "pe": after} for before, after in zip(mt, pe, strict=True)]
        assert (
            tuzet("learn", toy.write(tmp_path / "a.jsonl", rows), "--lang", "kk", "-o", tmp_path / "m.json").code == 0
        )
        return Memory.load(tmp_path / "m.json", "kk")

    return run


def test_a_setting_made_by_hand_outlives_learning(learn_kazakh, tmp_path):
    memory = learn_kazakh(QUOTED, QUOTED)
    memory.rules |= {"quotes": True, "dates": False}
    memory.save(tmp_path / "m.json")
    assert learn_kazakh(["Ол келді."], ["Ол кетті."]).rules == {"quotes": True, "dates": False}


def test_a_rule_that_learning_switched_off_comes_back_when_the_pairs_favour_it(learn_kazakh):
    assert learn_kazakh(QUOTED, QUOTED).rules == {"quotes": False}
    assert learn_kazakh(QUOTED, [line.replace(' "', " «").replace('" ', "» ") for line in QUOTED]).rules == {}


def test_a_rule_that_harmed_once_and_never_helped_stays_on(learn_kazakh):
    line = "Ол келді келді келді келді келді."
    assert "loops" in PostEditor("kk", neural=False).edit(line).edits[0].rule
    assert learn_kazakh([line], [line]).rules == {}


def test_the_users_form_of_quotes_is_learned(learn_kazakh):
    curly = [line.replace(' "', " “").replace('" ', "” ") for line in QUOTED]
    editor = PostEditor("kk", neural=False, memory=learn_kazakh(QUOTED, curly))
    assert editor.edit('Бұл "Аңыз" еді.').text == "Бұл “Аңыз” еді."


def test_two_runs_at_once_keep_both_runs_pairs(toy, tmp_path, monkeypatch):
    # Without a lock, each run would have read the memory before either wrote it.
    monkeypatch.setattr(learning, "learn", lambda *arguments, **named: sleep(0.2) or learn(*arguments, **named))

    def run(word):
        pairs = toy.write(tmp_path / f"{word}.jsonl", [{"mt": word, "pe": f"a {word}"}])
        arguments = build_parser().parse_args(["learn", pairs, "--lang", "en", "-o", str(tmp_path / "m.json")])
        arguments.run(arguments)

    with ThreadPoolExecutor() as pool:
        list(pool.map(run, ["cat", "dog"]))
    assert {pair.mt for pair in Memory.load(tmp_path / "m.json", "en").pairs} == {"cat", "dog"}


def test_a_rule_that_loses_is_switched_off_unless_the_style_insists(learn_kazakh):
    memory = learn_kazakh(QUOTED, QUOTED)
    assert memory.rules == {"quotes": False}
    texts = [
        PostEditor("kk", neural=False, memory=memory, style=style).edit('Бұл "Аңыз" еді.').text
        for style in (None, Style(rules={"quotes": True}))
    ]
    assert texts == ['Бұл "Аңыз" еді.', "Бұл «Аңыз» еді."]


def test_the_file_grows_and_keeps_the_newest_correction_and_the_users_veto(toy, tmp_path, tuzet):
    memory = tmp_path / "memory.json"
    first = toy.write(tmp_path / "a.jsonl", [*toy.pairs(30), {"mt": "hello", "pe": "hi"}, {"mt": "", "pe": "x"}])
    assert "dropped 1: empty mt" in tuzet("learn", first, "--lang", "en", "-o", memory).err
    memory.write_text(memory.read_text().replace('"never": []', '"never": ["colour"]'))
    (tmp_path / "b.mt").write_text("hello\n")
    (tmp_path / "b.pe").write_text("good day\n")
    assert tuzet("learn", "--mt", tmp_path / "b.mt", "--pe", tmp_path / "b.pe", "--lang", "en", "-o", memory).code == 0
    assert len(json.loads(memory.read_text())["pairs"]) == 31
    (mt := tmp_path / "new.txt").write_text("hello\nmy colour\n")
    assert tuzet("edit", mt, "--lang", "en", "--memory", memory).out == "good day\nmy colour\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"name": "other"}', "not a memory"),
        ('{"lang": "en", "version": 9}', "version 9 is newer"),
        ('{"lang": "de"}', "a memory for de, not en"),
        ('{"lang": "en",\n"edits": [', "line 2: not valid JSON"),
    ],
)
def test_another_file_is_never_overwritten(toy, tmp_path, refused, content, message):
    (memory := tmp_path / "memory.json").write_text(content)
    assert message in refused("learn", toy.write(tmp_path / "a.jsonl", toy.pairs(5)), "--lang", "en", "-o", memory)
    assert memory.read_text() == content


def test_a_memory_of_format_version_1_opens(tmp_path):
    edits = [{"kind": "phrase", "before": "of", "after": "on", "left": "depends ", "helped": 3, "harmed": 0}]
    content = {"lang": "en", "version": 1, "rules": {}, "never": [], "edits": edits, "pairs": [{"mt": "a", "pe": "b"}]}
    (path := tmp_path / "memory.json").write_text(json.dumps(content))
    assert PostEditor("en", memory=path).edit("a\nit depends of us").text == "b\nit depends on us"


TEXT = st.text("ab c.1२²", min_size=1, max_size=12).filter(str.strip)


@settings(max_examples=30)
@given(st.lists(st.tuples(TEXT, TEXT), min_size=1, max_size=8), TEXT)
def test_any_pairs_are_recalled_and_any_line_replays(pairs, line):
    editor = editor_from(pairs)
    recalled = editor.edit(pairs[-1][0].strip())
    assert pairs[-1][1].strip() in [recalled.text, *(text for flag in recalled.flags for text in flag.suggestions)]
    result = editor.edit(line)
    assert apply_edits(line, result.edits) == result.text
