# The shipped light editor for Kazakh.
lang: kk
output: runs/kk-light
arch: gru
model: {width: 192, embedding: 96, dropout: 0}
vocab_size: 1200
max_tokens: 128
source: 0
phases:
  - text: [kk_news, kk_wikipedia, microsoft_docs, chromium, android]
    steps: 8671
    learning_rate: 5.0e-3
    batch_tokens: 4800
validation:
  text: [flores_dev]
license: apache-2.0
