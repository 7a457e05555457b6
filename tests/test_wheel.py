import subprocess
import sys
import zipfile

import pytest

OFFLINE = """
import socket, sys
def refuse(*_): raise AssertionError("the network was used")
socket.socket.connect = socket.getaddrinfo = refuse
sys.path.insert(0, sys.argv[1])
import tuzet
from tuzet.data.corpora import CARDS, corpus_names
assert tuzet.__file__.startswith(sys.argv[1]) and str(CARDS).startswith(sys.argv[1]) and "ntrex" in corpus_names()
editor = tuzet.PostEditor("kk")
print(editor.edit("Ол Казахстанда тұрады .").text)
print(editor.only("transformer").edit("Үкімет жаңа багдарлама қабылдады.").text)
"""


@pytest.mark.slow
def test_the_wheel_edits_outside_the_checkout_with_no_network(toy, tmp_path):
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, toy.root], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    out = subprocess.check_output([sys.executable, "-c", OFFLINE, tmp_path / "site"], cwd=tmp_path, encoding="utf-8")
    assert out.splitlines() == ["Ол Қазақстанда тұрады.", "Үкімет жаңа бағдарлама қабылдады."]
