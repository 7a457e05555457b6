"""What goes up for a dataset: its pairs as Parquet, and a card."""

from itertools import chain, islice
from pathlib import Path

from huggingface_hub import DatasetCard, DatasetCardData
from pyarrow import parquet

from tuzet.data.pairs import COLUMNS, Table
from tuzet.data.split import NAMES
from tuzet.errors import InputError
from tuzet.hub.licences import hub_licence
from tuzet.languages.identification import detect_language

_CARD = """---
{{ card_data }}
---

# {{ repo_id }}

Segments for training a post-editor with tuzet: `src` is the source, `mt` a machine translation, and `pe` its
correction. Rows: {% for split, rows in sizes.items() %}{{ split }} {{ rows }}{{ ", " if not loop.last }}{% endfor %}.

```sh
tuzet train --data {{ repo_id }}
```

"""


def stage_dataset(path: Path, repo_id: str, folder: Path, licence: str | None) -> None:
    """Only the text goes up: ids and document names may be local paths."""
    from tuzet.data.arrow import to_dataset

    files = {"train": path} if path.is_file() else {name: path / f"{name}.jsonl" for name in NAMES}
    (folder / "data").mkdir()
    sizes, languages = {}, []
    for split, file in files.items():
        if file.is_file():
            rows = iter(Table(file, ["pe"]))
            if not (first := list(islice(rows, 200))):
                raise InputError(f"{file} has no rows")
            languages += [detect_language(" ".join(row.get(side, "") for row in first)) for side in ("pe", "src")]
            dataset = to_dataset(chain(first, rows), [column for column in COLUMNS if column in first[0]])
            parquet.write_table(dataset.data.table, folder / "data" / f"{split}.parquet")
            sizes[split] = len(dataset)
    data = DatasetCardData(
        language=list(dict.fromkeys(filter(None, languages))) or None,
        license=hub_licence(licence),
        task_categories=["translation"],
        tags=["tuzet", "automatic-post-editing"],
        configs=[
            {
                "config_name": "default",
                "data_files": [{"split": name, "path": f"data/{name}.parquet"} for name in sizes],
            }
        ],
    )
    DatasetCard.from_template(data, template_str=_CARD, repo_id=repo_id, sizes=sizes).save(folder / "README.md")
