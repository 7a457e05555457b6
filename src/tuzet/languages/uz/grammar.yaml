# Uzbek suffix grammar, model-written. The format is described in docs/reference/packs.md.
alphabet: abcdefghijklmnopqrstuvxyzʻʼ
vowels: aeiou

finals:
  vowel: aiou
  e: e
  k: k
  q: q
  consonant: bcdfghjlmnprstvwxyzʼ
# oʻ ends like o, and gʻ like g.
silent: ʻ

harmony:
  series: {plain: {}}

morphemes:
  PL: {else: lar}
  POSS1SG: {vowel e: m, else: im}
  POSS2SG: {vowel e: ng, else: ing}
  POSS2POL: {vowel e: ngiz, else: ingiz}
  POSS1PL: {vowel e: miz, else: imiz}
  POSS3: {vowel e: si, else: i}
  GEN: {else: ning}
  DAT: {k: ka, q: qa, else: ga}
  ACC: {else: ni}
  LOC: {else: da}
  ABL: {else: dan}
  TERM: {k: kacha, q: qacha, else: gacha}
  ATTR: {else: gi}
  SIM: {else: dek}
  SIM.COLL: {else: day}
  OWN: {else: niki}
  COP1SG: {else: man}
  COP2SG: {else: san}
  COP2POL: {else: siz}
  COP1PL: {else: miz}
  COP2PL: {else: sizlar}
  COP3: {PROG PROG.COLL: ti, else: di}
  3PL: {else: lar}
  COP: {else: dir}
  COP.PST: {else: di}
  Q: {else: mi}
  COMP: {else: ki}
  1SG: {else: m}
  2SG: {else: ng}
  2POL: {else: ngiz}
  1PL: {else: k}
  PASS: {vowel: l, e: yil, else: il}
  REFL: {vowel: n, e: yin, else: in}
  RECP: {vowel: sh, e: yish, else: ish}
  ABIL: {vowel e: yol, else: ol}
  CONT: {vowel e: yver, else: aver}
  NEG: {else: ma}
  PST: {else: di}
  COND: {else: sa}
  PRS: {vowel e: "y", else: a}
  PROG: {else: yap}
  PROG.LIT: {else: moqda}
  CVB: {vowel e: b, else: ib}
  CVB.ANT: {k: kach, q: qach, else: gach}
  CVB.LIM: {k: kuncha, q: quncha, else: guncha}
  PTCP.PST: {k: kan, q: qan, else: gan}
  PTCP.HAB: {vowel e: ydigan, else: adigan}
  PTCP.PROG: {vowel e: yotgan, else: ayotgan}
  AOR: {vowel: r, e: r, else: ar}
  AOR.NEG: {else: mas}
  GER: {vowel: sh, e: yish, else: ish}
  GER.NEG: {else: maslik}
  INF: {else: moq}
  INTENT: {else: moqchi}
  FUT: {vowel e: yajak, else: ajak}
  IMP1SG: {vowel e: yin, else: ayin}
  IMP1PL: {vowel e: ylik, else: aylik}
  IMP2SG: {k: kin, q: qin, else: gin}
  IMP2POL: {vowel e: ng, else: ing}
  IMP2PL: {vowel e: ngiz, else: ingiz}
  IMP3: {else: sin}
  OPT: {k: kay, q: qay, else: gay}
  DESID: {k: ki, q: qi, else: gi}
  UNTIL: {k: kun, q: qun, else: gun}
  CVB.SIM: {k: kudek, q: qudek, else: gudek}
  # Colloquial and literary forms: boray, borgil, borgusi, kelyotir, kelvotti, borarkan, borarmish, bormikin, aytivor,
  # qoʻyaqol, keldiyu, kelgandayoq, koʻzin.
  IMP1SG.SHORT: {vowel e: "y", else: ay}
  IMP2SG.LIT: {k: kil, q: qil, else: gil}
  FUT.LIT: {k: kusi, q: qusi, else: gusi}
  CVB.SIM.COLL: {k: kuday, q: quday, else: guday}
  PROG.POET: {vowel e: yotir, else: ayotir}
  PROG.COLL: {else: vot}
  EVID: {else: kan}
  HEARSAY: {else: mish}
  WONDER: {else: kin}
  PROMPT: {vowel e: yqol, else: aqol}
  CONJ: {vowel e: yu, else: u}
  SUDDEN: {vowel e: vor, else: ivor}
  EMPH: {vowel e: yoq, else: oq}
  ACC.SHORT: {else: "n"}
  CMPR: {else: roq}
  LIM: {k: kina, q: qina, else: gina}
  CLF: {else: ta}
  NESS: {else: lik}
  WITH: {else: li}
  WITHOUT: {else: siz}
  AGT: {else: chi}
  EQU: {else: cha}
  ORD: {vowel: nchi, else: inchi}
  PTCP.AGT: {vowel: vchi, e: yuvchi, else: uvchi}
  VBZ: {else: la}
  CAUS: {vowel: t, else: tir}
  CAUS.DIR: {else: dir}
  CRAVE: {else: sira}
  # Adjectives and nouns: ishchan, odamsimon, olmazor, sinfdosh, ochqich.
  INCLINED: {else: chan}
  LIKE: {else: simon}
  FIELD: {else: zor}
  FELLOW: {else: dosh}
  TOOL: {k: kich, q: qich, else: gich}

# These make a new dictionary word, so an analysis leaves them in the stem.
derivations: {NESS: noun, WITH: noun, WITHOUT: noun, AGT: noun, EQU: noun, PTCP.AGT: noun, INCLINED: noun,
              LIKE: noun, FIELD: noun, FELLOW: noun, TOOL: noun, VBZ: verb, CAUS: verb, CAUS.DIR: verb, CRAVE: verb}

groups:
  possessive: POSS3 POSS1SG POSS2SG POSS2POL POSS1PL
  case: GEN DAT ACC LOC ABL TERM SIM SIM.COLL OWN
  personal: COP1SG COP2SG COP2POL COP1PL COP2PL
  copula: personal COP Q
  person: 1SG 2SG 2POL 1PL 3PL Q
  nominal: PL possessive case copula
  derived: NESS WITH WITHOUT AGT EQU VBZ INCLINED LIKE FIELD FELLOW CRAVE
  imperative: IMP1SG IMP1PL IMP2SG IMP2POL IMP2PL IMP3 IMP1SG.SHORT IMP2SG.LIT
  finite: PST COP3 COP COP.PST PROG.LIT personal person imperative
  literary: OPT FUT.LIT CVB.SIM CVB.SIM.COLL PROG.POET
  tense: PST COND PRS PROG PTCP.PST PTCP.HAB PTCP.PROG CVB CVB.ANT CVB.LIM imperative literary PROG.COLL UNTIL
  verbal: tense NEG AOR AOR.NEG GER GER.NEG INF INTENT PROG.LIT FUT PTCP.AGT DESID

order:
  noun: nominal derived CMPR LIM
  numeral: nominal derived CLF ORD
  pronoun: nominal EQU
  particle: ""
  verb: verbal PASS REFL RECP CAUS CAUS.DIR ABIL CONT SUDDEN PROMPT TOOL
  PL: possessive case copula EQU WITHOUT
  possessive: case copula EQU WITHOUT
  DAT ABL SIM OWN: copula LIM
  CMPR: case copula
  LOC: copula ATTR LIM
  ATTR CLF: nominal
  CLF: LIM
  TERM ACC GEN: Q LIM
  NESS AGT WITHOUT WITH ORD PTCP.AGT INCLINED LIKE FIELD FELLOW TOOL: nominal NESS CMPR
  VBZ CAUS CAUS.DIR CRAVE: verbal PASS REFL RECP CAUS ABIL CONT SUDDEN
  PASS: verbal RECP CONT
  REFL RECP: verbal PASS CAUS RECP ABIL CONT
  ABIL CONT SUDDEN PROMPT: verbal RECP
  NEG: tense
  PST COP.PST COND: person COMP
  COND 1SG 2SG 2POL 1PL: LIM
  PRS PROG PROG.COLL CVB: personal COP3
  PRS: PROG
  DESID: possessive PL
  OPT PROG.POET FUT.LIT CVB.SIM CVB.SIM.COLL: copula 3PL
  POSS3: ACC.SHORT
  LOC ABL POSS3 CVB CVB.ANT: EMPH
  AOR AOR.NEG PTCP.PST PROG.LIT INTENT Q: EVID HEARSAY
  EVID HEARSAY WONDER: personal 3PL Q
  EQU: LIM
  UNTIL: possessive DAT
  CVB.LIM: NESS
  PST COP3 personal 1SG 2SG 1PL: CONJ
  COP3: 3PL Q COMP
  personal 1SG 2SG 2POL 1PL 3PL: Q COMP
  Q: personal WONDER COP.PST
  COP: COMP
  PTCP.PST PTCP.PROG: nominal NESS EQU COP.PST
  PTCP.HAB GER GER.NEG INF FUT: nominal
  GER: WITH WITHOUT NESS
  AOR AOR.NEG: copula 3PL COP.PST ABL NESS
  INTENT PROG.LIT: copula COP.PST 3PL
  IMP2POL IMP2PL IMP3: 3PL Q
  IMP1SG IMP1SG.SHORT IMP1PL: Q
unfinished: PROG PROG.COLL DESID UNTIL

# Changes where two morphemes meet; the first that fits applies. A lexical one has exceptions, which are induced.
sandhi:
  - change: {shahar: shahr, oʻgʻil: oʻgʻl, ogʻiz: ogʻz, burun: burn, oʻrin: oʻrn, koʻngil: koʻngl, singil: singl, qorin: qorn,
             boʻyin: boʻyn, bagʻir: bagʻr, zahar: zahr, yarim: yarm, qoʻyin: qoʻyn, yoʻq: yoʻgʻ}
    onset: i
    after: ^|-
    tags: POSS.*
    lexical: true
  - {change: {k: g, q: gʻ}, onset: i, after: '[aeiou].*[aeiou]ʻ?', tags: POSS.*, lexical: true}

irregular:
  men: {GEN: men-ing, ACC: men-i, OWN: men-iki}
  sen: {GEN: sen-ing, ACC: sen-i, OWN: sen-iki}
  u: {DAT: u-nga, LOC: u-nda, ABL: u-ndan, TERM: u-ngacha}
  bu: {DAT: bu-nga, LOC: bu-nda, ABL: bu-ndan, TERM: bu-ngacha}
  shu: {DAT: shu-nga, LOC: shu-nda, ABL: shu-ndan, TERM: shu-ngacha}
  oʻsha: {DAT: oʻsha-nga, LOC: oʻsha-nda, ABL: oʻsha-ndan}
  edi: {1SG: edi-m, 2SG: edi-ng, 2POL: edi-ngiz, 1PL: edi-k, 3PL: edi-lar}
  bir: {CLF: bit-ta}
clitics: {}

closed:
  # The verbs of two letters that end in a vowel; no other is induced.
  verb: de ye
  pronoun: >-
    men sen u biz siz bu shu oʻsha oʻz kim nima qaysi qanday qancha necha barcha hamma baʼzi ayrim bunday shunday unday
    ekan emas kimdir nimadir
  numeral: >-
    bir ikki uch toʻrt besh olti yetti sakkiz toʻqqiz oʻn yigirma oʻttiz qirq ellik oltmish yetmish sakson toʻqson yuz ming
    million milliard
  particle: >-
    va ham yoki yo lekin ammo biroq balki chunki agar yaʼni hamda bilan uchun kabi singari sari uzra qadar haqida koʻra
    orqali boʻyicha tomon keyin beri buyon oldin faqat nafaqat hatto juda eng har hech yana yanada endi hozir hali doim
    doimo qachon nega mana ana ushbu mazkur albatta ayniqsa masalan shuningdek esa edi goʻyo hamon birga qarshi xuddi
    ku chi da ya yu bugungi keyingi oldingi soʻnggi hozirgi tashqari

# What an ending is written after when the stem is an abbreviation, a number or in another script.
separator: ""
spoken:
  # An abbreviation that ends like a syllable is read as a word (NATO), any other by its last letter (BMT).
  as_word: '[aeiou][^aeioukq]?$|[sc]h$'
  letters: {b: be, c: se, d: de, f: ef, g: ge, h: he, j: je, k: ke, l: el, m: em, "n": en, p: pe, q: qe, r: er, s: es, t: te,
            v: ve, w: ve, x: xe, "y": ye, z: ze}
  numbers: {0: nol, 1: bir, 2: ikki, 3: uch, 4: toʻrt, 5: besh, 6: olti, 7: yetti, 8: sakkiz, 9: toʻqqiz, 10: oʻn,
            20: yigirma, 30: oʻttiz, 40: qirq, 50: ellik, 60: oltmish, 70: yetmish, 80: sakson, 90: toʻqson, 100: yuz,
            1000: ming, 1000000: million, 1000000000: milliard}
  symbols: {"%": foiz, "$": dollar, "€": yevro, "°": daraja}
