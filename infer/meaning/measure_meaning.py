"""The tables of docs/measurements/meaning.md: the estimator, beside the checks that need no download.

python infer/meaning/measure_meaning.py [MEASURE…] [--estimator DIR]
"""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))

import agreement
import flagging
import real_errors
import retranslation
import speed

from tuzet.evaluation.tables import Table

MEASURES: dict[str, Callable[[str | None], Table | Iterable[Table]]] = {
    "labelled": real_errors.labelled,
    "validation": partial(real_errors.labelled, split="validation"),
    "suggestions": real_errors.suggestions,
    "xcomet": agreement.with_xcomet,
    "planted": flagging.planted,
    "mlqe": agreement.with_mlqe,
    "post-edits": agreement.with_post_edits,
    "retranslation": retranslation.replayed,
    "speed": speed.against_reference,
}

parser = ArgumentParser(description=__doc__)
parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"of {', '.join(MEASURES)}; all by default")
parser.add_argument("--estimator", help="in place of the shipped one")
arguments = parser.parse_args()
for name in arguments.measures or MEASURES:
    found = MEASURES[name](arguments.estimator)
    print(*[found] if isinstance(found, Table) else found, sep="\n", flush=True)
