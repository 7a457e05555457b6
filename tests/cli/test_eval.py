import json
import shutil
import unicodedata

import pytest

from tuzet.inference.folders import WEIGHTS

REFERENCE = [
    "Majlis 2018-yil 4-oktabrda tugadi.",
    "Oʻquvchilar yangi kitoblarni kutubxonadan olishdi.",
    "Bugun havo juda issiq.",
    "Hukumat qishloq yoʻllarini taʼmirlashga qaror qildi.",
    "Poyezd ertalab soat yettida joʻnaydi.",
    "Biz bu masalani keyinroq muhokama qilamiz.",
]
MT = ["Majlis 2018 yil 4 oktyabrda tugadi.", REFERENCE[1].replace("ʻ", "'"), *REFERENCE[2:]]


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, lines):
        (tmp_path / name).write_text("".join(f"{line}\n" for line in lines), "utf-8")
        return name

    write("ref", REFERENCE)
    write("mt", MT)
    return write


def systems(tuzet, *arguments):
    return json.loads(tuzet("eval", "--json", *arguments).out)["systems"]


def test_json_has_the_baseline_first_and_plain_numbers(write, tuzet):
    baseline, edited = systems(tuzet, "--ref", "ref", "--hyp", write("out", REFERENCE), "--baseline", "mt")
    assert (baseline["name"], edited["name"]) == ("mt", "out")
    assert [round(edited[key]) for key in ("bleu", "chrf++", "ter", "wer", "atec")] == [100, 100, 0, 0, 100]
    assert baseline["chrf++"] < baseline["folded"]["chrf++"] < 100
    assert baseline["intervals"]["ter"][0] <= baseline["ter"] <= baseline["intervals"]["ter"][1]
    changes = {"modified": 2, "reworded": 1, "improved": 1, "worsened": 0, "unchanged": 4}
    assert edited["lines"] == changes | {"right_words_removed": 0, "right_lines": 5, "right_lines_spoiled": 0}
    assert edited["edits"]["word_edits_saved"] == edited["edits"]["word_edits_before"] == 5


@pytest.mark.parametrize(
    ("mt", "edited", "references", "expected"),
    [
        ("turn it off", "turn it on", ["turn it off"], (1, 1, 1)),
        ("turn of lamp", "switch off the lamp", ["turn off the lamp"], (1, 0, 0)),
        ("very very very big", "very big", ["very very large"], (1, 0, 0)),
        ("big house here", "House, big here", ["a big house"], (0, 0, 0)),
        ("it's right", "it’s right", ["itʼs right"], (0, 1, 0)),
        ("it is right", "it is right.", ["it is right"], (0, 1, 1)),
        ("a big house", "a large house", ["a large house", "a big house"], (1, 1, 0)),
    ],
)
def test_harm_is_what_the_baseline_had_right(write, tuzet, mt, edited, references, expected):
    files = [write(f"ref{number}", [line]) for number, line in enumerate(references)]
    _, system = systems(tuzet, "--ref", *files, "--baseline", write("mt", [mt]), "--hyp", write("out", [edited]))
    assert tuple(map(system["lines"].get, ("right_words_removed", "right_lines", "right_lines_spoiled"))) == expected


def test_the_table_and_the_page_show_harm(write, tuzet, tmp_path):
    edited = write("out", [*MT[:2], "Bugun sovuq.", *MT[3:]])
    printed = tuzet("eval", "--ref", "ref", "--baseline", "mt", "--hyp", edited, "--html", "page.html").out
    assert "| Right words removed | Right lines spoiled |" in printed and "| 3                   | 1 of 5 " in printed
    assert "<td>3</td><td>1 of 5</td>" in (tmp_path / "page.html").read_text("utf-8")


def test_significance_needs_more_than_chance(write, tuzet):
    arguments = ["--ref", write("refs", REFERENCE * 20), "--baseline", write("mts", MT * 20), "--metrics", "chrf"]
    _, same, better = systems(tuzet, *arguments, "--hyp", "mts", "refs")
    assert (same["p_values"]["chrf"], better["p_values"]["chrf"]) == (1, pytest.approx(1 / 1001))


def test_a_report_brings_its_baseline_and_its_rules(write, tuzet):
    tuzet("edit", "mt", "--lang", "uz", "--no-neural", "--report", "report.jsonl")
    _, edited = systems(tuzet, "--ref", "ref", "--hyp", "report.jsonl")
    assert edited["edits"]["by_rule"]["dates"]["helped"] == 2
    assert edited["edits"]["by_stage"]["orthography"]["precision"] == 100


@pytest.mark.parametrize("script", ["cyrillic", "latin-2026"])
def test_folding_ignores_the_alphabet(write, tuzet, script):
    tuzet("edit", write("latin", REFERENCE[1:]), "--lang", "uz", "--no-neural", "--script", script, "-o", "other")
    (system,) = systems(tuzet, "--ref", "latin", "--hyp", "other")
    assert system["chrf++"] < 95 and system["folded"]["chrf++"] == 100


def test_columns_of_a_table_domains_and_the_page(write, tuzet, tmp_path):
    rows = [
        f"{mt}\t<script>{ref}\t{ref}\t{'ab'[n % 2]}$\t{['en-uz', 'ru-uz'][n % 2]}"
        for n, (mt, ref) in enumerate(zip(MT, REFERENCE, strict=True))
    ]
    table = write("all.tsv", ["raw\t<b>ours\tgold\ttopic\tpair", *rows])
    options = ["--baseline", "raw", "--hyp", "<b>ours", "--ref", "gold", "--domain", "topic", "--direction", "pair"]
    first, _ = systems(tuzet, "--data", table, *options, "--html", "page.html", "--metrics", "all", "--lang", "uz")
    assert (first["by_domain"]["b$"]["lines"], first["by_domain"]["b$"]["folded"]["stem-f"]) == (3, 100)
    page = (tmp_path / "page.html").read_text("utf-8")
    assert page.count("data:image/svg+xml") == 4 and "Most harmed" in page
    assert "<script>" not in page and "<b>" not in page and "http" not in page.replace("http-equiv", "")


def test_files_for_comet(write, tuzet, tmp_path):
    done = tuzet("eval", "--ref", "ref", "--hyp", "mt", "--source", "ref", "--comet", "comet")
    assert "comet-score -s comet/source.txt" in done.err
    assert (tmp_path / "comet/system1.txt").read_text("utf-8").splitlines() == MT


@pytest.mark.parametrize(
    ("reference", "hypothesis", "message"),
    [
        (REFERENCE, MT[1:], "r has 6, h has 5"),
        ([], MT, "r is empty"),
        ([""] * 6, MT, "only blank lines"),
        (REFERENCE, [*MT[1:], ""], "from about line 1, its lines match the reference's 1 later"),
        (
            REFERENCE * 5,
            [*MT * 2, "extra", *(MT * 3)[:-1]],
            "from about line 13, its lines match the reference's 1 earlier",
        ),
    ],
)
def test_bad_files_get_a_cause_and_no_score(write, refused, reference, hypothesis, message):
    assert message in refused("eval", "--ref", write("r", reference), "--hyp", write("h", hypothesis))


def test_ter_refuses_a_line_that_would_take_minutes(tmp_path, tuzet, refused):
    (path := tmp_path / "long.txt").write_text("short\n" + "word " * 1001)
    assert "line 2: TER takes at most 1,000 words" in refused("eval", "--ref", path, "--hyp", path)
    assert tuzet("eval", "--ref", path, "--hyp", path, "--metrics", "bleu").code == 0


def test_decomposed_text_scores_as_composed_text_does(tmp_path, tuzet):
    texts = {
        "ref": "Бүгін қайта қайтамын дейді.",
        "mt": "Бүгін қайта қайтам дейді.",
        "hyp": "Бүгін қайта қайтамын дейд.",
    }
    reports = []
    for forms in (["NFC"] * 3, ["NFC", "NFD", "NFD"], ["NFD", "NFD", "NFC"]):
        for (name, text), form in zip(texts.items(), forms, strict=True):
            (tmp_path / name).write_text(unicodedata.normalize(form, text), "utf-8")
        files = ["--ref", tmp_path / "ref", "--baseline", tmp_path / "mt", "--hyp", tmp_path / "hyp"]
        reports.append(json.loads(tuzet("eval", *files, "--json").out))
    assert reports[0] == reports[1] == reports[2]


def test_columns_name_the_reference_and_the_baseline(tmp_path, tuzet, refused):
    (table := tmp_path / "t.tsv").write_text("ours\traw\tgold\nthe red cat\tred cat\tthe red cat\n")
    command = ["eval", "--hyp", "ours", "--columns", "mt=raw,pe=gold", "--metrics", "wer", "--json"]
    systems = json.loads(tuzet(*command, "--data", table).out)["systems"]
    assert [(system["name"], round(system["wer"])) for system in systems] == [("raw", 33), ("ours", 0)]
    assert "--columns needs --data" in refused(*command)


def test_runs_are_compared_by_their_stored_scores_and_only_on_the_same_lines(tuzet, refused, trained, tmp_path):
    runs = [shutil.copytree(trained("gru"), tmp_path / name) for name in ("first", "second", "third")]
    recipe = runs[1] / "recipe.yaml"
    recipe.write_text(recipe.read_text().replace("steps: 120", "steps: 240"))
    results = json.loads((runs[2] / "results.json").read_bytes())
    results["new"]["systems"][0]["bleu"] += 1
    (runs[2] / "results.json").write_text(json.dumps(results))
    printed = tuzet("eval", *runs[:2]).out
    assert printed.count("New segments") == 1 and "not every run" not in printed
    assert "not every run" not in tuzet("eval", runs[0], runs[0]).out
    assert printed.count(f"| {results['new']['systems'][-1]['ter']:.2f} ±") >= 2
    differing = printed.partition("Settings that differ")[2].split("\n")[4:-2]
    assert [row.replace(" ", "") for row in differing if row] == ["|phases.0.steps|120|240|"]
    assert tuzet("eval", "--hyp", *runs).out.count("test lines, which not every run was scored on") == 2
    assert "hter_spearman" in tuzet("eval", WEIGHTS / "estimator", runs[0]).out
    assert "not a finished run" in refused("eval", runs[0], tmp_path)


def test_runs_are_scored_on_a_table(tuzet, trained, toy, tmp_path):
    table = toy.write(tmp_path / "test.jsonl", toy.pairs(12, seed=5))
    mt, run = json.loads(tuzet("eval", trained("gru"), "--data", table, "--json").out)["systems"]
    assert (mt["name"], run["name"]) == ("untouched MT", str(trained("gru")))
    assert run["ter"] < mt["ter"] and run["edits"]["helped"] and "ter" in run["p_values"]
