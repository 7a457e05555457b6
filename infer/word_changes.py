"""How many of the words that the shipped chain changes are changed rightly, by the labels in `word_changes.tsv`.

The labels are a language model's, made from each change in its context. A row names a change by its place and its
result, so a change that is new or has moved has no label, and is listed for reading.
"""

import csv
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from quality_sets import HUMAN_SETS, MT_SETS, columns

from tuzet import Edit, PostEditor
from tuzet.evaluation.tables import Table
from tuzet.text.words import WORD, fold

LABELS = Path(__file__).with_suffix(".tsv")
# These would swell the count with changes that leave a word as it was read.
SAME_WORD = {"lookalikes", "capital"}
GROUPS = {
    "The speller and the editors": {"spelling", "gru", "transformer"},
    "The dictionaries": {"dictionaries"},
    "The other rules": {"orthography", "sentence"},
}
# Volunteers' translations, with more rare words and more typos than the other sets.
VOLUNTEERS = ("gettext", "mediawiki")
KINDS = MT, HUMAN, VOLUNTEER = "MT", "Human translations", "Volunteers' strings"
CONTEXT = 60
Key = tuple[str, ...]


class Change(NamedTuple):
    """An edit of the `line`th `text` in the sample of the set called `name`."""

    name: str
    line: int
    text: str
    source: str
    edit: Edit

    @property
    def key(self) -> Key:
        return self.name, str(self.line), str(self.edit.start), self.edit.after

    @property
    def in_context(self) -> str:
        edit = self.edit
        before, after = self.text[: edit.start][-CONTEXT:], self.text[edit.end :][:CONTEXT]
        return f"{before}[{edit.before} → {edit.after}]{after}"


def distinct_changes(lang: str) -> list[Change]:
    """The first place of each change to a word. The test set is never read."""
    sets = {name: (corpus, source, mt) for name, (corpus, source, own, mt, _) in MT_SETS.items() if own == lang}
    sets |= {name: (corpus, source, lang) for name, (corpus, source, own) in HUMAN_SETS.items() if own == lang}
    sets |= {f"{lang} {corpus}": (corpus, "en", lang) for corpus in VOLUNTEERS}
    editor, first = PostEditor(lang), dict[tuple[str, str], Change]()
    for name in (name for name in sets if "(test)" not in name):
        sources, texts = columns(*sets[name])
        for line, (result, source) in enumerate(zip(editor.stream(texts, sources), sources, strict=True), start=1):
            for edit in result.edits:
                before, after = fold(edit.before), fold(edit.after)
                if WORD.findall(before) != WORD.findall(after) and edit.rule not in SAME_WORD:
                    first.setdefault((before.lower(), after.lower()), Change(name, line, result.mt, source, edit))
    return list(first.values())


def read_labels() -> dict[Key, bool]:
    with LABELS.open(encoding="utf-8", newline="") as stream:
        _, *rows = csv.reader(stream, delimiter="\t")
    return {tuple(row[:-1]): row[-1] == "right" for row in rows}


def _kind_of_text(change: Change) -> str:
    return MT if change.name in MT_SETS else HUMAN if change.name in HUMAN_SETS else VOLUNTEER


def _right(changes: Sequence[Change], labels: Mapping[Key, bool]) -> list[str]:
    """In each kind of text, and the share of all."""
    by_kind = [[labels[change.key] for change in changes if _kind_of_text(change) == kind] for kind in KINDS]
    share = f"{sum(map(sum, by_kind)) / len(changes):.1%}" if changes else ""
    return [*(f"{sum(right)} of {len(right)}" if right else "" for right in by_kind), share]


def word_changes() -> Iterator[Table]:
    labels = read_labels()
    rows = [["Language", "Changed by", *KINDS, "Together"]]
    unlabelled = [["Set", "Line", "Start", "After", "Rule", "In", "Source"]]
    for lang in ("kk", "uz"):
        changes = distinct_changes(lang)
        unlabelled += [
            [*new.key, new.edit.rule, new.in_context, new.source] for new in changes if new.key not in labels
        ]
        labelled = [change for change in changes if change.key in labels]
        for group, stages in GROUPS.items():
            own = [change for change in labelled if change.edit.stage.split("+")[-1] in stages]
            rows.append([lang, group, *_right(own, labels)])
        rows.append([lang, "All", *_right(labelled, labels)])
    yield Table("Distinct word changes that are right, model-labelled", rows)
    if unlabelled[1:]:
        yield Table(f"Changes that have no row in {LABELS.name}, and are not counted", unlabelled)
