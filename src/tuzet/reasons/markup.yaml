# Placeholders, tags and addresses, and translating around them. Model-written.
placeholder-missing:
  arguments: {placeholder: text}
  en: the source's {placeholder} is missing
  kk: түпнұсқадағы {placeholder} толтырғышы жоқ
  ru: нет заполнителя {placeholder} из оригинала
  uz: asl matndagi {placeholder} oʻrinbosari yoʻq
placeholder-unknown:
  arguments: {placeholder: text}
  en: "{placeholder} is not in the source"
  kk: "{placeholder} толтырғышы түпнұсқада жоқ"
  ru: заполнителя {placeholder} нет в оригинале
  uz: "{placeholder} oʻrinbosari asl matnda yoʻq"
placeholder-renamed:
  arguments: {found: text, expected: text}
  en: "{found} stands where the source has {expected}"
  kk: түпнұсқадағы {expected} орнында {found} тұр
  ru: вместо {expected} из оригинала стоит {found}
  uz: asl matndagi {expected} oʻrnida {found} turibdi
placeholder-order:
  arguments: {order: text}
  en: "the program fills these in as {order}: keep that order, or number them"
  kk: "бағдарлама бұларды {order} ретімен толтырады: осы ретті сақтаңыз немесе оларды нөмірлеңіз"
  ru: "программа подставляет значения в порядке {order}: сохраните его или пронумеруйте заполнители"
  uz: "dastur bularni {order} tartibida toʻldiradi: shu tartibni saqlang yoki ularni raqamlang"
placeholder-partly-numbered:
  en: number all these placeholders, or none
  kk: бұл толтырғыштардың бәрін нөмірлеңіз немесе ешқайсысын нөмірлемеңіз
  ru: пронумеруйте все эти заполнители или ни одного
  uz: bu oʻrinbosarlarning hammasini raqamlang yoki hech birini raqamlamang
placeholder-spaced-out:
  arguments: {placeholder: text}
  en: “{placeholder}” looks like a placeholder that spaces have broken
  kk: «{placeholder}» бос орындармен бұзылған толтырғышқа ұқсайды
  ru: «{placeholder}» похоже на заполнитель, разорванный пробелами
  uz: “{placeholder}” boʻsh joylar bilan buzilgan oʻrinbosarga oʻxshaydi
placeholder-repaired:
  arguments: {placeholder: text}
  en: the source writes {placeholder}, which spaces would break
  kk: түпнұсқада {placeholder} деп жазылған, бос орындар оны бұзады
  ru: в оригинале написано {placeholder}, лишние пробелы ломают эту запись
  uz: asl matnda {placeholder} deb yozilgan, boʻsh joylar uni buzadi
percent-not-doubled:
  en: in a string with placeholders, a percent sign is written %%
  kk: толтырғыштары бар жолда пайыз белгісі %% деп жазылады
  ru: в строке с заполнителями знак процента пишется как %%
  uz: oʻrinbosarli satrda foiz belgisi %% deb yoziladi
formula-missing:
  arguments: {formula: text}
  en: the source's formula {formula} is missing or changed
  kk: түпнұсқадағы {formula} формуласы жоқ немесе өзгерген
  ru: формула {formula} из оригинала пропущена или изменена
  uz: asl matndagi {formula} formulasi yoʻq yoki oʻzgargan
icu-keyword:
  arguments: {keyword: text}
  en: “{keyword}” stands in the place of a keyword, which must not be translated
  kk: «{keyword}» аударылмайтын қызметтік сөздің орнында тұр
  ru: «{keyword}» стоит на месте служебного слова, которое не переводится
  uz: “{keyword}” tarjima qilinmaydigan xizmat soʻzi oʻrnida turibdi
icu-no-other:
  en: this message needs a branch named “other”
  kk: бұл хабарда «other» тармағы болуы керек
  ru: в этом сообщении нужна ветка «other»
  uz: bu xabarda “other” tarmogʻi boʻlishi kerak
icu-broken:
  en: the braces and keywords of the source's plural or choice are broken
  kk: түпнұсқадағы көпше түрдің немесе таңдаудың жақшалары мен қызметтік сөздері бұзылған
  ru: нарушены скобки и служебные слова, которыми в оригинале заданы варианты текста
  uz: asl matndagi koʻplik yoki tanlovning qavslari va xizmat soʻzlari buzilgan
tag-missing:
  arguments: {tag: text}
  en: the source's {tag} is missing
  kk: түпнұсқадағы {tag} тегі жоқ
  ru: нет тега {tag} из оригинала
  uz: asl matndagi {tag} tegi yoʻq
tag-unknown:
  arguments: {tag: text}
  en: "{tag} is not in the source"
  kk: "{tag} тегі түпнұсқада жоқ"
  ru: тега {tag} нет в оригинале
  uz: "{tag} tegi asl matnda yoʻq"
tag-order:
  en: the tags close in the wrong order
  kk: тегтер қате ретпен жабылған
  ru: теги закрыты в неверном порядке
  uz: teglar notoʻgʻri tartibda yopilgan
formatting-tags-differ:
  arguments: {expected: number, found: number}
  en: "formatting tags: {expected} in the source, {found} here"
  kk: "пішімдеу тегтері: түпнұсқада {expected}, мұнда {found}"
  ru: "тегов форматирования: в оригинале {expected}, здесь {found}"
  uz: "formatlash teglari: asl matnda {expected} ta, bu yerda {found} ta"
address-missing:
  arguments: {address: text}
  en: the source's {address} is missing or changed
  kk: түпнұсқадағы {address} мекенжайы жоқ немесе өзгерген
  ru: адрес {address} из оригинала пропущен или изменён
  uz: asl matndagi {address} manzili yoʻq yoki oʻzgargan
address-unknown:
  arguments: {address: text}
  en: "{address} is not in the source"
  kk: "{address} мекенжайы түпнұсқада жоқ"
  ru: адреса {address} нет в оригинале
  uz: "{address} manzili asl matnda yoʻq"
translator-cut-off:
  en: the translator hit its length limit
  kk: аударма жүйесі ұзындық шегіне жетті
  ru: система перевода достигла предела длины
  uz: tarjima tizimi uzunlik chegarasiga yetdi
translated-piecemeal:
  en: the markup was not kept, so the words around it went piece by piece
  kk: белгілеу сақталмағандықтан, оның айналасындағы сөздер бөлек-бөлек аударылды
  ru: разметка не сохранилась, поэтому слова вокруг неё переведены по частям
  uz: belgilash saqlanmagani uchun uning atrofidagi soʻzlar boʻlak-boʻlak tarjima qilindi
translation-does-not-fit:
  en: the translation does not fit the markup or the line ends here, and was left out
  kk: аударма мұндағы белгілеуге немесе жол соңдарына сыймағандықтан жазылмады
  ru: перевод не укладывается в разметку или переносы строк и не был записан
  uz: tarjima bu yerdagi belgilash yoki satr oxirlariga sigʻmagani uchun yozilmadi
source-other-language:
  arguments: {found: language, expected: language}
  en: the source looks like {found}, not {expected}
  kk: түпнұсқаның тілі {expected} емес, {found} сияқты
  ru: похоже, язык оригинала — {found}, а не {expected}
  uz: asl matn tili {expected} emas, {found} koʻrinadi
