from tuzet.translation import Translator


class Shouter(Translator):
    def translate_sentences(self, sentences):
        return [None if "endless" in sentence else f"[{sentence.upper()}]" for sentence in sentences]


def test_sentences_are_translated_one_by_one_and_the_layout_stays():
    translator = Shouter("en", "kk")
    texts = [" One. Two!  Three?\n", "", "12", "Fine. This is endless."]
    assert translator.translate(texts) == [" [ONE.] [TWO!]  [THREE?]\n", "", "12", None]
    assert translator.cut_off == 1
