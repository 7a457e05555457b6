# Few post-edits and much clean text: learn from noise that imitates your MT, then from the pairs themselves.
lang: kk
output: runs/synthetic-then-real
from: kk-full
fit_noise: true
phases:
  - text: [clean.txt]
    epochs: 2
  - pairs: [pairs.jsonl]
    patience: 3
