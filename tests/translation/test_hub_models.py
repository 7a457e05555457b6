"""Other people's translators, as tiny untrained models with the files and classes of the real ones."""

import io
import json
import shutil
from pathlib import Path

import pytest
import sentencepiece
import torch
import transformers
from huggingface_hub import constants
from safetensors.torch import load_file, save_file

from tuzet import InputError
from tuzet.inference.folders import NLLB, NLLB_REVISION
from tuzet.inference.manifest import Manifest
from tuzet.models.codec import lacks_separator, model_codec
from tuzet.models.languages import set_languages
from tuzet.models.loading import load_model
from tuzet.training.recipe import Recipe
from tuzet.training.tasks.translate import TranslateTask
from tuzet.translation import load_translator

SIZES = {"d_model": 16} | {
    f"{side}_{size}": number
    for side in ("encoder", "decoder")
    for size, number in (("layers", 1), ("attention_heads", 2), ("ffn_dim", 16))
}


def write_spm(path, **options):
    """Gives the pieces."""
    model = io.BytesIO()
    text = ["the cat sees the dog", "very old red bird finds a small house near {1} river."]
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(text),
        model_writer=model,
        vocab_size=60,
        hard_vocab_limit=False,
        minloglevel=2,
        **options,
    )
    path.write_bytes(model.getvalue())
    processor = sentencepiece.SentencePieceProcessor(model_file=str(path))
    return [processor.id_to_piece(number) for number in range(len(processor))]


def write_json(path, content):
    path.write_text(json.dumps(content))


def opus_mt(folder, codes=(">>kaz_Latn<<", ">>kaz_Cyrl<<", ">>uzb_Cyrl<<", ">>uzb_Latn<<", ">>tur<<")):
    pieces = ["</s>", "<unk>", *codes, *write_spm(folder / "source.spm")[3:], "<pad>"]
    shutil.copy(folder / "source.spm", folder / "target.spm")
    write_json(folder / "vocab.json", {piece: number for number, piece in enumerate(pieces)})
    write_json(folder / "tokenizer_config.json", {"source_lang": "eng", "target_lang": "trk"})
    pad = len(pieces) - 1
    ids = {"pad_token_id": pad, "decoder_start_token_id": pad, "eos_token_id": 0, "forced_eos_token_id": 0}
    model = transformers.MarianMTModel(transformers.MarianConfig(vocab_size=len(pieces), **ids, **SIZES))
    model.generation_config.update(bad_words_ids=[[pad]], num_beams=4, max_length=512)
    model.save_pretrained(folder)
    # The real files have the tied embeddings once, and no positions.
    weights = {name: value for name, value in model.state_dict().items() if "embed_" not in name and "lm_" not in name}
    save_file(weights, folder / "model.safetensors", {"format": "pt"})


def m2m100(folder):
    pieces = ["<s>", "<pad>", "</s>", "<unk>", *write_spm(folder / "sentencepiece.bpe.model")[3:]]
    write_json(folder / "vocab.json", {piece: number for number, piece in enumerate(pieces)})
    tokenizer = transformers.M2M100Tokenizer(str(folder / "vocab.json"), str(folder / "sentencepiece.bpe.model"))
    codes = list(tokenizer.lang_code_to_token.values())
    write_json(folder / "special_tokens_map.json", {"additional_special_tokens": codes})
    write_json(folder / "tokenizer_config.json", {"src_lang": None, "tgt_lang": None, "language_codes": "m2m100"})
    config = transformers.M2M100Config(vocab_size=len(pieces) + 108, **SIZES)
    transformers.M2M100ForConditionalGeneration(config).save_pretrained(folder)


def mbart50(folder):
    pieces = write_spm(folder / "sentencepiece.bpe.model")
    write_json(folder / "tokenizer_config.json", {"src_lang": None, "tgt_lang": None})
    config = transformers.MBartConfig(vocab_size=len(pieces) + 54, decoder_start_token_id=2, **SIZES)
    config.tokenizer_class = "MBart50Tokenizer"
    transformers.MBartForConditionalGeneration(config).save_pretrained(folder)


def madlad(folder):
    tags = ["<2en>", "<2kk>", "<2uz>", "<2translate>"]
    pieces = write_spm(folder / "spiece.model", user_defined_symbols=tags, unk_id=0, bos_id=1, eos_id=2)
    write_json(folder / "tokenizer_config.json", {"tokenizer_class": "T5Tokenizer", "extra_ids": 0, "pad_token": "<s>"})
    ids = {"decoder_start_token_id": 0, "pad_token_id": 1, "eos_token_id": 2}
    config = transformers.T5Config(
        vocab_size=len(pieces), d_model=16, d_kv=8, d_ff=16, num_layers=1, num_heads=2, **ids
    )
    transformers.T5ForConditionalGeneration(config).save_pretrained(folder)


def test_madlads_input_and_output_embeddings_stay_apart(tmp_path):
    """Its file has the input embeddings under the decoder's name alone."""
    madlad(tmp_path)
    weights = load_file(tmp_path / "model.safetensors")
    read = weights["decoder.embed_tokens.weight"] = weights.pop("shared.weight")
    written = weights["lm_head.weight"] = torch.randn_like(read)
    save_file(weights, tmp_path / "model.safetensors", {"format": "pt"})
    config = json.loads((tmp_path / "config.json").read_text())
    config.pop("scale_decoder_outputs", None)
    write_json(tmp_path / "config.json", config | {"tie_word_embeddings": False})
    for folder in (tmp_path, tmp_path / "saved"):
        model, tokenizer = load_model(folder)
        assert all(
            table.weight.equal(read) for table in (model.shared, model.encoder.embed_tokens, model.decoder.embed_tokens)
        )
        assert model.lm_head.weight.equal(written) and not model.config.scale_decoder_outputs
        model.save_pretrained(tmp_path / "saved")
        tokenizer.save_pretrained(tmp_path / "saved")


def exchange(translator, text="the cat"):
    """The tokens that the model is given for a text, and the first that it writes."""
    seen, generate = [], translator.model.generate

    def watched(**arguments):
        output = generate(**arguments | {"max_length": 4})
        seen.extend([arguments["input_ids"][0], output[0]])
        return output

    translator.model.generate = watched
    translator.translate([text])
    given, written = (translator.codec.tokenizer.convert_ids_to_tokens(ids.tolist()) for ids in seen)
    return given, written[1]


@pytest.mark.parametrize(
    ("make", "lang", "reads", "writes"),
    [
        (opus_mt, "kk", ">>kaz_Cyrl<<", None),
        (opus_mt, "uz", ">>uzb_Latn<<", None),
        (madlad, "kk", "<2kk>", None),
        (m2m100, "kk", "__ru__", "__kk__"),
        (mbart50, "kk", "ru_RU", "kk_KZ"),
    ],
)
def test_the_target_language_reaches_the_model(tmp_path, make, lang, reads, writes):
    make(tmp_path)
    given, first = exchange(load_translator(str(tmp_path), "ru", lang))
    assert reads in given[:2] and "<unk>" not in given and writes in (None, first)
    with pytest.raises(InputError, match="no code for the language kaa"):
        load_translator(str(tmp_path), "ru", "kaa")


def test_a_model_of_one_pair_gets_no_tag_and_its_forced_end_hides_no_cut_off(tmp_path):
    opus_mt(tmp_path, codes=())
    translator = load_translator(str(tmp_path), "en", "kk")
    assert translator.codec.texts(translator.codec.inputs(["the cat"])) == ["the cat"]
    translator.model.final_logits_bias[0, 0] = -1e4
    assert [flag.kind for flag in translator.translations(["the cat"])[0].flags] == ["cut-off"]


def test_fine_tuning_keeps_the_tag_of_its_base(toy, tmp_path):
    madlad(tmp_path)
    pairs = toy.write(tmp_path / "pairs.jsonl", [{"src": "the cat " * n, "tgt": "the dog"} for n in range(1, 12)])
    content = {"task": "translate", "source_lang": "en", "lang": "uz", "from": str(tmp_path), "output": "unused"}
    task = TranslateTask(Recipe.from_dict(content | {"phases": [{"pairs": [pairs]}]}, "recipe"))
    task.load_data()
    task.load_model()
    assert task.manifest.prefix == "<2uz> "


@pytest.mark.parametrize(
    ("lang", "code"), [("no", "nob_Latn"), ("nn", "nno_Latn"), ("ps", "pbt_Arab"), ("ms", "zsm_Latn")]
)
def test_a_macrolanguage_finds_its_nllb_code(tiny_nllb, lang, code):
    model, tokenizer = load_model(tiny_nllb)
    tokenizer.add_tokens(["ind_Latn", "nno_Latn", "nob_Latn", "pbt_Arab", "zsm_Latn"], special_tokens=True)
    set_languages(model, tokenizer, "en", lang)
    assert tokenizer.tgt_lang == code


def test_nllb_as_an_editor_reads_the_mt_and_the_source_apart(tiny_nllb):
    model, tokenizer = load_model(tiny_nllb)
    codec = model_codec(model, tokenizer, Manifest("kk", add_separator=lacks_separator(tokenizer)), "kk", "kk")
    paired, alone = map(tokenizer.convert_ids_to_tokens, codec.inputs(["cat", "cat"], ["dog", None]))
    assert (paired, alone) == (["kaz_Cyrl", "▁cat", "</s>", "▁dog", "</s>"], ["kaz_Cyrl", "▁cat", "</s>"])


@pytest.mark.parametrize("cache", ["real", "link"])
def test_the_pinned_nllb_loads_from_a_relative_or_linked_cache(tiny_nllb, tmp_path, monkeypatch, cache):
    snapshot = tmp_path / "real" / f"models--{NLLB.replace('/', '--')}" / "snapshots" / NLLB_REVISION
    shutil.copytree(tiny_nllb, snapshot, ignore=shutil.ignore_patterns("*.safetensors"))
    torch.save(load_model(tiny_nllb)[0].state_dict(), snapshot / "pytorch_model.bin")
    monkeypatch.chdir(tmp_path)
    Path("link").symlink_to("real")
    monkeypatch.setattr(constants, "HF_HUB_CACHE", cache)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert exchange(load_translator(NLLB, "en", "kk"))[1] == "kaz_Cyrl"


def test_a_character_that_a_model_cannot_read_is_flagged(tiny_nllb):
    translator = load_translator(str(tiny_nllb), "en", "kk")
    translator.model.generation_config.exponential_decay_length_penalty = (2, 10.0)
    (translation,) = translator.translations(["the cat ₸"])
    assert "<unk>" not in translation.text
    assert [(flag.kind, flag.message) for flag in translation.flags] == [
        ("lost-character", "the translator cannot read ₸")
    ]
