# How Uzbek gets misspelt, model-written. speller/schema.py describes the keys.
foreign: en
keys: [qwertyuiop, asdfghjkl, zxcvbnm]
marks: ʻʼ
# Futbolka is not futbol with -ka for -ga.
loan_endings: ka\w*
impossible: '[kq]g(?!ʻ)|qk|kq'

costs: {ending: 4.0, impossible_ending: -1.5, listed: -3.0,
        drop: 7.0, double: 4.0, swap: 4.5, insert: 9.5, near: 7.5, replace: 11.0, again: 3.0}

confusions:
  # Apostrophes left out.
  - {kind: lost-letter, cost: 4.0, keyboard: true, typed: {o: oʻ, g: gʻ}}
  - {kind: lost-letter, cost: 4.0, keyboard: true, typed: {"": ʼ}, after: aeiulnrstz}
  - {kind: typo, cost: 4.0, typed: {x: h, h: x}}
  - {kind: typo, cost: 4.0, typed: {k: q, ts: s}}
  # Written by ear or by Russian habit: alib for olib, kup for koʻp.
  - {kind: typo, cost: 4.5, typed: {a: o, u: oʻ}}
  - {kind: typo, cost: 6.0, typed: {k: g, q: gʻ}}
  - {kind: typo, cost: 7.0, typed: {q: k, o: a}}
  - {kind: typo, cost: 8.0, typed: {oʻ: o}}
  # The d of an ending is spoken t after a voiceless sound, but is always written d.
  - {kind: ending, cost: 4.0, after: ptkqsfhx, typed: {t: d}}

misspellings:
  {uzur: uzr, rasim: rasm, shakil: shakl, fikir: fikr, hukum: hukm, sabir: sabr, qisim: qism, isim: ism, ilim: ilm,
   jisim: jism, umir: umr, nasil: nasl, fasil: fasl, zulum: zulm, bazim: bazm, hajim: hajm, aqil: aql, vazin: vazn,
   davir: davr, mehir: mehr, sehir: sehr, qabir: qabr, jabir: jabr, zikir: zikr, kibir: kibr, favqulotda: favqulodda,
   hatoki: hattoki, xatto: hatto, tassavur: tasavvur, tasavur: tasavvur, tavalud: tavallud, tashabus: tashabbus,
   taraqiyot: taraqqiyot, muhabat: muhabbat, mutaxasis: mutaxassis, mutahasis: mutaxassis, muvofaqqiyat: muvaffaqiyat,
   mualif: muallif, mudat: muddat, muqadas: muqaddas, mukamal: mukammal, murakab: murakkab, mutasadi: mutasaddi,
   taajub: taajjub, tafakur: tafakkur, diqat: diqqat, jidiy: jiddiy, hujat: hujjat, manbaa: manba, manaviy: maʼnaviy,
   hashorat: hasharot, muloqat: muloqot, mukofat: mukofot, avtomabil: avtomobil, kampyuter: kompyuter,
   magnitafon: magnitofon, tamosha: tomosha, ozarboyjon: ozarbayjon, tashfish: tashvish, tafsif: tavsif,
   sharoyit: sharoit, doyim: doim, doyira: doira, foida: foyda, qoyida: qoida, shoyir: shoir, rayis: rais, oyila: oila,
   muomila: muomala, maslaxat: maslahat, iltmos: iltimos, intizon: intizom, kitop: kitob, maktap: maktab, javop: javob,
   hisop: hisob, sabap: sabab, ozot: ozod, obot: obod, farzant: farzand, baxit: baxt, vaxt: vaqt, vaqit: vaqt,
   chuntir: tushuntir, uchin: uchun, butin: butun, yutiq: yutuq, sovugʻa: sovgʻa, mashgʻulod: mashgʻulot,
   ishtrok: ishtirok, istemol: isteʼmol, istedod: isteʼdod, mojora: mojaro, orginal: original, kommissiya: komissiya,
   proffessor: professor, proffesor: professor, professiyonal: professional, adminstrator: administrator}
