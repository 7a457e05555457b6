# Uzbek. Model-written; docs/languages.md describes each key.
name: Uzbek
# Words whose dot ends no sentence.
abbreviations: [h.k, b, y, yy, sh, vil, tum, prof, akad, dots, mln, mlrd, trln, mas, mil, av, ing, lot, mr, mrs, dr, st,
                ҳ.к, й, ш, проф, млн, млрд]
# Letters that are typed for a letter of the alphabet, and the letter meant.
lookalikes:
  Latn: {а: a, с: c, е: e, о: o, р: p, х: x, у: "y", і: i, ј: j, һ: h, к: k, А: A, В: B, С: C, Е: E, Н: H, К: K, М: M,
         О: O, Р: P, Т: T, Х: X, І: I}
  Cyrl: {a: а, c: с, e: е, o: о, p: р, x: х, "y": у, k: к, A: А, B: В, C: С, E: Е, H: Н, K: К, M: М, O: О, P: Р, T: Т,
         X: Х}
apostrophes:
  after: og
  forms: {official: ʻʼ, typographic: ‘’, ascii: "''"}
  # Accented letters that people type for oʻ and gʻ. ö and ğ are letters of the 2026 alphabet.
  accented: {ò: oʻ, ó: oʻ, ō: oʻ, õ: oʻ, ŏ: oʻ, ő: oʻ, ǵ: gʻ, ḡ: gʻ, ĝ: gʻ, ġ: gʻ}
  # After the apostrophe of a foreign word: English clitics.
  clitics: [s, t, d, m, ll, re, ve]
  foreign: "w|c(?!h)"
quotes:
  pair: “”
dates:
  year: yil
  months: [yanvar, fevral, mart, aprel, may, iyun, iyul, avgust, sentabr, oktabr, noyabr, dekabr]
  respelt: {sentyabr: sentabr, oktyabr: oktabr}
  # "5 marta" is "five times", so a month takes only these endings.
  endings: [da, dan, ga, gacha, dagi, ning, ni, i, ida, idan, iga, igacha, idagi, ining, gi, lar, larda, lardan, larga,
            lardagi, larning, lari, larida, laridagi, laridan, larining]
  # A round number of years is a duration unless its ending makes it a point in time.
  points: [da, dagi, gi, ning, i, larda, lardagi, larning, lar, lari, larida]
  # After these words any number of years is a duration.
  durations: [oldin, avval, ilgari, burun, muqaddam, oʻtib, oʻtgach, ortiq, ziyod, koʻproq, oshiq, yaqin]
  # Also "small".
  ambiguous: [mayda]
numbers:
  decimal: ","
  group: " "
  # What a decimal fraction stands before, as beginnings of words, and as whole words.
  units: [foiz, ming, million, milliard, trillion, soʻm, dollar, AQSH dollar, AQSh dollar, yevro, evro, rubl, funt, yuan,
          metr, kilometr, santimetr, millimetr, dyuym, fut, mil, gektar, kvadrat, kub, litr, gramm, kilogramm, tonna,
          daraja, gradus, ball, magnitud, baravar, barobar, soniya, sekund, barrel]
  symbols: [mln, mlrd, trln, km, m, sm, mm, kg, g, mg, l, ml, kVt, MVt, Vt, GGs, GHz, MHz, KB, MB, GB, TB, yil]
# Errors that the synthetic training pairs imitate.
noise:
  lost: {ʻ: "", ʼ: "", q: k, h: x}
  confused: [[x, h], [x, h], [x, h], [q, k], [oʻ, u], [o, a], [i, u], [i, e], [gʻ, q], [b, p], [d, t], [z, s], [v, f],
             [ye, e], [s, ts], [sh, ch], [ng, "n"], [j, ch]]
  endings:
    - [ga, ka, qa]
    - [gan, kan, qan]
    - [gacha, kacha, qacha]
    - [da, ta]
    - [dan, tan]
    - [di, ti]
    - [ligi, liki]
    - [gʻi, qi]
