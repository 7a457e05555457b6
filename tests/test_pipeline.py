import subprocess
import sys

import pytest
from transformers import AutoModelForSeq2SeqLM, pipeline

from tuzet import PostEditor
from tuzet.inference.folders import WEIGHTS
from tuzet.pipeline import TASK

LINES = ["Үкімет жаңа багдарлама қабылдады .", "Ол Казахстанда тұрады."]


def test_it_gives_what_the_chain_gives_with_its_gate_and_rules():
    edit, chain = pipeline(TASK, model=WEIGHTS / "kk-full"), PostEditor("kk", model="kk-full")
    assert edit(LINES) == [result.to_dict() for result in chain.edit(LINES)]
    assert edit(LINES[0])["text"] == "Үкімет жаңа бағдарлама қабылдады."


def test_it_takes_a_loaded_model_rows_and_the_chains_options(trained):
    model = AutoModelForSeq2SeqLM.from_pretrained(trained("gru"))
    edit = pipeline(TASK, model=model, glossary=[{"source": "Hund", "target": "dog"}])
    report = edit({"mt": "the colour cat", "src": "der Hund colour"})
    assert report["text"] == "the color cat" and any("dog" in flag["message"] for flag in report["flags"])


@pytest.mark.slow
@pytest.mark.parametrize(
    "imports", ["import tuzet; from transformers import pipeline", "from transformers import pipeline; import tuzet"]
)
def test_importing_tuzet_is_enough_in_either_order(trained, imports):
    code = f"{imports}; print(pipeline('post-editing', model={str(trained('gru'))!r})('the colour cat')['text'])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "the color cat\n"
