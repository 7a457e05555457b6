# What tells an Uzbek name from its neighbours and its misspellings. Model-written; see docs/reference/dictionaries.md.

# Capitalised words that stand beside a place name without making it a brand or a person's name.
generic: >-
  shimoliy janubiy sharqiy gʻarbiy markaziy oʻrta yangi eski buyuk kichik quyi yuqori qadimgi milliy davlat xalq oliy
  respublikasi federatsiyasi ittifoqi prezidenti hukumati parlamenti imperiyasi qirolligi kengashi viloyati shahri
  komissiyasi kubogi universiteti
# Words that show a foreign phrase. Any word in another script does too.
foreign: >-
  of the and for in on at to from with by is are was de del la le el van von der du di new air bank times post daily news
  today open city united state university express
# Names that are close to a place’s and are not misspellings of it.
distinct: kannada granada meksiko mexiko vetnam dominiko sudani
# Replacements, in order, after which two spellings count as one. Doubled letters count as single.
places: ʻ> ʼ> kh>x zh>j dj>j h>x q>k ts>s ye>e iya>ia y>i w>v o>a
persons: ʼ> kh>x dj>j ph>f ck>k ch>č sh>š c>k h>x w>v ue>ve ui>vi uo>vo ee>i oo>u ye>e y>i
# The consonants of a name in Latin or Cyrillic letters, by which it is matched with a word of the source.
consonants: >-
  ʻ> ʼ> дж>j dj>j sch>š tch>č sh>š ch>č zh>j kh> ph>f th>t gh> ck>k ce>s ci>s cy>s c>k q>k x> z>s ge>j gi>j w> v> h> a> e>
  i> o> u> y> б>b в> ге>j ги>j г>g д>d ж>j з>s к>k л>l м>m н>n п>p р>r с>s т>t ф>f х> ц>s ч>č ш>š щ>š а> е> ё> и> й> о> у> ы>
  э> ю> я> ь> ъ>
former: semipalatinsk aktyubinsk alma-ata djambul semirechye turkestan transoxiana xodjent
place_nouns: >-
  shahr shahar viloyat tuman shtat daryo koʻl togʻ orol dengiz mintaqa hudud provinsiya aeroport grafl okrug choʻl vodiy
  mamlakat davlatlar sohil qirgʻog aholi hokim meri gubernator politsiya markazi yaqinida universitet ittifoq
organisations: >-
  agentlig kanali telekanal gazeta jurnal mehmonxona banki kompaniya restoran kinoteatr film klub guruh qoʻshigʻ kemasi
  doʻkon radio shokolad konfet pivo arogʻ sigaret brend aviakompaniya sendvich
sizes: oʻlcham|razmer|poyabzal|krossovka|etik|tufli
given_names: >-
  raxmat xayot xurmat hursand mashxur xaqiqat shaxar navruz ramadan altay aziya pamir gulistan
  paris sydney phoenix washington brooklyn houston milan asia america london boston vienna geneva cairo rome sofia adelaide regina santiago darwin dawson stanley
ambiguous: MDX NDS SNG CIS SCO OIC IOC ILO PRC PCR JSC ICT SPID OON UFO АО АКБ МОТ НПО НПА ДПС ГПК ИПН
naming: >-
  (?i:NAME[»”"]?\ (?:deb\ (?:atal|ata|nomlan|yoz|yurit|ham\ ata)|degan\ (?:soʻz|nom|atama)|deganda|deydi|ismli|nomli|soʻzi|soʻzlar|nomi\b|atamasi|qisqartma|emas,)|(?:(?:ruscha|inglizcha|oʻzbekcha)(?:\ nomi)?|(?:rus|ingliz)\ tilida(?:gi)?|(?:sobiq|eski|avvalgi)\ nomi)\W{1,4}NAME(?:\W*$|[»”"),]|\ (?:deyiladi|boʻladi|boʻlgan|edi))|[(,]\ ?sobiq\ NAME)
