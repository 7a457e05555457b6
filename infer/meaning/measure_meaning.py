"""Measure the quality estimator, beside the checks that need no download. docs/meaning.md explains each table.

python infer/meaning/measure_meaning.py [MEASURE…] [--estimator DIR]
"""

import sys
from argparse import ArgumentParser
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))

import agreement
import flagging
import retranslation
import speed

MEASURES = {
    "xcomet": agreement.with_xcomet,
    "planted": flagging.planted,
    "labelled": flagging.labelled,
    "thresholds": flagging.lower_thresholds,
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
    print(MEASURES[name](arguments.estimator), flush=True)
