# English into Hindi, from software strings and everyday sentences.
task: translate
source_lang: en
lang: hi
arch: gru
model: {width: 192, embedding: 96, dropout: 0.15}
vocab_size: 2500
max_tokens: 64
phases:
  - pairs: [runs/papers/data/software-train.jsonl, runs/papers/data/tatoeba-hi-train.jsonl]
    epochs: 4
    learning_rate: 3.0e-3
    label_smoothing: 0.1
validation:
  pairs: [runs/papers/data/software-validation.jsonl, runs/papers/data/tatoeba-hi-validation.jsonl]
test: [runs/papers/data/tatoeba-hi-test.jsonl]
