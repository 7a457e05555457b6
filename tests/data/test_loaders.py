import hashlib
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
from datasets import Dataset, config

from tuzet.data import Table, corpora, load_aligned, load_corpus, load_pairs
from tuzet.errors import InputError

CELLS = ["null", "NA", "None", "007", "1.50", "2020-01-01", '"opens with a quote']


def test_cells_stay_text_and_a_changed_file_is_read_again(tmp_path):
    path = tmp_path / "pairs.tsv"
    for cells in (CELLS, CELLS[::-1]):
        path.write_text("mt\tpe\n" + "".join(f"{cell}\t{cell}\n" for cell in cells))
        assert load_pairs(path).to_dict() == {"src": [""] * len(cells), "mt": cells, "pe": cells}


def test_aligned_files_stay_aligned(tmp_path):
    for column in ("src", "mt", "pe"):
        (tmp_path / f"train.{column}").write_bytes(f"\ufeff{column}\u2028a\rb\r\nlast".encode())
    assert list(load_pairs(tmp_path / "train")["mt"]) == ["mt\u2028a\rb", "last"]
    (tmp_path / "train.pe").write_text("one\n")
    with pytest.raises(InputError, match=r"train\.mt has 2, .*train\.pe has 1"):
        load_aligned(tmp_path / "train.mt", tmp_path / "train.pe")


def test_a_translation_feature_by_language_or_by_name(tmp_path):
    path = tmp_path / "opus.parquet"
    Dataset.from_list([{"translation": {"en": "water", "kk": "су"}}]).to_parquet(path)
    by_language = Table(path, ["src", "pe"], languages={"src": "en", "pe": "kk"})
    assert list(by_language) == list(Table(path, ["pe"], {"src": "en", "pe": "kk"})) == [{"src": "water", "pe": "су"}]


def test_a_table_without_mt_says_how_to_get_some(tmp_path):
    (path := tmp_path / "parallel.csv").write_text("source,target\na,b\n")
    with pytest.raises(InputError, match=r"no column 'mt'.*--translator"):
        load_pairs(path)


@pytest.mark.parametrize("name", corpora.corpus_names())
def test_every_card_pins_its_files_and_gives_credit(name):
    assert all(file.sha256 or file.commit for file in corpora.corpus_card(name).files.values())
    assert len(corpora.corpus_credit(name)) > 60


def test_an_extract_without_an_address_must_be_supplied(monkeypatch):
    monkeypatch.delenv("TUZET_DATA", raising=False)
    with pytest.raises(InputError, match=r"supply mono/kk\.news\.txt in the folder named by TUZET_DATA"):
        load_corpus("kk_news")


@pytest.fixture
def pinned(tmp_path, monkeypatch):
    """A card whose one file is pinned to a commit."""
    file = corpora.CorpusFile("text.txt", hashlib.sha256(b"bir\nikki\n").hexdigest(), "owner/repo", "abc")
    monkeypatch.setattr(corpora, "corpus_card", lambda name: corpora.Corpus("training", {"uz": file}))
    monkeypatch.setattr(config, "DOWNLOADED_DATASETS_PATH", tmp_path / "downloads")
    monkeypatch.delenv("TUZET_DATA", raising=False)

    def put(folder, content):
        (tmp_path / folder).mkdir(parents=True, exist_ok=True)
        (tmp_path / folder / "text.txt").write_bytes(content)

    return put


def test_a_mirror_is_read_and_checked(pinned, tmp_path, monkeypatch):
    monkeypatch.setenv("TUZET_DATA", str(tmp_path))
    pinned("upstream/owner/repo", b"bir\nikki\n")
    assert list(load_corpus("any")["uz"]) == ["bir", "ikki"]
    pinned("upstream/owner/repo", b"other\n")
    with pytest.raises(InputError, match="SHA-256 differs"):
        load_corpus("any")


@pytest.mark.slow
def test_without_a_mirror_the_pinned_commit_is_downloaded(pinned, tmp_path, monkeypatch):
    pinned("owner/repo/abc", b"bir\nikki\n")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setattr(corpora, "GITHUB", f"http://127.0.0.1:{server.server_port}")
        assert list(load_corpus("any")["uz"]) == ["bir", "ikki"]
        server.shutdown()


@pytest.mark.parametrize("header", ["English,Kazakh", "en,kk", "Түпнұсқа,Аударма", "Оригинал,Перевод", "Old,New"])
def test_the_source_and_the_translation_are_found_as_a_person_would(tmp_path, header):
    row = {"src": "The meeting starts in the morning at the school", "pe": "Жиын таңертең мектепте басталады"}
    (path := tmp_path / "a.csv").write_text(f"{header}\n{row['src']},{row['pe']}\n")
    assert list(Table(path, ["src", "pe"])) == [row]
    with pytest.raises(InputError, match="no column 'mt'"):
        list(Table(path))


def test_beside_a_post_edit_the_translation_is_the_mt(tmp_path):
    (path := tmp_path / "a.csv").write_text("Исправлено,Қазақша,Русский\nЖиын басталды,Жиын бастады,Встреча началась\n")
    assert list(Table(path)) == [{"src": "Встреча началась", "mt": "Жиын бастады", "pe": "Жиын басталды"}]
