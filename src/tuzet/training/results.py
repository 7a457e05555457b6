"""How a finished model does on the test pairs, beside the untouched MT or its own base."""

from collections.abc import Iterator, Sequence
from itertools import compress

from tuzet.chain import PostEditor
from tuzet.evaluation.compare import Scores, Test, compare
from tuzet.evaluation.tables import SIGNIFICANT, Table, score_table
from tuzet.inference.gate import Gate
from tuzet.stages.editor import Editor
from tuzet.stages.memory import Memory, Pair
from tuzet.translation import Translator

METRICS = ("bleu", "chrf++", "ter")
MODEL, BASELINE = "model", "untouched MT"
MAX_LINES = 2000


def editor_results(editor: Editor, base: Editor | None, memory: Memory | None, pairs: Sequence[Pair]) -> Scores:
    """Each row but the ungated ones is the whole chain, as `tuzet edit` runs it. `base` is given for an adapter."""
    lang, mt = editor.manifest.lang, [pair.mt for pair in pairs]
    chains = {MODEL: PostEditor(lang, model=editor)}
    if memory and memory.pairs:
        both = PostEditor(lang, model=editor, memory=memory)
        chains = {"memory": PostEditor(lang, neural=False, memory=memory), **chains, "memory + model": both}
    if chains[MODEL].pack:
        chains = {"rules": PostEditor(lang, neural=False, style=chains[MODEL].style)} | chains
    ungated = {
        name: Editor(each.proposer, Gate("all"))
        for name, each in ({"base, ungated": base, "model, ungated": editor} if base else {}).items()
    }
    sources = [pair.src or None for pair in pairs]
    systems = {BASELINE: mt} | {name: [r.text for r in chain.edit(mt, sources)] for name, chain in chains.items()}
    cut_off = {}
    for name, each in ungated.items():
        each.proposer.cut_off = 0
        systems[name] = [result.text for result in PostEditor(lang, model=each).edit(mt, sources)]
        cut_off[name] = each.proposer.cut_off
    test = Test([[pair.pe for pair in pairs]], lang=lang)
    return compare(test, systems, METRICS, baseline=True) | {"cut_off": cut_off}


def translator_results(
    translators: dict[str, dict[str, Translator]], sources: list[str], references: list[str], directions: list[str]
) -> Scores:
    """Each system is a translator for each direction."""
    systems = {}
    for name, each in translators.items():
        outputs = {
            direction: iter(translator.translate(list(compress(sources, map(direction.__eq__, directions)))))
            for direction, translator in each.items()
        }
        systems[name] = [next(outputs[direction]) or "" for direction in directions]
    cut_off = {name: sum(translator.cut_off for translator in each.values()) for name, each in translators.items()}
    first, *others = translators[MODEL].values()
    test = Test([references], labels={"direction": directions}) if others else Test([references], lang=first.lang)
    return compare(test, systems, METRICS) | {"cut_off": cut_off}


def describe(segments: str, comparison: Scores) -> str:
    return f"{segments.title()} segments: {comparison['lines']:,} {comparison.get('data', 'test lines')}"


def result_tables(results: Scores) -> Iterator[Table]:
    """As stored, since matching the user's typography is part of the work."""
    for segments, comparison in results.items():
        header, *rows = score_table(comparison, folded=False).rows
        table = [[*header, "Lines better / worse", "Hit the length limit"]]
        for row, system in zip(rows, comparison["systems"], strict=True):
            lines = "{improved} / {worsened}".format(**system["lines"]) if "lines" in system else ""
            table.append([*row, lines, str(comparison["cut_off"].get(system["name"], ""))])
        filled = [column for column in zip(*table, strict=True) if any(column[1:])]
        yield Table(describe(segments, comparison), list(zip(*filled, strict=True)))


def verdict(results: Scores) -> str:
    systems = {system["name"]: system for system in results.get("new", {}).get("systems", [])}
    if len(systems) < 2:
        return "The model was not compared with anything: that needs test pairs, and MT or a base model."
    first, model = next(iter(systems.values())), systems[MODEL]
    rival = "the untouched MT" if first["name"] == BASELINE else "its base"
    if model["chrf++"] <= first["chrf++"] or model["ter"] >= first["ter"]:
        return f"The model did not beat {rival} on new segments."
    if max(model["p_values"]["chrf++"], model["p_values"]["ter"]) >= SIGNIFICANT:
        return f"The model did not clearly beat {rival}: its gain on new segments could be chance."
    if "rules" in systems and model["ter"] >= systems["rules"]["ter"]:
        return f"The chain beat {rival}, but the model added nothing to the rules."
    return f"The model beat {rival} on new segments."
