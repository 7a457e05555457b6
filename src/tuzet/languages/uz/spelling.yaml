# How Uzbek gets misspelt, model-written. A cost is minus the natural log of a probability.
foreign: en
# The forms of the apostrophe: within a letter, and elsewhere.
marks: ʻʼ

costs:
  ending: 4.0   # a wrong allomorph
  drop: 6.3     # a letter left out
  double: 6.3   # a letter typed twice
  swap: 6.3     # two letters exchanged
  insert: 9.2   # a stray letter: any of 27, so each is rarer
  replace: 9.2
  again: 3.0    # taken off each further confusion in a word: who makes one makes more
  limit: 22.5   # a typo is corrected only if the word and the slip together cost less

confusions:
  # `keyboard` marks what a whole sentence can lose. The empty string stands for a letter left out.
  - {kind: lost-letter, cost: 4.0, keyboard: true, typed: {o: oʻ, g: gʻ, "": ʼ}}
  - {kind: typo, cost: 4.0, typed: {x: h, h: x}}
  - {kind: typo, cost: 5.0, typed: {k: q, ts: s}}
  # Written by ear or by Russian habit: alib for olib, kup for koʻp.
  - {kind: typo, cost: 5.5, typed: {a: o, u: oʻ}}
  - {kind: typo, cost: 6.5, typed: {q: k, o: a}}
  - {kind: typo, cost: 8.0, typed: {oʻ: o}}
  # The d of an ending is spoken t after a voiceless sound, but is always written d.
  - {kind: ending, cost: 5.0, after: ptkqsfhx, typed: {t: d}}
