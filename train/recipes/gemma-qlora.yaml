# QLoRA on Gemma 4 12B, for one GPU with 24 GB. It needs the `qlora` extra. Give your pairs as --data, and --tm.
# docs/measurements/fine-tuning.md calculates its memory. It has been run only on a tiny model of the same classes.
task: llm
lang: kk
output: runs/gemma-qlora
from: google/gemma-4-12B-it
lora: {rank: 16, alpha: 32, bits: 4}
evidence: 2000            # characters of matches and terms in each prompt
source: 0.95
max_tokens: 400           # of a post-edit
phases:
  - pairs: [pairs.jsonl]
    epochs: 2
    batch_tokens: 4000
    accumulation: 4
    learning_rate: 2.0e-4
    patience: 3
training_arguments: {activation_checkpointing: true}
