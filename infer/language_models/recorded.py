"""Writing out the requests for a set, and scoring the answers that were recorded for them."""

import hashlib
import io
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path

from replay import Messages, segment_of, serving
from tokenizers import Tokenizer

from language_models.reading import reading
from language_models.script import script_requests
from language_models.sets import Set, edit_command, edited, read_jsonl, tuzet, write_jsonl
from tuzet.evaluation.compare import Test, compare
from tuzet.evaluation.tables import Table, score_table
from tuzet.llm import Brief, read_answer
from tuzet.llm.prompt import NOTHING_WRONG
from tuzet.text.words import WORD, fold

METRICS = ("bleu", "chrf++", "ter")
TOKENIZER = "FacebookAI/xlm-roberta-base"
"""It has 250,000 pieces for a hundred languages, as the tokenizers of large models have."""
RETRY = "-again"


def id_of(own: Set, asker: str, source: str) -> str:
    """It holds for any draft of a source, so that answers outlast a small change of the memory."""
    return f"{own.name}-{asker}-{hashlib.sha256(source.encode()).hexdigest()[:8]}"


def dump(own: Set, folder: Path) -> Iterator[Table]:
    """Write the product's requests and the script's to `folder/requests`."""
    with serving(lambda _: NOTHING_WRONG) as server, redirect_stdout(io.StringIO()) as shown:
        tuzet(*edit_command(own, folder), "--model", server, "--show-prompts")
    prompts = (json.loads(line)["messages"] for line in shown.getvalue().split("\n") if line)
    requests = {
        "tuzet": {id_of(own, "tuzet", segment_of(each)["source"]): each for each in prompts},
        "script": {id_of(own, "script", row.src): each for row, each in script_requests(own).items()},
    }
    for asker, own_requests in requests.items():
        _write_requests(folder / "requests" / f"{own.name}.{asker}.jsonl", own_requests)
    yield _tokens(own, {asker: [(each, "") for each in found.values()] for asker, found in requests.items()})


def _write_requests(path: Path, requests: Mapping[str, Messages]) -> None:
    write_jsonl(path, ({"id": name, "messages": messages} for name, messages in requests.items()))


class _Replay:
    """Answers from the record. A request without an answer is noted, and changes nothing."""

    def __init__(self, own: Set, answers: Mapping[str, str]) -> None:
        self._own, self._answers = own, answers
        self.asked: list[tuple[Messages, str]] = []
        self.unanswered: dict[str, Messages] = {}
        self.post_edits: dict[str, str] = {}
        """By source: the text of each first answer, whatever the checks make of it."""

    def __call__(self, messages: Messages) -> str:
        segment = segment_of(messages)
        name = id_of(self._own, "tuzet", segment["source"]) + RETRY * ("rejected" in segment)
        if name not in self._answers:
            self.unanswered[name] = messages
        answer = self._answers.get(name, NOTHING_WRONG)
        self.asked.append((messages, answer))
        if "rejected" not in segment:
            brief = Brief(self._own.lang, segment["source"], segment["translation"])
            self.post_edits[brief.source] = read_answer(answer, brief).text or brief.translation
        return answer


def score(own: Set, folder: Path) -> Iterator[Table]:
    """Replay all of `folder/answers` through the real command. Unanswered requests go to `folder/requests`."""
    answers = {row["id"]: row["answer"] for path in sorted(folder.glob("answers/*.jsonl")) for row in read_jsonl(path)}
    if not any(name.startswith(f"{own.name}-tuzet-") for name in answers):
        print(f"{own.name}: no answers are recorded\n")
        return
    replay, mt = _Replay(own, answers), [row.mt for row in own.rows]
    systems = {"untouched MT": mt, "tuzet without the model": edited(own, folder)}
    with serving(replay) as server:
        systems["tuzet"] = edited(own, folder, "--model", server)
    # A line that was not sent as it stands is the memory's doing, and counts on both sides.
    pairs = zip(own.rows, systems["tuzet"], strict=True)
    systems["its answers as they are"] = [replay.post_edits.get(row.src, line) for row, line in pairs]
    if not own.with_memory:
        with serving(_Replay(own, answers)) as server:
            systems["tuzet --share 50%"] = edited(own, folder, "--model", server, "--share", "50%")
    asked = {"tuzet": replay.asked}
    if any(name.startswith(f"{own.name}-script-") for name in answers):
        written = {row: answers.get(id_of(own, "script", row.src), row.mt).strip() for row in own.rows}
        systems["the script"] = [written[row] for row in own.rows]
        asked["script"] = [(messages, written[row]) for row, messages in script_requests(own).items()]

    _write_requests(again := folder / "requests" / f"{own.name}.unanswered.jsonl", replay.unanswered)
    print(f"{own.name}: {len(replay.unanswered)} requests have no answer yet, and are in {again}\n")
    if mt == [row.pe for row in own.rows]:
        yield _reworded(own, systems, folder)
    else:
        yield from _gains(own, systems)
    segments = (segment_of(messages) for messages, _ in replay.asked)
    yield from reading(own, systems["tuzet"], {each["source"]: each.get("matches") for each in segments}, folder)
    yield _tokens(own, asked)


def _gains(own: Set, systems: Mapping[str, Sequence[str]]) -> Iterator[Table]:
    test = Test([[row.pe for row in own.rows]], lang=own.lang)
    comparison = compare(test, systems, METRICS, baseline=True)
    header, *rows = score_table(comparison, folded=True).rows
    lines = ["", *("{improved} / {worsened}".format(**each["lines"]) for each in comparison["systems"][1:])]
    table = [[*row, changed] for row, changed in zip(rows, lines, strict=True)]
    yield Table(f"{own.name}, folded, {len(own.rows)} lines", [[*header, "Lines better / worse"], *table])

    scores = {each["name"]: each["folded"] for each in comparison["systems"]}

    def share(part: str, whole: str) -> list[str]:
        gains = ([scores[name][key] - scores["untouched MT"][key] for name in (part, whole)] for key in METRICS)
        return [f"{part}, of {whole}", *(f"{some / all:.0%}" if all else "" for some, all in gains)]

    parts = (("tuzet", "its answers as they are"), ("tuzet --share 50%", "tuzet"))
    yield Table(f"{own.name}, share of the gain", [header, *(share(*each) for each in parts if each[0] in systems)])
    if "the script" in systems:
        against = compare(test, {name: systems[name] for name in ("the script", "tuzet")}, METRICS)
        yield score_table(against, folded=True)._replace(title=f"{own.name}, against the script; * is p < 0.05")


def _reworded(own: Set, systems: Mapping[str, Sequence[str]], folder: Path) -> Table:
    """Capitals and marks are no rewording. A memory has errors too, so its lines are also counted by their labels."""
    right, *_ = words = [[WORD.findall(fold(line).lower()) for line in lines] for lines in systems.values()]
    groups: dict[str, list[int]] = {"All": list(range(len(right)))}
    for row in read_jsonl(folder / "labels" / f"{own.name}.jsonl"):
        groups.setdefault(f"Labelled {row['verdict']}", []).append(row["line"])
    rows = [["System", *(f"{name}: {len(lines)}" for name, lines in groups.items())]]
    for name, own_words in list(zip(systems, words, strict=True))[1:]:
        counts = [(sum(own_words[line] != right[line] for line in lines), len(lines)) for lines in groups.values()]
        rows.append([name, *(f"{count} ({count / size:.1%})" for count, size in counts)])
    return Table(f"{own.name}, translations that were reworded", rows)


def _tokens(own: Set, asked: Mapping[str, Sequence[tuple[Messages, str]]]) -> Table:
    rows = [["", "Requests", "Tokens a line: the fixed part", "The segment and its evidence", "The answer", "All"]]
    for asker, requests in asked.items():
        texts = ((fixed["content"], segment["content"], answer) for (fixed, segment), answer in requests)
        counts = [_count(column) / len(own.rows) for column in zip(*texts, strict=True)]
        rows.append([asker, str(len(requests)), *(f"{count:.0f}" for count in (*counts, sum(counts)))])
    return Table(f"{own.name}, in tokens of {TOKENIZER}, without a chat template or a schema", rows)


def _count(texts: Iterable[str]) -> int:
    return sum(len(each.ids) for each in _tokenizer().encode_batch(list(texts), add_special_tokens=False))


@cache
def _tokenizer() -> Tokenizer:
    return Tokenizer.from_pretrained(TOKENIZER)
