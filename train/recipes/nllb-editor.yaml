# LoRA on NLLB-200 distilled 600M (CC BY-NC 4.0) as an editor, for a GPU. Give your pairs as --data.
lang: kk
output: runs/nllb-editor
arch: nllb
lora: {rank: 16, alpha: 32, dropout: 0.05, merge: false}
phases:
  - pairs: [pairs.jsonl]
    epochs: 5
    batch_tokens: 500       # a token's logits are 1 MB, of which a step holds about five copies
    accumulation: 4
    learning_rate: 3.0e-4
    label_smoothing: 0.1
    patience: 3
