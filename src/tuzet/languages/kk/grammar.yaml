# Kazakh suffix grammar, model-written. The format is described in docs/reference/packs.md.
alphabet: аәбвгғдеёжзийкқлмнңоөпрстуұүфхһцчшщъыіьэюя
vowels: аәеёиоөуұүыіэюя

# Classes of final sound. и, у and ю end in a glide; б, в, г and д are devoiced.
finals:
  vowel: аәеёоөұүыіэя
  glide: йиуюр
  l: л
  nasal: мнң
  z: жз
  voiceless: бвгғдкқпстфхһцчшщ
silent: ьъ

harmony:
  series:
    back: {A: а, I: ы, G: ғ, K: қ}
    front: {A: е, I: і, G: г, K: к}
  # A surname harmonises with the name inside it: Тоқаевтың.
  ignore: (?<=[аәеиоөұүыіу].{0,9}[^аеиоу]|.[аеиоу])(ов|ев)$
  # Loans on which writers differ: a last vowel и or у, a soft sign, a final cluster, -ок and -ог, a surname.
  unsettled: '[иую][^аәеёоөұүыіэя]*$|ь$|[^аәеёиоөуұүыіэюяйлр]{2}$|р[гк]$|о[кг]$|[ое]в$|[аоу].*ер$'
  rules:
    - [front, '(ль|[нрс]к|кт|[нр]г)$']
    - [front, '[әеөүіэ][^аәеёоөұүыіэяую]*$']
    - [front, '[әеөүіэ][^аёоұыя]*[ую]$']
    - [front, '^[^қғ]*и[^аәеёиоөуұүыіэюя]+$']
    - [front, '^[^аоұыяқғ]*ию?$']

morphemes:
  PL: {vowel glide: лAр, l nasal z: дAр, voiceless: тAр}
  POSS1SG: {vowel: м, else: Iм}
  POSS2SG: {vowel: ң, else: Iң}
  POSS2POL: {vowel: ңIз, else: IңIз}
  POSS1PL: {vowel: мIз, else: IмIз}
  POSS3: {vowel: сI, else: I}
  GEN: {vowel nasal: нIң, voiceless: тIң, else: дIң}
  DAT: {POSS3 OWN: нA, POSS1SG POSS2SG: A, voiceless: KA, else: GA}
  ACC: {POSS3 OWN: н, vowel: нI, voiceless: тI, else: дI}
  LOC: {POSS3 OWN: ндA, voiceless: тA, else: дA}
  ABL: {POSS3 OWN: нAн, nasal: нAн, voiceless: тAн, else: дAн}
  INS: {z: бен, voiceless: пен, else: мен}
  EMPH: {else: ен}
  ATTR: {else: GI}
  SIM: {POSS3: ндAй, voiceless: тAй, else: дAй}
  OWN: {vowel: нікі, voiceless: тікі, else: дікі}
  COP1SG: {z: бIн, voiceless: пIн, else: мIн}
  COP2SG: {else: сIң}
  COP2POL: {else: сIз}
  COP1PL: {nasal z: бIз, voiceless: пIз, else: мIз}
  COP2PL: {else: сIңдAр}
  COP2PL.POL: {else: сIздAр}
  COP3: {voiceless: тI, else: дI}
  1SG: {else: м}
  2SG: {else: ң}
  2POL: {else: ңIз}
  1PL: {else: K}
  2PL: {else: ңдAр}
  2PL.POL: {else: ңIздAр}
  PASS: {vowel: л, l: Iн, else: Iл}
  REFL: {vowel: н, else: Iн}
  RECP: {vowel: с, else: Iс}
  NEG: {nasal z: бA, voiceless: пA, else: мA}
  PST: {voiceless: тI, else: дI}
  COND: {else: сA}
  PRS: {vowel: й, else: A}
  CVB: {vowel: п, else: Iп}
  CVB.PURP: {voiceless: KAлI, else: GAлI}
  CVB.LIM: {voiceless: KAншA, else: GAншA}
  CVB.COND: {else: йIншA}
  CVB.NEG: {else: тAн}
  PTCP.PST: {voiceless: KAн, else: GAн}
  PTCP.HAB: {vowel: йтIн, else: AтIн}
  AOR: {vowel: р, else: Aр}
  AOR.NEG: {nasal z: бAс, voiceless: пAс, else: мAс}
  INTENT: {nasal z: бAK, voiceless: пAK, else: мAK}
  INTENT.AGT: {else: шI}
  GER: {else: у}
  DESID: {voiceless: KI, else: GI}
  OPT: {voiceless: KAй, else: GAй}
  IMP1SG: {vowel: йIн, else: AйIн}
  IMP1PL: {vowel: йIK, else: AйIK}
  IMP2POL: {vowel: ңIз, else: IңIз}
  IMP2PL: {vowel: ңдAр, else: IңдAр}
  IMP2PL.POL: {vowel: ңIздAр, else: IңIздAр}
  IMP3: {else: сIн}
  IMP2SG: {voiceless: KIн, else: GIн}
  PREC: {else: шI}
  PROG: {else: Iр}
  # Colloquial and literary forms: барғам, барсайшы, құрығыр, барысымен, барғанмыс, айтватыр.
  PTCP.PST.SHORT: {voiceless: KA, else: GA}
  URGE: {else: йшI}
  WISH: {voiceless: KIр, else: GIр}
  CVB.SOON: {vowel: сIмен, else: IсIмен}
  HEARSAY: {else: мIс}
  PROG.SHORT: {else: ватыр}
  NESS: {vowel glide: лIK, l nasal z: дIK, voiceless: тIK}
  WITH: {vowel glide: лI, l nasal z: дI, voiceless: тI}
  WITHOUT: {else: сIз}
  AGT: {else: шI}
  PRONE: {else: шIл}
  TOOL: {voiceless: KIш, else: GIш}
  TOOL.GER: {else: Iш}
  EQU: {POSS3: ншA, else: шA}
  CMPR: {vowel: рAK, else: IрAK}
  ORD: {vowel: ншI, else: IншI}
  VBZ: {vowel glide: лA, l nasal z: дA, voiceless: тA}
  CAUS: {vowel: т, voiceless: тIр, else: дIр}
  CAUS.GIZ: {voiceless: KIз, else: GIз}
  # Aspects and attitudes: көтеріңкіре, ұрғыла, күлімсіре, менсін, қансыра.
  ATTEN: {vowel: ңKIрA, else: IңKIрA}
  FREQ: {voiceless: KIлA, else: GIлA}
  PRETEND: {vowel: мсI, else: IмсI}
  DEEM: {else: сIн}
  CRAVE: {else: сIрA}
  # Adjectives and nouns: ашушаң, ақынсымақ, ұялшақ, көтеріңкі.
  INCLINED: {else: шAң}
  PSEUDO: {else: сIмAK}
  APT: {else: шAK}
  SOMEWHAT: {vowel: ңKI, else: IңKI}

# These make a new dictionary word, so an analysis leaves them in the stem.
derivations: {NESS: noun, WITH: noun, WITHOUT: noun, AGT: noun, PRONE: noun, TOOL: noun, TOOL.GER: noun, EQU: noun,
              INCLINED: noun, PSEUDO: noun, APT: noun, SOMEWHAT: noun,
              VBZ: verb, CAUS: verb, CAUS.GIZ: verb, ATTEN: verb, FREQ: verb, PRETEND: verb, DEEM: verb, CRAVE: verb}

groups:
  possessive: POSS3 POSS1SG POSS2SG POSS2POL POSS1PL
  case: GEN DAT ACC LOC ABL INS SIM OWN
  copula: COP1SG COP2SG COP2POL COP1PL COP2PL COP2PL.POL
  person: 1SG 2SG 2POL 1PL 2PL 2PL.POL
  nominal: PL possessive case copula
  derived: NESS WITH WITHOUT AGT PRONE EQU VBZ INCLINED PSEUDO DEEM CRAVE
  imperative: IMP1SG IMP1PL IMP2SG IMP2POL IMP2PL IMP2PL.POL IMP3
  finite: PST COP3 copula person imperative PREC URGE
  tense: PST COND PRS PTCP.PST PTCP.HAB GER CVB.PURP CVB.LIM OPT INTENT imperative PTCP.PST.SHORT WISH
  verbal: tense NEG CVB AOR AOR.NEG DESID TOOL CVB.SOON

order:
  noun: nominal derived CMPR
  numeral: nominal derived ORD
  pronoun: nominal
  auxiliary: copula
  particle: ""
  verb: verbal PASS REFL RECP CAUS CAUS.GIZ PREC ATTEN FREQ PRETEND APT SOMEWHAT PROG.SHORT
  PL: possessive case copula EQU
  possessive: case copula EQU
  DAT ABL: copula
  LOC: copula ATTR
  INS: copula EMPH
  ATTR: nominal
  SIM OWN CMPR: case
  INCLINED PSEUDO APT SOMEWHAT WISH: nominal NESS
  ATTEN FREQ PRETEND DEEM CRAVE: verbal PASS RECP CAUS PREC
  NESS AGT PRONE TOOL TOOL.GER WITHOUT WITH ORD: nominal NESS
  WITH WITHOUT: CMPR
  VBZ CAUS CAUS.GIZ: verbal PASS REFL RECP CAUS PREC ATTEN
  PASS: verbal REFL
  REFL RECP: verbal PASS CAUS PREC
  NEG: tense CVB CVB.COND PREC
  PST COND: person
  COND: URGE
  person: PREC
  PRS CVB: copula COP3
  PRS PTCP.PST.SHORT: 1SG
  PTCP.PST COP3 AOR: HEARSAY
  PTCP.PST: nominal NESS
  PTCP.HAB: nominal NESS
  AOR: possessive case copula NESS
  AOR.NEG: possessive case copula NESS CVB.NEG
  GER: nominal AGT WITH WITHOUT TOOL.GER
  INTENT: copula INTENT.AGT
  INTENT.AGT OPT PROG PROG.SHORT: copula
  OPT: COP3
  DESID: possessive PL WITHOUT
  imperative: PREC
unfinished: DESID PTCP.PST.SHORT

# Changes where two morphemes meet; the first that fits applies. A lexical one has exceptions, which are induced.
sandhi:
  - {change: {ы: "", і: ""}, onset: {й: и, у: у}}
  - {change: {й: ""}, onset: {а: я, у: ю}}
  - {change: {и: и}, onset: {а: я, у: ю}}
  - {change: {ь: ""}, onset: ыі}
  - {change: {п: у}, onset: ыі, after: '[аеоө]', tags: CVB, lexical: true}
  - change: {халық: халқ, ауыз: ауз, орын: орн, мойын: мойн, мұрын: мұрн, қарын: қарн, ерін: ерн, ерік: ерк, көрік: көрк,
             мүлік: мүлк, әріп: әрп, қауіп: қауп, ғұрып: ғұрп, қойын: қойн, бөрік: бөрк, нарық: нарқ, парық: парқ,
             қырық: қырқ, қорық: қорқ, құлық: құлқ, айыл: айл, шырық: шырқ, кейіп: кейп, сиық: сиқ, қалып: қалп}
    onset: аеуыі
    after: ^|-|кәсіп
    lexical: true
  - {change: {қ: ғ, к: г, п: б}, onset: аеуыі, after: '[аәеиоөуұүыіэюя]', lexical: true}
  - {change: {сс: с, мм: м, лл: л, тт: т}, onset: ыітдқкғгпмн, lexical: true}
  - {change: {ст: с}, onset: т, lexical: true}

irregular:
  мен: {GEN: мен-ің, ACC: мен-і, DAT: ма-ған, ABL: мен-ен, INS: мені-мен, OWN: ме-нікі}
  сен: {GEN: сен-ің, ACC: сен-і, DAT: са-ған, ABL: сен-ен, INS: сені-мен, OWN: се-нікі}
  ол: {GEN: о-ның, ACC: о-ны, DAT: о-ған, LOC: о-нда, ABL: о-дан, INS: оны-мен, OWN: о-нікі}
  бұл: {GEN: мұ-ның, ACC: мұ-ны, DAT: бұ-ған, LOC: мұ-нда, ABL: бұ-дан, INS: мұны-мен, PL: бұ-лар}
  сол: {GEN: со-ның, ACC: со-ны, DAT: со-ған, LOC: со-нда, ABL: со-дан, INS: соны-мен, PL: со-лар}
  осы: {DAT: осы-ған, LOC: осы-нда, ABL: осы-дан}
  мына: {DAT: мына-ған, LOC: мына-нда}
  бәрі: {DAT: бәрі-не, ACC: бәрі-н, LOC: бәрі-нде, ABL: бәрі-нен}
  е: {PST: е-ді, PTCP.PST: е-кен, AOR.NEG: е-мес}
  жат: {PROG: жат-ыр}
clitics: {да: де та те, мен: бен пен, ма: ме ба бе па пе}

closed:
  # The verbs of two letters that end in a vowel; no other is induced.
  verb: де же қу жу бу су ту ау ки ти қи жи си ая оя иі
  pronoun: >-
    мен сен ол біз сіз олар сендер бұл сол осы мына бәрі өз кім не қай қандай қанша неше барлық барша әркім ешкім
    солар бұлар ештеңе ешнәрсе бірнеше кейбір біреу әрбір мұндай ондай сондай осындай мынадай бұндай бірдеңе
  numeral: бір екі үш төрт бес алты жеті сегіз тоғыз он жиырма отыз қырық елу алпыс жетпіс сексен тоқсан жүз мың
  auxiliary: отыр тұр жүр
  particle: >-
    және да ма әрі бірақ алайда дегенмен немесе әлде яки яғни егер себебі өйткені сондықтан үшін туралы арқылы бойынша
    сайын дейін шейін кейін бері бұрын қарай қарсы сияқты секілді тәрізді ғана қана тек ғой қой өте ең тым аса әлі
    енді қазір бүгін ертең кеше әрқашан ешқашан қашан қалай неге қайда қайдан әр еш бүкіл бірге тағы қайта әбден
    әрине тіпті мүлдем мүлде дәл нақ әдейі бірден кенет жоқ иә міне әне солай осылай былай алдымен әуелі биыл былтыр
    негізгі алғашқы соңғы ішкі сыртқы қазіргі бүгінгі бұрынғы кейінгі келесі жалпы түрлі әртүрлі қатысты байланысты

# What an ending is written after when the stem is an abbreviation, a number or in another script.
separator: "-"
spoken:
  # An abbreviation that ends like a syllable is read as a word (БАҚ), any other by its last letter (ҰҚК).
  as_word: '[аәеиоөуұүыіэюя][^аәеиоөуұүыіэюя]?$'
  letters: {б: бе, в: ве, г: ге, ғ: ғы, д: ды, ж: жы, з: зе, й: ый, к: ке, қ: қы, л: эл, м: эм, н: эн, ң: ың, п: пе, р: ыр,
            с: се, т: ты, ф: эф, х: ха, һ: һа, ц: це, ч: че, ш: ыш, щ: ща,
            a: а, b: би, c: си, d: ди, e: и, f: эф, g: джи, h: эйч, i: ай, j: джей, k: кей, l: эл, m: эм, "n": эн, o: о,
            p: пи, q: кю, r: ар, s: эс, t: ти, u: ю, v: ви, w: ю, x: экс, "y": уай, z: зет}
  numbers: {0: нөл, 1: бір, 2: екі, 3: үш, 4: төрт, 5: бес, 6: алты, 7: жеті, 8: сегіз, 9: тоғыз, 10: он, 20: жиырма,
            30: отыз, 40: қырық, 50: елу, 60: алпыс, 70: жетпіс, 80: сексен, 90: тоқсан, 100: жүз, 1000: мың,
            1000000: миллион, 1000000000: миллиард}
  symbols: {"%": пайыз, "$": доллар, "€": еуро, "₸": теңге, "°": градус}
  # A rough reading of English spelling: only the last vowel and the last sound matter.
  foreign: [['(?<=[aeiouy][^aeiouy]{1,2})e$', ""], ['oo|u|w', у], ['ee|ea|i', и], ['(?<=[aeo])y', й], ["y", и], [a, а], [e, е],
            [o, о], [l, л], [m, м], ["n", н], [r, р], ['[zj]', з], ['[a-z]', т]]
