"""Post-edit a large table or Hub dataset on several devices. The JSONL report keeps the order of the input.

accelerate launch --config_file train/accelerate/multi_gpu.yaml infer/post_edit.py TABLE --lang kk -o report.jsonl
"""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import nullcontext
from typing import Any

from accelerate.utils import gather_object

from tuzet import InputError, PostEditor, Result
from tuzet.cli.meaning import add_meaning
from tuzet.cli.options import check_distinct
from tuzet.data import Table
from tuzet.data.building import chunks
from tuzet.documents.review import as_post_edit
from tuzet.io.files import write_whole
from tuzet.training.ranks import join_ranks


def post_edit(arguments: Namespace) -> None:
    state = join_ranks()
    check_distinct(arguments.output, arguments.table, arguments.memory)
    options = {name: getattr(arguments, name) for name in ("level", "model", "memory", "meaning", "estimator")}
    # The first process downloads whatever is missing, and the others find it in the cache.
    with state.local_main_process_first():
        editor = PostEditor(arguments.lang, **options)
    required = ["mt", "src"] if arguments.meaning or arguments.estimator else ["mt"]
    rows = Table(arguments.table, required, {"mt": arguments.column} if arguments.column else {}, streaming=True)
    with write_whole(arguments.output) if state.is_main_process else nullcontext() as report:
        for wave in chunks(chunks(rows, arguments.chunk), state.num_processes):
            # Whole objects are gathered, and a rank without rows sends none: tensors would be padded with copies.
            own = wave[state.process_index] if state.process_index < len(wave) else []
            sources = [row.get("src") or None for row in own]
            results = zip(editor.stream([row["mt"] for row in own], sources), sources, strict=True)
            records = gather_object([_record(*each, editor.revises_all) for each in results])
            if report:
                report.writelines(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    state.destroy_process_group()


def _record(result: Result, source: str | None, is_revised: bool) -> dict[str, Any]:
    return result.to_dict() | (as_post_edit(result, source) if is_revised else {})


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("table", help="with a column mt, and src if there is one")
    parser.add_argument("--lang", required=True)
    parser.add_argument("--column", help="the heading of the MT, if it is not a usual one")
    parser.add_argument("--level", choices=["light", "full"], default="full")
    parser.add_argument("--model")
    parser.add_argument("--memory")
    add_meaning(parser)
    parser.add_argument("--chunk", type=int, default=1000, help="rows that a process takes at a time")
    parser.add_argument("-o", "--output", required=True)
    try:
        post_edit(parser.parse_args())
    except InputError as error:
        print(f"tuzet: {error}", file=sys.stderr)
        sys.exit(2)
