lang: uz
output: model
phases:
- text:
  - uz_legal
  - uz_sample
  - chromium
  - android
  pairs: []
  parallel: []
  jackknife: 0.0
  back: []
  forward: []
  epochs: 40.0
  steps: null
  learning_rate: 0.005
  optimizer: adamw
  batch_tokens: 4800
  accumulation: 1
  label_smoothing: 0.0
  evaluations: 10
  patience: null
version: 1
task: edit
source_lang: null
directions: []
arch: gru
encoder: null
segment: false
model:
  width: 192
  embedding: 96
  dropout: 0
vocab_size: 1200
from: null
revision: null
lora: null
new_languages: {}
prefix: ''
max_tokens: 128
source: 0.0
match: 0.0
drop_mt: 0.0
match_as_mt: 0.0
columns: {}
encoding: null
validation:
  text:
  - flores_dev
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
tm: []
harm: 3.0
clean_lines: 0.004
license: apache-2.0
max_minutes: 5.0
seed: 1
training_arguments:
  dataloader_num_workers: 2
