# Ukrainian into English, lower-cased and without punctuation.
task: translate
source_lang: uk
lang: en
arch: lstm
model: {width: 256, embedding: 128, dropout: 0.2}
vocab_size: 3000
max_tokens: 48
phases:
  - pairs: [runs/papers/data/tatoeba-uk-train.jsonl]
    epochs: 20
    optimizer: rmsprop
    learning_rate: 3.0e-3
    batch_tokens: 1000
    evaluations: 20
validation:
  pairs: [runs/papers/data/tatoeba-uk-validation.jsonl]
test: [runs/papers/data/tatoeba-uk-test.jsonl]
