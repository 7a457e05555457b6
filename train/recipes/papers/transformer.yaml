# A transformer that translates, on all the sentences. Both the full editors and the control go on from it.
task: translate
directions: [en-kk, ru-kk, en-uz]
arch: marian
model: {width: 192, feed_forward: 512, encoder_layers: 3, decoder_layers: 2, dropout: 0.1}
vocab_size: 4000
max_tokens: 80
phases:
  - pairs: [runs/papers/data/software-train.jsonl]
    epochs: 10
    learning_rate: 2.0e-3
    batch_tokens: 1500
    label_smoothing: 0.1
validation:
  pairs: [runs/papers/data/software-validation.jsonl]
test: [runs/papers/data/software-test.jsonl]
