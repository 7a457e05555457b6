# The dictionaries stage and the glossary. Model-written.
native-word:
  arguments: {word: word}
  en: the native word is {word}
  kk: төл баламасы — {word}
  ru: принятое в языке слово — {word}
  uz: tildagi muqobili — {word}
standard-spelling:
  arguments: {word: word}
  en: the standard spelling is {word}
  kk: дұрыс жазылуы — {word}
  ru: нормативное написание — {word}
  uz: toʻgʻri yozilishi — {word}
standard-word:
  arguments: {word: word}
  en: the standard word is {word}
  kk: қалыптасқан сөз — {word}
  ru: нормативное слово — {word}
  uz: meʼyoriy soʻz — {word}
word-in-source-sense:
  arguments: {word: word}
  en: in this sense the source’s word is {word}
  kk: түпнұсқадағы сөздің бұл мағынадағы баламасы — {word}
  ru: в этом значении слово оригинала переводится как «{word}»
  uz: asl matndagi soʻzning bu maʼnodagi muqobili — {word}
ending-does-not-fit:
  arguments: {word: word}
  en: the ending does not fit {word}
  kk: қосымша «{word}» сөзіне үйлеспейді
  ru: окончание не подходит к слову «{word}»
  uz: qoʻshimcha “{word}” soʻziga mos emas
native-place-name:
  arguments: {name: word}
  en: the native name is {name}
  kk: қалыптасқан атауы — {name}
  ru: принятое в языке название — {name}
  uz: tilda qabul qilingan nomi — {name}
native-abbreviation:
  arguments: {abbreviation: word}
  en: the abbreviation is {abbreviation}
  kk: қалыптасқан қысқартуы — {abbreviation}
  ru: принятое сокращение — {abbreviation}
  uz: qabul qilingan qisqartmasi — {abbreviation}
abbreviation-has-native-form:
  arguments: {written: text, native: word}
  en: "{written} has a native form, {native}"
  kk: "«{written}» қысқартуының баламасы бар: {native}"
  ru: "у сокращения {written} есть принятый вариант: {native}"
  uz: "“{written}” qisqartmasining muqobili bor: {native}"
ending-follows-sound:
  arguments: {abbreviation: word}
  en: an ending follows the sound of {abbreviation}
  kk: қосымша «{abbreviation}» қысқартуының айтылуына қарай жалғанады
  ru: окончание зависит от того, как произносится {abbreviation}
  uz: qoʻshimcha “{abbreviation}” qisqartmasining aytilishiga qarab qoʻshiladi
first-mention:
  en: the first mention is spelt out
  kk: алғаш аталғанда толық жазылады
  ru: при первом упоминании сокращение расшифровывается
  uz: birinchi marta tilga olinganda toʻliq yoziladi
name-as-elsewhere:
  arguments: {name: word}
  en: the text spells this name {name}
  kk: "мәтінде бұл есім былай жазылған: {name}"
  ru: "в тексте это имя пишется так: {name}"
  uz: "matnda bu ism bunday yozilgan: {name}"
name-as-style:
  arguments: {name: word}
  en: the name is spelt {name}
  kk: "есім былай жазылады: {name}"
  ru: "имя пишется так: {name}"
  uz: "ism bunday yoziladi: {name}"
glossary-term:
  arguments: {term: text}
  en: the glossary’s term is {term}
  kk: глоссарийдегі термин — {term}
  ru: термин из глоссария — {term}
  uz: lugʻatdagi atama — {term}
glossary-term-respelt:
  en: a glossary term is respelt
  kk: глоссарий терминінің жазылуы түзетілді
  ru: исправлено написание термина из глоссария
  uz: lugʻatdagi atamaning yozilishi tuzatildi
glossary-avoids:
  arguments: {written: text}
  en: the glossary avoids {written}
  kk: глоссарий бойынша «{written}» қолданылмайды
  ru: по глоссарию «{written}» не используется
  uz: lugʻatga koʻra “{written}” ishlatilmaydi
glossary-prefers:
  arguments: {written: text, term: text}
  en: the glossary avoids {written}; its term is {term}
  kk: глоссарий бойынша «{written}» қолданылмайды; термині — {term}
  ru: по глоссарию «{written}» не используется; термин — {term}
  uz: lugʻatga koʻra “{written}” ishlatilmaydi; atamasi — {term}
glossary-term-missing:
  arguments: {source: text, term: text}
  en: "the glossary’s term for {source} is missing: {term}"
  kk: "«{source}» сөзінің глоссарийдегі баламасы жоқ: {term}"
  ru: "нет термина из глоссария для «{source}»: {term}"
  uz: "“{source}” uchun lugʻatdagi atama ishlatilmagan: {term}"
name-may-be-the-same:
  arguments: {name: word}
  en: if this is the same person, the text also spells the name {name}
  kk: "егер бұл сол адам болса, мәтінде оның есімі былай да жазылған: {name}"
  ru: "если это тот же человек, в тексте его имя пишется и так: {name}"
  uz: "agar bu oʻsha odam boʻlsa, matnda uning ismi bunday ham yozilgan: {name}"
