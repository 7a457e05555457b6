# The files and keys of a repository. Model-written.
no-source-file:
  en: no source was found, so placeholders, tags and numbers were not compared
  kk: түпнұсқа табылмады, сондықтан толтырғыштар, тегтер мен сандар салыстырылмады
  ru: исходный текст не найден, поэтому заполнители, теги и числа не сверены
  uz: asl matn topilmadi, shuning uchun oʻrinbosarlar, teglar va sonlar solishtirilmadi
file-missing:
  en: the source has this file, and the translation lacks it
  kk: бұл файл түпнұсқада бар, ал аудармада жоқ
  ru: этот файл есть в исходном тексте, но его нет в переводе
  uz: bu fayl asl matnda bor, tarjimada esa yoʻq
string-missing:
  arguments: {source: text}
  en: the source's “{source}” has no translation
  kk: түпнұсқадағы “{source}” аударылмаған
  ru: для исходной строки “{source}” нет перевода
  uz: asl matndagi “{source}” tarjima qilinmagan
string-surplus:
  en: the source has no such string
  kk: түпнұсқада мұндай жол жоқ
  ru: в исходном тексте нет такой строки
  uz: asl matnda bunday satr yoʻq
string-untranslatable:
  en: the source marks this string as not to be translated
  kk: түпнұсқада бұл жол аударылмайды деп белгіленген
  ru: в исходном тексте эта строка помечена как непереводимая
  uz: asl matnda bu satr tarjima qilinmaydi deb belgilangan
plural-form-missing:
  arguments: {lang: language}
  en: this plural form is missing, and {lang} needs it
  kk: бұл көпше түр нұсқасы жоқ, ал оны {lang} қажет етеді
  ru: нет этой формы числа, а {lang} язык её требует
  uz: bu koʻplik shakli yoʻq, {lang} esa uni talab qiladi
plural-form-unused:
  arguments: {lang: language}
  en: "{lang} never uses this plural form"
  kk: "{lang} бұл көпше түр нұсқасын қолданбайды"
  ru: "{lang} язык не использует эту форму числа"
  uz: "{lang} bu koʻplik shaklini ishlatmaydi"
plural-forms-too-few:
  arguments: {expected: number, found: number}
  en: "plural forms: {expected} are needed, {found} translated"
  kk: "көпше түр нұсқалары: {expected} керек, {found} аударылған"
  ru: "формы числа: нужно {expected}, переведено {found}"
  uz: "koʻplik shakllari: {expected} ta kerak, {found} tasi tarjima qilingan"
