# For commercial use: LoRA on MADLAD-400 3B (Apache-2.0), for a GPU with 40 GB. Give your pairs as --data.
lang: kk
output: runs/madlad-editor
from: google/madlad400-3b-mt
prefix: "<2kk> "          # MADLAD's mark for the language to write
lora: {rank: 16, alpha: 32}
phases:
  - pairs: [pairs.jsonl]
    epochs: 3
    batch_tokens: 1000
    accumulation: 4
    learning_rate: 3.0e-4
    patience: 3
