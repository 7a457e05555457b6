# The main paper's translator, on half of the sentences: the editors learn from what it makes of the other half.
task: translate
directions: [en-kk, ru-kk, en-uz]
arch: gru
model: {width: 256, embedding: 128, dropout: 0.2}
vocab_size: 4000
max_tokens: 80
phases:
  - pairs: [runs/papers/data/software-first-half.jsonl]
    epochs: 18
    learning_rate: 2.0e-3
    batch_tokens: 1500
    label_smoothing: 0.1
    evaluations: 18
validation:
  pairs: [runs/papers/data/software-validation.jsonl]
test: [runs/papers/data/software-test.jsonl]
