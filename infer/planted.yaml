# Spelling errors to plant, by language. They are model-written, and kept apart from the training noise.
# `keyboard` has the rows of keys. `letters` and `endings` have pairs of a pattern and what is typed for it.
kk:
  keyboard: ["әіңғүұқөһ", "йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"]
  letters: [[ә, а], [ә, е], [ғ, г], [қ, к], [ң, н], [ө, о], [ұ, у], [ү, у], [ұ, ү], [ү, ұ], [і, и], [і, ы], [һ, х]]
  endings: [["(?<=..)т(?=(?:ар|ер|ың|ің|ан|ен)$)", д], ["(?<=..)д(?=(?:ар|ер)$)", л], ["(?<=..)л(?=(?:ар|ер)$)", д],
            ["(?<=..)н(?=(?:ың|ің)$)", д], ["(?<=..)ға$", ге], ["(?<=..)ге$", ға], ["(?<=..)қа$", ға], ["(?<=..)ке$", қа],
            ["(?<=..)да$", де], ["(?<=..)де$", да], ["(?<=..)дан$", ден], ["(?<=..)ден$", дан], ["(?<=..)пен$", мен]]
uz:
  keyboard: [qwertyuiop, asdfghjkl, zxcvbnm]
  letters: [[x, h], ["(?<![sc])h", x], [q, k], [ʻ, ""], [ʼ, ""], [oʻ, u], ["o(?!ʻ)", a]]
  endings: [[qqa$, qga], [kka$, kga], [qqan$, qgan], [kkan$, kgan], ["(?<=...)ga$", ka], ["(?<=..[tpsqk])da$", ta],
            ["(?<=..[tpsqk])dan$", tan], ["(?<=..[tpsqk])di$", ti], [ligi$, liki], [gʻi$, qi]]
