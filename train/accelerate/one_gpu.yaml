# Mixed precision is chosen by the trainer, from the hardware.
compute_environment: LOCAL_MACHINE
distributed_type: "NO"
num_machines: 1
num_processes: 1
