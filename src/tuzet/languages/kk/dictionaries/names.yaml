# What tells a Kazakh name from its neighbours and its misspellings. Model-written; see docs/reference/dictionaries.md.

# Capitalised words that stand beside a place name without making it a brand or a person's name.
generic: >-
  солтүстік оңтүстік шығыс батыс орталық орта жаңа ескі ұлы кіші төменгі жоғарғы ежелгі ұлттық мемлекеттік халық
  республикасы федерациясы одағы президенті үкіметі парламенті империясы корольдігі кеңесі облысы қаласы
# Words that show a foreign phrase. Any word in another script does too.
foreign: из на по для имени в и с от
# Names that are close to a place’s and are not misspellings of it.
distinct: каннада гранада мехико мексико алмат алтая судани ирани
# Replacements, in order, after which two spellings count as one. Doubled letters count as single.
places: евр>еур қ>к х>к һ>к ғ>г ә>а ө>о ұ>у ү>у ң>н і>и ы>и й>и э>е ь> ъ> дж>ж
persons: ь> ъ> э>е ё>е һ>х дж>ж уи>ви уе>ве уа>ва уо>во й>и і>и қ>к ғ>г ә>а ө>о ұ>у ү>у
# The consonants of a name in Latin or Cyrillic letters, by which it is matched with a word of the source.
consonants: >-
  дж>j sch>š tch>č sh>š ch>č zh>j kh> ph>f th>t gh> ck>k ce>s ci>s cy>s c>k q>k x>ks z>s ge>j gi>j w> v> h> a> e> i> o>
  u> y> б>b в> ге>j ги>j г>g ғ>g д>d ж>j з>s к>k қ>k л>l м>m н>n ң>n п>p р>r с>s т>t ф>f х> һ> ц>s ч>č ш>š щ>š а> ә> е> ё>
  и> й> о> ө> у> ұ> ү> ы> і> э> ю> я> ь> ъ>
former: >-
  семипалатинск актюбинск джамбул семиречье мангышлак туркестан казалинск каркаралинск боровое semipalatinsk
  turkestan
place_nouns: >-
  қала облыс аудан штат өзен көл тау арал теңіз өңір аймақ аумағ провинция әуежай түбег шөл шатқал ауыл елдер жағалау
  маңы тұрғын әкім орталығ
organisations: >-
  агенттіг арнас телеарна газет журнал қонақ банкі компанияс мейрамхана кинотеатр фильм клуб тобы әні кемес дүкен
  радио вокзал шоколад кәмпит сырасы арағы бренд авиакомпания
sizes: өлшем|размер|аяқ ?киім|кроссовка|етік|туфли
given_names: >-
  medeu altai altay
  paris sydney phoenix washington brooklyn houston milan asia america boston vienna geneva cairo rome sofia adelaide regina santiago darwin dawson stanley
ambiguous: >-
  ПК ИИ АО НПО КГУ РГУ ВМС АНК ОСИ БИН МОТ ЧС МСБ ПСД МИО ИПН КПН НПА НПП CIS SCO OIC IOC ILO PRC PCR IIN LLP JSC CICA
naming: >-
  (?i:NAME[»”"]?\ (?:деп\ (?:атал|ата|жаз|айт|те\ ата)|деген\ (?:сөз|атау|термин)|дегеніміз|дейді|есімді|атты|аталған|сөзі|сөздер|атауы|термині|қысқарту|емес,)|(?:(?:орысша|ағылшынша|қазақша)(?:\ аты|\ атауы)?|(?:орыс|ағылшын)\ тілінде(?:гі)?|бұрынғы\ ата?[уы]+|бұрын)\W{1,4}NAME(?:\W*$|[»”"),]|\ (?:дейді|болады|болған|еді))|[(,]\ ?бұрынғы\ NAME)
