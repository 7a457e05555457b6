"""One tagged model over five languages; routes from Uzbek into Kyrgyz; and Turkish as a start for kk→ky."""

from itertools import permutations
from pathlib import Path

from common import column, fit, key, recipe, save, scored, software, titled, training_table, translations
from matplotlib.figure import Figure

from tuzet.evaluation.charts import heat_map
from tuzet.evaluation.tables import Table

DIRECTIONS = ["-".join(pair) for pair in permutations(["kk", "uz", "ky", "tr", "ru"], 2)]
MAP_LINES = 200
# Pairs, and the steps to train on them.
CURVE = {250: 200, 1000: 500, 4000: 1200}


def tagged() -> list[Path]:
    """The second goes on from the first, with the two directions that the first never saw."""
    rows, content = software()["test"], recipe("turkic")
    zero_shot = fit("turkic")
    phase = content["phases"][0] | {"epochs": 0.2, "learning_rate": 1e-3}
    direct = fit(
        "turkic-all", content | {"from": str(zero_shot), "model": {}, "directions": DIRECTIONS, "phases": [phase]}
    )

    cells = {}
    for direction in DIRECTIONS:
        source, references = (column(rows[:MAP_LINES], lang) for lang in direction.split("-"))
        output = {"model": translations(direct, direction, "map", source)}
        cells[direction] = scored(references, output, ["chrf++"], direction[3:])["systems"][0]
    figure = Figure((5.5, 3.6), layout="constrained")
    heat_map(figure, cells, "chrf++")
    figure.savefig(direct / "directions.png", dpi=120)

    source = column(rows, "uz")
    routes = {
        "direct": translations(direct, "uz-ky", "test", source),
        "zero-shot": translations(zero_shot, "uz-ky", "test", source),
    }
    for via in ("ru", "tr"):
        middle = translations(direct, f"uz-{via}", "test", source)
        routes[f"through {via}"] = translations(direct, f"{via}-ky", "from-uz", middle)
    print(titled("uz-ky, IT", scored(column(rows, "ky"), routes, ["chrf++", "bleu"], "ky")), flush=True)
    return [zero_shot, direct]


def transfer() -> list[Path]:
    sides, content = software(), recipe("turkish-parent")
    rows = sorted((row for row in sides["train"] if row["kk"] and row["ky"]), key=lambda row: key(row["en"]) % 10**6)
    save("parent", rows[max(CURVE) :])
    models, table = [fit("turkish-parent")], [["kk→ky pairs", "From nothing", "From tr→kk"]]
    for size, steps in CURVE.items():
        phase = content["phases"][0] | {"pairs": [save(f"kk-ky-{size}", rows[:size])], "steps": steps}
        child = content | {"source_lang": "kk", "lang": "ky", "phases": [phase | {"batch_tokens": 600}]}
        models += [
            fit(f"kk-ky-{size}", child),
            fit(f"kk-ky-{size}-transfer", child | {"from": str(models[0]), "model": {}}),
        ]
        source = column(sides["test"], "kk")
        systems = {model.name: translations(model, "kk-ky", "test", source) for model in models[-2:]}
        comparison = scored(column(sides["test"], "ky"), systems, ["chrf++"], "ky")
        table.append([str(size), *(row[1] for row in titled("", comparison).rows[1:])])
    print(Table("kk-ky, IT. Folded chrF++", table))
    return models


if __name__ == "__main__":
    print(training_table(tagged() + transfer()))
