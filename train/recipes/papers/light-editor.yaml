# The GRU editor goes on from the BRNN, and learns from the BRNN's output on sentences that were new to it.
lang: kk
from: runs/papers/brnn
max_tokens: 80
source: 1
memory: false
phases:
  - pairs: [runs/papers/data/brnn-kk-train.jsonl]
    epochs: 6
    learning_rate: 1.5e-3
    batch_tokens: 1500
    label_smoothing: 0.1
    evaluations: 6
validation:
  pairs: [runs/papers/data/brnn-kk-validation.jsonl]
test: [runs/papers/data/brnn-kk-test.jsonl]
