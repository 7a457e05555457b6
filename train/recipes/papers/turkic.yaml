# Five languages in every direction but uz↔ky, which is left for zero-shot translation.
task: translate
directions: [kk-uz, kk-ky, kk-tr, kk-ru, uz-kk, uz-tr, uz-ru, ky-kk, ky-tr,
             ky-ru, tr-kk, tr-uz, tr-ky, tr-ru, ru-kk, ru-uz, ru-ky, ru-tr]
arch: gru
model: {width: 192, embedding: 128, dropout: 0.05}
vocab_size: 4000
max_tokens: 64
phases:
  - pairs: [runs/papers/data/software-train.jsonl]
    epochs: 0.7
    learning_rate: 2.5e-3
    batch_tokens: 1200
    evaluations: 3
validation:
  pairs: [runs/papers/data/software-validation.jsonl]
test: [runs/papers/data/software-test.jsonl]
