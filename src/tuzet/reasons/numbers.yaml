# The check of numbers. Model-written.
number-differs:
  arguments: {expected: text, written: text}
  en: the source has {expected}, not {written}
  kk: түпнұсқада {written} емес, {expected}
  ru: в оригинале {expected}, а не {written}
  uz: asl matnda {written} emas, {expected}
number-missing:
  arguments: {number: text}
  en: the source's {number} is missing
  kk: "түпнұсқадағы сан түсіп қалған: {number}"
  ru: "пропущено число из оригинала: {number}"
  uz: "asl matndagi son tushib qolgan: {number}"
number-added:
  arguments: {number: text}
  en: "{number} is not in the source"
  kk: "түпнұсқада бұл сан жоқ: {number}"
  ru: в оригинале нет числа {number}
  uz: "asl matnda bu son yoʻq: {number}"
magnitude-differs:
  arguments: {expected: text}
  en: the source has {expected}, and the translation another magnitude
  kk: түпнұсқада — {expected}, ал аудармада сан разряды басқа
  ru: в оригинале {expected}, а в переводе другой порядок числа
  uz: asl matnda — {expected}, tarjimada esa son xonasi boshqa
unit-differs:
  arguments: {expected: text}
  en: the source has {expected}, and the translation another unit
  kk: түпнұсқада — {expected}, ал аудармада өлшем бірлігі басқа
  ru: в оригинале {expected}, а в переводе другая единица
  uz: asl matnda — {expected}, tarjimada esa oʻlchov birligi boshqa
conversion-differs:
  arguments: {expected: text, written: text}
  en: the source's {expected} is not {written}
  kk: "түпнұсқадағы {expected} бұған тең емес: {written}"
  ru: "{expected} из оригинала — это не {written}"
  uz: "asl matndagi {expected} bunga teng emas: {written}"
