lang: en
output: marian-editor
phases:
- text: []
  pairs:
  - edits.jsonl
  back: []
  forward: []
  epochs: null
  steps: 200
  learning_rate: 0.01
  optimizer: adamw
  batch_tokens: 200
  accumulation: 1
  label_smoothing: 0.0
  evaluations: 1
  patience: null
version: 1
task: edit
source_lang: null
directions: []
arch: marian
encoder: null
segment: false
model:
  decoder_layers: 1
  dropout: 0
  encoder_layers: 1
  feed_forward: 16
  heads: 2
  width: 32
vocab_size: 320
from: null
revision: null
lora: null
new_languages: {}
prefix: ''
max_tokens: 200
source: 0.5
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
memory: false
clean_lines: 0.004
license: null
max_minutes: null
seed: 1
