"""A memory's index and journal: neither may change a result, lose a correction or show more than the memory does."""

import json
import pickle
import stat
from dataclasses import replace
from random import Random

import pytest

from tuzet import InputError, Memory, Pair, PostEditor, Unit, learn
from tuzet.adaptation.learning import refit
from tuzet.io.files import draft_of
from tuzet.learning.opened import MemoryFile, OpenMemory
from tuzet.learning.storage import indexed
from tuzet.learning.storage.files import index_path, journal_path, locked
from tuzet.learning.storage.journal import Journal

UNITS = [Unit("Open the invoice now.", "Шотты қазір ашыңыз."), Unit("Delete 5 files now.", "5 файлды қазір жойыңыз.")]
PAIR = Pair("Ол мектепке барды.", "Ол колледжге барды.", "He went to college.")
LATER = Pair("Біз үйге келдік.", "Біз ауылға келдік.", "We came to the village.")
MT = ["Фактураны қазір ашыңыз.", "Қазір 7 файлды өшіріңіз.", PAIR.mt, LATER.mt]
SOURCES = ["Open the invoice now.", "Delete 7 files now.", PAIR.src, LATER.src]


@pytest.fixture(scope="module")
def learned():
    return learn(Memory("kk"), [PAIR], units=UNITS)[0]


@pytest.fixture
def path(learned, tmp_path, monkeypatch):
    monkeypatch.setattr(indexed, "INDEXED_FROM", 0)
    indexed.save_indexed(learned, tmp_path / "memory.json")
    return tmp_path / "memory.json"


def edited(memory):
    return PostEditor("kk", memory=memory, neural=False, level="light").edit(MT, SOURCES)


def corrections(path):
    return [pair.pe for pair in Memory.load(path).pairs]


def test_an_index_is_used_as_it_is_and_gives_what_the_memory_gives_without_one(learned, path, monkeypatch):
    expected = edited(learned)
    assert [result.text for result in expected[::2]] == [UNITS[0].tgt, PAIR.pe]
    assert expected[1].edits or expected[1].flags
    monkeypatch.setattr(indexed, "read_json", None)
    assert edited(path) == expected
    assert edited(pickle.loads(pickle.dumps(OpenMemory.load(path)))) == expected


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda data: data[:-1], lambda data: data[:40], lambda data: data[:12] + b"\x7f" * 8 + data[20:]],
    ids=["empty", "short", "header cut", "header endless"],
)
def test_a_damaged_index_is_made_again(learned, path, damage):
    whole = index_path(path).read_bytes()
    index_path(path).write_bytes(damage(whole))
    assert edited(path) == edited(learned) and index_path(path).stat().st_size == len(whole)


def test_an_edit_of_the_file_shows_at_once_even_at_the_same_size(path):
    file = MemoryFile(path)
    edited(file.current())
    path.with_name("new").write_text(path.read_text("utf-8").replace("Шотты", "Чекті"), "utf-8")
    path.with_name("new").replace(path)
    assert edited(file.current())[0].text == edited(path)[0].text == "Чекті қазір ашыңыз."


def test_on_windows_an_index_is_not_held_open(learned, path, monkeypatch):
    monkeypatch.setattr("tuzet.learning.storage.arrays.sys", type("sys", (), {"platform": "win32"}))
    opened = OpenMemory.load(path)
    index_path(path).write_bytes(bytes(index_path(path).stat().st_size))
    assert edited(opened) == edited(learned)


def test_a_correction_is_recalled_and_matched_at_once_by_every_reader(path):
    file, before = MemoryFile(path), path.read_bytes()
    file.append([LATER])
    assert edited(file.current())[3].text == edited(path)[3].text == LATER.pe
    best = file.current().index.matches(["we", "came", "to", "the", "city", "."])[0]
    assert best.unit.tgt == LATER.pe and corrections(path) == [PAIR.pe, LATER.pe] and path.read_bytes() == before


def test_a_correction_that_comes_while_the_memory_is_learned_stays_and_is_newer(path):
    file = MemoryFile(path)
    file.append([LATER])
    loaded = Memory.load(path)
    file.append([replace(LATER, pe="Біз қалаға келдік.")])
    indexed.save_indexed(learn(loaded)[0], path)
    assert len(file.current().recent) == 1 and edited(file.current())[3].text == "Біз қалаға келдік."


def test_a_memory_that_was_loaded_before_a_refit_cannot_be_saved_over_its_corrections(path, tuzet):
    loaded = Memory.load(path)
    MemoryFile(path).append([LATER])
    assert tuzet("memory", "refit", path).code == 0 and not journal_path(path).exists()
    with pytest.raises(InputError, match="load it again"):
        loaded.save(path)
    Memory.load(path).save(path)
    assert corrections(path) == [PAIR.pe, LATER.pe]


def test_a_refit_keeps_what_the_user_writes_into_the_file_meanwhile(path, tuzet, monkeypatch):
    def slow_refit(memory, had):
        if not memory.never:
            path.write_text(path.read_text("utf-8").replace('"never": []', '"never": ["шот"]'), "utf-8")
        return refit(memory, had)

    monkeypatch.setattr("tuzet.adaptation.learning.refit", slow_refit)
    assert tuzet("memory", "refit", path).code == 0 and Memory.load(path).never == ["шот"]


@pytest.mark.parametrize("threshold", [None, 9.0])
def test_a_refit_keeps_the_users_own_threshold(learned, threshold):
    assert refit(replace(learned, threshold=threshold)).threshold == threshold


@pytest.mark.parametrize(("new", "is_kept"), [(1, True), (2, False), (0, False)], ids=["few", "due", "asked for"])
def test_a_refit_learns_lessons_and_keeps_the_gate_until_that_is_due(tmp_path, tuzet, monkeypatch, new, is_kept):
    monkeypatch.setattr("tuzet.adaptation.learning.GATE_EVERY", 3)
    animals = ["ant", "bee", "cat", "dog", "eel", "fox"]
    pairs = [Pair(f"the {word} has a colour", f"the {word} has a color") for word in animals]
    Memory("en", pairs=pairs[:4], threshold=7.0, thresholds={"words": 7.0}).save(path := tmp_path / "memory.json")
    MemoryFile(path).append(pairs[4 : 4 + new])
    assert tuzet("memory", "refit", path).code == 0
    memory = Memory.load(path)
    assert (memory.thresholds == {"words": 7.0}) == is_kept and len(memory.pairs) == 4 + new
    assert memory.edits == learn(Memory("en"), pairs[: 4 + new])[0].edits != []


def test_wherever_a_writer_is_killed_each_acknowledged_correction_is_there_once(tmp_path, monkeypatch):
    random, path, acknowledged = Random(0), tmp_path / "memory.json", []
    Memory("kk").save(path)
    file = MemoryFile(path)
    for number in range(60):
        event = random.choice(["correction", "correction", "half a row", "save", "save but no drop"])
        if event == "correction":
            file.append([Pair("mt", f"ә {number}")])
            acknowledged.append(f"ә {number}")
        elif event == "half a row" and journal_path(path).exists():
            with journal_path(path).open("ab") as stream:
                stream.write('{"src": "", "mt": "ә'.encode()[: random.choice([5, -1])])
        else:
            with monkeypatch.context() as patch:
                if event != "save":
                    patch.setattr(Journal, "drop", lambda *_: None)
                Memory.load(path).save(path)
        opened = file.current()
        assert corrections(path) == [pair.pe for pair in [*opened.memory.pairs, *opened.recent]] == acknowledged


def test_a_row_of_the_journal_that_is_no_correction_is_named(path):
    MemoryFile(path).append([LATER])
    journal_path(path).write_text(journal_path(path).read_text("utf-8") + json.dumps({"mt": 1}) + "\n", "utf-8")
    with pytest.raises(InputError, match=r"journal, line 2"):
        Memory.load(path)


@pytest.mark.parametrize(("start", "end"), [(b"", b"\r"), (b"\xef\xbb\xbf", b"\r\n")])
def test_a_journal_that_a_text_editor_saved_is_read_and_added_to(path, start, end):
    MemoryFile(path).append([LATER, Pair("mt", "second")])
    journal_path(path).write_bytes(start + end.join(journal_path(path).read_bytes().splitlines()))
    MemoryFile(path).append([Pair("mt", "third")])
    assert corrections(path) == [PAIR.pe, LATER.pe, "second", "third"]


def test_a_last_row_that_was_spoilt_by_hand_is_not_taken_for_an_unfinished_one(path):
    (file := MemoryFile(path)).append([LATER])
    spoilt = journal_path(path).read_bytes().strip().replace(b'", "pe"', b'" "pe"')
    journal_path(path).write_bytes(spoilt)
    with pytest.raises(InputError, match=r"journal, line 1"):
        Memory.load(path)
    file.append([Pair("mt", "second")])
    assert journal_path(path).read_bytes().startswith(spoilt + b"\n")


def test_a_journal_without_its_memory_is_not_taken_into_a_new_one(path):
    MemoryFile(path).append([LATER])
    path.unlink()
    with pytest.raises(InputError, match="a memory that is gone"), locked(path):
        pass


@pytest.mark.parametrize("mode", [0o600, 0o640])
def test_the_index_and_the_journal_are_as_private_as_the_memory_now_is(path, mode):
    MemoryFile(path).append([LATER])
    path.chmod(mode)
    OpenMemory.load(path)
    assert {stat.S_IMODE(file.stat().st_mode) for file in (index_path(path), journal_path(path))} == {mode}


@pytest.mark.parametrize("name", ["memory.json", "the memory of a client with a very long name.json"])
def test_what_is_forgotten_is_in_no_file_beside_the_memory(path, tuzet, name):
    path = path.rename(path.with_name(name))
    MemoryFile(path).append([LATER])
    for file in (path, index_path(path), journal_path(path)):
        draft_of(file).write_text(LATER.pe, "utf-8")
    (others := draft_of(path.with_suffix(".txt"))).touch()
    assert tuzet("memory", "forget", path, "ауылға").code == 0
    assert [file.name for file in path.parent.iterdir() if "ауылға".encode() in file.read_bytes()] == []
    assert others.exists()
