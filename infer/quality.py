"""The tables of docs/results.md: the chain on real MT, on human text, and on planted errors."""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator

from tuzet import PostEditor
from tuzet.data import load_corpus
from tuzet.evaluation.compare import Scores, Test, compare
from tuzet.evaluation.metrics import get_metric
from tuzet.evaluation.planted import plant_errors, share_removed
from tuzet.evaluation.tables import SIGNIFICANT, Table
from tuzet.stages.memory import Memory
from tuzet.stages.memory.trust import learn_trust
from tuzet.text.words import fold

# Name: corpus, source, language, the column of MT, and whether each stage gets a row.
MT_SETS = {
    "NLLB-1.3B en→kk": ("nllb_en_kk", "en", "kk", "mt", True),
    "NLLB-1.3B ru→kk (test)": ("nllb_ru_kk", "ru", "kk", "mt", True),
    "NLLB-1.3B en→uz": ("mt_en_uz", "en", "uz", "nllb-1.3b", True),
    "NLLB-3.3B en→uz": ("mt_en_uz", "en", "uz", "nllb-3.3b", False),
    "gemini-3.5-flash en→uz": ("mt_en_uz", "en", "uz", "gemini-3.5-flash", False),
    "gemma4-12b en→uz": ("mt_en_uz", "en", "uz", "gemma4-12b", False),
    "translategemma-12b en→uz": ("mt_en_uz", "en", "uz", "translategemma-12b", False),
}
HUMAN_SETS = {
    "kk news": ("ntrex", "en", "kk"),
    "kk government": ("kz_government", "ru", "kk"),
    "kk software": ("mozilla", "en", "kk"),
    "uz news": ("ntrex", "en", "uz"),
    "uz law": ("uz_labour_code", "ru", "uz"),
    "uz software": ("mozilla", "en", "uz"),
}
PEERS = ("nllb-1.3b", "gemma4-12b", "translategemma-12b")
SAMPLE = 2000
NEURAL = ("gru", "transformer")


def columns(corpus: str, *names: str) -> list[list[str]]:
    """Of the rows that have all these columns, an even sample."""
    rows = [row for row in load_corpus(corpus, names) if all(row[name].strip() for name in names)]
    return [[row[name] for row in rows[:: (len(rows) - 1) // SAMPLE + 1]] for name in names]


def real_mt() -> Iterator[Table]:
    rows = [["Set", "After", "chrF++", "BLEU", "TER", "chrF++ as stored", "Better", "Worse", "Left alone"]]
    for name, (corpus, source_lang, lang, column, by_stage) in MT_SETS.items():
        source, reference, mt = columns(corpus, source_lang, lang, column)
        stages = PostEditor(lang).stagewise(mt, source)
        whole = stages.pop("checks")
        systems = {"untouched": mt} | (stages if by_stage else {"whole chain": whole})
        scored = compare(Test([reference], lang=lang), systems, ["chrf++", "bleu", "ter"], baseline=True)["systems"]
        for system in scored:
            cells = [_cell(system, scored[0], metric, "folded") for metric in ("chrf++", "bleu", "ter")]
            lines = [
                str(system["lines"][key]) if "lines" in system else "" for key in ("improved", "worsened", "unchanged")
            ]
            title = f"{name}, {len(mt):,} lines" if system is scored[0] else ""
            rows.append([title, system["name"], *cells, _cell(system, scored[0], "chrf++", ""), *lines])
    yield Table("Real MT, folded; each row includes the stages above it", rows)


def _cell(system: Scores, first: Scores, metric: str, folded: str) -> str:
    value, baseline = ((each[folded] if folded else each)[metric] for each in (system, first))
    if system is first:
        return f"{value:.2f}"
    return f"{value - baseline:+.2f}" + "*" * (system[f"{folded}_p_values".lstrip("_")][metric] < SIGNIFICANT)


def human_text() -> Iterator[Table]:
    rows = [["Text", "Lines", "Reworded", "Changed by the models", "Flagged as errors", "Lines reworded, by rule"]]
    for name, (corpus, source_lang, lang) in HUMAN_SETS.items():
        source, text = columns(corpus, source_lang, lang)
        results = PostEditor(lang).edit(text, source)
        counts = [
            sum(fold(result.text) != fold(result.mt) for result in results),
            sum(any(edit.confidence is not None for edit in result.edits) for result in results),
            sum(any(flag.severity == "error" for flag in result.flags) for result in results),
        ]
        rules = Counter(
            rule
            for result in results
            for rule in {edit.rule.split("+")[-1] for edit in result.edits if fold(edit.before) != fold(edit.after)}
        )
        by_rule = ", ".join(
            f"{rule} {count}" for rule, count in sorted(rules.items(), key=lambda item: (-item[1], item[0]))
        )
        rows.append([name, f"{len(text):,}", *(f"{count / len(text):.1%}" for count in counts), by_rule])
    yield Table("Human translations", rows)


def planted_errors() -> Iterator[Table]:
    chains = {
        "GRU alone": ["gru"],
        "Transformer alone": ["transformer"],
        "Spelling rules": ["spelling"],
        "Rules + GRU": ["spelling", "gru"],
        "Rules + both": ["spelling", *NEURAL],
    }
    rows = [["Language", *chains]]
    for lang in ("kk", "uz"):
        editor = PostEditor(lang)
        assert editor.pack
        clean = [result.text for result in editor.only("orthography").edit(*columns("ntrex", lang))]
        planted = plant_errors(clean, editor.pack)
        edited = [editor.only(stage).stagewise(planted)[stage] for stage in NEURAL]
        edited += editor.only("spelling", *NEURAL).stagewise(planted).values()
        rows.append([lang, *(f"{share_removed(clean, planted, lines):.1f}%" for lines in edited)])
    yield Table("Planted spelling errors removed, net", rows)


def second_opinions() -> Iterator[Table]:
    """Every system has the first 500 lines. The trust is learned on one half, and scored on the other."""
    data = load_corpus("mt_en_uz")[:500]
    rows = [["Systems", "Lines", "Best system", "Best, post-edited", "With second opinions", "With trust learned"]]
    for names, scored in ((PEERS, slice(None)), ((*PEERS[:2], "gemini-3.5-flash"), slice(250, None))):
        outputs = [[" ".join(line.splitlines()) for line in data[name]] for name in names]
        source, reference, mt, *also = (lines[scored] for lines in (data["en"], data["uz"], *outputs))
        editors = [PostEditor("uz")]
        if scored.start:
            trust = learn_trust(list(zip(*outputs, strict=True))[: scored.start], data["uz"][: scored.start])
            editors.append(PostEditor("uz", memory=Memory("uz", trust=trust)))

        def chrf(lines: list[str], reference: list[str] = reference) -> float:
            return get_metric("chrf++").corpus_score(list(map(fold, lines)), [list(map(fold, reference))])

        best = max([mt, *also], key=chrf)
        runs = [editors[0].edit(best, source), *(editor.edit(mt, source, also) for editor in editors)]
        gains = [f"{chrf([result.text for result in results]) - chrf(best):+.2f}" for results in runs]
        rows.append([", ".join(names), str(len(mt)), f"{chrf(best):.2f}", *gains, ""][:6])
    yield Table("Second opinions, en→uz: folded chrF++, and the gain over the best system", rows)


SECTIONS = {"mt": real_mt, "also": second_opinions, "human": human_text, "planted": planted_errors}

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=SECTIONS, action="append")
    for section in parser.parse_args().only or SECTIONS:
        print(*SECTIONS[section](), sep="\n", flush=True)
