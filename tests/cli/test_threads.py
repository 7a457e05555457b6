"""The command shares the machine's cores with other programs."""

import os
import subprocess
import sys

import pytest

SCRIPT = "from tuzet.cli import main; main(['train', 'missing.yaml']); import torch"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux builds of torch use GNU OpenMP")
@pytest.mark.parametrize(
    ("chosen", "spins"), [({}, 1000), ({"GOMP_SPINCOUNT": "7"}, 7), ({"OMP_WAIT_POLICY": "passive"}, 0)]
)
def test_torchs_threads_soon_sleep_unless_the_user_has_chosen(tmp_path, chosen, spins):
    env = {name: value for name, value in os.environ.items() if name not in ("GOMP_SPINCOUNT", "OMP_WAIT_POLICY")}
    env |= {"OMP_DISPLAY_ENV": "verbose", **chosen}
    shown = subprocess.run([sys.executable, "-c", SCRIPT], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert f"GOMP_SPINCOUNT = '{spins}'" in shown.stderr
