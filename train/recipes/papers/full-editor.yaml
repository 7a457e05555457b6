# The transformer editor goes on from the transformer that translates. Its MT is the BRNN's, of sentences that were new to the BRNN.
lang: kk
from: runs/papers/transformer
max_tokens: 80
source: 1
match: 0.7
drop_mt: 0.35
match_as_mt: 0.1
fit_noise: true
# The targets are independent translations, so a line that moves away from one is often no worse.
harm: 1
tm: [runs/papers/data/brnn-kk-parallel.jsonl]
phases:
  - pairs: [runs/papers/data/brnn-kk-train.jsonl]
    parallel: [runs/papers/data/brnn-kk-parallel.jsonl]
    epochs: 10
    learning_rate: 1.5e-3
    batch_tokens: 1800
    label_smoothing: 0.1
    evaluations: 10
validation:
  pairs: [runs/papers/data/brnn-kk-validation.jsonl]
test: [runs/papers/data/brnn-kk-test.jsonl]
