# Kazakh. Model-written; ../schema.py describes each key.
name: Kazakh
loans_keep_spelling: true
# Words whose dot ends no sentence.
abbreviations: [т, б, т.б, т.с.с, ж, жж, ғ, ғғ, б.з.б, б.з.д, б.з, қ, обл, ауд, көш, проф, акад, доц, мыс, шам, ағыл, лат,
                грек, ор, қаз, млн, млрд, трлн, тг, сағ, мин, сек, mr, mrs, dr, st]
# Letters that are typed for a letter of the alphabet, and the letter meant.
lookalikes:
  Cyrl: {a: а, c: с, e: е, o: о, p: р, x: х, "y": у, i: і, h: һ, k: к, ə: ә, Ə: Ә, ɵ: ө, Ɵ: Ө, ӊ: ң, ҡ: қ, ӄ: қ, ӈ: ң,
         A: А, B: В, C: С, E: Е, H: Н, K: К, M: М, O: О, P: Р, T: Т, X: Х, I: І, "Y": Ү}
  Latn: {а: a, с: c, е: e, о: o, р: p, х: x, у: "y", і: i, А: A, В: B, С: C, Е: E, Н: H, К: K, М: M, О: O, Р: P, Т: T,
         Х: X, І: I}
quotes:
  pair: «»
  # Kazakh software strings keep straight quotes; these words give one away when it has no placeholder.
  software: "(?:түрті|таңда|енгізі|басы|ашы|өті|қосы|өшірі|нұқы|шерті)ң[ыі]з|түймес|параметр|қолданба|қойынды|қалтас|файл"
numbers:
  decimal: ","
  group: " "
  # What a decimal fraction stands before, as beginnings of words, and as whole words.
  units: [пайыз, процент, мың, миллион, миллиард, триллион, теңге, доллар, еуро, евро, рубль, рубл, фунт, юан, сом, метр,
          километр, шақырым, сантиметр, миллиметр, дюйм, фут, миль, гектар, шаршы, текше, литр, грамм, килограмм, келі,
          тонна, градус, балл, балдық, магнитуда, есе, секунд, баррел]
  symbols: [млн, млрд, трлн, тг, км, м, см, мм, кг, г, мг, л, мл, га, кВт, МВт, ГВт, Вт, ГГц, МГц, КБ, МБ, ГБ, ТБ, жыл]
# Words that no right sentence has twice in a row.
never_doubled: [және, немесе, бірақ, үшін, туралы, дейін, арқылы, бойынша, сияқты, өйткені, сондықтан]
repeated_for_effect: [өте, тым, әбден, жарайды, рақмет, рахмет, тезірек, жылдам, ақырын, жайлап, тағы, қайта, ұзақ, алыс,
                      үлкен, биік, әлди, ойбай, алға, дүрс, тарс, сәлем, тоқта, кәне, келіңіз, мықты, жақсы]
mark_names: белгі(?:сі|лер)\w{0,4}|таңба(?:сы|лар)\w{0,4}|нүкте(?:ні|сін)|үтір\w*|символ\w*|операторы\w*|пернесі\w*
quotatives: [деп, деді, дейді, деген, десті]
endings:
  # What stands between an ending and a number or an abbreviation.
  number: "-"
  abbreviation: "-"
  # Endings that are no word on their own. Да, де, та, те, мен and the like are also particles.
  bound: [ға, ге, қа, ке, дан, ден, тан, тен, нен, ның, нің, дың, дің, тың, тің, ны, ні, ды, ді, ты, ті, дағы, дегі,
          ші, шы, інші, ыншы, нші, ншы, ы, і, сы, сі]
  # After a number and a spaced hyphen these are endings too.
  free: [да, де, та, те, нан, тағы, тегі]
  # Тың is also "fresh", ден "mind" and дің "trunk".
  homonyms: [тың, ден, дің]
  comparisons: [астам, аса, асты, артық, көп, аз, кем, бастап, жоғары, төмен]
clock: [сағат]
clauses:
  # A comma stands before these when a clause ends there.
  conjunctions: [бірақ, алайда, өйткені, сондықтан, дегенмен, әйтпесе, яғни, әйтсе де, сол себепті, сонда да]
  # These are also a verb and a noun, so a participle before them ends no clause.
  homonyms: [ал, себебі]
  coordinators: [және, немесе, әрі, мен, пен, бен]
  # A clause that ends in a bare noun or adjective shows its end only before one of these conjunctions, or before a
  # conjunction with one of these subjects after it.
  certain: [өйткені]
  subjects: [мен, сен, сіз, ол, біз, олар, бұл, оның, менің, біздің]
  # The last tag of a finite verb, and of a participle that can be a predicate.
  finite: [PST, COP3, COP1SG, COP2SG, COP2POL, COP1PL, COP2PL, COP2PL.POL, 1SG, 2SG, 2POL, 1PL, 2PL, 2PL.POL, IMP2POL,
           IMP2PL, IMP2PL.POL, IMP1PL, IMP3]
  participles: [PTCP.PST, AOR, AOR.NEG, INTENT]
  predicates: [емес, жоқ, керек, қажет, тиіс, мүмкін, еді, екен, жатыр, отыр, тұр, жүр, бар]
  # These predicates can stand before a noun as well.
  attributes: [бар, қажет, мүмкін, керек]
  # A condition opens with one of these words and closes with a verb that has this tag, unless one of these follows.
  condition:
    openers: [егер]
    tag: COND
    # Conditional forms that the lexicon has as words of their own.
    forms: [болса, болмаса]
    unless: [да, де, ғана, және, немесе, не, әрі, я, яки, болады, болды, екен, еді, керек, деп, деген, ше, игі, жақсы]
  # The verbal noun that ends a label, which takes no closing mark.
  label: '\w{2,}у'
  # The last word of a question.
  question: "[мбп][ае]"
calendar:
  weekdays: [дүйсенбі, сейсенбі, сәрсенбі, бейсенбі, жұма, сенбі, жексенбі]
  months: [қаңтар, ақпан, наурыз, сәуір, мамыр, маусым, шілде, тамыз, қыркүйек, қазан, қараша, желтоқсан]
  # Each has another sense, given as a source would say it. These are months after a day or a year, before "month", or
  # with an ending of time when the source lacks that sense.
  homonyms: {наурыз: "n[ao]w?[ou]*r[uy]z|на[ув]р[ыу]з", мамыр: "(?!)", маусым: "season|term|campaign|сезон", тамыз: "(?!)",
             қазан: "kazan|cauldron|boiler|pot|казан|кот[её]?л", қараша: "(?!)", жұма: "jum+[au]|жум[аъ]|prayer|намаз|молитв"}
  before: '(?:\d[ -]|\d жыл\w* )'
  after: ' ай(?:ы|да)'
  # Жұма after a numeral is "week".
  unless: '(?<=\b(?:[Бб]ір|[Ее]кі|[Үү]ш|\d) )жұма|(?i:\w+ (?:намаз|мешіт|базар|мүбәрак|мейрам|мереке|көше|қала|төңкеріс))'
  after_weekday: ' (?i:күн|кеш|таң|түс|сағат)'
  relative: >-
    (?i:NAME(?:\ (?:күн|ай)\w*(?:ге|ға|не|на|[нд][ае]н)\b|(?:\ (?:күн|ай)\w*)?\ (?:дейін|шейін|бұрын|кейін|соң\b|бері|бастап|басқа|емес|қарсаң|қараған|басы|соңы|аяғы))|ертеңіне|келесі\ күн|демалыс\ күн|апта\ соң|түн\ орта)
numerals:
  words: {нөл: 0, бір: 1, екі: 2, үш: 3, төрт: 4, бес: 5, алты: 6, жеті: 7, сегіз: 8, тоғыз: 9, он: 10, жиырма: 20,
          отыз: 30, қырық: 40, елу: 50, алпыс: 60, жетпіс: 70, сексен: 80, тоқсан: 90, жүз: 100, мың: 1000,
          миллион: 1000000, млн: 1000000, миллиард: 1000000000, млрд: 1000000000, триллион: 1000000000000,
          трлн: 1000000000000, жарым: 0.5, жарты: 0.5, біреу: 1, алғашқы: 1, жалғыз: 1, екеу: 2, қос: 2, алтау: 6,
          жетеу: 7, қырқыншы: 40}
  # What may stand between a numeral and its endings.
  suffixes: [ыншы, інші, ншы, нші, сыншы, еу, ау, дық, дік, тық, тік, лық, лік]
  # Words that a numeral with an ending only seems to spell.
  unless: [үшін, алтын, жетім, жүзім, оның, оны, онда, онымен, онан, қосыңыз, қосыңдар, қосамыз, қосады, қосты, қосып,
           қосу, қосқан, қосса]
  # Words that say a number without a numeral.
  implied: {тәулік: 24, жарты: 30, апта: 7, ғасыр: 100, ондаған: 10, жүздеген: 100, мыңдаған: 1000}
counting:
  plural: '[лдт][ае]р'
  # Жүз is also "face" and "horde".
  numerals: [екі, үш, төрт, бес, алты, жеті, сегіз, тоғыз, он, жиырма, отыз, қырық, елу, алпыс, жетпіс, сексен, мың,
             миллион]
  magnitudes: [мың, миллион, миллиард, млн, млрд]
  adjectives: [жаңа, ескі, үлкен, кіші, ірі, негізгі, маңызды, басқа, түрлі, шетелдік, жергілікті, қосымша]
  labelled: [сынып, курс, бап, тармақ, тарау, бет, ғасыр, жас, жылдық, нөмір]
  unless: '(?i:\d+ жылдар(?:ы|да|дың|ға)|(?:он|мың|миллион) жыл|мың алғыс)|(?<=сағат |шамамен )\w+ (?:сағат|минут|күн|ай|жыл)'
# Errors that the synthetic training pairs imitate.
noise:
  lost: {ә: а, ғ: г, қ: к, ң: н, ө: о, ұ: у, ү: у, һ: х, і: и}
  confused: [[ұ, ү], [ы, і], [қ, ғ], [қ, х], [н, ң], [а, ә], [о, ө], [и, й], [е, э], [к, қ], [г, ғ], [б, п], [з, с],
             [д, т], [е, і], [х, һ], [ш, щ], [и, ы]]
  endings:
    - [лар, лер, дар, дер, тар, тер]
    - [ның, нің, дың, дің, тың, тің]
    - [ға, ге, қа, ке]
    - [ны, ні, ды, ді, ты, ті]
    - [да, де, та, те]
    - [дан, ден, тан, тен, нан, нен]
    - [мен, бен, пен]
    - [ған, ген, қан, кен]
    - [дағы, дегі, тағы, тегі]
    - [лық, лік, дық, дік, тық, тік]
    - [ңыз, ңіз]
    - [сы, сі]
