# Set --num_processes to the number of GPUs. Each takes its own batch, so a step is that many times larger.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
gpu_ids: all
num_machines: 1
num_processes: 2
