# The orthography stage. Model-written.
lookalike-in-latin:
  arguments: {letters: text}
  en: look-alike {letters} in a Latin word
  kk: "латын сөзінде ұқсас бөгде әріп тұр: {letters}"
  ru: "в слове на латинице похожая чужая буква: {letters}"
  uz: "lotincha soʻzda oʻxshash begona harf bor: {letters}"
lookalike-in-cyrillic:
  arguments: {letters: text}
  en: look-alike {letters} in a Cyrillic word
  kk: "кирилл сөзінде ұқсас бөгде әріп тұр: {letters}"
  ru: "в слове на кириллице похожая чужая буква: {letters}"
  uz: "kirillcha soʻzda oʻxshash begona harf bor: {letters}"
apostrophe-form:
  arguments: {letter: text, other: text}
  en: oʻ and gʻ take {letter} and the glottal stop is {other}
  kk: oʻ және gʻ әріптерінің белгісі — {letter}, айыру белгісі — {other}
  ru: в буквах oʻ и gʻ пишется {letter}, а разделительный знак — {other}
  uz: oʻ va gʻ harflarining belgisi — {letter}, tutuq belgisi — {other}
apostrophe-detached:
  en: the apostrophe belongs to the letter before it
  kk: апостроф алдыңғы әріпке тиесілі
  ru: апостроф относится к предыдущей букве
  uz: belgi oldingi harfga tegishli
source-symbol:
  arguments: {symbol: text}
  en: the source has {symbol}
  kk: түпнұсқада {symbol} таңбасы тұр
  ru: в оригинале стоит знак {symbol}
  uz: asl matnda {symbol} belgisi bor
loop-of-phrase:
  arguments: {copies: number}
  en: repeated {copies} times in a row
  kk: қатарынан {copies} рет қайталанған
  ru: "повторов подряд: {copies}"
  uz: ketma-ket {copies} marta takrorlangan
loop-of-few-words:
  en: a few words go round and round
  kk: бірнеше сөз қайта-қайта қайталанады
  ru: несколько слов повторяются по кругу
  uz: bir necha soʻz qayta-qayta takrorlanadi
loop-of-syllable:
  en: a syllable repeated in a loop
  kk: буын қайта-қайта қайталанған
  ru: слог повторяется много раз
  uz: boʻgʻin qayta-qayta takrorlangan
word-doubled:
  en: a word written twice
  kk: сөз екі рет жазылған
  ru: слово написано дважды
  uz: soʻz ikki marta yozilgan
space-before-mark:
  en: no space before a punctuation mark
  kk: тыныс белгісінің алдына бос орын қойылмайды
  ru: перед знаком препинания пробел не ставится
  uz: tinish belgisidan oldin boʻsh joy qoldirilmaydi
space-inside-marks:
  en: no space inside brackets or quotation marks
  kk: жақша мен тырнақшаның ішкі жағына бос орын қойылмайды
  ru: с внутренней стороны скобок и кавычек пробел не ставится
  uz: qavs va qoʻshtirnoqning ichki tomonida boʻsh joy qoldirilmaydi
space-doubled:
  en: one space between words
  kk: сөздердің арасына бір бос орын қойылады
  ru: между словами ставится один пробел
  uz: soʻzlar orasida bitta boʻsh joy qoldiriladi
space-after-comma:
  en: a space after a comma
  kk: үтірден кейін бос орын қойылады
  ru: после запятой ставится пробел
  uz: verguldan keyin boʻsh joy qoldiriladi
space-between-sentences:
  en: a space between sentences
  kk: сөйлемдердің арасына бос орын қойылады
  ru: между предложениями ставится пробел
  uz: gaplar orasida boʻsh joy qoldiriladi
quotation-marks:
  arguments: {pair: text}
  en: quotation marks are {pair}
  kk: "тырнақша былай жазылады: {pair}"
  ru: "кавычки пишутся так: {pair}"
  uz: "qoʻshtirnoq bunday yoziladi: {pair}"
space-in-time:
  en: no space inside a time or a score
  kk: уақыт пен есептің ішіне бос орын қойылмайды
  ru: внутри времени и счёта пробел не ставится
  uz: vaqt va hisob ichida boʻsh joy qoldirilmaydi
thousands-comma:
  en: the source's comma groups thousands, and here a comma is the decimal mark
  kk: түпнұсқада үтір мыңдықтарды бөледі, ал мұнда үтір ондық бөлшекті білдіреді
  ru: в оригинале запятая разделяет тысячи, а здесь она означает десятичную дробь
  uz: asl matnda vergul mingliklarni ajratadi, bu yerda esa u oʻnli kasrni bildiradi
decimal-comma:
  en: the decimal mark is a comma
  kk: ондық бөлшек үтірмен жазылады
  ru: десятичная дробь пишется через запятую
  uz: oʻnli kasr vergul bilan yoziladi
currency-after-sum:
  en: the currency is a word after the sum
  kk: валюта сомадан кейін сөзбен жазылады
  ru: валюта пишется словом после суммы
  uz: pul birligi summadan keyin soʻz bilan yoziladi
month-spelling:
  arguments: {month: word}
  en: the month is spelt {month}
  kk: "ай атауы былай жазылады: {month}"
  ru: "название месяца пишется так: {month}"
  uz: "oy nomi bunday yoziladi: {month}"
date-begins-with-year:
  en: a date begins with its year
  kk: күн жазылғанда жыл бірінші тұрады
  ru: дата начинается с года
  uz: sana yildan boshlanadi
year-needs-word:
  arguments: {word: word}
  en: a year is written with {word}
  kk: жыл «{word}» сөзімен жазылады
  ru: год пишется со словом «{word}»
  uz: yil raqami “{word}” soʻzi bilan yoziladi
year-hyphen:
  en: a year is an ordinal and takes a hyphen
  kk: жыл — реттік сан, ол дефиспен жазылады
  ru: год — порядковое число и пишется через дефис
  uz: yil tartib son, u chiziqcha bilan yoziladi
day-hyphen:
  en: a day of the month is an ordinal and takes a hyphen
  kk: айдың күні — реттік сан, ол дефиспен жазылады
  ru: число месяца — порядковое и пишется через дефис
  uz: oyning kuni tartib son, u chiziqcha bilan yoziladi
ending-joined:
  en: an ending is joined to its word
  kk: қосымша сөзге қосылып жазылады
  ru: окончание пишется слитно
  uz: qoʻshimcha soʻzga qoʻshib yoziladi
ending-hyphenated:
  en: an ending is joined with a hyphen
  kk: қосымша дефис арқылы жазылады
  ru: окончание пишется через дефис
  uz: qoʻshimcha chiziqcha bilan yoziladi
ending-apart:
  en: an ending stands apart from digits
  kk: қосымша саннан бөлек жазылады
  ru: окончание пишется отдельно от цифр
  uz: qoʻshimcha raqamdan ajratib yoziladi
quote-for-apostrophe:
  en: this word is written with an apostrophe, not a quotation mark
  kk: бұл сөз тырнақшамен емес, апострофпен жазылады
  ru: это слово пишется с апострофом, а не с кавычкой
  uz: bu soʻz qoʻshtirnoq bilan emas, apostrof bilan yoziladi
