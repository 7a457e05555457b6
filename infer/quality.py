"""The tables of docs/measurements/shipped.md."""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator

from planted import plant_errors, share_caught, share_removed
from quality_sets import HUMAN_SETS, MT_SETS, columns
from word_changes import word_changes

from tuzet import PostEditor
from tuzet.data import load_corpus
from tuzet.evaluation.compare import Scores, Test, compare
from tuzet.evaluation.metrics import get_metric
from tuzet.evaluation.tables import SIGNIFICANT, Table
from tuzet.languages.aligner import aligner_for
from tuzet.languages.identification import detect_pack
from tuzet.learning import Memory
from tuzet.learning.trust import learn_trust
from tuzet.text.alignment import find_mismatches
from tuzet.text.words import fold

PEERS = ("nllb-1.3b", "gemma4-12b", "translategemma-12b")
SLIPS = (3, 6, 10, 30)
RULES, NEURAL = ["spelling", "dictionaries"], ["gru", "transformer"]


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
    rows = [["Text", "Lines", "Reworded", "Error flag", "Any flag", "Lines reworded, by rule"]]
    for name, (corpus, source_lang, lang) in HUMAN_SETS.items():
        source, text = columns(corpus, source_lang, lang)
        results = list(PostEditor(lang).stream(text, source))
        counts = [
            sum(fold(result.text) != fold(result.mt) for result in results),
            sum(any(flag.severity == "error" for flag in result.flags) for result in results),
            sum(bool(result.flags) for result in results),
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
    """The speller leaves a few common misspellings to the dictionaries, so they count among the rules."""
    chains = {
        "GRU alone": ["gru"],
        "Transformer alone": ["transformer"],
        "Rules": RULES,
        "Rules + both": RULES + NEURAL,
    }
    rows = [["Language", *chains, "Removed or suggested"]]
    for lang in ("kk", "uz"):
        editor = PostEditor(lang)
        clean = [result.text for result in editor.edit(*columns("ntrex", lang))]
        planted = plant_errors(clean, lang)
        runs = [editor.only(*stages).edit(planted) for stages in chains.values()]
        shares = [share_removed(clean, planted, [result.text for result in results]) for results in runs]
        rows.append([lang, *(f"{share:.1f}%" for share in [*shares, share_caught(clean, planted, runs[-1])])])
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


def sources_and_languages() -> Iterator[Table]:
    """NTREX has the same 1,997 lines in each language."""
    data = load_corpus("ntrex")[:]
    rows = [
        ["Text", "Right sources distrusted", *(f"Slips refused (distrusted) in {length} lines" for length in SLIPS)]
    ]
    for source_lang, lang in ("en", "kk"), ("ru", "kk"), ("en", "uz"):
        texts, sources = (list(map(aligner_for(lang).profile, data[code])) for code in (lang, source_lang))
        distrusted = sum(end - start for start, end, _ in find_mismatches(texts, sources))
        rows.append([f"{source_lang}→{lang}", f"{distrusted / len(texts):.1%}"])
        for length in SLIPS:
            starts = range(0, len(texts) - length - 1, length)
            found = [find_mismatches(texts[at : at + length], sources[at + 1 : at + length + 1]) for at in starts]
            refused = sum(any(each.offset for each in slips) for slips in found)
            rows[-1].append(f"{refused / len(starts):.0%} ({sum(map(bool, found)) / len(starts):.0%})")
    yield Table("A source that is off by one line", rows)

    rows = [["Text", "Edited as Kazakh", "Edited as Uzbek", "Detected as Kazakh", "Detected as Uzbek"]]
    editors = [PostEditor(lang, neural=False) for lang in ("kk", "uz")]
    for code in ("kk", "uz", "ru", "ky", "tr"):
        whole = data[code][::4]
        for name, lines in ("sentences", whole), ("first four words", [" ".join(line.split()[:4]) for line in whole]):
            segments = [list(map(editor.segment, lines)) for editor in editors]
            counts = [sum(bool(each.alphabet and not each.foreign) for each in found) for found in segments]
            counts += map([detect_pack(line) for line in lines].count, (editor.pack for editor in editors))
            rows.append([f"{code}, {name}", *(f"{count / len(lines):.1%}" for count in counts)])
    yield Table("Lines that the rules may edit, and that are detected", rows)


SECTIONS = {
    "mt": real_mt,
    "changes": word_changes,
    "human": human_text,
    "planted": planted_errors,
    "sources": sources_and_languages,
    "also": second_opinions,
}

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(SECTIONS), action="append")
    for section in parser.parse_args().only or SECTIONS:
        print(*SECTIONS[section](), sep="\n", flush=True)
