import json

import pytest


@pytest.mark.slow
def test_the_notebook_goes_from_a_table_to_a_scored_editor(toy, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    cells, names = json.loads((toy.root / "examples/fine-tuning.ipynb").read_bytes())["cells"], {}
    for cell in cells:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    printed = capsys.readouterr().out
    assert "step 120: validation loss" in printed and "The model beat the untouched MT" in printed
    assert names["result"].text == "Кеше дәрігер жаңа аккаунт ашты."
