# The paper's setting, for GPUs: a transformer of base size, 50,000 steps. First make the pairs:
#   tuzet data pairs Helsinki-NLP/opus-100:en-uz --source-lang en --lang uz \
#       --translator facebook/nllb-200-distilled-600M -o opus-uz.jsonl
# NLLB's output is non-commercial; name your own MT system there to post-edit that.
lang: uz
source_lang: en
output: runs/uz-paper
arch: marian
model: {width: 512, encoder_layers: 6, decoder_layers: 6, heads: 8, feed_forward: 2048, dropout: 0.2}
vocab_size: 16000
phases:
  - pairs: [opus-uz.jsonl]
    steps: 50000
    batch_tokens: 4096
    learning_rate: 3.0e-4
    label_smoothing: 0.1
    evaluations: 50
license: cc-by-nc-4.0
