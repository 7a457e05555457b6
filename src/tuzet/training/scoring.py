"""How a finished editor or translator does on the test pairs, beside the untouched MT or its own base."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace

from huggingface_hub import EvalResult

from tuzet.chain import PostEditor
from tuzet.evaluation.compare import Scores, Test, compare
from tuzet.evaluation.metrics import get_metric
from tuzet.evaluation.tables import SIGNIFICANT, Table, score_table
from tuzet.learning import Memory, Pair
from tuzet.learning.editor import Editor
from tuzet.learning.gate.gate import OPEN
from tuzet.learning.proposers.corrector import Corrector
from tuzet.learning.proposers.trained import Trained
from tuzet.translation import Translator

METRICS = ("bleu", "chrf++", "ter")
MODEL, RULES, BASELINE = "model", "rules", "untouched MT"
MEMORY, WITH_MEMORY = "memory", "memory + model"
MAX_LINES = 2000
LEAST_GAIN = 0.1
"""In TER. A model that adds less to the rules gets no credit for their gain."""
MEASURED_ONLY_HERE = (
    "It was measured only on the test lines above. Other domains and other MT systems may gain nothing."
)
_LEGEND = "Scores are sacreBLEU's, on the text as stored; ± is half the 95% interval, and * marks p < 0.05."


def editor_results(editor: Editor, base: Editor | None, memory: Memory | None, pairs: Sequence[Pair]) -> Scores:
    """Each row is the whole chain, as `tuzet edit` runs it.

    Args:
        editor: The model, with its calibrated gate.
        base: For an adapter, the model without it. Both are then also scored without a gate.
        memory: Scored alone and with the model.
        pairs: The test pairs.
    """
    lang = editor.manifest.lang
    mt, sources = [pair.mt for pair in pairs], [pair.src or None for pair in pairs]

    def edited(chain: PostEditor) -> list[str]:
        return [result.text for result in chain.stream(mt, sources)]

    with_model = PostEditor(lang, model=editor)
    systems, cut_off = {BASELINE: mt}, {}
    if with_model.pack:
        systems[RULES] = edited(PostEditor(lang, neural=False, style=with_model.style))
    if memory and memory.has_text:
        systems[MEMORY] = edited(PostEditor(lang, neural=False, memory=memory))
    systems[MODEL] = edited(with_model)
    if memory and memory.has_text:
        systems[WITH_MEMORY] = edited(PostEditor(lang, model=editor, memory=memory))
    if base:
        for name, model in {"base, ungated": base.proposer, "model, ungated": editor.proposer}.items():
            assert isinstance(model, Trained)
            manifest = replace(model.manifest, gate=asdict(OPEN))
            greedy = Corrector(model.backend, model.tokenizer, manifest)
            systems[name] = edited(PostEditor(lang, model=Editor(greedy, manifest)))
            cut_off[name] = greedy.cut_off
    test = Test([[pair.pe for pair in pairs]], lang=lang)
    return compare(test, systems, METRICS, baseline=True) | {"cut_off": cut_off}


def translator_results(
    systems: Mapping[str, Mapping[str, Translator]], sources: list[str], references: list[str], directions: list[str]
) -> Scores:
    """Each of the `systems` has a translator for each direction. The three lists have an item for each test row."""
    outputs, cut_off = {}, {}
    for name, translators in systems.items():
        outputs[name] = [""] * len(sources)
        for direction, translator in translators.items():
            rows = [row for row, own in enumerate(directions) if own == direction]
            for row, text in zip(rows, translator.translate([sources[row] for row in rows]), strict=True):
                outputs[name][row] = text or ""
        cut_off[name] = sum(translator.cut_off for translator in translators.values())
    first, *others = systems[MODEL].values()
    test = Test([references], labels={"direction": directions}) if others else Test([references], lang=first.lang)
    return compare(test, outputs, METRICS) | {"cut_off": cut_off}


def _title(segments: str, comparison: Scores) -> str:
    return f"{segments.title()} segments: {comparison['lines']:,} {comparison.get('data', 'test lines')}"


def result_tables(results: Scores) -> Iterator[Table]:
    """Scores of the text as stored, since matching the user's typography is part of the work."""
    for segments, comparison in results.items():
        header, *rows = score_table(comparison, folded=False).rows
        table = [[*header, "Lines better / worse", "Hit the length limit"]]
        for row, system in zip(rows, comparison["systems"], strict=True):
            lines = "{improved} / {worsened}".format(**system["lines"]) if "lines" in system else ""
            table.append([*row, lines, str(comparison["cut_off"].get(system["name"], ""))])
        filled_columns = [column for column in zip(*table, strict=True) if any(column[1:])]
        yield Table(_title(segments, comparison), list(zip(*filled_columns, strict=True)))


def verdict(results: Scores) -> str:
    """One sentence on whether the model helps on new segments."""
    systems = {system["name"]: system for system in results.get("new", {}).get("systems", [])}
    if len(systems) < 2:
        return "The model was not compared with anything: that needs test pairs, and MT or a base model."
    first, model = next(iter(systems.values())), systems[MODEL]
    rival = "the untouched MT" if first["name"] == BASELINE else "its base"
    if model["chrf++"] <= first["chrf++"] or model["ter"] >= first["ter"]:
        helps = WITH_MEMORY in systems and systems[WITH_MEMORY]["ter"] <= systems[MEMORY]["ter"] - LEAST_GAIN
        return f"The model did not beat {rival} on new segments{', but it adds to the memory' if helps else ''}."
    if max(model["p_values"]["chrf++"], model["p_values"]["ter"]) >= SIGNIFICANT:
        return f"The model did not clearly beat {rival}: its gain on new segments could be chance."
    if RULES in systems and model["ter"] > systems[RULES]["ter"] - LEAST_GAIN:
        return f"The chain beat {rival}, but the model added nothing to the rules."
    return f"The model beat {rival} on new segments."


def as_published(results: Scores, with_memory: bool) -> Scores:
    """The `results` of what a user of the published model gets, who has its memory only if that was sent too."""
    absent = () if with_memory else (MEMORY,)
    return {
        segments: comparison | {"systems": [one for one in comparison["systems"] if not one["name"].startswith(absent)]}
        for segments, comparison in results.items()
    }


def as_markdown(results: Scores) -> str:
    """The tables and the verdict, for a card."""
    tables = list(map(str, result_tables(results)))
    return "\n".join([*tables, f"{verdict(results)} {_LEGEND}"]) if tables else verdict(results)


def eval_results(results: Scores) -> list[EvalResult]:
    """For a card's `model-index`: the scores with the model and without it, so that the difference is its own gain."""
    found = []
    for segments, comparison in results.items():
        systems = {system["name"]: system for system in comparison["systems"]}
        if WITH_MEMORY in systems:
            shown = {"memory alone": systems[MEMORY], "memory and model": systems[WITH_MEMORY]}
        elif RULES in systems:
            shown = {"rules alone": systems[RULES], "rules and model": systems[MODEL]}
        else:
            shown = {name: systems[name] for name in (next(iter(systems)), MODEL)}
        found += [
            EvalResult(
                task_type="translation",
                dataset_type="held-out",
                dataset_name=_title(segments, comparison),
                dataset_split=segments,
                metric_type=metric,
                metric_name=f"{get_metric(metric).title} ({name})",
                metric_value=round(system[metric], 2),
            )
            for name, system in shown.items()
            for metric in METRICS
        ]
    return found
