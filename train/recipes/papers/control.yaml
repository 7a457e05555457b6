# The control: the transformer goes on translating directly.
task: translate
directions: [en-kk, ru-kk, en-uz]
from: runs/papers/transformer
max_tokens: 80
phases:
  - pairs: [runs/papers/data/software-train.jsonl]
    epochs: 4
    learning_rate: 1.0e-3
    batch_tokens: 1500
    label_smoothing: 0.1
    evaluations: 4
validation:
  pairs: [runs/papers/data/software-validation.jsonl]
test: [runs/papers/data/software-test.jsonl]
