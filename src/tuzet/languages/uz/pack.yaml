# Uzbek. Model-written; ../schema.py describes each key.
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
  points: [dagi, gi, larda, lardagi, larning, larida]
  # After these words any number of years is a duration.
  durations: [oldin, avval, ilgari, burun, muqaddam, oʻtib, oʻtgach, ortiq, ziyod, koʻproq, oshiq, yaqin, yasha, umr, kerak, qamoq]
  every: har
  during: [davom, mobayn, ichida, hukm]
  # Also "small".
  ambiguous: [mayda]
  of_time: [dan beri, dan buyon, lar boshida, lar oxirida, larning boshida, larning oxirida]
  until: [ga kelib, ga qadar, gacha]
  present: [PRS, AOR, PROG, PROG.LIT]
  bare: [da, dagi, lar, larda, lardagi, larning]
  day_words: [kuni, kunida, sanasida]
  # The year of an event: 2016-yilgi saylov.
  attributive: gi
numbers:
  decimal: ","
  group: " "
  # What a decimal fraction stands before, as beginnings of words, and as whole words.
  units: [foiz, ming, million, milliard, trillion, soʻm, dollar, AQSH dollar, AQSh dollar, yevro, evro, rubl, funt, yuan, milya,
          metr, kilometr, santimetr, millimetr, dyuym, fut, mil, gektar, kvadrat, kub, litr, gramm, kilogramm, tonna,
          daraja, gradus, ball, balli, ochko, magnitud, oʻlcham, kattalik, baravar, barobar, soniya, sekund, barrel]
  symbols: [mln, mlrd, trln, km, m, sm, mm, kg, g, mg, l, ml, kVt, MVt, Vt, GGs, GHz, MHz, KB, MB, GB, TB, yil]
# Words that no right sentence has twice in a row.
never_doubled: [va, yoki, lekin, ammo, biroq, uchun, haqida, bilan, orqali, boʻyicha, kabi, chunki, hamda]
repeated_for_effect: [juda, rosa, gʻoyat, koʻp, yoʻq, aslo, mayli, xoʻp, rahmat, tezroq, sekin, asta, yana, qayta, uzoq,
                      katta, alla, ehhe, obbo, dukur, gumbur, salom, xayr, kelaver, yura, bora, keling, qani, toʻxta]
endings:
  # What stands between an ending and a number, an abbreviation, a native noun or a closing quote.
  number: " "
  abbreviation: ""
  word: ""
  quote: ""
  # Endings that are no word on their own.
  bound: [da, dan, ga, gacha, dagi, ning, ni, dek]
  comparisons: [ortiq, ort, koʻp, ziyod, kam, oshiq, osh, yaqin, yuqori, past, teng, yet]
mark_names: belgi(?:si|lar)?(?:ni|ini|dan|idan|ga|iga|i)?|nuqta(?:ni|si|sini)|vergul\w*|simvol\w*|operatori\w*|tugmasi\w*
quotatives: [deb, dedi, deydi, derdi, degan, deya]
clock: [soat]
# What keeps its Latin letters when the alphabet changes.
foreign:
  # Spellings that no Uzbek word has, and those that few have.
  never: "w|c(?!h)|^chr|^john|sch(?!i)|tch$|ght|^[^aeiou]+$|yy$|[bdfgklmnprstvz]y$"
  seldom: "th|ph|oo|ee|ou|ea|oa|ie|ey$|[bdfgklmnprstvz]e$|[bdfgklmnprstvz]y[bdfgklmnprstvz]|ll$|ss$|ff|tion|gh|q(?=u[aei])"
  # English spellings in a rare name, and what shows a name to be in Uzbek spelling all the same.
  name_spellings: "ae|ea|ee|ei|eu|ia$|ian$|ie|oa|oo|ph|th|gh|ck|tt$|[^aeiouy]e$|[^aeiouy]es$|ham$|[^aeiou]y[^aeiou]|^mc|hester"
  native_names: "ʻ|ʼ|x|q(?!u)|iy|[aeo]y[^aeiou]|^u[aeio]|yu|(?:[oe]va?|bek|jon|ulla|iddin|zoda|obod|kent|iston)$|^(?:zoo|aero)"
  # What a foreign name or an abbreviation may end in.
  endings: "(?:lik)?(?:lar)?(?:i(?=.))?(?:da|dan|ga|gacha|dagi|ning|ni|dek)?"
  # An English word that is attested with two of these has been borrowed, as server and printer have.
  borrowed: [lar, larni, larning, lari, ini, ining, iga, ida]
  # Any other letter on its own is a label or a symbol.
  letter_words: [u]
  # Brands, keys and English names that are spelt like Uzbek words. A name that Uzbek spells alike is not among them.
  names: >-
    Adobe Alt Amazon Android Apple Asus Bing Bluetooth Boeing Chrome Debian Dell Edge Fedora Firefox Flash Gemini Gmail
    Gnome Google Huawei
    Instagram Intel Java Kindle Lenovo Linux Maps Meta Mozilla Netflix Nexus Nike Nokia Nvidia Opera Outlook Photoshop
    Pixel Python Reuters Safari Samsung Shell
    Shift Skype Sony Spotify Telegram Tesla Thunderbird Toyota Uber Ubuntu Unix Viber
    Visa Xerox Xiaomi Yahoo Yandex Zoom
    Ashton Benjamin Chad Chandler Chapman Chaplin Chevrolet Chevron Chris Churchill Fisher Fletcher Harold Harris Harrison
    Harvard Henderson Hilton Hudson Jason Johnson Jonathan Joshua Marshall Michel Michigan Mitchell Peter Rachel Richard
    Richardson Richmond Sanchez Sarah Sharon Sheldon Sherman Simon Stephen Steven Susan
  # Any other word in capitals that is no known word is a foreign abbreviation.
  native_abbreviations: >-
    AQSH BAA BMT DAN DTM DXX FHDYO FQB FVV IIB IIV JSST JST MCHJ MDH MRB NATO OAV OIV OITS OTM QQS RF SHHT SSSR SSV STIR
    TIV XVF XVJ XXR KXDR YAIM YEI YEXHT YHXB YTH YUNESKO YUNISEF AJ AES GES IES NNT OAJ AKT EHM OʻZR
    YI ISHID DNK mln mlrd trln km kg sm mm mg ml kVt MVt
currencies:
  signs: {$: dollar, €: yevro, £: funt sterling}
  magnitudes: {k: ming, m: million, mn: million, bn: milliard, billion: milliard, ming: ming, million: million,
               milliard: milliard, trillion: trillion, mln: mln, mlrd: mlrd}
  names: {$: "(?:AQSH )?dollar", €: y?evro, £: funt}
  shared: [$, £]
  others: 'pes+o|realʼ?(?:i|ga|ni|dan|lik)?\b|lira|kordoba|eskudo|pataka'
  countries: meksika|argentin|chili|kolumbiya|urugvay|dominikan|kuba\b|kuba(?:da|ning|lik)|braziliya|misr|livan|suriya|sudan
clauses:
  # A comma stands before these when a clause ends there.
  conjunctions: [lekin, ammo, biroq, chunki, yaʼni, holbuki, vaholanki, negaki, shuning uchun, shu sababli, shu bois,
                 aks holda, balki]
  homonyms: []
  coordinators: [va, yoki, hamda]
  # A clause that ends in a bare noun or adjective shows its end only before one of these conjunctions, or before a
  # conjunction with one of these subjects after it.
  certain: [chunki, negaki, holbuki, vaholanki]
  subjects: [men, sen, siz, u, biz, ular, bu, uning, mening, bizning]
  # The last tag of a finite verb, and of a participle that can be a predicate.
  finite: [PST, COP3, COP, COP.PST, COP1SG, COP2SG, COP2POL, COP1PL, COP2PL, 1SG, 2SG, 2POL, 1PL, 3PL, PROG.LIT, IMP2POL,
           IMP2PL, IMP3]
  participles: [PTCP.PST, AOR.NEG, INTENT]
  predicates: [emas, yoʻq, kerak, zarur, lozim, shart, mumkin, edi, ekan, bor, mavjud]
  attributes: []
  # A condition opens with one of these words and closes with a verb that has this tag, unless one of these follows.
  condition:
    openers: [agar, agarda, basharti]
    tag: COND
    # Conditional forms that the lexicon has as words of their own.
    forms: [boʻlsa, boʻlmasa]
    unless: [ham, va, yoki, yoxud, hamda, edi, edim, edik, edingiz, kerak, boʻladi, boʻlardi, boʻlgani, deb, degan, bas]
  # The verbal noun that ends a label, which takes no closing mark.
  label: '\w{2,}[ia]sh'
  # The last word of a question.
  question: '\w+(?:di|san|siz|man|miz|gan|bor|yoʻq|kin|kerak|mas|ngiz|ing|sin)mi'
calendar:
  weekdays: [dushanba, seshanba, chorshanba, payshanba, juma, shanba, yakshanba]
  months: [yanvar, fevral, mart, aprel, may, iyun, iyul, avgust, sentabr, oktabr, noyabr, dekabr]
  # Mayda is also "small", and May a name: it is a month only after a day or a year, or before "month".
  homonyms: {may: ".", dushanba: "dushanb|душанб", juma: "jum+[au]|жум[аъ]|prayer|намаз|молитв"}
  before: '(?:\d-|\d-yil\w* )'
  after: ' oy'
  # Marta is "times", and Dushanbe a city.
  unless: '(?i:marta|dushanbe|\w+ (?:shahr|shahar|namoz|masjid|bozor|muborak|tuman|qishlo|koʻcha))'
  after_weekday: ' (?i:kun|kech|ertalab|tong|oqshom|tush|soat)'
  relative: >-
    (?i:NAME(?:\ (?:kun|oy)\w*(?:gacha|dan|ga)\b|(?:\ (?:kun|oy)\w*)?\ (?:qadar|oldin|avval|keyin|soʻng|beri|buyon|boshlab|tashqari|emas|arafa|oʻtar|boshi|oxiri))|ertasi|dam\ olish\ kun|bozor\ kun|hafta\ oxir|yarim\ (?:tun|kecha))
numerals:
  words: {nol: 0, bir: 1, ikki: 2, uch: 3, toʻrt: 4, besh: 5, olti: 6, yetti: 7, sakkiz: 8, toʻqqiz: 9, oʻn: 10,
          yigirma: 20, oʻttiz: 30, qirq: 40, ellik: 50, oltmish: 60, yetmish: 70, sakson: 80, toʻqson: 90, yuz: 100,
          ming: 1000, million: 1000000, mln: 1000000, milliard: 1000000000, mlrd: 1000000000, mlr: 1000000000,
          trillion: 1000000000000, trln: 1000000000000, yarim: 0.5, bitta: 1, ilk: 1, ikkala: 2, ikkov: 2}
  # What may stand between a numeral and its endings.
  suffixes: [inchi, nchi, ta, tacha, talik, ala, ov, lik]
  # Words that a numeral with an ending only seems to spell.
  unless: [birga]
  # Words that say a number without a numeral.
  implied: {sutka: 24, tun: 24, yarim: 30, hafta: 7, asr: 100, oʻnlab: 10, yuzlab: 100, minglab: 1000}
counting:
  plural: lar
  classifiers: [ta, nafar, dona]
  numerals: [ikki, uch, toʻrt, besh, olti, yetti, sakkiz, toʻqqiz, oʻn, yigirma, oʻttiz, qirq, ellik, oltmish, yetmish,
             sakson, toʻqson, ming, million]
  magnitudes: [ming, million, milliard, mln, mlrd]
  adjectives: [yangi, eski, katta, kichik, yirik, asosiy, muhim, boshqa, turli, xil, xorijiy, mahalliy, qoʻshimcha]
  labelled: [sinf, kurs, modda, band, bob, asr, yosh, yillik, raqam]
  unless: '(?i:(?:oʻn|ming|million) yil|ming (?:afsus|rahmat|shukur)|(?<=chet )ellik|\d+ \w+lar (?:chamasi|atrofida))|(?<=soat |taxminan )[\d\w]+ (?:soat|daqiqa|kun|oy|yil)'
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
