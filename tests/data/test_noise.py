from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tuzet.data.arrow import to_dataset
from tuzet.data.fitting import fit_noise
from tuzet.data.noise import KINDS, Noise, NoiseSettings
from tuzet.languages.pack import load_pack
from tuzet.models.codec import Codec
from tuzet.models.tokenizer import train_tokenizer
from tuzet.training.batches import Batches
from tuzet.training.drafts import EditExamples
from tuzet.training.recipe import Phase, Recipe


@pytest.mark.parametrize(
    ("lang", "kind", "word", "error"),
    [
        ("kk", "lost", "бағдар", "багдар"),
        ("kk", "ending", "мектепке", "мектепқа"),
        ("kk", "repeat", "үйге", "үйге үйге"),
        ("uz", "confused", "xalq", "halq"),
        ("uz", "typo", "kitob", "kiotb"),
    ],
)
def test_each_kind_of_error(lang, kind, word, error):
    noise = Noise(load_pack(lang), NoiseSettings(rate=1, keyboard=0, kinds={kind: 1}))
    assert error in {noise.corrupt(word, Random(seed)) for seed in range(200)}


@given(st.integers(), st.text(max_size=30))
def test_noise_is_seeded_and_spares_markup(seed, text):
    noise, line = Noise(load_pack("uz"), NoiseSettings(rate=1, kinds=KINDS)), f"kitob {{kitob_nomi}} {text}"
    assert noise.pair(line, Random(seed)) == noise.pair(line, Random(seed))
    assert "{kitob_nomi}" in noise.corrupt(line, Random(seed))


def test_noise_is_fresh_in_each_epoch_and_the_same_on_a_second_look(toy):
    rows = to_dataset(({"pe": row["pe"], "clean": "yes"} for row in toy.pairs(20)), ["src", "mt", "pe", "clean"])
    examples = EditExamples(
        "text",
        rows,
        Codec(train_tokenizer(rows["pe"], 300)),
        Noise(None),
        Recipe(output="x", phases=[Phase(text=["x"])]),
    )
    batches = Batches(examples, 10_000, seed=1)
    first, second, again = (sorted(batches[number]["input_ids"].tolist()) for number in (0, 1, 0))
    assert first == again != second


def test_fitted_noise_makes_the_errors_of_the_sample(toy):
    noise = fit_noise(toy.pairs(200), None, NoiseSettings())
    assert noise.settings.clean == pytest.approx(0.4, abs=0.1)
    assert {noise.corrupt("the color cat", Random(seed)) for seed in range(20)} == {"the colour cat"}


def test_fitted_noise_rewords_stretches_where_the_real_mt_does_and_spares_numbers():
    pair = {"mt": "one gamma alphas two", "pe": "one alpha beta delta two"}
    noise, line = fit_noise([pair] * 9, None, NoiseSettings()), "river house 42 under small trees"
    spoilt = {noise.corrupt(line, Random(seed)) for seed in range(30)}
    assert all("42" in text.split() for text in spoilt)
    assert any("gamma" in text or "rivers" in text or "houses" in text for text in spoilt) and len(spoilt) > 10
