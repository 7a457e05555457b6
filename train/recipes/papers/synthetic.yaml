# en→uz from few pairs. The variants add `back` or `forward` to the phase, and train for as many steps.
task: translate
source_lang: en
lang: uz
arch: gru
model: {width: 160, embedding: 96, dropout: 0.2}
vocab_size: 2000
max_tokens: 64
phases:
  - pairs: [runs/papers/data/synthetic-real.jsonl]
    steps: 2000
    learning_rate: 3.0e-3
    batch_tokens: 900
    label_smoothing: 0.1
validation:
  pairs: [runs/papers/data/software-validation.jsonl]
test: [runs/papers/data/software-test.jsonl]
