"""A comparison as one self-contained HTML page."""

from base64 import b64encode

from jinja2 import Environment, PackageLoader

from tuzet.evaluation.charts import charts
from tuzet.evaluation.compare import Scores
from tuzet.evaluation.estimates import estimate_table
from tuzet.evaluation.tables import LEGEND, tables
from tuzet.text.diff import diff


def render_page(comparison: Scores) -> str:
    """A `comparison` as an HTML page."""
    environment = Environment(loader=PackageLoader("tuzet.evaluation", "."), autoescape=True, trim_blocks=True)
    systems = comparison["systems"]
    estimated = [estimate_table(systems)] if "meaning" in systems[0] else []
    return environment.get_template("page.html").render(
        systems=systems,
        tables=[*tables(comparison), *estimated],
        charts=[(caption, b64encode(svg).decode()) for caption, svg in charts(comparison)],
        legend=LEGEND,
        diff=diff,
    )
