# Errors for measuring, model-written and kept apart from the training noise: [pattern, what is typed for it].
keyboard: [qwertyuiop, asdfghjkl, zxcvbnm]
letters: [[x, h], ["(?<![sc])h", x], [q, k], [ʻ, ""], [ʼ, ""], [oʻ, u], ["o(?!ʻ)", a]]
endings: [[qqa$, qga], [kka$, kga], [qqan$, qgan], [kkan$, kgan], ["(?<=...)ga$", ka], ["(?<=..[tpsqk])da$", ta],
          ["(?<=..[tpsqk])dan$", tan], ["(?<=..[tpsqk])di$", ti], [ligi$, liki], [gʻi$, qi]]
