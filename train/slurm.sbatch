#!/bin/bash
# sbatch train/slurm.sbatch RECIPE [OPTIONS OF tuzet train], from the repository's root, with its environment active.
# The output folder and the Hub's cache must be on a file system that the nodes share. A job that is requeued, or
# submitted again with as many GPUs, resumes the run. This has never run on a real cluster.
#SBATCH --job-name=tuzet
#SBATCH --nodes=1
#SBATCH --ntasks-per-node=1
#SBATCH --gpus-per-node=4
#SBATCH --cpus-per-task=16
#SBATCH --mem=128G
#SBATCH --time=12:00:00
#SBATCH --requeue
set -euo pipefail

first_node=$(scontrol show hostnames "$SLURM_JOB_NODELIST" | sed -n 1p)
# One launcher on each node starts a rank for each GPU. Only there is SLURM_NODEID that node's own.
srun --kill-on-bad-exit bash -c 'exec accelerate launch --machine_rank "$SLURM_NODEID" "$@"' launch \
    --config_file train/accelerate/multi_node.yaml \
    --num_machines "$SLURM_NNODES" \
    --num_processes $((SLURM_NNODES * SLURM_GPUS_ON_NODE)) \
    --main_process_ip "$first_node" \
    train/train.py "$@"
