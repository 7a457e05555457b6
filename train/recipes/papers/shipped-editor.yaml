# Whether real MT errors teach a shipped editor anything: it goes on with the BRNN's pairs beside clean text.
lang: kk
from: kk-full
max_tokens: 128
source: 0.25
memory: false
phases:
  - text: [kk_news]
    pairs: [runs/papers/data/brnn-kk-train.jsonl]
    steps: 800
    evaluations: 2
validation:
  pairs: [runs/papers/data/brnn-kk-validation.jsonl]
test: [runs/papers/data/brnn-kk-test.jsonl]
