# The shipped full editor for Uzbek.
lang: uz
output: runs/uz-full
arch: marian
model: {width: 160, feed_forward: 512, encoder_layers: 3, decoder_layers: 2, dropout: 0}
vocab_size: 1200
max_tokens: 128
source: 0.25
phases:
  - text: [uz_legal, uz_sample, chromium, android]
    epochs: 1.8
    learning_rate: 2.0e-3
    batch_tokens: 1200
validation:
  text: [flores_dev]
license: apache-2.0
