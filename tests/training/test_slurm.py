"""`train/slurm.sbatch`, with stand-ins for SLURM's commands and for the launcher."""

import os
import shutil
import subprocess

import pytest
from accelerate.commands.launch import launch_command_parser

STAND_INS = {
    "scontrol": "printf 'first\\nsecond\\n'",
    "srun": 'shift; for node in 0 1; do SLURM_NODEID=$node "$@"; done',
    "accelerate": "printf '%s\\t' \"$@\"; echo",
}


@pytest.mark.skipif(os.name != "posix" or not shutil.which("bash"), reason="needs bash")
def test_each_node_launches_its_own_ranks_with_the_users_options_whole(toy, tmp_path):
    for name, script in STAND_INS.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    job = {"SLURM_JOB_NODELIST": "both", "SLURM_NNODES": "2", "SLURM_GPUS_ON_NODE": "4", "SLURM_NODEID": "0"}
    job["PATH"] = f"{tmp_path}:{os.environ['PATH']}"
    own = ["recipe.yaml", "--data", "my $HOME edits.xlsx"]
    printed = subprocess.check_output(["bash", "train/slurm.sbatch", *own], cwd=toy.root, env=job, text=True)
    first, second = (launch_command_parser().parse_args(line.split("\t")[1:-1]) for line in printed.splitlines())
    assert (first.machine_rank, second.machine_rank) == (0, 1)
    assert (second.num_machines, second.num_processes, second.main_process_ip) == (2, 8, "first")
    assert second.training_script_args == own
    assert (toy.root / second.config_file).is_file() and (toy.root / second.training_script).is_file()
