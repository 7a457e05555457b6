# LoRA on NLLB-200 distilled 600M (CC BY-NC 4.0) as a translator into a language that it lacks, for a GPU.
# Give a table with the columns src and tgt as --data.
lang: kaa
source_lang: ru
task: translate
output: runs/nllb-karakalpak
arch: nllb
new_languages: {kaa_Latn: kaz_Cyrl}   # the new code starts as a copy of its closest relative's
phases:
  - pairs: [ru-kaa.tsv]
    epochs: 5
    batch_tokens: 500       # a token's logits are 1 MB, of which a step holds about five copies
    accumulation: 4
    learning_rate: 3.0e-4
    label_smoothing: 0.1
    patience: 3
