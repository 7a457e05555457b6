lang: ''
output: model
phases:
- text: []
  pairs:
  - data-1
  back: []
  forward: []
  epochs: 1.1
  steps: null
  learning_rate: 0.0007
  optimizer: adamw
  batch_tokens: 1200
  accumulation: 1
  label_smoothing: 0.0
  evaluations: 1
  patience: null
- text: []
  pairs:
  - data-2
  back: []
  forward: []
  epochs: 1.0
  steps: null
  learning_rate: 0.0004
  optimizer: adamw
  batch_tokens: 1200
  accumulation: 1
  label_smoothing: 0.0
  evaluations: 1
  patience: null
version: 1
task: estimate
source_lang: null
directions: []
arch: null
encoder: sentence-transformers/LaBSE
segment: false
model:
  layers: 10
  shared_layers: 5
  head_width: 256
  effort: 1
vocab_size: 2000
from: null
revision: 836121a0533e5664b21c7aacc5d22951f2b8b25b
lora:
  rank: 32
  alpha: 32
  dropout: 0.0
  merge: false
new_languages: {}
prefix: ''
max_tokens: 200
source: 0.8
columns: {}
encoding: null
validation:
  text: []
  pairs:
  - data-3
test:
- data-4
noise:
  clean: 0.2
  rate: 0.16
  keyboard: 0.03
  rare: 0.3
  kinds:
    lost: 0.25
    confused: 0.2
    typo: 0.33
    ending: 0.15
    repeat: 0.07
fit_noise: false
memory: true
clean_lines: 0.004
license: apache-2.0
max_minutes: null
seed: 1
training_arguments: {}
