"""A comparison as one self-contained HTML page."""

from base64 import b64encode

from jinja2 import Environment, PackageLoader

from tuzet.evaluation.charts import charts
from tuzet.evaluation.compare import Scores
from tuzet.evaluation.tables import LEGEND, tables
from tuzet.text.diff import diff


def render_page(comparison: Scores) -> str:
    environment = Environment(loader=PackageLoader("tuzet.evaluation", "."), autoescape=True, trim_blocks=True)
    return environment.get_template("page.html").render(
        systems=comparison["systems"],
        tables=list(tables(comparison)),
        charts=[(caption, b64encode(svg).decode()) for caption, svg in charts(comparison)],
        legend=LEGEND,
        diff=diff,
    )
