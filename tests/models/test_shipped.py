import subprocess
import sys
from statistics import fmean

import pytest
import regex

from tuzet import PostEditor
from tuzet.inference.folders import WEIGHTS
from tuzet.inference.onnx_backend import OnnxBackend
from tuzet.inference.tokenizer import FileTokenizer
from tuzet.learning.shipped_editors import STAGE_OF_LEVEL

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


LOST_LETTERS = {"kk": str.maketrans("әғқңөұүі", "агкноууи"), "uz": str.maketrans({"ʻ": "", "q": "k", "h": "x"})}
# Of the misspelt lines, the percentage that each model writes back right, and that its step corrects or suggests for.
MEASURED = {
    ("kk", "light"): (79, 64),
    ("kk", "full"): (56, 54),
    ("uz", "light"): (60, 50),
    ("uz", "full"): (52, 45),
}


def misspelt(lang):
    """Lines in which one word has lost its special letters, or has two letters swapped, each with the right line."""
    for line in SENTENCES[lang]:
        for word in regex.findall(r"(?<= )\w{5,}", line):
            for wrong in (word.translate(LOST_LETTERS[lang]), word[:2] + word[3] + word[2] + word[4:]):
                if wrong != word:
                    yield line.replace(word, wrong), line


@pytest.mark.parametrize(("lang", "level"), MEASURED)
def test_each_model_copies_right_text_and_mends_as_much_as_it_was_measured_to(lang, level):
    backend, tokenizer = OnnxBackend(WEIGHTS / f"{lang}-{level}"), FileTokenizer(WEIGHTS / f"{lang}-{level}")

    def rewritten(lines):
        return tokenizer.texts(backend.rewrite(tokenizer.inputs(lines), tokenizer.targets(lines), [128] * len(lines)))

    # Without its gate, kk-full drops a word of one of them.
    assert sum(map(str.__eq__, rewritten(SENTENCES[lang]), SENTENCES[lang])) >= 3
    wrong, right = zip(*misspelt(lang), strict=True)
    assert 100 * fmean(map(str.__eq__, rewritten(wrong), right)) == pytest.approx(MEASURED[lang, level][0], abs=4)


@pytest.mark.parametrize(("lang", "level"), MEASURED)
def test_each_step_leaves_right_text_and_finds_as_much_as_it_was_measured_to(lang, level):
    editor = PostEditor(lang).only(STAGE_OF_LEVEL[level])
    assert [(result.edits, result.flags) for result in editor.edit(SENTENCES[lang])] == [([], [])] * 4

    def offers(result):
        """The text, and the text with each suggestion taken."""
        text = result.text
        return [
            text,
            *(text[: flag.start] + new + text[flag.end :] for flag in result.flags for new in flag.suggestions),
        ]

    wrong, right = zip(*misspelt(lang), strict=True)
    found = [line in offers(result) for result, line in zip(editor.edit(list(wrong)), right, strict=True)]
    assert 100 * fmean(found) == pytest.approx(MEASURED[lang, level][1], abs=10)


def test_they_take_at_most_25_megabytes_and_credit_their_data():
    folders = [WEIGHTS / f"{lang}-{level}" for lang, level in MEASURED]
    assert sum(path.stat().st_size for folder in folders for path in folder.iterdir()) <= 25_000_000
    cards = [(folder / "README.md").read_text("utf-8") for folder in folders]
    assert all("Chromium" in card and "CC BY" in card for card in cards)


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
