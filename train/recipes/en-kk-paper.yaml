# A translator in the paper's setting, for GPUs: a transformer of base size, 50,000 steps, straight from the Hub.
lang: kk
source_lang: en
task: translate
output: runs/en-kk-paper
arch: marian
model: {width: 512, encoder_layers: 6, decoder_layers: 6, heads: 8, feed_forward: 2048, dropout: 0.2}
vocab_size: 16000
phases:
  - pairs: ["Helsinki-NLP/opus-100:en-kk"]
    steps: 50000
    batch_tokens: 4096
    learning_rate: 3.0e-4
    label_smoothing: 0.1
    evaluations: 50
