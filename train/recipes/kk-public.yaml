# A small Kazakh spelling editor, from data that downloads by itself. The corpus is small, lower-cased and states no
# licence, so this shows the procedure and no more.
lang: kk
output: runs/kk-public
arch: gru
model: {dropout: 0}
vocab_size: 1200
source: 0
max_tokens: 128
max_minutes: 10
phases:
  - text: [kk_primeminister]
    epochs: 15
validation:
  text: [flores_dev]
