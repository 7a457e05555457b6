from functools import cache

import pytest

from tuzet import PostEditor
from tuzet.editing import open_file
from tuzet.translating import open_source
from tuzet.translation import Translation, Translator


@cache
def editor(lang):
    return PostEditor(lang, neural=False, document=True)


class Shouter(Translator):
    """Upper case, unless the sentence has an answer."""

    def __init__(self, lang, answers):
        super().__init__("en", lang)
        self.answers, self.seen = answers, []

    def translate_sentences(self, sentences):
        self.seen += sentences
        return [Translation(self.answers.get(text, text.upper())) for text in sentences]


class Folder:
    """Runs `edit`, `check` and `translate` on a file with the given text."""

    def __init__(self, path):
        self.path = path

    def save(self, name, text):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_bytes(text.encode())
        return self.path / name

    def edit(self, name, text, lang="uz", source=None, **writing):
        file = open_file(self.save(name, text), lang=lang, source=source)
        edited = list(file.edit(editor(file.lang)))
        self.flags = [flag for segment in edited for flag in segment.result.flags]
        file.write(edited, self.path / "edited", **writing)
        return (self.path / "edited").read_bytes().decode()

    def errors(self, name, text, lang="uz", source=None):
        file = open_file(self.save(name, text), lang=lang, source=source)
        return [flag.message for _, flags in file.check(editor(lang)) for flag in flags if flag.severity == "error"]

    def translate(self, name, text, lang="uz", answers=None, **writing):
        file, translator = open_source(self.save(name, text), lang), Shouter(lang, answers or {})
        file.write(file.translate(translator), self.path / "translated", **writing)
        self.seen = translator.seen
        return (self.path / "translated").read_bytes().decode()


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


@pytest.fixture(scope="session")
def make_folder():
    """For property tests, which cannot have a fixture that is made anew for each example."""
    return Folder


@pytest.fixture
def make_translator():
    return Shouter
