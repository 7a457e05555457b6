"""Reading text, and writing a file whole."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tuzet.errors import InputError
from tuzet.io.files import MAX_LINE, TextFile, check_aligned, write_whole


@pytest.fixture
def read(tmp_path):
    def read(data, encoding=None, name="a.txt"):
        (tmp_path / name).write_bytes(data)
        return TextFile(tmp_path / name, encoding)

    return read


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.text(st.characters(codec="utf-8", min_codepoint=1)), st.sampled_from(["utf-8", "utf-16-le", "utf-16-be"]))
def test_any_marked_text_gives_its_bytes_back(tmp_path_factory, text, codec):
    (path := tmp_path_factory.getbasetemp() / "any.txt").write_bytes(f"\ufeff{text}".encode(codec))
    file = TextFile(path)
    assert (file.read(), (file.mark + text).encode(file.encoding)) == (text, path.read_bytes())


def test_only_a_line_feed_ends_a_line(read):
    assert list(read("a\u2028b\r\nc\rd\x85e\n\nf".encode())) == ["a\u2028b", "c\rd\x85e", "", "f"]


def test_a_mark_outranks_a_named_code_page(read):
    assert list(read("қ".encode("utf-8-sig"), "cp1251")) == list(read("қ".encode("kz1048"), "kz1048")) == ["қ"]


@pytest.mark.parametrize(
    ("data", "encoding", "message"),
    [
        (b"a\n\xe0\xe1", None, "line 2: not UTF-8 text.*--encoding"),
        (b"a" * (MAX_LINE + 1), None, "line 1: longer than"),
        (b"a", "elvish", "unknown encoding"),
        (b"a", "hex", "unknown encoding"),
        (b"a", "idna", "unknown encoding"),
    ],
    ids=range(5),
)
def test_unreadable_text(read, data, encoding, message):
    with pytest.raises(InputError, match=message):
        read(data, encoding)


def test_unaligned_files_are_named_with_their_counts(read):
    with pytest.raises(InputError, match=r"a\.txt has 10, .*b\.txt has 9"):
        check_aligned([read(b"x\n" * 10), read(b"x\n" * 9, name="b.txt")])


def test_an_interrupted_write_leaves_the_earlier_file(tmp_path):
    (path := tmp_path / "a").write_text("earlier")
    with pytest.raises(KeyboardInterrupt), write_whole(path) as stream:
        stream.write("half")
        raise KeyboardInterrupt
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "earlier")


def test_a_link_and_the_permissions_survive(tmp_path):
    (path := tmp_path / "a").touch(0o600)
    (link := tmp_path / "link").symlink_to(path)
    with write_whole(link) as stream:
        stream.write("a\r\n")
    assert (link.is_symlink(), path.read_bytes(), path.stat().st_mode & 0o777) == (True, b"a\r\n", 0o600)
