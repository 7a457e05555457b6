# The interface, model-written in all four languages. Each entry lists them in the order of `locales`.
# The reasons for edits and flags are worded by the library, in its own table.
locales: {en: English, kk: Қазақша, uz: Oʻzbekcha, ru: Русский}

page:
  headline:
    - Fix machine translation into Kazakh and Uzbek
    - Қазақша және өзбекше машиналық аударманы түзетіңіз
    - Qozoqcha va oʻzbekcha mashina tarjimasini tuzating
    - Исправьте машинный перевод на казахский и узбекский
  lead:
    - Tuzet fixes what is surely wrong, shows where the meaning has slipped, and leaves you the last word.
    - Tuzet анық қателерді түзетеді, мағына бұзылған жерді көрсетеді. Соңғы сөз — сізде.
    - Tuzet aniq xatolarni tuzatadi, maʼno buzilgan joyni koʻrsatadi. Oxirgi soʻz — sizda.
    - Tuzet исправляет явные ошибки и показывает, где искажён смысл. Последнее слово — за вами.
  locale: [Interface language, Интерфейс тілі, Interfeys tili, Язык интерфейса]
  examples: [Examples, Мысалдар, Misollar, Примеры]
  source: [Original, Түпнұсқа, Asl matn, Оригинал]
  optional: [optional, міндетті емес, ixtiyoriy, необязательно]
  source-hint:
    - Paste the original too, and the meaning, numbers and dates are checked.
    - Түпнұсқаны да қойсаңыз, мағынасы, сандар мен күндер тексеріледі.
    - Asl matnni ham qoʻysangiz, maʼnosi, sonlar va sanalar tekshiriladi.
    - Вставьте и оригинал, тогда проверятся смысл, числа и даты.
  translate-into: ["Translate:", "Аудару:", "Tarjima:", "Перевести:"]
  translating:
    - Translating… The first time can take a few minutes.
    - Аударылып жатыр… Алғашқы жолы бірнеше минутқа созылуы мүмкін.
    - Tarjima qilinmoqda… Birinchi marta bir necha daqiqa ketishi mumkin.
    - Переводим… В первый раз это может занять несколько минут.
  translator:
    - "{name}, licence: {license}"
    - "{name}, лицензия: {license}"
    - "{name}, litsenziya: {license}"
    - "{name}, лицензия: {license}"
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
  result: [Result, Нәтиже, Natija, Результат]
  result-hint:
    - Paste a translation and press “Fix it”. The result will appear here.
    - Аударманы қойып, «Түзету» түймесін басыңыз. Нәтиже осында шығады.
    - Tarjimani qoʻyib, “Tuzatish” tugmasini bosing. Natija shu yerda chiqadi.
    - Вставьте перевод и нажмите «Исправить». Результат появится здесь.
  fixed: ["Fixed: {count}", "Түзетілді: {count}", "Tuzatildi: {count}", "Исправлено: {count}"]
  to-check: ["To check: {count}", "Тексеру керек: {count}", "Tekshirish kerak: {count}", "Проверить: {count}"]
  unchanged: [Nothing was changed., Ештеңе өзгерген жоқ., Hech narsa oʻzgarmadi., Ничего не изменено.]
  marks: [Show changes, Өзгерістер, Oʻzgarishlar, Правки]
  copy: [Copy, Көшіру, Nusxalash, Копировать]
  copied: [Copied., Көшірілді., Nusxalandi., Скопировано.]
  correct: [Edit by hand, Өзім түзетемін, Oʻzim tuzataman, Поправить]
  repair: [Ask the language model, Тілдік модельден сұрау, Til modelidan soʻrash, Спросить языковую модель]
  repair-all:
    - Ask the language model about the doubtful sentences ({count})
    - Күмәнді сөйлемдерді тілдік модельге жіберу ({count})
    - Shubhali gaplarni til modeliga yuborish ({count})
    - Отправить сомнительные предложения языковой модели ({count})
  repair-sends:
    - Only if you ask, a sentence goes to {name} ({host}), with its original and your matching terms and corrections.
    - "Сөйлем тек сіз сұрағанда, түпнұсқасымен, сәйкес терминдеріңіз бен түзетулеріңізбен бірге мына модельге жіберіледі: {name} ({host})."
    - "Gap faqat siz soʻraganda, asl matni hamda mos atamalaringiz va tuzatishlaringiz bilan shu modelga yuboriladi: {name} ({host})."
    - Только по вашей просьбе предложение с оригиналом и подходящими терминами и правками уходит модели {name} ({host}).
  repair-limit:
    - You have {limit} sentences an hour.
    - Сағатына {limit} сөйлем жібере аласыз.
    - Soatiga {limit} ta gap yubora olasiz.
    - "Предложений в час: не больше {limit}."
  this-server: [on this site’s own server, осы сайттың серверінде, shu saytning serverida, на сервере этого сайта]
  save: [Save, Сақтау, Saqlash, Сохранить]
  cancel: [Cancel, Бас тарту, Bekor qilish, Отмена]
  changes: ["What changed, and why", Не өзгерді және неге, Nima oʻzgardi va nega, Что изменилось и почему]
  steps: [Step by step, Қадам-қадаммен, Qadam-baqadam, По шагам]
  step-idle:
    - It changed nothing here.
    - Мұнда ештеңе өзгертпеді.
    - Bu yerda hech narsani oʻzgartirmadi.
    - Здесь он ничего не изменил.
  options: [Options and glossary, Параметрлер мен глоссарий, Sozlamalar va glossariy, Настройки и глоссарий]
  level: [Level, Деңгей, Daraja, Уровень]
  full:
    - "Full: names, terms and grammar too"
    - "Толық: атау, термин, грамматика"
    - "Toʻliq: nom, atama, grammatika"
    - "Полный: ещё имена, термины, грамматика"
  light:
    - "Light: spelling and punctuation"
    - "Жеңіл: емле мен тыныс белгілері"
    - "Yengil: imlo va tinish belgilari"
    - "Лёгкий: орфография и пунктуация"
  script: [Alphabet of the result, Нәтиже әліпбиі, Natija alifbosi, Алфавит результата]
  same-script: [As it came, Өзгеріссіз, Oʻzgarishsiz, Как в тексте]
  expand:
    - Spell out abbreviations
    - Қысқартуларды тарқатып жазу
    - Qisqartmalarni toʻliq yozish
    - Расшифровывать сокращения
  native-terms:
    - Prefer native computer terms
    - Төл компьютер терминдерін қолдану
    - Oʻz kompyuter atamalarini qoʻllash
    - Предпочитать исконные компьютерные термины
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
  download-document: [The fixed document, Түзетілген құжат, Tuzatilgan hujjat, Исправленный документ]
  download-report: [The list of changes, Өзгерістер тізімі, Oʻzgarishlar roʻyxati, Список правок]
  corrections: [Your corrections, Сіздің түзетулеріңіз, Sizning tuzatishlaringiz, Ваши правки]
  corrections-hint:
    - Correct a sentence of the result by hand, and Tuzet remembers it for your later texts.
    - Нәтижедегі сөйлемді өзіңіз түзетсеңіз, Tuzet оны келесі мәтіндеріңіз үшін есте сақтайды.
    - Natijadagi gapni oʻzingiz tuzatsangiz, Tuzet uni keyingi matnlaringiz uchun eslab qoladi.
    - Поправьте предложение в результате, и Tuzet запомнит это для следующих ваших текстов.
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
  download-pairs:
    - Download training pairs ({lang})
    - Оқыту жұптарын жүктеп алу ({lang})
    - Oʻqitish juftlarini yuklab olish ({lang})
    - Скачать обучающие пары ({lang})
  scores: [Compare with a reference, Үлгі аудармамен салыстыру, Namuna tarjima bilan solishtirish, Сравнить с эталоном]
  reference: [A translation you trust, Сіз сенетін аударма, Siz ishonadigan tarjima, "Перевод, которому вы доверяете"]
  score: [Compare, Салыстыру, Solishtirish, Сравнить]
  scores-hint:
    - Higher chrF++ and BLEU are better, and lower WER. The forms of apostrophes, quotes and dashes are ignored.
    - chrF++ пен BLEU жоғары, WER төмен болғаны жақсы. Апостроф, тырнақша және сызықша түрі ескерілмейді.
    - chrF++ va BLEU yuqori, WER past boʻlgani yaxshi. Apostrof, qoʻshtirnoq va tire shakli hisobga olinmaydi.
    - Лучше, когда chrF++ и BLEU выше, а WER ниже. Вид апострофов, кавычек и тире не учитывается.
  words:
    - A word’s stem and endings
    - Сөздің түбірі мен қосымшалары
    - Soʻzning oʻzagi va qoʻshimchalari
    - Основа и окончания слова
  word: [A word or a phrase, Сөз немесе тіркес, Soʻz yoki ibora, Слово или фраза]
  analyze: [Take apart, Талдау, Tahlil qilish, Разобрать]
  guessed:
    - not in the dictionary, so a guess
    - сөздікте жоқ, болжам ғана
    - lugʻatda yoʻq, faqat taxmin
    - нет в словаре, это догадка
  privacy:
    - Your texts and files are not stored on the server or logged, and there are no analytics.
    - Мәтіндеріңіз бен файлдарыңыз серверде сақталмайды, журналға жазылмайды, аналитика жоқ.
    - Matn va fayllaringiz serverda saqlanmaydi, jurnalga yozilmaydi, analitika yoʻq.
    - Ваши тексты и файлы не хранятся на сервере и не попадают в журналы, аналитики нет.
  limits:
    - "Limits: {text} characters to fix, {translation} to translate, {corrections} corrections, {queue} requests in the queue."
    - "Шектеулер: түзетуге {text} таңба, аударуға {translation} таңба, {corrections} түзету, кезекте {queue} сұрау."
    - "Cheklovlar: tuzatishga {text} belgi, tarjimaga {translation} belgi, {corrections} ta tuzatish, navbatda {queue} ta soʻrov."
    - "Ограничения: {text} знаков для правки, {translation} для перевода, {corrections} правок, очередь до {queue} запросов."
  credit:
    - A language model wrote the interface in its four languages, and the examples.
    - Төрт тілдегі интерфейс пен мысалдарды тілдік модель жазған.
    - Toʻrt tildagi interfeys va misollarni til modeli yozgan.
    - Интерфейс на четырёх языках и примеры написаны языковой моделью.
  api: ["For programs:", "Бағдарламалар үшін:", "Dasturlar uchun:", "Для программ:"]
  own-texts: [Yours, Сіздікі, Sizniki, Ваши]
  empty-text: [New text, Жаңа мәтін, Yangi matn, Новый текст]
  example-note:
    - A language model wrote this example, with errors like those of real machine translation, but only ones that Tuzet finds.
    - Бұл мысалды тілдік модель жазған. Қателері нағыз машиналық аудармадағыдай, бірақ Tuzet табатындары ғана алынған.
    - Bu misolni til modeli yozgan. Xatolari haqiqiy mashina tarjimasidagidek, lekin faqat Tuzet topadiganlari olingan.
    - Этот пример написала языковая модель. Ошибки в нём как в настоящем машинном переводе, но взяты лишь те, что Tuzet находит.
  which-language:
    - Which language is this? It is not clearly Kazakh or Uzbek.
    - Бұл қай тіл? Қазақша ма, өзбекше ме — анық емес.
    - Bu qaysi til? Qozoqchami yoki oʻzbekchami — aniq emas.
    - Какой это язык? Не ясно, казахский он или узбекский.
  result-first: [Fix a text first., Алдымен мәтінді түзетіңіз., Avval matnni tuzating., Сначала исправьте текст.]
  text-changed:
    - The text has changed, so this result is out of date.
    - Мәтін өзгерді, сондықтан бұл нәтиже ескірді.
    - Matn oʻzgardi, shuning uchun bu natija eskirdi.
    - Текст изменился, поэтому этот результат устарел.
  options-changed:
    - The options have changed, so this result is out of date.
    - Параметрлер өзгерді, сондықтан бұл нәтиже ескірді.
    - Sozlamalar oʻzgardi, shuning uchun bu natija eskirdi.
    - Настройки изменились, поэтому этот результат устарел.
  run-again: [Fix it again, Қайта түзету, Qayta tuzatish, Исправить заново]
  swap: [Swap them, Орындарын ауыстыру, Oʻrnini almashtirish, Поменять местами]
  other-language:
    - "The translation seems to be in another language than the one chosen: {lang}."
    - "Аударма таңдалған тілде емес, басқа тілде сияқты: {lang}."
    - "Tarjima tanlangan tilda emas, boshqa tilda shekilli: {lang}."
    - "Похоже, перевод не на выбранном языке, а на другом: {lang}."
  foreign:
    - The translation does not seem to be in the language that is chosen.
    - Аударма таңдалған тілде емес сияқты.
    - Tarjima tanlangan tilda emas shekilli.
    - Похоже, перевод не на выбранном языке.
  removed: [Removed., Жойылды., Oʻchirildi., Удалено.]
  or: [or, немесе, yoki, или]
  bare-stem:
    - noun, adjective or adverb
    - зат есім, сын есім не үстеу
    - ot, sifat yoki ravish
    - существительное, прилагательное или наречие
  try-again: [Try again, Қайталау, Qayta urinish, Повторить]
  tap-edit:
    - Tap an edit to see why, or to undo it.
    - Себебін көру не болдырмау үшін түзетуді басыңыз.
    - Sababini koʻrish yoki bekor qilish uchun tuzatishni bosing.
    - Нажмите на правку, чтобы узнать причину или отменить её.
  tap-word:
    - Touch a word to see its counterpart. The check of meaning is a model’s estimate, and misses some errors.
    - Сөздің баламасын көру үшін оны түртіңіз. Мағынаны модель бағалайды, кейбір қатені байқамайды.
    - Soʻzning muqobilini koʻrish uchun unga teging. Maʼnoni model baholaydi, ayrim xatolarni sezmaydi.
    - Коснитесь слова, чтобы увидеть его пару. Смысл оценивает модель, и часть ошибок она пропускает.
  meaning-needs-source:
    - The meaning was not checked, since that needs the original.
    - Мағынасы тексерілген жоқ, ол үшін түпнұсқа керек.
    - Maʼnosi tekshirilmadi, buning uchun asl matn kerak.
    - "Смысл не проверялся: для этого нужен оригинал."
  meaning-off: [The meaning was not checked., Мағынасы тексерілген жоқ., Maʼnosi tekshirilmadi., Смысл не проверялся.]
  meaning-checked:
    - The meaning was checked too. Where no problem was found, about one sentence in ten still has a serious error.
    - Мағынасы да тексерілді. Ақау табылмаған он сөйлемнің шамамен бірінде бәрібір елеулі қате болады.
    - Maʼnosi ham tekshirildi. Muammo topilmagan oʻnta gapdan taxminan bittasida baribir jiddiy xato boʻladi.
    - Смысл тоже проверен. Там, где проблем не найдено, примерно в одном предложении из десяти всё же есть серьёзная ошибка.
  judging: [Checking the meaning…, Мағынасы тексеріліп жатыр…, Maʼnosi tekshirilmoqda…, Проверяем смысл…]
  score-hint:
    - "Estimated chance of a serious error: {risk}%"
    - "Елеулі қатенің болжамды ықтималдығы: {risk}%"
    - "Jiddiy xatoning taxminiy ehtimoli: {risk}%"
    - "Расчётная вероятность серьёзной ошибки: {risk}%"
  of-paragraph: ["In this paragraph: {why}", "Осы абзацта: {why}", "Shu xatboshida: {why}", "В этом абзаце: {why}"]
  take: [Use this, Осыны қолдану, Shuni qoʻllash, Принять]
  remove: [Remove, Алып тастау, Olib tashlash, Убрать]
  source-left-over:
    - The original was there for an earlier translation, so nothing was taken from it.
    - Түпнұсқа алдыңғы аудармадан қалған, сондықтан ол ескерілмеді.
    - Asl matn oldingi tarjimadan qolgan, shuning uchun u hisobga olinmadi.
    - Оригинал остался от прежнего перевода, поэтому он не учтён.
  use-source: [It belongs to this one, Ол осы аударманікі, U shu tarjimaniki, Он от этого перевода]
  source-unrelated:
    - The original seems to belong to another text, so no edit was taken from it.
    - Түпнұсқа басқа мәтіндікі сияқты, сондықтан ол бойынша ештеңе түзетілмеді.
    - Asl matn boshqa tarjimaniki shekilli, shuning uchun unga qarab hech narsa tuzatilmadi.
    - Похоже, это оригинал другого текста, поэтому правки по нему не вносились.
  source-doubted:
    - The original says something quite different. It may belong to another text.
    - Түпнұсқада мүлде басқа нәрсе айтылған. Ол басқа мәтіндікі болуы мүмкін.
    - Asl matnda butunlay boshqa narsa deyilgan. U boshqa tarjimaniki boʻlishi mumkin.
    - В оригинале говорится совсем о другом. Возможно, он от другого текста.
  ignore-source: [Fix without it, Онсыз түзету, Usiz tuzatish, Исправить без него]
  terms-unusable:
    - "Row {rows} of the glossary was not used: a row needs words in at least two of its cells."
    - "Глоссарийдің мына жолы ескерілмеді: {rows}. Жолдың кемінде екі ұяшығында сөз болуы керек."
    - "Glossariyning shu qatori hisobga olinmadi: {rows}. Qatorning kamida ikki katagida soʻz boʻlishi kerak."
    - "Строка {rows} глоссария не учтена: слова нужны хотя бы в двух ячейках строки."
  uses-memory:
    - Use this team’s translation memory
    - Осы топтың аударма жадын қолдану
    - Shu jamoaning tarjima xotirasidan foydalanish
    - Использовать память переводов этой команды
  memory-units:
    - See the {count} sentences that the team translated before
    - Топ бұрын аударған {count} сөйлемді көру
    - Jamoa avval tarjima qilgan {count} ta gapni koʻrish
    - "Показать предложения, которые команда уже перевела: {count}"
  draft-hint:
    - This sentence will get your correction from now on, and similar ones a suggestion.
    - Бұдан былай бұл сөйлем сіз жазғандай түзетіледі, ұқсас сөйлемдерге ұсыныс шығады.
    - Bundan buyon bu gap siz yozgandek tuzatiladi, oʻxshash gaplarga taklif chiqadi.
    - Это предложение теперь будет получать вашу правку, а похожие — подсказку.
  undo: [Undo, Болдырмау, Qaytarish, Отменить]
  redo: [Apply, Қолдану, Qoʻllash, Применить]
  script-lacking:
    - "{script} (not for this language)"
    - "{script} (бұл тілде жоқ)"
    - "{script} (bu tilda yoʻq)"
    - "{script} (не для этого языка)"
  choose-original: [Add its original, Түпнұсқасын қосу, Asl nusxasini qoʻshish, Добавить оригинал]
  column-src: [Column of the original, Түпнұсқа бағаны, Asl matn ustuni, Столбец оригинала]
  column-mt: [Column of the translation, Аударма бағаны, Tarjima ustuni, Столбец перевода]
  no-column: [There is none, Ондай баған жоқ, Bunday ustun yoʻq, Его нет]
  choose-column: [Choose…, Таңдаңыз…, Tanlang…, Выберите…]
  download-tracked:
    - With tracked changes
    - Түзетулері белгіленген құжат
    - Tuzatishlari belgilangan hujjat
    - В режиме исправлений
  download-sheet: [A sheet for a reviewer, Редакторға арналған кесте, Muharrir uchun jadval, Таблица для редактора]
  download: ["Download:", "Жүктеп алу:", "Yuklab olish:", "Скачать:"]
  delete: [Delete, Өшіру, Oʻchirish, Удалить]
  delete-all: [Delete them all, Бәрін өшіру, Hammasini oʻchirish, Удалить все]
  not-stored:
    - This browser does not let the page remember your work, so a reload would lose it.
    - Браузер бетке жұмысыңызды сақтауға рұқсат бермейді, бет жаңарса, ол жоғалады.
    - Brauzer sahifaga ishingizni saqlashga ruxsat bermayapti, sahifa yangilansa, u yoʻqoladi.
    - Браузер не даёт странице запомнить вашу работу, и после перезагрузки она пропадёт.
  own-tab:
    - Open the page in a tab of its own.
    - Бетті бөлек қойындыда ашу.
    - Sahifani alohida varaqda ochish.
    - Открыть страницу в отдельной вкладке.
  scores-stale:
    - The texts have changed, so these scores are out of date.
    - Мәтіндер өзгерді, сондықтан бұл бағалар ескірді.
    - Matnlar oʻzgardi, shuning uchun bu baholar eskirdi.
    - Тексты изменились, поэтому эти оценки устарели.
  word-language: [Language of the word, Сөздің тілі, Soʻzning tili, Язык слова]

language:
  kk: [Kazakh, Қазақша, Qozoqcha, Казахский]
  uz: [Uzbek, Өзбекше, Oʻzbekcha, Узбекский]

alphabet:
  cyrillic: [Cyrillic, кирилл, kirill, кириллица]
  latin: [Latin, латын, lotin, латиница]
  latin-2026: [Latin of 2026, латын (2026), lotin (2026), латиница 2026 года]

example:
  news: [News, Жаңалық, Yangilik, Новости]
  russian: [From Russian, Орысшадан, Ruschadan, С русского]
  team: [With a team’s memory, Аударма жадымен, Tarjima xotirasi bilan, С памятью переводов]

band:
  good: [No problem found, Ақау табылмады, Muammo topilmadi, Проблем не найдено]
  doubtful: [Doubtful, Күмәнді, Shubhali, Сомнительно]
  poor: [Likely wrong, Қате сияқты, Xato shekilli, "Похоже, ошибка"]

stage:
  memory: [Memory, Жад, Xotira, Память]
  glossary: [Glossary, Глоссарий, Glossariy, Глоссарий]
  rules: [Rules, Ережелер, Qoidalar, Правила]
  gru: [GRU model, GRU моделі, GRU modeli, Модель GRU]
  transformer: [Transformer, Трансформер, Transformer, Трансформер]
  model: [Custom model, Арнайы модель, Maxsus model, Своя модель]
  dictionaries: [Dictionaries, Сөздіктер, Lugʻatlar, Словари]
  sentence: [Sentence rules, Сөйлем ережелері, Gap qoidalari, Правила предложения]
  suggestion: [Your choice, Сіздің таңдауыңыз, Sizning tanlovingiz, Ваш выбор]
  placeholders: [Placeholders, Айнымалылар, Oʻzgaruvchilar, Переменные]

about:
  memory:
    - Follows your corrections, and a translation memory if there is one.
    - Түзетулеріңізге және аударма жады болса, соған сүйенеді.
    - Tuzatishlaringizga va tarjima xotirasi boʻlsa, unga tayanadi.
    - Следует вашим правкам и памяти переводов, если она есть.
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
  placeholders:
    - Repairs the placeholders of app strings from the original.
    - Қолданба мәтіндеріндегі айнымалыларды түпнұсқа бойынша қалпына келтіреді.
    - Ilova matnlaridagi oʻzgaruvchilarni asl matn boʻyicha tiklaydi.
    - Восстанавливает переменные в строках приложений по оригиналу.

tag:
  noun: [noun, зат есім, ot, существительное]
  verb: [verb, етістік, feʼl, глагол]
  "1": [1st person, 1-жақ, 1-shaxs, 1-е лицо]
  "2": [2nd person, 2-жақ, 2-shaxs, 2-е лицо]
  "3": [3rd person, 3-жақ, 3-shaxs, 3-е лицо]
  SG: [singular, жекеше, birlik, ед. число]
  PL: [plural, көпше, koʻplik, мн. число]
  POL: [polite, сыпайы, hurmat shakli, вежливая форма]
  POSS: [possessive, тәуелдік, egalik, принадлежность]
  COP: [predicate, жіктік, kesimlik, сказуемость]
  IMP: [imperative, бұйрық рай, buyruq mayli, повелительное]
  GEN: [genitive, ілік септік, qaratqich kelishigi, родительный падеж]
  DAT: [dative, барыс септік, joʻnalish kelishigi, дательный падеж]
  ACC: [accusative, табыс септік, tushum kelishigi, винительный падеж]
  LOC: [locative, жатыс септік, oʻrin-payt kelishigi, местный падеж]
  ABL: [ablative, шығыс септік, chiqish kelishigi, исходный падеж]
  INS: [instrumental, көмектес септік, vosita kelishigi, творительный падеж]
  TERM: [“up to”, шек, chegara, предел]
  LIM: [“until”, шек, chegara, предел]
  SIM: [“like”, ұқсату, oʻxshatish, уподобление]
  EQU: [“in the manner of”, балау, qiyoslash, образ действия]
  OWN: [“belonging to”, меншік, qarashlilik, обладание]
  ATTR: [attributive, қатыстық, nisbiylik, относительность]
  EMPH: [emphatic, күшейту, taʼkid, усиление]
  CMPR: [comparative, салыстырмалы шырай, qiyosiy daraja, сравнительная степень]
  ORD: [ordinal, реттік, tartib son, порядковое]
  COLL: [collective, жинақтық, jamlovchi son, собирательное]
  CLF: [counting, даналық, dona son, счётное]
  COMP: [“that”, шылау, bogʻlovchi, союзная частица]
  CONJ: [“and”, жалғаулық, biriktiruv, соединение]
  SHORT: [short form, қысқа түрі, qisqa shakli, краткая форма]
  POET: [poetic, поэтикалық, sheʼriy, поэтическая форма]
  WISH: [wish, тілек, istak, пожелание]
  URGE: [urging, түрткі, undash, побуждение]
  WONDER: [wondering, күмән, gumon, сомнение]
  HEARSAY: [hearsay, естуінше, eshitilganlik, с чужих слов]
  EVID: [“it turns out”, білгенінше, anglanganlik, как выяснилось]
  SOON: [“as soon as”, іле-шала, zahoti, как только]
  UNTIL: [“until”, шек, chegara, предел]
  SUDDEN: [sudden, кенеттен, toʻsatdan, внезапное действие]
  PROMPT: [prompt, бірден, darhol, быстрое действие]
  Q: [question, сұрау, soʻroq, вопрос]
  NEG: [negative, болымсыз, boʻlishsiz, отрицание]
  PASS: [passive, ырықсыз етіс, majhul nisbat, страдательный залог]
  REFL: [reflexive, өздік етіс, oʻzlik nisbati, возвратный залог]
  RECP: [reciprocal, ортақ етіс, birgalik nisbati, взаимный залог]
  CAUS: [causative, өзгелік етіс, orttirma nisbat, понудительный залог]
  PST: [past, өткен шақ, oʻtgan zamon, прошедшее время]
  PRS: [present or future, ауыспалы осы шақ, hozirgi-kelasi zamon, настояще-будущее время]
  FUT: [future, келер шақ, kelasi zamon, будущее время]
  AOR: [probable future, болжалды келер шақ, kelasi zamon gumon, предположительное будущее]
  PROG: [ongoing, нақ осы шақ, hozirgi zamon, длительное действие]
  CONT: [continuing, созылыңқы, davomli, продолжение действия]
  HAB: [habitual, дағдылы, odatiy, обычное действие]
  ANT: [“after”, мезгілдік, payt, предшествование]
  LIT: [bookish, кітаби, kitobiy, книжная форма]
  COND: [conditional, шартты рай, shart mayli, условное]
  OPT: [wish, тілек, istak, пожелание]
  DESID: [desire, қалау рай, xohish, желание]
  PREC: [request, өтініш, iltimos, просьба]
  INTENT: [intention, мақсатты келер шақ, maqsad mayli, намерение]
  PURP: [purpose, мақсат, maqsad, цель]
  ABIL: [ability, мүмкіндік, imkoniyat, возможность]
  AGT: [doer, іс иесі, bajaruvchi, деятель]
  PTCP: [participle, есімше, sifatdosh, причастие]
  CVB: [converb, көсемше, ravishdosh, деепричастие]
  GER: [verbal noun, тұйық етістік, harakat nomi, имя действия]
  INF: [infinitive, инфинитив, infinitiv, инфинитив]

error:
  input: [The request could not be used., Сұрау қабылданбады., Soʻrov qabul qilinmadi., Запрос не принят.]
  not-found:
    - There is nothing at this address.
    - Бұл мекенжайда ештеңе жоқ.
    - Bu manzilda hech narsa yoʻq.
    - По этому адресу ничего нет.
  internal:
    - Something went wrong on the server.
    - Серверде қате шықты.
    - Serverda xato yuz berdi.
    - На сервере произошла ошибка.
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
  swapped:
    - The original and the translation seem to have changed places.
    - Түпнұсқа мен аударманың орны ауысып кеткен сияқты.
    - Asl matn bilan tarjimaning oʻrni almashib qolgan shekilli.
    - Похоже, оригинал и перевод перепутаны местами.
  no-source:
    - Type the original first.
    - Алдымен түпнұсқаны жазыңыз.
    - Avval asl matnni yozing.
    - Сначала введите оригинал.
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
  corrections-full:
    - There is no room for more corrections. Download yours, then delete some.
    - Жаңа түзетуге орын жоқ. Бұрынғыларын жүктеп алып, кейбірін өшіріңіз.
    - Yangi tuzatishga joy yoʻq. Avvalgilarini yuklab olib, ayrimlarini oʻchiring.
    - Для новых правок нет места. Скачайте прежние и удалите часть из них.
  not-collected:
    - Your correction applies, but the server could not store it.
    - Түзетуіңіз қолданылады, бірақ сервер оны сақтай алмады.
    - Tuzatishingiz qoʻllanadi, lekin server uni saqlay olmadi.
    - Ваша правка действует, но сервер не смог её сохранить.
  no-text-to-fix:
    - Paste the translation too, or have the original translated first.
    - Аударманы да қойыңыз немесе алдымен түпнұсқаны аудартыңыз.
    - Tarjimani ham qoʻying yoki avval asl matnni tarjima qildiring.
    - Вставьте и перевод или сначала переведите оригинал.
  no-word: [Type a word first., Алдымен сөз жазыңыз., Avval soʻz yozing., Сначала введите слово.]
  mt-too-long:
    - "The translation is too long: {length} characters, and the limit is {limit}. Upload it as a document."
    - "Аударма тым ұзын: {length} таңба, шегі — {limit}. Оны құжат ретінде жүктеңіз."
    - "Tarjima juda uzun: {length} belgi, chegarasi — {limit}. Uni hujjat sifatida yuklang."
    - "Перевод слишком длинный: знаков {length}, а предел — {limit}. Загрузите его как документ."
  source-too-long:
    - "The original is too long: {length} characters, and the limit is {limit}."
    - "Түпнұсқа тым ұзын: {length} таңба, шегі — {limit}."
    - "Asl matn juda uzun: {length} belgi, chegarasi — {limit}."
    - "Оригинал слишком длинный: знаков {length}, а предел — {limit}."
  too-long-to-translate:
    - "The original is too long to translate here: {length} characters, and the limit is {limit}."
    - "Түпнұсқа мұнда аударуға тым ұзын: {length} таңба, шегі — {limit}."
    - "Asl matn bu yerda tarjima qilish uchun juda uzun: {length} belgi, chegarasi — {limit}."
    - "Оригинал слишком длинный для перевода здесь: знаков {length}, а предел — {limit}."
  reference-too-long:
    - "The reference is too long: {length} characters, and the limit is {limit}."
    - "Үлгі аударма тым ұзын: {length} таңба, шегі — {limit}."
    - "Namuna tarjima juda uzun: {length} belgi, chegarasi — {limit}."
    - "Эталон слишком длинный: знаков {length}, а предел — {limit}."
  too-many-terms:
    - "The glossary has too many rows: {length}, and the limit is {limit}."
    - "Глоссарийде жол тым көп: {length}, шегі — {limit}."
    - "Glossariyda qatorlar juda koʻp: {length}, chegarasi — {limit}."
    - "В глоссарии слишком много строк: {length}, а предел — {limit}."
  term-too-long:
    - "A cell of the glossary is too long: {length} characters, and the limit is {limit}."
    - "Глоссарий ұяшығы тым ұзын: {length} таңба, шегі — {limit}."
    - "Glossariy katagi juda uzun: {length} belgi, chegarasi — {limit}."
    - "Ячейка глоссария слишком длинная: знаков {length}, а предел — {limit}."
  unreadable:
    - This file cannot be read. It may be damaged, locked with a password, or not of the kind that its name says.
    - Бұл файл оқылмады. Ол бүлінген, құпиясөзбен жабылған немесе атауына сай емес болуы мүмкін.
    - Bu faylni oʻqib boʻlmadi. U buzilgan, parol bilan yopilgan yoki nomiga mos kelmaydigan boʻlishi mumkin.
    - Файл не читается. Возможно, он повреждён, защищён паролем или его формат не соответствует имени.
  empty-file:
    - This file has no text to fix.
    - Бұл файлда түзететін мәтін жоқ.
    - Bu faylda tuzatiladigan matn yoʻq.
    - В этом файле нет текста для правки.
  encoding:
    - The letters of this file cannot be read. Save it as UTF-8, and choose it again.
    - Файлдағы әріптер оқылмады. Оны UTF-8 кодтауымен сақтап, қайта таңдаңыз.
    - Fayldagi harflarni oʻqib boʻlmadi. Uni UTF-8 kodlashida saqlab, qayta tanlang.
    - Буквы в этом файле не читаются. Сохраните его в кодировке UTF-8 и выберите снова.
  other-language:
    - The file says that it is in another language than the one chosen.
    - Файлда таңдалған тілден басқа тіл көрсетілген.
    - Faylda tanlangan tildan boshqa til koʻrsatilgan.
    - В файле указан другой язык, чем выбранный.
  columns:
    - Choose the column that has the translation, and the one that has the original.
    - Аударма мен түпнұсқа қай бағанда тұрғанын таңдаңыз.
    - Tarjima va asl matn qaysi ustunda turganini tanlang.
    - Выберите столбец с переводом и столбец с оригиналом.
  original-file:
    - The original does not match this file. It needs the same paragraphs, lines or keys.
    - Түпнұсқа бұл файлға сәйкес келмейді. Абзацтары, жолдары не кілттері бірдей болуы керек.
    - Asl nusxa bu faylga mos kelmaydi. Xatboshilari, qatorlari yoki kalitlari bir xil boʻlishi kerak.
    - Оригинал не соответствует этому файлу. В нём нужны те же абзацы, строки или ключи.
  slipped:
    - From about {place} on, the original is shifted against the translation. Look there for a row too many or too few.
    - Түпнұсқа аудармаға қарағанда жылжып кеткен. Артық не жетпейтін жолды мына маңнан іздеңіз — {place}.
    - Asl matn tarjimaga nisbatan siljib ketgan. Ortiqcha yoki yetishmayotgan qatorni shu atrofdan izlang — {place}.
    - Оригинал сдвинут относительно перевода. Ищите лишнюю или пропущенную строку около этого места — {place}.
  meaning-loading:
    - The model that checks meaning is still loading. The first time, that takes a few minutes.
    - Мағынаны тексеретін модель әлі жүктеліп жатыр. Алғашқы жолы бұл бірнеше минутқа созылады.
    - Maʼnoni tekshiradigan model hali yuklanmoqda. Birinchi marta bu bir necha daqiqa oladi.
    - Модель, проверяющая смысл, ещё загружается. В первый раз это занимает несколько минут.
  no-meaning:
    - The model that checks meaning is not available, so the meaning was not checked. The rest works.
    - Мағынаны тексеретін модель қолжетімсіз, сондықтан мағынасы тексерілген жоқ. Қалғаны жұмыс істейді.
    - Maʼnoni tekshiradigan model ishlamayapti, shuning uchun maʼnosi tekshirilmadi. Qolgani ishlaydi.
    - Модель, проверяющая смысл, недоступна, поэтому смысл не проверялся. Остальное работает.
  repair-failed:
    - The language model did not answer. Try again later.
    - Тілдік модель жауап бермеді. Кейінірек қайталаңыз.
    - Til modeli javob bermadi. Keyinroq urinib koʻring.
    - Языковая модель не ответила. Попробуйте позже.
  repairs-used:
    - That would be more than your {limit} sentences an hour. Send fewer, or try again later.
    - Бұл сағатына {limit} сөйлем шегінен асады. Азырақ жіберіңіз немесе кейінірек қайталаңыз.
    - Bu soatiga {limit} ta gap chegarasidan oshadi. Kamroq yuboring yoki keyinroq urinib koʻring.
    - Это больше, чем можно за час ({limit}). Отправьте меньше предложений или попробуйте позже.
  repairs-used-by-all:
    - This site has used up today’s requests to the language model.
    - Бұл сайттың тілдік модельге бүгінгі сұраулары таусылды.
    - Bu saytning til modeliga bugungi soʻrovlari tugadi.
    - На сегодня этот сайт исчерпал запросы к языковой модели.
  translator-failed:
    - The translator did not answer. Try again later, or paste a translation from any other.
    - Аудармашы жауап бермеді. Кейінірек қайталаңыз немесе кез келген басқа аударманы қойыңыз.
    - Tarjimon javob bermadi. Keyinroq urinib koʻring yoki istalgan boshqa tarjimani qoʻying.
    - Переводчик не ответил. Попробуйте позже или вставьте любой другой перевод.
  same-language:
    - The original is in that language already.
    - Түпнұсқа онсыз да сол тілде.
    - Asl matn allaqachon shu tilda.
    - Оригинал уже на этом языке.
  not-copied:
    - The browser did not allow copying. Select the text below, and copy it yourself.
    - Браузер көшіруге рұқсат бермеді. Төмендегі мәтінді белгілеп, өзіңіз көшіріңіз.
    - Brauzer nusxalashga ruxsat bermadi. Quyidagi matnni belgilab, oʻzingiz nusxalang.
    - Браузер не разрешил копирование. Выделите текст ниже и скопируйте его сами.
