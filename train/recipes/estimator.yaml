# The first of the shipped estimator's two runs. Its data: python train/estimator/build_data.py first runs/estimator-data
task: estimate
output: runs/estimator
encoder: sentence-transformers/LaBSE
revision: 836121a0533e5664b21c7aacc5d22951f2b8b25b
model: {layers: 10, shared_layers: 5, head_width: 256, effort: 1}
lora: {rank: 32, alpha: 32, dropout: 0}
phases:
  - pairs: [runs/estimator-data/phase-1.jsonl]
    epochs: 1.1
    learning_rate: 7.0e-4
    batch_tokens: 1200
    evaluations: 1
  - pairs: [runs/estimator-data/phase-2.jsonl]
    epochs: 1
    learning_rate: 4.0e-4
    batch_tokens: 1200
    evaluations: 1
validation:
  pairs: [runs/estimator-data/validation.jsonl]
test: [runs/estimator-data/test.jsonl]
license: apache-2.0
