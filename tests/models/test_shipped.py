import subprocess
import sys

import pytest

from tuzet import PostEditor
from tuzet.evaluation.planted import plant_errors, share_removed
from tuzet.inference.folders import WEIGHTS

SENTENCES = {
    "kk": [
        "Үкімет ауылдағы мектептерді жөндеуге қосымша қаражат бөлді.",
        "Жаңа бағдарлама келесі жылдың басында іске қосылады.",
        "Қала тұрғындары қоғамдық көліктің жұмысына риза емес.",
        "Құрылғыны қайта қосып, параметрлерді тексеріп көріңіз.",
    ],
    "uz": [
        "Hukumat qishloqdagi maktablarni taʼmirlash uchun qoʻshimcha mablagʻ ajratdi.",
        "Yangi dastur kelgusi yilning boshida ishga tushiriladi.",
        "Shahar aholisi jamoat transporti haqida koʻp shikoyat qilmoqda.",
        "Qurilmani qayta yoqing va sozlamalarni tekshirib koʻring.",
    ],
}


@pytest.mark.parametrize("stage", ["gru", "transformer"])
@pytest.mark.parametrize("lang", SENTENCES)
def test_each_editor_alone_removes_errors_and_leaves_right_text(lang, stage):
    editor, clean = PostEditor(lang).only(stage), SENTENCES[lang] * 10
    assert [result.edits for result in editor.edit(SENTENCES[lang])] == [[]] * 4
    planted = plant_errors(clean, editor.pack)
    assert share_removed(clean, planted, [result.text for result in editor.edit(planted)]) > 15


def test_they_take_at_most_25_megabytes_and_credit_their_data():
    assert sum(path.stat().st_size for path in WEIGHTS.glob("*/*")) <= 25_000_000
    cards = [path.read_text("utf-8") for path in WEIGHTS.glob("*/README.md")]
    assert len(cards) == 4 and all("Chromium" in card and "CC BY" in card for card in cards)


STOCK = """
import sys, ctranslate2
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer, MarianMTModel
folder, converted, text = sys.argv[1:]
model, tokenizer = AutoModelForSeq2SeqLM.from_pretrained(folder), AutoTokenizer.from_pretrained(folder)
assert type(model) is MarianMTModel and "tuzet" not in sys.modules
inputs = tokenizer(text, return_tensors="pt")
print(tokenizer.decode(model.generate(**inputs)[0], skip_special_tokens=True))
ctranslate2.converters.TransformersConverter(folder).convert(converted, quantization="float32")
tokens = tokenizer.convert_ids_to_tokens(inputs.input_ids[0])
(result,) = ctranslate2.Translator(converted).translate_batch([tokens], beam_size=1)
print(tokenizer.decode(tokenizer.convert_tokens_to_ids(result.hypotheses[0])))
"""


@pytest.mark.slow
def test_the_transformer_runs_without_tuzet_and_the_same_in_ctranslate2(tmp_path):
    text = SENTENCES["kk"][0][:-1] + " және " + SENTENCES["kk"][2].lower().replace("жұмысына", "жумысына")
    command = [sys.executable, "-c", STOCK, WEIGHTS / "kk-full", tmp_path / "converted", text]
    stock, converted = subprocess.check_output(command, text=True, encoding="utf-8").splitlines()
    assert stock == converted and stock.startswith("Үкімет") and stock.endswith("жұмысына риза емес.")
