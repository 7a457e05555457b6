"""The figures of docs/measurements/language-models.md.

`dump` writes requests, as {"id", "messages"}, to FOLDER/requests. Have a model answer them, and put its answers, as
{"id", "answer"}, in any .jsonl files in FOLDER/answers. `score` replays those through `tuzet edit`. It writes the
requests that still lack an answer, such as retries, and the sheets of a blind reading, whose verdicts go in
FOLDER/verdicts. FOLDER/labels/SET.jsonl may have a reader's {"line", "verdict"} for each of a memory's own
translations. `other-systems` and `speed` need no answers.
"""

from argparse import ArgumentParser, RawDescriptionHelpFormatter
from itertools import chain
from pathlib import Path

from language_models import recorded, sets, stand_ins

OF_A_SET = {"dump": recorded.dump, "score": recorded.score}
OTHERS = {"other-systems": stand_ins.other_systems, "speed": stand_ins.speed}

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("step", choices=[*OF_A_SET, *OTHERS])
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="it also keeps the memory, which is learned once")
    parser.add_argument("--only", choices=sets.NAMES, action="append", help="this set alone")
    arguments = parser.parse_args()
    if arguments.step in OTHERS:
        tables = OTHERS[arguments.step](arguments.folder)
    else:
        chosen = map(sets.load_set, arguments.only or sets.NAMES)
        tables = chain.from_iterable(OF_A_SET[arguments.step](own, arguments.folder) for own in chosen)
    for table in tables:
        print(table, flush=True)
