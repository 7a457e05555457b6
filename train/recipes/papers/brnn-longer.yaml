# Whether the BRNN had stopped improving: it goes on with its own sentences.
task: translate
directions: [en-kk, ru-kk, en-uz]
from: runs/papers/brnn
max_tokens: 80
phases:
  - pairs: [runs/papers/data/software-first-half.jsonl]
    epochs: 4
    learning_rate: 5.0e-4
    batch_tokens: 1500
    label_smoothing: 0.1
    evaluations: 4
validation:
  pairs: [runs/papers/data/software-validation.jsonl]
test: [runs/papers/data/software-test.jsonl]
