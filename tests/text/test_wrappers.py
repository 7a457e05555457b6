import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tuzet import PostEditor
from tuzet.text.wrappers import find_wrappers, unwrap

SOURCE, KAZAKH = "The road is closed.", "Жол жабық."


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("Here is the translation: {}", "preamble"),
        ("Sure! Here's the Kazakh translation:\n\n{}", "preamble"),
        ("Міне, қазақ тіліндегі аудармасы:\n\n{}", "preamble"),
        ("Вот перевод на казахский: {}", "preamble"),
        ("Mana tarjimasi: {}", "preamble"),
        ("**Аударма:** {}", "preamble"),
        ("Kazakh: {}", "preamble"),
        ('{}\n\n(Note: "road" can also be "көше".)', "note"),
        ("{}\n\nЕскерту: «жол» орнына «көше» деуге болады.", "note"),
        ("{} (Izoh: bu rasmiy uslub.)", "note"),
        ("{}\n\nLet me know if you need anything else!", "note"),
        ("```\n{}\n```", "fence fence"),
        ("```text {} ```", "fence fence"),
        ("Here you go:\n```kk\n{}\n```\nAnything else?", "fence fence"),
        ("{}<|im_end|>", "token"),
        ("{}<end_of_turn>\n<start_of_turn>user\nThanks", "token"),
        ("<|im_start|>assistant\n{}</s>", "token token"),
        ("<think>A road.</think>\n{}", "token"),
        ('{{"translation": "{}"}}', "json json"),
        ("The road is closed. → {}", "echo"),
        ("The road is closed.\n{}", "echo"),
        ("{} (The road is closed.)", "echo"),
        ('"{}"', "quotes quotes"),
        ("**{}**", "emphasis emphasis"),
        ("Translation: «{}»<|eot_id|>", "preamble quotes quotes token"),
    ],
)
def test_a_wrapper_is_named_and_taken_off(text, kinds):
    text = text.format(KAZAKH)
    assert [wrapper.kind for wrapper in find_wrappers(text, SOURCE)] == kinds.split()
    assert unwrap(text, SOURCE) == KAZAKH


@pytest.mark.parametrize(
    "text",
    [
        "Кешіріңіз, мен бұл сұрауға көмектесе алмаймын.",
        "Kechirasiz, men bu soʻrovni bajara olmayman.",
        "Извините, я не могу помочь с этим запросом.",
        "I’m sorry, but I can’t translate that.",
    ],
)
def test_nothing_is_left_of_a_refusal(text):
    assert find_wrappers(text, SOURCE) == [("refusal", 0, len(text))]
    assert unwrap(text, SOURCE) == ""


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("Translation: John Smith", "Аударма: Джон Смит"),
        ("Çeviri: Ali", "Аударма: Әли"),
        ("The book was translated by Abai.", "Кітаптың аудармасы: Абай."),
        ("Here is the translation: a poem.", "Міне, аудармасы: өлең."),
        ("Save it. Note: this is slow.", "Сақтаңыз. Ескерту: бұл баяу."),
        ("Save it. Note that this is slow.", "Сақтаңыз. Ескерту: бұл баяу."),
        ("Save it. Warning: this is slow.", "Сақтаңыз. Ескерту: бұл баяу."),
        ("Save it. Remember that this is slow.", "Saqlang. Eslatma: bu sekin."),
        ("Casting {name}", "Translatsiya qilinmoqda: {name}"),
        ("Sorry, I can't help you.", "Кешіріңіз, мен сізге көмектесе алмаймын."),
        ('"Go home."', "«Үйге қайт.»"),
        ("**Settings**", "**Параметрлер**"),
        ("It is <s>old</s>", "Ол <s>ескі</s>"),
        ("Type ```ls```", "```ls``` деп теріңіз"),
        ("Chrome", "Chrome - браузер"),
        ('{"a": "Yes"}', '{"a": "Иә"}'),
        (None, "Аударма: Джон Смит"),
        (None, "Сақтаңыз. Ескерту: бұл баяу."),
        (None, "«Үйге қайт.»"),
        (None, "Кешіріңіз, мен сізге көмектесе алмаймын."),
    ],
)
def test_what_the_source_has_or_may_have_is_no_wrapper(source, text):
    assert find_wrappers(text, source) == []


def test_without_a_source_the_plain_cases_are_found():
    assert unwrap(f"Here is the translation: {KAZAKH}<|im_end|>") == KAZAKH


PIECES = ["```", "\n", " ", '"', "**", "Translation:", "(Note: x)", "<|im_end|>", "<think>", SOURCE, KAZAKH, "→"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_wrappers_never_overlap_and_leave_one_stretch(text):
    edges = [edge for wrapper in find_wrappers(text, SOURCE) for edge in wrapper[1:]]
    assert edges == sorted(edges)
    assert unwrap(text, SOURCE) in text


@pytest.mark.parametrize("piece", [" ", "`", '"', ". (", "a", "<|", ". Note: "])
def test_a_long_text_is_read_quickly(piece):
    started = time.process_time()
    find_wrappers(f"a{piece * 20_000}b", SOURCE)
    assert time.process_time() - started < 3


@pytest.mark.parametrize("source", [SOURCE, None])
@pytest.mark.parametrize(
    "text",
    [
        "kaz_Cyrl {}",
        "kaz_Cyrl{}",
        "uzn_Latn: {}",
        "<s>{}",
        "</s><s>{}</s>",
        "<s> {}</s>",
        "</s>kaz_Cyrl {}</s>",
        "<2kk> {}",
        "__kk__ {}",
        ">>kaz<< {}",
    ],
)
def test_a_translation_models_marker_is_flagged_and_its_removal_suggested(text, source):
    result = PostEditor("kk", neural=False).edit(text.format(KAZAKH), source)
    errors = [
        flag for flag in result.flags if (flag.kind, flag.severity, flag.suggestions) == ("wrapper", "error", ("",))
    ]
    assert errors and unwrap(result.text, source) == KAZAKH


def test_a_marker_that_is_the_texts_own_stays():
    assert unwrap(f"{KAZAKH} kaz_Cyrl", SOURCE) == KAZAKH
    assert not find_wrappers("kaz_Cyrl деп теріңіз", "Type kaz_Cyrl")
    assert not find_wrappers("Тілдің коды — kaz_Cyrl")
    assert not find_wrappers("<s>Ескі баға</s> жаңа баға")
