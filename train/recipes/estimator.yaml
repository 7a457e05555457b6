# The shipped estimator. Its data: python train/estimator/build_data.py runs/estimator-data
task: estimate
output: runs/estimator
encoder: sentence-transformers/LaBSE
revision: 836121a0533e5664b21c7aacc5d22951f2b8b25b
model: {layers: 10, shared_layers: 5, head_width: 256}
lora: {rank: 32, alpha: 32, dropout: 0}
phases:
  - pairs: [runs/estimator-data/planted.jsonl, runs/estimator-data/judged.jsonl]
    epochs: 1
    learning_rate: 7.0e-4
    batch_tokens: 1200
    evaluations: 1
  - pairs: [runs/estimator-data/train.jsonl, runs/estimator-data/planted-again.jsonl]
    epochs: 2
    learning_rate: 5.0e-4
    batch_tokens: 1200
    evaluations: 2
validation:
  pairs: [runs/estimator-data/validation.jsonl]
test: [runs/estimator-data/test.jsonl]
license: apache-2.0
