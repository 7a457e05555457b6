import json
import subprocess
import sys

import pytest

from tuzet.data import Table

PO = 'msgid ""\nmsgstr "Language: kk\\nContent-Type: text/plain; charset=UTF-8\\n"\n\n'


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def po(path, entries):
    path.write_text(PO + "".join(f'msgid "{key}"\nmsgstr "{text}"\n\n' for key, text in entries.items()), "utf-8")
    return path


def test_a_before_and_an_after_file_are_joined_by_id(tmp_path, tuzet):
    before = po(tmp_path / "before.po", {"Open": "Аш", "Save": "Сақтау", "Gone": "Жоқ"})
    after = po(tmp_path / "after.po", {"Save": "Сақтау", "Open": "Ашу"})
    done = tuzet("data", "pairs", "--mt", before, "--pe", after)
    assert [(row["src"], row["mt"], row["pe"]) for row in records(done.out)] == [
        ("Save", "Сақтау", "Сақтау"),
        ("Open", "Аш", "Ашу"),
    ]
    assert f"2 rows; dropped 1: only in {before}" in done.err


def test_parallel_text_takes_its_mt_from_a_file(tmp_path, tuzet, refused):
    (table := tmp_path / "parallel.csv").write_text("English,Final Kazakh\nwater,су\nbread,нан\n", "utf-8")
    (mt := tmp_path / "mt.txt").write_text('"су\n\n', "utf-8")
    command = ["data", "pairs", table, "--columns", "src=English,pe=Final Kazakh", "-o", tmp_path / "pairs.tsv"]
    assert "--mt FILE or --translator" in refused(*command)
    assert "dropped 1: empty mt" in tuzet(*command, "--mt", mt).err
    mt.write_text("one\n")
    assert "has 2 rows, but" in refused(*command, "--mt", mt)
    assert list(Table(tmp_path / "pairs.tsv")) == [{"src": "water", "mt": '"су', "pe": "су"}]


def test_tsv_refuses_what_it_cannot_keep(toy, tmp_path, refused):
    table = toy.write(tmp_path / "a.jsonl", [{"mt": "=1+1", "pe": "2"}])
    assert "use .jsonl" in refused("data", "pairs", table, "-o", tmp_path / "a.tsv")
    assert not (tmp_path / "a.tsv").exists()


def test_clean_text_passes_the_rules_before_the_noise(tmp_path, tuzet):
    (text := tmp_path / "clean.txt").write_text("Bu o'quvchining yangi kitobi juda qiziq ekan.\n" * 50)
    rows = records(tuzet("data", "pairs", "--text", text, "--lang", "uz").out)
    assert {row["pe"] for row in rows} == {"Bu oʻquvchining yangi kitobi juda qiziq ekan."}
    assert 10 < sum(row["mt"] != row["pe"] for row in rows) < 50


@pytest.mark.slow
def test_several_processes_make_the_same_noise(toy, tmp_path, tuzet):
    (text := tmp_path / "clean.txt").write_text("\n".join(row["pe"] for row in toy.pairs(2500)))
    one, two = (tuzet("data", "pairs", "--text", text, "--lang", "en", "--processes", n).out for n in (1, 2))
    assert one == two and len(records(one)) == 2500


def test_a_model_makes_the_mt_of_a_source_or_of_a_round_trip(toy, trained, tmp_path, tuzet):
    # Without its manifest, the toy editor is a plain seq2seq model that turns colour into color.
    model = tmp_path / "translator"
    model.mkdir()
    for path in trained("marian").glob("*.*"):
        if path.name != "tuzet.json":
            (model / path.name).write_bytes(path.read_bytes())
    options = ["--translator", model, "--source-lang", "en", "--lang", "en"]
    table = toy.write(tmp_path / "a.jsonl", [{"src": "the colour cat sees the dog", "tgt": "x"}])
    assert records(tuzet("data", "pairs", table, *options).out)[0]["mt"] == "the color cat sees the dog"
    (text := tmp_path / "clean.txt").write_text("the colour cat sees the dog\n")
    (row,) = records(tuzet("data", "pairs", "--text", text, *options).out)
    assert (row["pe"], row["src"]) == ("the colour cat sees the dog", "the color cat sees the dog")
    assert row["mt"].endswith("sees the dog") and "colour" not in row["mt"]


def test_split_writes_three_files_once(toy, tmp_path, tuzet, refused):
    command = ["data", "split", toy.write(tmp_path / "a.jsonl", toy.pairs(100)), "-o", tmp_path / "split"]
    assert "split by source" in tuzet(*command).err
    assert [len(list(Table(tmp_path / f"split/{name}.jsonl"))) for name in ("train", "validation", "test")] == [
        80,
        10,
        10,
    ]
    assert "exists" in refused(*command)


def test_audit_finds_each_fault_and_writes_the_rest(toy, tmp_path, tuzet):
    good, first, second = (
        "Бүгін ауа райы өте жақсы болып тұр.",
        "Үкімет ауыл мектептеріне қаражат бөлді.",
        "Жаңа жол келесі жылы ашылатын болады.",
    )
    russian = "Сегодня на улице очень хорошая погода, и мы идём гулять."
    pairs = [
        (good, good),
        (good, good),
        ("", good),
        ("Сәлем", "Сәлем"),
        (first, second),
        (second, first),
        ("Иә.", f"{good} {first}"),
        (russian, russian),
    ]
    table = toy.write(tmp_path / "a.jsonl", [{"mt": mt, "pe": pe} for mt, pe in pairs])
    other = toy.write(tmp_path / "b.jsonl", [{"mt": "сәлем!", "pe": "x"}])
    out = tuzet("data", "audit", table, "--lang", "kk", "--against", other, "-o", tmp_path / "clean.jsonl").out
    found = {
        cells[1]: cells[3] for line in out.splitlines()[4:] if (cells := [cell.strip() for cell in line.split("|")])[1:]
    }
    assert found == {
        "none": "",
        "duplicate": "2",
        "empty": "3",
        "overlap": "4",
        "misaligned": "5, 6",
        "length ratio": "7",
        "wrong language": "8",
    }
    assert list(Table(tmp_path / "clean.jsonl")) == [{"mt": good, "pe": good}]


def test_a_file_of_pairs_is_read_without_importing_datasets(tmp_path):
    (table := tmp_path / "pairs.tsv").write_text("mt\tpe\nbir\tikki\n")
    code = "import sys; from tuzet.cli import main; sys.exit(main(sys.argv[1:]) or 'datasets' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code, "data", "stats", table], capture_output=True).returncode == 0


def test_stats(toy, tmp_path, tuzet):
    table = toy.write(tmp_path / "a.jsonl", [{"mt": "a b c d", "pe": "a b c d"}, {"mt": "a b c x", "pe": "a b c d"}])
    out = " ".join(tuzet("data", "stats", table).out.split())
    assert all(
        text in out
        for text in ("2 rows, 1 left unchanged", "| mt | 2 | 8 | 4 |", "TER of mt against pe: 12.50", "| 21–30 | 1 |")
    )
