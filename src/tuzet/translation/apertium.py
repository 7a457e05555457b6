"""Apertium, by the name `apertium` or `apertium:MODE`."""

import logging
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

import langcodes
import regex

from tuzet.errors import InputError
from tuzet.reasons import Reason
from tuzet.text.results import Flag
from tuzet.translation.base import Translation, Translator, failed

log = logging.getLogger(__name__)

TIMEOUT = 600
_END = "1234"
_MARKS = {"*": "apertium-unknown", "@": "apertium-untranslated", "#": "apertium-uninflected"}
_MARKED = regex.compile(r"(?<!\w)([*@#])(\w[\w'’-]*)")


class Apertium(Translator):
    """Runs an installed `mode`, such as `rus-ukr`, that translates from `source_lang` into `lang`."""

    def __init__(self, mode: str, source_lang: str, lang: str) -> None:
        super().__init__(source_lang, lang)
        self.mode = mode

    def translate_sentences(self, sentences: Sequence[str]) -> list[Translation]:
        if log.isEnabledFor(logging.DEBUG):
            for sentence in sentences:
                log.debug("%s\n%s", sentence, "\n".join(f"  {stage}: {text}" for stage, text in self.trace(sentence)))
        return self._translate(sentences)

    def _translate(self, sentences: Sequence[str]) -> list[Translation]:
        """A stage that crashes only cuts the output short, so a last mark shows that all came through."""
        # A blank line ends a sentence for every stage, so that no word moves from one to the next.
        *outputs, end = _run(["apertium", self.mode], "\n\n".join([*sentences, _END]) + "\n").stdout.split("\n\n")
        if len(outputs) == len(sentences) and _END in end:
            return list(map(_unmarked, sentences, outputs))
        if len(sentences) == 1:
            return [failed("translator", Reason("apertium-failed"))]
        half = len(sentences) // 2
        return self._translate(sentences[:half]) + self._translate(sentences[half:])

    def trace(self, sentence: str) -> list[tuple[str, str]]:
        """Each program of the mode's pipeline, and the stream that it puts out."""
        path = Path(str(shutil.which("apertium"))).resolve().parents[1] / "share/apertium/modes" / f"{self.mode}.mode"
        stream, steps = _run(["apertium-destxt"], sentence).stdout, []
        for command in path.read_text("utf-8").strip().split(" | "):
            # The mode's own words are the command; the text comes on standard input. $1 is the generator's option.
            done = _run(["sh", "-c", command, "sh", "-g"], stream)
            stream = done.stdout
            steps.append((command.split()[0], f"failed: {done.stderr.strip()}" if done.returncode else stream.strip()))
            if done.returncode:
                break
        return steps


def _unmarked(sentence: str, output: str) -> Translation:
    flags = []

    def unmark(match: regex.Match[str]) -> str:
        if match[0] in sentence:
            return match[0]
        flags.append(Flag("unknown-word", "warning", Reason(_MARKS[match[1]], word=match[2])))
        return match[2]

    return Translation(_MARKED.sub(unmark, output), flags)


def _run(command: Sequence[str], text: str = "") -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", timeout=TIMEOUT, check=False)
    except subprocess.TimeoutExpired as error:
        raise InputError(f"{command[0]} gave no answer in {TIMEOUT} s") from error


def load(name: str, source_lang: str, lang: str) -> Translator:
    """The mode that follows the colon in `name`, or else the installed one from `source_lang` into `lang`."""
    mode = name.partition(":")[2]
    if not shutil.which("apertium"):
        raise InputError("apertium is not installed")
    long = "-".join(langcodes.Language.get(code).to_alpha3() for code in (source_lang, lang))
    wanted, installed = [mode] if mode else [long, f"{source_lang}-{lang}"], _run(["apertium", "-l"]).stdout.split()
    if not (found := next((each for each in wanted if each in installed), None)):
        raise InputError(f"apertium has no mode {wanted[0]}; it has {', '.join(installed) or 'none'}")
    return Apertium(found, source_lang, lang)
