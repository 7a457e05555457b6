# The interface, model-written in all four languages. Each entry lists them in the order of `locales`.
locales: {en: English, kk: Қазақша, uz: Oʻzbekcha, ru: Русский}

page:
  headline:
    - Fix machine translation into Kazakh and Uzbek
    - Қазақша және өзбекше машиналық аударманы түзетіңіз
    - Qozoqcha va oʻzbekcha mashina tarjimasini tuzating
    - Исправьте машинный перевод на казахский и узбекский
  lead:
    - Automatic translators make mistakes. Tuzet corrects those it can, says why, and leaves you the last word.
    - Автоматты аудармашы қателеседі. Tuzet қолдан келгенін түзетіп, себебін айтады. Соңғы сөз — сізде.
    - Avtomatik tarjimon xato qiladi. Tuzet imkoni borini tuzatadi va sababini aytadi. Oxirgi soʻz — sizda.
    - Автопереводчики ошибаются. Tuzet исправляет то, что может, и объясняет почему. Последнее слово — за вами.
  locale: [Interface language, Интерфейс тілі, Interfeys tili, Язык интерфейса]
  examples: [Examples, Мысалдар, Misollar, Примеры]
  source: [Original, Түпнұсқа, Asl matn, Оригинал]
  optional: [optional, міндетті емес, ixtiyoriy, необязательно]
  source-hint:
    - With the original, numbers and dates are checked too.
    - Түпнұсқа болса, сандар мен күндер де тексеріледі.
    - Asl matn boʻlsa, sonlar va sanalar ham tekshiriladi.
    - С оригиналом проверяются ещё числа и даты.
  translate-into: ["Translate:", "Аудару:", "Tarjima:", "Перевести:"]
  translating:
    - Translating… The first time can take a few minutes.
    - Аударылып жатыр… Алғашқы жолы бірнеше минутқа созылуы мүмкін.
    - Tarjima qilinmoqda… Birinchi marta bir necha daqiqa ketishi mumkin.
    - Переводим… В первый раз это может занять несколько минут.
  translator: ["{name}, licence: {license}", "{name}, лицензия: {license}", "{name}, litsenziya: {license}", "{name}, лицензия: {license}"]
  license-unknown: [see its model card, модель сипаттамасында, model tavsifida, см. карточку модели]
  mt: [Machine translation, Машиналық аударма, Mashina tarjimasi, Машинный перевод]
  mt-hint:
    - Paste a translation into Kazakh or Uzbek here.
    - Қазақша немесе өзбекше аударманы осында қойыңыз.
    - Qozoqcha yoki oʻzbekcha tarjimani shu yerga qoʻying.
    - Вставьте сюда перевод на казахский или узбекский.
  language: [Language of the translation, Аударма тілі, Tarjima tili, Язык перевода]
  detect: [Detect, Анықтау, Aniqlash, Определить]
  run: [Fix it, Түзету, Tuzatish, Исправить]
  clear: [Clear, Тазалау, Tozalash, Очистить]
  result: [Post-edit, Түзетілген мәтін, Tuzatilgan matn, После правки]
  result-hint:
    - The corrected text will appear here.
    - Түзетілген мәтін осында шығады.
    - Tuzatilgan matn shu yerda chiqadi.
    - Здесь появится исправленный текст.
  fixed: ["Fixed: {count}", "Түзетілді: {count}", "Tuzatildi: {count}", "Исправлено: {count}"]
  to-check: ["To check: {count}", "Тексеру керек: {count}", "Tekshirish kerak: {count}", "Проверить: {count}"]
  tap:
    - Tap a highlight to see why, or to undo it. The meaning was not checked.
    - Себебін көру не болдырмау үшін боялған жерді басыңыз. Мағынасы тексерілген жоқ.
    - Sababini koʻrish yoki bekor qilish uchun belgilangan joyni bosing. Maʼnosi tekshirilmadi.
    - Нажмите на выделенное, чтобы узнать причину или отменить. Смысл не проверялся.
  unchanged:
    - Nothing was changed. That does not make the translation right, since its meaning was not checked.
    - Ештеңе өзгерген жоқ. Бұл аударма дұрыс деген сөз емес, өйткені мағынасы тексерілген жоқ.
    - Hech narsa oʻzgarmadi. Bu tarjima toʻgʻri degani emas, chunki maʼnosi tekshirilmadi.
    - Ничего не изменено. Это не значит, что перевод верен, ведь смысл не проверялся.
  source-unused:
    - The original was not used, because it has a different number of lines.
    - Жол саны басқа болғандықтан, түпнұсқа ескерілмеді.
    - Qatorlar soni boshqa boʻlgani uchun asl matn hisobga olinmadi.
    - Оригинал не учтён, потому что в нём другое число строк.
  rules-off:
    - "Off after your corrections: {rules}."
    - "Түзетулеріңізден кейін өшірілді: {rules}."
    - "Tuzatishlaringizdan keyin oʻchirildi: {rules}."
    - "Отключено после ваших правок: {rules}."
  marks: [Show changes, Өзгерістер, Oʻzgarishlar, Правки]
  copy: [Copy, Көшіру, Nusxalash, Копировать]
  copied: [Copied., Көшірілді., Nusxalandi., Скопировано.]
  correct: [Edit by hand, Өзім түзетемін, Oʻzim tuzataman, Поправить]
  save: [Save, Сақтау, Saqlash, Сохранить]
  cancel: [Cancel, Бас тарту, Bekor qilish, Отмена]
  saved:
    - Saved. Your corrections now apply to your later texts.
    - Сақталды. Түзетулеріңіз келесі мәтіндеріңізге қолданылады.
    - Saqlandi. Tuzatishlaringiz keyingi matnlaringizga qoʻllanadi.
    - Сохранено. Ваши правки применяются к следующим вашим текстам.
  changes: ["What changed, and why", Не өзгерді және неге, Nima oʻzgardi va nega, Что изменилось и почему]
  reject: [Undo, Болдырмау, Qaytarish, Отменить]
  accept: [Apply, Қолдану, Qoʻllash, Применить]
  steps: [Step by step, Қадам-қадаммен, Qadam-baqadam, По шагам]
  steps-hint:
    - The text passes through these steps in order. Choose one to see its work.
    - Мәтін осы қадамдардан ретімен өтеді. Нәтижесін көру үшін біреуін таңдаңыз.
    - Matn shu qadamlardan ketma-ket oʻtadi. Natijasini koʻrish uchun birini tanlang.
    - Текст проходит эти шаги по порядку. Выберите шаг, чтобы увидеть его работу.
  step-idle: [It changed nothing here., Мұнда ештеңе өзгертпеді., Bu yerda hech narsani oʻzgartirmadi., Здесь он ничего не изменил.]
  options: [Options and glossary, Параметрлер мен глоссарий, Sozlamalar va glossariy, Настройки и глоссарий]
  level: [Level, Деңгей, Daraja, Уровень]
  full: ["Full: names, terms and grammar too", "Толық: атау, термин, грамматика", "Toʻliq: nom, atama, grammatika", "Полный: ещё имена, термины, грамматика"]
  light: ["Light: spelling and punctuation", "Жеңіл: емле мен тыныс белгілері", "Yengil: imlo va tinish belgilari", "Лёгкий: орфография и пунктуация"]
  script: [Alphabet of the result, Нәтиже әліпбиі, Natija alifbosi, Алфавит результата]
  same-script: [As it came, Өзгеріссіз, Oʻzgarishsiz, Как в тексте]
  expand: [Spell out abbreviations, Қысқартуларды тарқатып жазу, Qisqartmalarni toʻliq yozish, Расшифровывать сокращения]
  native-terms: [Prefer native computer terms, Төл компьютер терминдерін қолдану, Oʻz kompyuter atamalarini qoʻllash, Предпочитать исконные компьютерные термины]
  glossary: [Your glossary, Сіздің глоссарийіңіз, Sizning glossariyingiz, Ваш глоссарий]
  glossary-hint:
    - A word to avoid is replaced in all its forms. Put | between several.
    - Қажетсіз сөздің барлық тұлғасы ауыстырылады. Бірнешеуін | белгісімен бөліңіз.
    - Keraksiz soʻzning barcha shakllari almashtiriladi. Bir nechtasini | bilan ajrating.
    - Нежелательное слово заменяется во всех формах. Несколько слов разделяйте знаком |.
  term-avoid: [Avoid, Қажетсіз, Keraksiz, Избегать]
  term-target: [Write, Дұрысы, Toʻgʻrisi, Писать]
  term-source: [In the original, Түпнұсқада, Asl matnda, В оригинале]
  add-term: [Add a term, Термин қосу, Atama qoʻshish, Добавить термин]
  document: [Fix a whole document, Тұтас құжатты түзету, Butun hujjatni tuzatish, Исправить целый документ]
  document-hint:
    - "The formatting is kept. Up to {size} MB and {length} characters: {formats}"
    - "Пішімі сақталады. {size} МБ және {length} таңбаға дейін: {formats}"
    - "Formati saqlanadi. {size} MB va {length} belgigacha: {formats}"
    - "Оформление сохраняется. До {size} МБ и {length} знаков: {formats}"
  choose-file: [Choose a file, Файл таңдау, Fayl tanlash, Выбрать файл]
  working: [Working…, Орындалып жатыр…, Bajarilmoqda…, Обрабатываем…]
  download-document: [Download the document, Құжатты жүктеп алу, Hujjatni yuklab olish, Скачать документ]
  download-report: [Download the list of changes, Өзгерістер тізімін жүктеп алу, Oʻzgarishlar roʻyxatini yuklab olish, Скачать список правок]
  corrections: [Your corrections, Сіздің түзетулеріңіз, Sizning tuzatishlaringiz, Ваши правки]
  corrections-hint:
    - Correct a result and save it, and Tuzet does the same in your later texts.
    - Нәтижені түзетіп сақтасаңыз, Tuzet келесі мәтіндеріңізде де солай істейді.
    - Natijani tuzatib saqlasangiz, Tuzet keyingi matnlaringizda ham shunday qiladi.
    - Поправьте и сохраните результат, и Tuzet сделает так же в следующих ваших текстах.
  private:
    - Your corrections stay in this browser tab. The server does not store them, and no other visitor gets them.
    - Түзетулеріңіз браузердің осы қойындысында қалады. Сервер оларды сақтамайды, басқа ешкімге берілмейді.
    - Tuzatishlaringiz brauzerning shu varagʻida qoladi. Server ularni saqlamaydi, boshqa hech kimga berilmaydi.
    - Ваши правки остаются в этой вкладке. Сервер их не хранит, другие посетители их не получают.
  collected:
    - The operator of this site stores each correction you save, with its line and its original. No other visitor gets them.
    - Сайт иесі сіз сақтаған әр түзетуді жолымен және түпнұсқасымен бірге сақтайды. Басқа келушілерге берілмейді.
    - Sayt egasi siz saqlagan har bir tuzatishni qatori va asl matni bilan saqlaydi. Boshqa mehmonlarga berilmaydi.
    - Владелец сайта хранит каждую сохранённую вами правку со строкой и оригиналом. Другие посетители их не получают.
  download-pairs: ["Download training pairs ({lang})", "Оқыту жұптарын жүктеп алу ({lang})", "Oʻqitish juftlarini yuklab olish ({lang})", "Скачать обучающие пары ({lang})"]
  forget: [Forget them, Өшіру, Oʻchirish, Удалить]
  scores: [Compare with a reference, Үлгі аудармамен салыстыру, Namuna tarjima bilan solishtirish, Сравнить с эталоном]
  reference: [A translation you trust, Сіз сенетін аударма, Siz ishonadigan tarjima, "Перевод, которому вы доверяете"]
  score: [Compare, Салыстыру, Solishtirish, Сравнить]
  scores-hint:
    - Higher chrF++ and BLEU are better, and lower WER. The forms of apostrophes, quotes and dashes are ignored.
    - chrF++ пен BLEU жоғары, WER төмен болғаны жақсы. Апостроф, тырнақша және сызықша түрі ескерілмейді.
    - chrF++ va BLEU yuqori, WER past boʻlgani yaxshi. Apostrof, qoʻshtirnoq va tire shakli hisobga olinmaydi.
    - Лучше, когда chrF++ и BLEU выше, а WER ниже. Вид апострофов, кавычек и тире не учитывается.
  words: [A word’s stem and endings, Сөздің түбірі мен қосымшалары, Soʻzning oʻzagi va qoʻshimchalari, Основа и окончания слова]
  word: [A word or a phrase, Сөз немесе тіркес, Soʻz yoki ibora, Слово или фраза]
  analyze: [Take apart, Талдау, Tahlil qilish, Разобрать]
  guessed: ["not in the dictionary, so a guess", "сөздікте жоқ, болжам ғана", "lugʻatda yoʻq, faqat taxmin", "нет в словаре, это догадка"]
  privacy:
    - Your texts and files are not stored or logged, and there are no analytics.
    - Мәтіндеріңіз бен файлдарыңыз сақталмайды, журналға жазылмайды, аналитика жоқ.
    - Matn va fayllaringiz saqlanmaydi, jurnalga yozilmaydi, analitika yoʻq.
    - Ваши тексты и файлы не хранятся и не попадают в журналы, аналитики нет.
  limits:
    - "Limits: {text} characters to fix, {translation} to translate, {corrections} corrections, {queue} requests in the queue."
    - "Шектеулер: түзетуге {text} таңба, аударуға {translation} таңба, {corrections} түзету, кезекте {queue} сұрау."
    - "Cheklovlar: tuzatishga {text} belgi, tarjimaga {translation} belgi, {corrections} ta tuzatish, navbatda {queue} ta soʻrov."
    - "Ограничения: {text} знаков для правки, {translation} для перевода, {corrections} правок, очередь до {queue} запросов."
  credit:
    - A language model wrote the interface translations and the examples, whose errors are deliberate. Detailed reasons are in English.
    - Интерфейс аудармасы мен мысалдарды тілдік модель жазған; мысалдардағы қателер әдейі жіберілген. Толық себептер ағылшынша беріледі.
    - Interfeys tarjimasi va misollarni til modeli yozgan; misollardagi xatolar ataylab qilingan. Batafsil sabablar inglizcha beriladi.
    - Переводы интерфейса и примеры написаны языковой моделью; ошибки в примерах намеренные. Подробные причины даны по-английски.
  api: ["For programs:", "Бағдарламалар үшін:", "Dasturlar uchun:", "Для программ:"]

language:
  kk: [Kazakh, Қазақша, Qozoqcha, Казахский]
  uz: [Uzbek, Өзбекше, Oʻzbekcha, Узбекский]

alphabet:
  cyrillic: [Cyrillic, кирилл, kirill, кириллица]
  latin: [Latin, латын, lotin, латиница]
  latin-2026: [Latin of 2026, латын (2026), lotin (2026), латиница 2026 года]

domain:
  news: [News, Жаңалық, Yangilik, Новости]
  law: [Law, Заң, Qonun, Право]
  it: [IT, IT, IT, ИТ]

stage:
  memory: [Your corrections, Түзетулеріңіз, Tuzatishlaringiz, Ваши правки]
  glossary: [Glossary, Глоссарий, Glossariy, Глоссарий]
  rules: [Rules, Ережелер, Qoidalar, Правила]
  gru: [GRU model, GRU моделі, GRU modeli, Модель GRU]
  transformer: [Transformer, Трансформер, Transformer, Трансформер]
  model: [Custom model, Арнайы модель, Maxsus model, Своя модель]
  dictionaries: [Dictionaries, Сөздіктер, Lugʻatlar, Словари]
  sentence: [Sentence rules, Сөйлем ережелері, Gap qoidalari, Правила предложения]
  script: [Alphabet, Әліпби, Alifbo, Алфавит]

about:
  memory:
    - Repeats what you corrected earlier.
    - Бұрын түзеткеніңізді қайталайды.
    - Avval tuzatganlaringizni takrorlaydi.
    - Повторяет то, что вы исправили раньше.
  glossary:
    - Writes the glossary’s terms, with the right endings.
    - Глоссарий терминдерін дұрыс жалғауымен жазады.
    - Glossariy atamalarini toʻgʻri qoʻshimchalar bilan yozadi.
    - Подставляет термины глоссария с нужными окончаниями.
  rules:
    - Letters, punctuation, numbers, spelling and endings.
    - Әріптер, тыныс белгілері, сандар, емле және жалғаулар.
    - Harflar, tinish belgilari, sonlar, imlo va qoʻshimchalar.
    - Буквы, пунктуация, числа, орфография и окончания.
  gru:
    - A small neural network that looks for errors which only the context shows.
    - Тек мәнмәтіннен көрінетін қателерді іздейтін шағын нейрожелі.
    - Faqat kontekstdan bilinadigan xatolarni izlaydigan kichik neyron tarmoq.
    - Небольшая нейросеть ищет ошибки, заметные только в контексте.
  transformer:
    - A second neural network, which looks for what the first one missed.
    - Біріншісі байқамағанды іздейтін екінші нейрожелі.
    - Birinchisi sezmaganini izlaydigan ikkinchi neyron tarmoq.
    - Вторая нейросеть ищет то, что пропустила первая.
  model:
    - The neural network that this site’s operator chose.
    - Сайт иесі таңдаған нейрожелі.
    - Sayt egasi tanlagan neyron tarmoq.
    - Нейросеть, которую выбрал владелец сайта.
  dictionaries:
    - Names, abbreviations and standard words.
    - Атаулар, қысқартулар және әдеби сөздер.
    - Nomlar, qisqartmalar va adabiy soʻzlar.
    - Названия, сокращения и нормативные слова.
  sentence:
    - Commas, and days, months and closing marks as in the original.
    - Үтірлер; түпнұсқаға сай күн, ай және соңғы тыныс белгісі.
    - Vergullar; asl matnga mos kun, oy va oxirgi tinish belgisi.
    - Запятые; дни, месяцы и конечные знаки как в оригинале.
  script:
    - Writes the text in the alphabet you chose.
    - Мәтінді сіз таңдаған әліпбимен жазады.
    - Matnni siz tanlagan alifboda yozadi.
    - Записывает текст выбранным алфавитом.

rule:
  corrected-sentences: [You corrected this before, Мұны бұрын түзеткенсіз, Buni avval tuzatgansiz, Вы это уже исправляли]
  learned-edits: [Learned from your corrections, Түзетулеріңізден үйренді, Tuzatishlaringizdan oʻrgandi, Выучено из ваших правок]
  glossary: [The glossary’s term, Глоссарийдегі термин, Glossariydagi atama, Термин из глоссария]
  lookalikes: [A letter from another alphabet, Басқа әліпбидің әрпі, Boshqa alifbo harfi, Буква из другого алфавита]
  apostrophes: [The official apostrophes, Ресми апострофтар, Rasmiy apostroflar, Нормативные апострофы]
  symbols: [A symbol as in the original, Түпнұсқадағы таңба, Asl matndagi belgi, Символ как в оригинале]
  loops: [Repeated words, Қайталанған сөздер, Takrorlangan soʻzlar, Повтор слов]
  spacing: [A stray or missing space, Артық не түсіп қалған бос орын, Ortiqcha yoki tushgan boʻsh joy, Лишний или пропущенный пробел]
  quotes: [Quotation marks, Тырнақша, Qoʻshtirnoq, Кавычки]
  times: [The time of day, Уақыттың жазылуы, Vaqtning yozilishi, Запись времени]
  thousands-mark: [Thousands in a number, Мыңдықтардың бөлінуі, Mingliklarning ajratilishi, Разделитель тысяч]
  currencies: [The currency as a word, Валюта сөзбен жазылады, Valyuta soʻz bilan yoziladi, Валюта пишется словом]
  decimal-mark: [A decimal takes a comma, Ондық бөлшек үтірмен жазылады, Oʻnli kasr vergul bilan yoziladi, Дробь пишется через запятую]
  month-names: [The month’s spelling, Ай атауының емлесі, Oy nomining imlosi, Написание месяца]
  date-order: [The order of a date, Датаның реті, Sana tartibi, Порядок в дате]
  year-word: [A year needs its word, «Жыл» сөзі керек, “Yil” soʻzi kerak, Нужно слово «год»]
  dates: [Hyphens in a date, Датадағы дефис, Sanadagi chiziqcha, Дефисы в дате]
  detached-endings: [How an ending is attached, Жалғаудың жазылуы, Qoʻshimchaning yozilishi, Присоединение окончания]
  lost-letters: [A special letter was lost, Төл әріп түсіп қалған, Maxsus harf tushib qolgan, Потеряна особая буква]
  endings: [The ending did not fit, Жалғау үндеспейді, Qoʻshimcha mos emas, Окончание не подходило]
  typos: [A misspelling, Емле қатесі, Imlo xatosi, Опечатка]
  gru: [Found from the context, Мәнмәтін бойынша табылды, Kontekstdan topildi, Найдено по контексту]
  transformer: [Found from the context, Мәнмәтін бойынша табылды, Kontekstdan topildi, Найдено по контексту]
  model: [The model’s correction, Модельдің түзетуі, Model tuzatishi, Правка модели]
  synonyms: [The standard word, Әдеби нұсқасы, Adabiy shakli, Нормативное слово]
  abbreviations: [The native abbreviation, Төл қысқартуы, Oʻz qisqartmasi, Принятое сокращение]
  expansions: [The abbreviation spelt out, Қысқартудың толық түрі, Qisqartmaning toʻliq shakli, Расшифровка сокращения]
  places: [The place’s native name, Жер атауының төл нұсқасы, Joy nomining oʻz shakli, Принятое название места]
  persons: [One spelling of a name, Есімнің бірізді жазылуы, Ismning bir xil yozilishi, Единое написание имени]
  weekday: [The wrong day of the week, Апта күні қате, Hafta kuni notoʻgʻri, Неверный день недели]
  month: [The wrong month, Ай қате, Oy notoʻgʻri, Неверный месяц]
  capital: [A capital letter, Бас әріп, Bosh harf, Заглавная буква]
  closing-mark: [The closing mark, Сөйлем соңындағы белгі, Gap oxiridagi belgi, Знак в конце предложения]
  clause-comma: [A comma between clauses, Сөйлемдер арасындағы үтір, Gaplar orasidagi vergul, Запятая между частями]
  condition-comma: [A comma after a condition, Шарттан кейінгі үтір, Shartdan keyingi vergul, Запятая после условия]
  script: [Another alphabet, Басқа әліпби, Boshqa alifbo, Другой алфавит]

flag:
  other: [Check this, Мұны тексеріңіз, Buni tekshiring, Проверьте это]
  empty: [Nothing was translated, Аударма бос, Tarjima boʻsh, Перевод пуст]
  untranslated: [Left untranslated, Аударылмай қалған, Tarjima qilinmagan, Не переведено]
  wrong-language: [Another language, Басқа тіл, Boshqa til, Другой язык]
  wrong-script: [Another alphabet, Басқа әліпби, Boshqa alifbo, Другой алфавит]
  number: [Check the number, Санды тексеріңіз, Sonni tekshiring, Проверьте число]
  placeholder: [Check the placeholder, Айнымалыны тексеріңіз, Oʻzgaruvchini tekshiring, Проверьте переменную]
  tag: [Check the tags, Тегтерді тексеріңіз, Teglarni tekshiring, Проверьте теги]
  url: [Check the address, Сілтемені тексеріңіз, Havolani tekshiring, Проверьте адрес]
  dropped-sentence: [Something may be missing, Бір бөлігі түсіп қалған сияқты, Bir qismi tushib qolganga oʻxshaydi, "Возможно, часть пропущена"]
  loop: [Repeated words, Қайталанған сөздер, Takrorlangan soʻzlar, Повтор слов]
  gibberish: [This may be nonsense, Мағынасыз мәтін сияқты, Maʼnosiz matnga oʻxshaydi, Похоже на бессмыслицу]
  spelling: [Check the spelling, Емлесін тексеріңіз, Imlosini tekshiring, Проверьте написание]
  glossary: [Check the term, Терминді тексеріңіз, Atamani tekshiring, Проверьте термин]
  abbreviation: [Check the abbreviation, Қысқартуды тексеріңіз, Qisqartmani tekshiring, Проверьте сокращение]
  weekday: [Check the day, Күнді тексеріңіз, Kunni tekshiring, Проверьте день]
  month: [Check the month, Айды тексеріңіз, Oyni tekshiring, Проверьте месяц]

error:
  input: ["{detail}", "Қабылданбады: {detail}", "Qabul qilinmadi: {detail}", "Не принято: {detail}"]
  not-found: [There is nothing at this address., Бұл мекенжайда ештеңе жоқ., Bu manzilda hech narsa yoʻq., По этому адресу ничего нет.]
  internal: [Something went wrong on the server., Серверде қате шықты., Serverda xato yuz berdi., На сервере произошла ошибка.]
  offline:
    - The server did not answer. Please try again.
    - Сервер жауап бермеді. Қайталап көріңіз.
    - Server javob bermadi. Qayta urinib koʻring.
    - Сервер не ответил. Попробуйте ещё раз.
  busy:
    - The queue is full. Please try again in a moment.
    - Кезек толы. Сәл кейін қайталап көріңіз.
    - Navbat toʻla. Birozdan keyin qayta urinib koʻring.
    - Очередь заполнена. Попробуйте чуть позже.
  no-text: [Paste a translation first., Алдымен аударманы қойыңыз., Avval tarjimani qoʻying., Сначала вставьте перевод.]
  no-source: [Type the original first., Алдымен түпнұсқаны жазыңыз., Avval asl matnni yozing., Сначала введите оригинал.]
  no-reference:
    - A result and a reference are both needed.
    - Нәтиже де, үлгі аударма да керек.
    - Natija ham, namuna tarjima ham kerak.
    - Нужны и результат, и эталон.
  no-language:
    - This does not look like Kazakh or Uzbek. If it is, choose the language.
    - Бұл қазақша не өзбекше мәтінге ұқсамайды. Солай болса, тілді таңдаңыз.
    - Bu qozoqcha yoki oʻzbekcha matnga oʻxshamaydi. Shunday boʻlsa, tilni tanlang.
    - Это не похоже на казахский или узбекский. Если это он, выберите язык.
  too-long:
    - "The text is too long: {length} characters, and the limit is {limit}."
    - "Мәтін тым ұзын: {length} таңба, шегі — {limit}."
    - "Matn juda uzun: {length} belgi, chegarasi — {limit}."
    - "Текст слишком длинный: знаков {length}, а предел — {limit}."
  too-many-segments:
    - "There are too many lines: {length}, and the limit is {limit}."
    - "Жол тым көп: {length}, шегі — {limit}."
    - "Qatorlar juda koʻp: {length}, chegarasi — {limit}."
    - "Слишком много строк: {length}, а предел — {limit}."
  body-too-large:
    - The request is over {limit} bytes.
    - Сұрау {limit} байттан асады.
    - Soʻrov {limit} baytdan katta.
    - Запрос больше {limit} байт.
  file-too-large:
    - The file is over {limit} MB, or over {unpacked} MB unpacked.
    - Файл {limit} МБ-тан не ашылғанда {unpacked} МБ-тан асады.
    - Fayl {limit} MB dan yoki ochilganda {unpacked} MB dan katta.
    - Файл больше {limit} МБ или больше {unpacked} МБ после распаковки.
  format:
    - "This kind of file cannot be edited. These can: {formats}"
    - "Мұндай файл өңделмейді. Жарайтындары: {formats}"
    - "Bunday fayl tahrirlanmaydi. Mos keladiganlari: {formats}"
    - "Такие файлы не поддерживаются. Подходят: {formats}"
  no-translator:
    - The translator could not be loaded for these languages. Paste a translation from any other; the rest works.
    - Бұл тілдер үшін аудармашы жүктелмеді. Кез келген басқа аударманы қойыңыз, қалғаны жұмыс істейді.
    - Bu tillar uchun tarjimon yuklanmadi. Istalgan boshqa tarjimani qoʻying, qolgani ishlaydi.
    - Переводчик для этих языков не загрузился. Вставьте любой другой перевод, остальное работает.
  cut-off:
    - The translator could not finish a sentence. Try shorter ones.
    - Аудармашы сөйлемді аяқтай алмады. Қысқарақ жазып көріңіз.
    - Tarjimon gapni tugata olmadi. Qisqaroq yozib koʻring.
    - Переводчик не справился с предложением. Попробуйте покороче.
  lines-differ:
    - Keep the same lines as the translation has, so that each can be paired with its correction.
    - Әр жол өз түзетуімен жұптасуы үшін, аудармадағы жол санын сақтаңыз.
    - Har bir qator oʻz tuzatishiga mos kelishi uchun tarjimadagi qatorlar sonini saqlang.
    - Сохраните число строк перевода, чтобы каждая соответствовала своей правке.
  corrections-full:
    - There is no room for more corrections. Download yours, then forget them.
    - Жаңа түзетуге орын жоқ. Бұрынғыларын жүктеп алып, өшіріңіз.
    - Yangi tuzatishga joy yoʻq. Avvalgilarini yuklab olib, oʻchiring.
    - Для новых правок нет места. Скачайте прежние и удалите их.
  not-collected:
    - Your correction applies, but the server had no room to store it.
    - Түзетуіңіз қолданылады, бірақ серверде оны сақтауға орын жоқ.
    - Tuzatishingiz qoʻllanadi, lekin serverda uni saqlashga joy yoʻq.
    - Ваша правка действует, но на сервере нет места для её хранения.
