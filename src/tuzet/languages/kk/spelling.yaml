# How Kazakh gets misspelt, model-written. A cost is minus the natural log of a probability.
foreign: ru
# Abbreviations whose endings professionals agree on. On most others they differ.
abbreviations: АҚШ БҰҰ КСРО ТМД

costs:
  ending: 4.0   # a wrong allomorph
  drop: 6.3     # a letter left out
  double: 6.3   # a letter typed twice
  swap: 6.3     # two letters exchanged
  insert: 9.5   # a stray letter: any of 42, so each is rarer
  replace: 9.5
  again: 3.0    # taken off each further confusion in a word: who makes one makes more
  limit: 19.5   # a typo is corrected only if the word and the slip together cost less

confusions:
  # The letters that a Russian keyboard lacks. `keyboard` marks those that a whole sentence can lose.
  - {kind: lost-letter, cost: 4.0, keyboard: true, typed: {а: ә, г: ғ, к: қ, н: ң, о: ө, у: ұ ү, и: і, х: һ}}
  - {kind: lost-letter, cost: 5.5, keyboard: true, typed: {ы: і, е: ә, э: ә}}
  - {kind: typo, cost: 6.5, typed: {ұ: ү, ү: ұ, і: ы, ң: н, қ: к, ғ: г, й: и, и: й, х: қ, щ: ш}}
