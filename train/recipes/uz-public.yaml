# A small Uzbek spelling editor, from data that downloads by itself. docs/reference/recipes.md lists every key.
lang: uz
output: runs/uz-public
arch: gru                 # or marian
model: {dropout: 0}       # sizes; noise that is drawn afresh needs no dropout
vocab_size: 1200
source: 0                 # the share of rows shown with their source; this corpus has none
max_tokens: 128           # longer rows are dropped and counted; longer input is edited in parts
max_minutes: 10           # the learning rate reaches zero by then, however far the epochs got
phases:                   # trained one after the other; add `- pairs: [your.tsv]` to end on real post-edits
  - text: [uz_sample]     # a card in data_cards/, or a file of clean text; noise makes the mt
    epochs: 3
noise:
  rate: 0.16              # the share of words with an error
validation:
  text: [flores_dev]      # picks the best checkpoint, and calibrates the gate
