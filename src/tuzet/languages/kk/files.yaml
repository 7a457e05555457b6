# The Kazakh words that are understood in any table or software string, whatever its language. Model-written.
# The headings of a table's columns, by their role.
headings:
  src: [түпнұсқа, бастапқы, дереккөз]
  mt: [машиналық аударма, машина аудармасы, автоматты аударма]
  pe: [түзету, түзетілген, түзетілген аударма, өңделген, өңделген аударма, редакцияланған, соңғы нұсқа]
  translation: [аударма, аудармасы, аударылған]
  notes: [кілт, ескерту, ескертпе, түсініктеме, пікір, мәнмәтін, сипаттама, күйі, аудармашы]
  context: [мәнмәтін]
  date: [күні]
  status: [күйі, мәртебесі]
  approved: [бекітілді, расталды]
# Words that add nothing to a heading.
fillers: [мәтін, мәтіні, сөйлем, тілі, тілінде, тіліндегі]
# Languages are known by their names in these locales of CLDR, with or without these endings, and by abbreviations.
locales: [kk]
name_endings: [ша, ше]
abbreviations: {en: [ағыл], kk: [kaz, kz, каз, қаз, qaz, qazaq, qazaqsha]}
# How the names of the scripts begin.
scripts: {Latn: [латын]}
# Patterns for a status, in lower case and without spaces or apostrophes.
statuses:
  approved: [бекітіл(?:ді|ген), растал(?:ды|ған), тексеріл(?:ді|ген), қабылдан(?:ды|ған), аударыл(?:ды|ған), дайын]
  rejected: [қабылданба.*, қайтарыл.*]
  obsolete: [ескірген]
  machine translation: [машиналықаударма]
  draft: [жоба, қаралама]
  not translated: [аударылма.*]
  needs review: [тексерілуде, тексерукерек, тексеруқажет]
  not approved: [бекітілме.*, расталма.*, тексерілме.*]
agreeing: [иә, ия]
refusing: [жоқ]
# Patterns for the start of a word after which $2 is money, and no placeholder.
magnitudes: [мың]
