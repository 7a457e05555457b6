# The second run, which is shipped. Its data: python train/estimator/build_data.py second runs/estimator-words-data
task: estimate
output: runs/estimator-words
from: runs/estimator
model: {effort: 1}
phases:
  - pairs: [runs/estimator-words-data/phase-3.jsonl]
    epochs: 1
    learning_rate: 6.0e-4
    batch_tokens: 1200
    evaluations: 1
  - pairs: [runs/estimator-words-data/phase-4.jsonl]
    epochs: 1
    learning_rate: 3.0e-4
    batch_tokens: 1200
    evaluations: 1
validation:
  pairs: [runs/estimator-words-data/validation.jsonl]
test: [runs/estimator-words-data/test.jsonl]
license: apache-2.0
