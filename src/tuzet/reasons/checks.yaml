# A language model's wrappers, repeats, entities and limits of length. Model-written.
model-token:
  en: this is a language model's token, not text
  kk: бұл мәтін емес, тіл моделінің қызметтік белгісі
  ru: это служебная метка языковой модели, а не текст
  uz: bu matn emas, til modelining xizmat belgisi
model-formatting:
  en: the source has no such marks around its text
  kk: түпнұсқада мәтін мұндай белгілерге алынбаған
  ru: в оригинале вокруг текста нет таких знаков
  uz: asl matn bunday belgilar ichiga olinmagan
model-remark:
  en: this looks like a language model's remark, not the translation
  kk: бұл аударма емес, тіл моделінің түсініктемесі сияқты
  ru: похоже, это замечание языковой модели, а не перевод
  uz: bu tarjima emas, til modelining izohiga oʻxshaydi
model-refusal:
  en: this looks like a refusal to translate
  kk: бұл аударудан бас тарту сияқты
  ru: похоже, это отказ переводить
  uz: bu tarjima qilishdan bosh tortishga oʻxshaydi
source-repeated:
  en: the source is repeated beside its translation
  kk: аударманың жанында түпнұсқа қайталанған
  ru: рядом с переводом повторён оригинал
  uz: tarjima yonida asl matn takrorlangan
words-are-foreign:
  arguments: {found: language}
  en: these words are in {found}, and are not the source's
  kk: бұл сөздер түпнұсқада жоқ, олардың тілі — {found}
  ru: этих слов нет в оригинале, их язык — {found}
  uz: bu soʻzlar asl matnda yoʻq, ularning tili — {found}
written-twice:
  en: this is written twice
  kk: бұл екі рет жазылған
  ru: это написано дважды
  uz: bu ikki marta yozilgan
entity-for-character:
  arguments: {entity: text, character: text}
  en: "{entity} is HTML for {character}"
  kk: "{entity} — {character} таңбасының HTML коды"
  ru: "{entity} — это HTML-код знака {character}"
  uz: "{entity} — {character} belgisining HTML kodi"
over-the-limit:
  arguments: {length: number, limit: number}
  en: "{length} characters, where the file allows {limit}"
  kk: "таңба саны: {length}, ал файлдағы шек: {limit}"
  ru: "знаков: {length}, а файл допускает {limit}"
  uz: "belgilar soni: {length}, fayldagi chegara esa {limit}"
more-sentences:
  arguments: {expected: number, found: number}
  en: "something may have been added; sentences: {expected} in the source, {found} here"
  kk: "артық мәтін қосылған болуы мүмкін; сөйлем саны: түпнұсқада {expected}, мұнда {found}"
  ru: "возможно, добавлен лишний текст; предложений: в оригинале {expected}, здесь {found}"
  uz: "ortiqcha matn qoʻshilgan boʻlishi mumkin; gaplar soni: asl matnda {expected} ta, bu yerda {found} ta"
