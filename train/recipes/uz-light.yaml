# The shipped light editor for Uzbek.
lang: uz
output: runs/uz-light
arch: gru
model: {width: 192, embedding: 96, dropout: 0}
vocab_size: 1200
max_tokens: 128
source: 0
phases:
  - text: [uz_legal, uz_sample, chromium, android]
    steps: 8416
    learning_rate: 5.0e-3
    batch_tokens: 4800
validation:
  text: [flores_dev]
license: apache-2.0
