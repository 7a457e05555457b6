lang: tr
output: lstm-translator
phases:
- text: []
  pairs:
  - numbers.jsonl
  back: []
  forward: []
  epochs: null
  steps: 200
  learning_rate: 0.02
  optimizer: adamw
  batch_tokens: 200
  accumulation: 1
  label_smoothing: 0.0
  evaluations: 1
  patience: null
version: 1
task: translate
source_lang: en
directions: []
arch: lstm
encoder: null
segment: false
model:
  dropout: 0
  embedding: 12
  width: 24
vocab_size: 310
from: null
revision: null
lora: null
new_languages: {}
prefix: ''
max_tokens: 16
source: 0.8
columns: {}
encoding: null
validation:
  text: []
  pairs: []
test: []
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
license: null
max_minutes: null
seed: 1
