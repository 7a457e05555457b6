# Masked language modelling on Uzbek law, and then translation of the labour code into Russian.
task: translate
source_lang: uz
lang: ru
arch: bert
model: {width: 128, encoder_layers: 2, decoder_layers: 2, heads: 4, feed_forward: 384, dropout: 0.1}
vocab_size: 2000
max_tokens: 128
phases:
  - text: [runs/papers/data/uz-legal.txt]
    steps: 4000
    learning_rate: 2.0e-3
    batch_tokens: 1500
  - pairs: [runs/papers/data/labour-code-train.jsonl]
    epochs: 16
    learning_rate: 2.0e-3
    batch_tokens: 700
    label_smoothing: 0.1
validation:
  pairs: [runs/papers/data/labour-code-validation.jsonl]
test: [runs/papers/data/labour-code-test.jsonl]
