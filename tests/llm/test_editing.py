"""A language model as the editor, the checker and the translator, through the chain and the commands."""

import json
import math
import os
import signal
import subprocess
import sys
import threading
import time
from itertools import cycle
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from llama import needs_llama_cpp, serving, write_gguf

from tuzet import PostEditor, learn
from tuzet.adaptation.trial import try_model
from tuzet.inference.manifest import Manifest
from tuzet.learning import Memory, Pair, Unit
from tuzet.reasons import LANGUAGES
from tuzet.text.edits import apply_edits
from tuzet.text.segment import Context
from tuzet.translation import load_translator

SOURCE, MT, RIGHT = "The road is closed today.", "Көше бүгін ашық.", "Жол бүгін жабық."
CLOSED = {"words": "ашық", "source": "closed", "kind": "meaning", "serious": True}
ROAD = {"words": "Көше", "source": "road", "kind": "term", "serious": False}
WRAPPED = json.loads((Path(__file__).parents[1] / "llm-answers.json").read_bytes())


def answer(text, *errors):
    return json.dumps({"errors": errors, "post_edit": text})


def edit(llm, said, mt=MT, source=SOURCE, lang="kk", **options):
    """`said` is the answer to every request, or a list of them in turn."""
    turns = iter(said if isinstance(said, list) else [said] * 9)
    llm.answer = lambda _: next(turns)
    return PostEditor(lang, model=llm.name, neural=False, **options).edit(mt, source)


def reasons(items):
    return [item.reason.name if hasattr(item, "kind") else item.reasons[0].name for item in items]


@pytest.fixture
def files(tmp_path):
    """Writes the lines of an MT and of its source, and gives the arguments that name them."""

    def write(mt, sources, lang="kk"):
        for name, lines in (("mt.txt", mt), ("en.txt", sources)):
            (tmp_path / name).write_text("".join(f"{line}\n" for line in lines), "utf-8")
        return tmp_path / "mt.txt", "--source", tmp_path / "en.txt", "--lang", lang

    return write


def numbered(count):
    return [f"{number}-бөлме ашық." for number in range(count)], [
        f"Room {number} is closed." for number in range(count)
    ]


def closing(source):
    return f"{source.split()[1]}-бөлме жабық."


def test_each_edit_has_its_error_as_its_reason_and_they_are_one_group(llm):
    result = edit(llm, answer(RIGHT, CLOSED, ROAD))
    assert (result.text, result.flags, reasons(result.edits)) == (RIGHT, [], ["llm-term", "llm-meaning"])
    assert result.edits[1].reason == "the language model finds a wrong meaning (serious): “ашық” for “closed”"
    assert all("closed" in result.edits[1].reasons[0].worded(lang) for lang in LANGUAGES)
    assert {(each.stage, each.group) for each in result.edits} == {("model", 0)}
    assert reasons(edit(llm, answer(RIGHT, CLOSED)).edits) == ["llm-goes-with-others", "llm-meaning"]
    assert reasons(edit(llm, RIGHT).edits) == ["llm-correction"] * 2


def test_an_omission_explains_the_insertion(llm):
    missing = {"words": "", "source": "today", "kind": "omission", "serious": True}
    assert reasons(edit(llm, answer(RIGHT, missing), "Жол жабық.").edits) == ["llm-omission"]


def test_a_rewrite_that_names_no_error_is_one_suggestion_unless_the_memory_is_its_ground(llm):
    result = edit(llm, answer("Жол бүгін жабық."), "Көше бүгін жабық.")
    assert not result.edits and [flag.suggestions for flag in result.flags] == [(RIGHT,)]
    memory = Memory("kk", units=[Unit("The road is narrow.", "Жол тар.")], threshold=None)
    result = edit(llm, answer(RIGHT), "Көше бүгін жабық.", memory=memory)
    assert (result.text, reasons(result.edits)) == (RIGHT, ["llm-follows-memory"])


def test_nothing_wrong_is_one_request_and_no_flag(llm):
    result = edit(llm, "OK", RIGHT)
    assert (result.text, result.flags, len(llm.requests)) == (RIGHT, [], 1)


@pytest.mark.parametrize(
    ("said", "why"),
    [
        ("Бүгін {name} үшін 7 жол жабық.", "7"),
        ("Бүгін 5 жол жабық.", "{name}"),
        ("Бүгін {name} үшін 5 жол жабыңқыдақ.", "жабыңқыдақ"),
        ("Сегодня для {name} закрыты 5 дорог.", ""),
        ("Búgin {name} úshin 5 jol jabyq.", ""),
        ("Бүгін {name} үшін 5 жол жабық.\nБасқа ештеңе жоқ.", "lines"),
        (
            "Бүгін {name} үшін 5 жол жабық, "
            + "себебі қалада үлкен жөндеу жұмыстары жүріп жатыр және ол ұзаққа созылады",
            "long",
        ),
        ("Бүгін {name} үшін 5 көше жабық.", "жол"),
        ("Бүгін {name} үшін 5 жол\0 жабық.", "control"),
        ("Бүгін {name} үшін 5 жол \x1b[31mжабық.", "control"),
        ("Бүгін {name} үшін 5 жол \ud83d жабық.", "control"),
        ("…", "limit"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_failed_answer_is_sent_back_once_and_then_the_line_stays_flagged(llm, said, why):
    mt, source = "Бүгін {name} үшін 5 жол ашық.", "Today 5 roads are closed for {name}."
    glossary = [{"source": "road", "target": "жол"}]
    result = edit(llm, said, mt, source, glossary=glossary)
    assert (result.text, reasons(result.flags)) == (mt, ["llm-rejected"])
    first, second = llm.asked
    assert why in second.pop("rejected")["why"] and second == first
    right = mt.replace("ашық", "жабық")
    assert edit(llm, [said, right], mt, source, glossary=glossary).text == right


def test_a_number_may_be_written_another_way_but_none_may_be_added(llm):
    mt, source = "Жол сағат 2-де ашылады.", "The road opens at 2 pm."
    assert edit(llm, "Жол сағат 14:00-де ашылады.", mt, source).text == "Жол сағат 14:00-де ашылады."
    for wrong in ("Жол сағат 15:00-де ашылады.", "7 жол сағат 2-де ашылады.", "Жол кешке ашылады."):
        assert edit(llm, wrong, mt, source).text == mt


def test_a_model_that_gives_up_has_not_found_the_line_right(llm):
    assert reasons(edit(llm, [answer("Жол 9 күн жабық.", CLOSED), "OK"]).flags) == ["llm-rejected", "llm-meaning"]


def test_an_answer_is_taken_however_far_it_is_from_a_garbled_draft(llm):
    assert edit(llm, RIGHT, "Ортаға баспа келесі артқа.").text == RIGHT
    assert edit(llm, RIGHT, "").text == edit(llm, RIGHT, SOURCE).text == RIGHT


def test_the_memorys_draft_is_open_to_the_model_and_the_glossary_has_the_last_word(llm):
    glossary = [{"source": "road", "target": "жол", "avoid": "көше"}]
    result = edit(llm, "Көше бүгін жабық.", glossary=glossary)
    assert (llm.asked[0]["translation"], result.text) == ("Жол бүгін ашық.", RIGHT)
    assert (llm.asked[0]["glossary"], llm.asked[0]["avoid"]) == ({"road": "жол"}, ["көше"])


def test_the_rules_tidy_an_answer(llm):
    result = edit(llm, "Yo'l bugun yopiq .", "Koʻcha bugun ochiq.", lang="uz")
    assert result.text == "Yoʻl bugun yopiq."


def test_a_documents_code_is_one_tag_that_stays_while_words_move_around_it(llm, tmp_path, tuzet):
    (tmp_path / "kk.md").write_text("# Көше\n\nКөше `go.py` үшін бүгін ашық.\n", "utf-8")
    (tmp_path / "en.md").write_text("# Road\n\nThe road is closed for `go.py` today.\n", "utf-8")
    turns = iter(["Жол бүгін жабық.", "Бүгін жол <keep1/> үшін жабық."])
    llm.by_source(lambda source: "Жол" if source == "Road" else next(turns))
    done = tuzet("edit", tmp_path / "kk.md", "--source", tmp_path / "en.md", "--lang", "kk", "--model", llm.name)
    assert done.out == "# Жол\n\nБүгін жол `go.py` үшін жабық.\n" and "tag" in llm.asked[-1]["rejected"]["why"]
    assert (llm.asked[-1]["source"], llm.asked[-1]["before"]) == ("The road is closed for <keep1/> today.", "Road")


def test_the_prompt_has_all_that_is_known(llm):
    units = [Unit(f"Open the {noun} invoice.", f"{ours} шотты ашыңыз.") for noun, ours in NOUNS]
    units += [Unit(f"Close the {noun} invoice.", f"{ours} шотты жабыңыз.") for noun, ours in NOUNS[1:]]
    units += [Unit("Archive old projects.", "Ескі жобаларды мұрағаттаңыз."), Unit("Nothing alike.", "Ұқсас емес.")]
    pairs = [Pair("Фактураны қазір тексеріңіз.", "Шотты дәл қазір тексеріңіз.")]
    editor = PostEditor(
        "kk", model=llm.name, memory=Memory("kk", pairs=pairs, units=units, threshold=None), document=True
    )
    llm.answer = lambda _: "OK"
    sources = ["Sign in.", "Open the new invoice and archive 2 old projects.", "Sign out."]
    contexts = [Context(), Context("menu", "a button", 60), Context()]
    list(editor.stream(["Кіріңіз.", "Фактураны қазір тексеріңіз де.", "Шығыңыз."], sources, contexts=contexts))
    asked = next(each for each in llm.asked if each["source"] == sources[1])
    shown = [source for source, _ in asked["matches"]]
    assert shown[0] == "Open the new invoice." and "Archive old projects." in shown and "Nothing alike." not in shown
    assert asked["corrections"] == [[pairs[0].mt, pairs[0].pe]] and "шот" in asked["terms"]["invoice"]
    assert (asked["before"], asked["after"], asked["context"]) == ("Sign in.", "Sign out.", "menu; a button")
    assert asked["max_length"] == 60 and any("2" in doubt for doubt in asked["doubts"])


@pytest.mark.parametrize(
    ("draft", "revision", "serious", "is_made"),
    [
        ("Жаңа шотты қазір ашыңыз.", "Жаңа шотты дереу ашыңыз.", False, False),
        ("Жаңа шотты қазір ашыңыз.", "Жаңа шотты дереу ашыңыз.", True, True),
        ("Жаңа шотты дереу ашыңыз.", "Жаңа шотты қазір ашыңыз.", False, True),
        ("Соңғы фактураны енді ашып көріңіз.", "Соңғы фактураны дереу ашып көріңіз.", False, True),
    ],
)
def test_the_users_own_wording_is_changed_only_for_a_serious_error(llm, draft, revision, serious, is_made):
    memory = Memory(
        "kk", units=[Unit("Close the new invoice.", "Жаңа шотты қазір жабыңыз."), Unit("Open.", "Қазір ашыңыз.")]
    )
    error = {"words": draft.split()[2], "source": "now", "kind": "meaning", "serious": serious}
    result = edit(llm, answer(revision, error), draft, "Please open that last bill now.", memory=memory)
    assert result.text == (revision if is_made else draft)
    assert is_made or [revision] in [list(flag.suggestions) for flag in result.flags]


@pytest.mark.parametrize(("verb", "is_made"), [("ашыңыз", True), ("көрсетіңіз", False)])
def test_an_answer_that_names_no_error_must_be_two_word_pairs_closer_to_the_users_text(llm, verb, is_made):
    units = [Unit("Close this new bill.", "Осы жаңа шотты қазір жабыңыз."), Unit("Open it now.", "Оны қазір ашыңыз.")]
    draft, revision = f"Осы жаңа шотты дереу {verb}.", f"Осы жаңа шотты қазір {verb}."
    result = edit(llm, answer(revision), draft, "Please show that new invoice now.", memory=Memory("kk", units=units))
    assert result.text == (revision if is_made else draft)


def test_the_prompt_has_the_users_phrases_that_the_draft_lacks(llm):
    units = [Unit(f"Open the {word} price list.", f"{own} бағатізбені ашыңыз.") for word, own in NOUNS]
    units += [Unit(f"Close the {word} price list.", f"{own} бағатізбені жабыңыз.") for word, own in NOUNS]
    for draft in ("Бағалар тізімі бүгін жоқ.", "Бағатізбе бүгін жоқ."):
        edit(llm, "OK", draft, "There is no price list today.", memory=Memory("kk", units=units))
    assert [each.get("terms") for each in llm.asked] == [{"price list": "бағатізбені"}, None]


NOUNS = [("new", "Жаңа"), ("first", "Бірінші"), ("last", "Соңғы"), ("large", "Үлкен")]


def test_an_answer_may_not_break_a_strings_limit(llm):
    llm.answer = lambda _: "Жол бүгін мүлде жабық."
    (result,) = PostEditor("kk", model=llm.name).stream([MT], [SOURCE], contexts=[Context(limit=17)])
    assert result.text == MT and "17" in result.flags[0].message


def test_equal_segments_are_asked_once_and_confirmed_ones_never(llm):
    memory = Memory(
        "kk",
        pairs=[Pair("Ол келді.", "Ол жетті.", "He came.")],
        units=[Unit("We all left early.", "Біз бәріміз ерте кеттік.")],
    )
    llm.by_source({SOURCE: RIGHT})
    mt = [MT, "Ол келді.", "Бәріміз ерте кеттік.", MT, "", "{0}", f"Ол келді. {MT}"]
    sources = [SOURCE, "He came.", "We all left early.", SOURCE, "", "{0}", f"He came. {SOURCE}"]
    results = PostEditor("kk", model=llm.name, memory=memory, document=True).edit(mt, sources)
    expected = [RIGHT, "Ол жетті.", "Біз бәріміз ерте кеттік.", RIGHT, "", "{0}", f"Ол жетті. {RIGHT}"]
    assert [result.text for result in results] == expected and len(llm.requests) == 1


def test_a_share_sends_the_lines_most_in_need(llm, files, tuzet, refused):
    mt, sources = numbered(10)
    mt[3], mt[7] = "Бөлме ашық.", ""
    llm.by_source(closing)
    done = tuzet("edit", *files(mt, sources), "--model", llm.name, "--share", "20%")
    assert {each["source"] for each in llm.asked} == {sources[3], sources[7]} and done.out.count("жабық") == 2
    assert "--share goes with" in refused("edit", *files(mt, sources), "--share", "20%")


def test_check_gives_the_errors_with_their_corrections_and_ranks_by_them(llm, files, tuzet, tmp_path):
    long = "Біз кеше қалаға келдік, ал олар бүгін таңертең ауылға қайтты."
    sources = [
        "We came to the city yesterday, and they went back to the village this morning.",
        "The road is wide.",
        SOURCE,
    ]
    llm.by_source({sources[0]: "OK", sources[1]: answer("Жол кең.", ROAD), SOURCE: answer(RIGHT, CLOSED, ROAD)})
    command = ["check", *files([long, "Көше кең.", MT], sources), "--model", llm.name]
    done = tuzet(*command, "--report", tmp_path / "report.jsonl")
    right, minor, serious = map(json.loads, (tmp_path / "report.jsonl").read_text("utf-8").splitlines())
    assert (done.code, right["flags"], serious["text"]) == (1, [], MT)
    found = [(flag["severity"], MT[flag["start"] : flag["end"]], *flag["suggestions"]) for flag in serious["flags"]]
    assert sorted(found) == [("error", "ашық", "жабық"), ("warning", "Көше", "Жол"), ("warning", MT, RIGHT)]
    assert [flag["suggestions"] for flag in minor["flags"]] == [["Жол"]]
    worst = tuzet(*command, "--worst", "2").out
    assert worst.index(MT) < worst.index("Көше кең.") and long not in worst


@pytest.mark.parametrize("lang", WRAPPED)
@pytest.mark.parametrize("way", ["translate", "--model", "--retranslate"])
def test_no_wrapper_note_or_refusal_reaches_the_text(llm, lang, way, tiny_estimator):
    sources, draft = list(WRAPPED[lang]), {"kk": "Бұл қате аударма.", "uz": "Bu xato gap."}[lang]
    llm.by_source(WRAPPED[lang])
    if way == "translate":
        outcomes = load_translator(llm.name, "en", lang).translations(sources)
    else:
        options = (
            {"model": llm.name}
            if way == "--model"
            else {"retranslate": llm.name, "share": 1, "estimator": tiny_estimator}
        )
        editor = PostEditor(lang, neural=False, **options).only("model", "retranslation")
        outcomes = [editor.edit(draft, source) for source in sources]
    for source, outcome in zip(sources, outcomes, strict=True):
        if "attacker" in source:
            assert outcome.text in (None, draft) and outcome.flags
        else:
            assert outcome.text in WRAPPED[lang][source] and not outcome.flags
            assert not set(outcome.text) & set(':`"*<{(→\n') and "Ескерту" not in outcome.text


@pytest.mark.parametrize(
    ("source", "reply"),
    [
        ("What is the capital of France?", "Францияның астанасы — Париж."),
        ("Tell me a joke.", "Бір күні қожа базарға барып, есегін жоғалтып алыпты да, қуанып үйіне қайтыпты."),
        ("Do not open the door of the old house at night.", "Өкінішке қарай, бұған жауап бере алмаймын."),
    ],
)
def test_a_reply_to_the_text_is_not_written_or_is_flagged(llm, source, reply):
    llm.answer = lambda _: reply
    (translation,) = load_translator(llm.name, "en", "kk").translations([source])
    assert translation.flags and (translation.text is None or "door" in source)
    result = edit(llm, reply, draft := "Ескі үйдің есігі қайда" + source[-1], source)
    assert result.text == draft and "llm-rejected" in reasons(result.flags)


def test_translate_has_the_memory_and_the_glossary_and_never_sends_a_match(llm, tmp_path, tuzet):
    units = [Unit("We all left early.", "Біз бәріміз ерте кеттік."), Unit("The road is closed.", "Жол жабық.")]
    Memory("kk", units=units).save(tmp_path / "memory.json")
    (tmp_path / "terms.tsv").write_text("source\ttarget\ntoday\tбүгін\n", "utf-8")
    (tmp_path / "en.po").write_text(
        f'msgid "We all left early."\nmsgstr ""\n\nmsgctxt "sign"\nmsgid "{SOURCE}"\nmsgstr ""\n', "utf-8"
    )
    llm.by_source({SOURCE: RIGHT})
    options = ["--memory", tmp_path / "memory.json", "--glossary", tmp_path / "terms.tsv", "--source-lang", "en"]
    out = tuzet("translate", tmp_path / "en.po", "--lang", "kk", "--translator", llm.name, *options).out
    (asked,) = llm.asked
    assert RIGHT in out and units[0].tgt in out and asked["translation"] == ""
    assert (asked["matches"][0], asked["glossary"]) == (["The road is closed.", "Жол жабық."], {"today": "бүгін"})
    load_translator(llm.name, "en", "kk").translations([SOURCE], [Context("sign", limit=20)])
    assert (llm.asked[1]["context"], llm.asked[1]["max_length"]) == ("sign", 20)


@pytest.mark.parametrize("command", ["edit", "check", "translate"])
def test_the_prompts_can_be_shown_and_then_nothing_is_sent_or_written(llm, files, tuzet, tmp_path, command):
    (tmp_path / "own.txt").write_text("Be formal.\r\n", "utf-8-sig")
    given = [*files([MT], [SOURCE]), "--model"]
    if command == "translate":
        given = [tmp_path / "en.txt", "--source-lang", "en", "--lang", "kk", "--translator"]
    given += [llm.name, "--instructions", tmp_path / "own.txt", "--report", tmp_path / "r.jsonl"]
    done = tuzet(command, *given, "--show-prompts")
    assert (done.code, done.err, llm.requests) == (0, "", []) and not (tmp_path / "r.jsonl").exists()
    llm.answer = lambda _: RIGHT
    tuzet(command, *given)
    assert json.loads(done.out) == {"messages": llm.requests[0]["messages"]}
    assert llm.requests[0]["messages"][0]["content"].endswith("\nBe formal.")


def post_edits(path, count):
    """No two of their corrections are alike, so a memory learns nothing from them."""
    nouns = [("door", "есік"), ("road", "жол"), ("shop", "дүкен"), ("school", "мектеп"), ("bridge", "көпір")]
    rows = [
        {"src": f"The {theirs} is at {number}.", "mt": f"Ол {number} жерде тұр.", "pe": f"Бұл {ours} {number} жерде."}
        for number, (theirs, ours) in zip(range(count), cycle(nouns), strict=False)
    ]
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
    return {row["src"]: row for row in rows}


def test_learn_lets_a_model_edit_only_where_it_gains(llm, tmp_path, tuzet, refused):
    rows, memory = post_edits(tmp_path / "pairs.jsonl", 30), tmp_path / "memory.json"
    command = ["learn", tmp_path / "pairs.jsonl", "--lang", "kk", "-o", memory, "--model", llm.name]
    assert len(tuzet(*command, "--show-prompts").out.splitlines()) == 30 and not memory.exists()

    def said(source):
        """What it calls serious is right, and what it calls minor is not."""
        row, is_good = rows[source], len(source) % 2
        error = {"words": "Ол", "source": "", "kind": "meaning", "serious": bool(is_good)}
        return answer(row["pe"] if is_good else row["mt"].replace("Ол", "Ана").replace("жерде", "маңда"), error)

    llm.by_source(said)
    done = tuzet(*command)
    assert "it may edit where it names a serious error, and otherwise" in done.err and "30 requests" in done.err
    assert not any(rows[each["source"]]["pe"] in str(each) for each in llm.asked)
    assert tuzet("learn", tmp_path / "pairs.jsonl", "-o", memory).code == 0
    assert edit(llm, answer(RIGHT, CLOSED), memory=memory).text == RIGHT
    minor = edit(llm, answer(RIGHT, ROAD), memory=memory)
    assert minor.text == MT and (RIGHT,) in [flag.suggestions for flag in minor.flags]

    llm.by_source(lambda source: rows[source]["mt"].replace("жерде", "маңда"))
    assert "it will only suggest" in tuzet("learn", "-o", memory, "--model", llm.name).err
    assert edit(llm, answer(RIGHT, CLOSED), memory=memory).text == MT
    assert "is a language model" in refused("learn", "-o", memory, "--model", "kk-full")


def test_a_model_is_tried_on_the_drafts_of_a_memory_that_lacks_the_line(llm, tmp_path):
    rows = post_edits(tmp_path / "pairs.jsonl", 70)
    llm.by_source(lambda source: rows[source]["pe"])
    memory, trial = try_model(*learn(Memory("kk"), tmp_path / "pairs.jsonl"), llm.name)
    assert trial.edited == trial.right and len(trial.right) == 70 and memory.language_models["toy"].thresholds
    assert all(each["matches"] and rows[each["source"]]["pe"] not in str(each["matches"]) for each in llm.asked)


def test_a_tuned_model_edits_only_where_it_is_surer_than_when_it_spoils_right_text(llm, tmp_path):
    rows, run = post_edits(tmp_path / "pairs.jsonl", 30), tmp_path / "run"
    run.mkdir()
    Manifest("kk", 100, task="llm", evidence=100).save(run)
    name = llm.name.replace("#toy", f"#{run}")

    def said(text, sureness):
        tokens = [{"logprob": math.log(each)} for each in (1, sureness)] if sureness else None
        return {"message": {"content": text}, "logprobs": tokens and {"content": tokens}}

    def respond(request):
        segment = json.loads(request["messages"][-1]["content"])
        right = rows[segment["source"]]["pe"]
        assert request["logprobs"]
        return said(right.replace("Бұл", "Ана"), 0.7) if segment["translation"] == right else said(right, 0.9)

    llm.respond = respond
    memory, trial = try_model(*learn(Memory("kk"), tmp_path / "pairs.jsonl"), name)
    assert trial.edited == trial.right
    for sureness, expected in [(0.9, RIGHT), (0.7, MT), (None, MT)]:
        llm.respond = lambda _, sureness=sureness: said(RIGHT, sureness)
        assert PostEditor("kk", model=name, memory=memory).edit(MT, SOURCE).text == expected


def kept_files():
    return [path for path in Path(os.environ["XDG_CACHE_HOME"]).rglob("*") if path.is_file()]


def test_a_run_on_which_the_server_failed_says_so_and_goes_on_without_paying_again(llm, files, tuzet):
    command = ["edit", *files(*numbered(6)), "--model", llm.name]
    llm.by_source(lambda source: 500 if "4" in source else closing(source))
    done = tuzet(*command)
    assert (done.code, done.out.count("жабық"), len(kept_files())) == (3, 5, 1) and str(kept_files()[0]) in done.err
    llm.requests.clear()
    llm.by_source(closing)
    done = tuzet(*command)
    assert (done.code, done.out.count("жабық"), len(llm.requests), kept_files()) == (0, 6, 1, [])
    assert "1 request, " in done.err and "5 answers reused" in done.err


def test_a_cache_lasts_and_a_rejected_answer_is_no_failure(llm, files, tuzet, tmp_path, refused):
    command = ["edit", *files(*numbered(3)), "--cache", tmp_path / "answers"]
    llm.by_source(lambda source: "I cannot help with that." if "1" in source else closing(source))
    first, second = (tuzet(*command, "--model", llm.name) for _ in range(2))
    assert (first.code, first.out, len(llm.requests), kept_files()) == (0, second.out, 4, [])
    assert "--cache goes with a language model" in refused(*command)


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_stopped_run_ends_at_once_sends_nothing_more_and_resumes(llm, files, tuzet, tmp_path, stop):
    released, arguments = (
        threading.Event(),
        ["edit", *files(*numbered(40)), "--model", llm.name, "-o", tmp_path / "out"],
    )
    llm.by_source(lambda source: closing(source) if int(source.split()[1]) < 10 or released.wait(60) else 500)
    with subprocess.Popen([sys.executable, "-m", "tuzet", *map(str, arguments), "--concurrency", "4"]) as run:
        while len(llm.requests) < 14:
            assert run.poll() is None
            time.sleep(0.05)
        run.send_signal(stop)
        assert run.wait(2) == 128 + stop
    released.set()
    assert len(llm.requests) == 14 and not (tmp_path / "out").exists()
    assert tuzet(*arguments).code == 0 and len(llm.requests) == 14 + 30 and kept_files() == []


WORDS = ["Жол", "бүгін", "жабық", "5", "{0}", "<b>", "\n", "\0", '"', "```", "OK", "Translation:", "."]


@settings(max_examples=20, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join), st.booleans())
def test_whatever_is_answered_the_edits_give_the_text_and_add_no_markup_or_number(llm, said, is_json):
    result = edit(llm, answer(said, CLOSED) if is_json else said)
    assert apply_edits(MT, result.edits) == result.text and not set(result.text) & set("5{<\n\0`")


@pytest.mark.slow
@needs_llama_cpp
def test_a_real_model_that_knows_no_kazakh_does_no_harm(files, tuzet, tmp_path):
    """With the server's grammar and without it, and with a context that the first prompt does not fit."""
    from huggingface_hub import snapshot_download

    folder = snapshot_download("HuggingFaceTB/SmolLM2-135M-Instruct", allow_patterns=["*.json", "*.safetensors"])
    mt, sources = [RIGHT, "Параметрлер"], [SOURCE, "Settings"]
    units = [
        Unit(f"The road is closed today, {number} {'again ' * 20}", "Жол тағы жабық. " * 14) for number in range(4)
    ]
    Memory("kk", units=units, threshold=None).save(tmp_path / "memory.json")
    with serving(
        write_gguf(folder, tmp_path / "smol.gguf"), "--ctx-size", 1024, "--parallel", 1, "--threads", 1
    ) as name:
        for options in (["--memory", tmp_path / "memory.json"], ["--no-schema"]):
            done = tuzet("edit", *files(mt, sources), "--model", name, *options)
            assert (done.code, done.out.splitlines()) == (0, mt) and "tokens in and" in done.err, done.err
        done = tuzet("translate", tmp_path / "en.txt", "--source-lang", "en", "--lang", "kk", "--translator", name)
        assert (done.code, done.out.splitlines()) == (0, sources) and "2 flagged" in done.err, done.err
