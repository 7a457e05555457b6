# LoRA on Gemma 4 12B in bf16, sharded among four or more GPUs with 24 GB. Give your pairs as --data, and --tm.
#   accelerate launch --config_file train/accelerate/multi_gpu.yaml --num_processes 4 train/train.py THIS_RECIPE
# docs/measurements/fine-tuning.md calculates its memory. It has been run only on a tiny model of the same classes.
task: llm
lang: kk
output: runs/gemma-fsdp
from: google/gemma-4-12B-it
lora: {rank: 16, alpha: 32}
fsdp: true
evidence: 2000            # characters of matches and terms in each prompt
source: 0.95
max_tokens: 400           # of a post-edit
phases:
  - pairs: [pairs.jsonl]
    epochs: 2
    batch_tokens: 4000    # for each GPU
    learning_rate: 2.0e-4
    patience: 3
training_arguments: {activation_checkpointing: true}
