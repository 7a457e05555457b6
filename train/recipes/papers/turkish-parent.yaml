# The start for kk→ky: a model that reads Turkish and writes Kazakh, and never saw Kyrgyz or the child's sentences.
task: translate
source_lang: tr
lang: kk
arch: gru
model: {width: 160, embedding: 96, dropout: 0.2}
vocab_size: 1500
max_tokens: 80
phases:
  - pairs: [runs/papers/data/parent.jsonl]
    steps: 1600
    learning_rate: 3.0e-3
    label_smoothing: 0.1
    evaluations: 6
validation:
  pairs: [runs/papers/data/software-validation.jsonl]
test: [runs/papers/data/software-test.jsonl]
