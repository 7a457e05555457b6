memory-sentence:
  en: you corrected this sentence before
  kk: бұл сөйлемді бұрын түзеткенсіз
  ru: вы уже исправляли это предложение
  uz: bu gapni avval tuzatgansiz
memory-exact-match:
  en: your translation memory has this sentence
  kk: бұл сөйлем аударма жадыңызда бар
  ru: это предложение есть в вашей памяти переводов
  uz: bu gap tarjima xotirangizda bor
memory-edit:
  arguments: {helped: number, harmed: number}
  en: learned from your corrections, where it helped {helped}× and harmed {harmed}×
  kk: "түзетулеріңізден үйренілді: {helped} рет көмектесті, {harmed} рет зиян келтірді"
  ru: "выучено по вашим правкам: помогло — {helped}, навредило — {harmed}"
  uz: "tuzatishlaringizdan oʻrganildi: {helped} marta yordam berdi, {harmed} marta zarar qildi"
memory-other-context:
  en: your memory has this sentence in another context
  kk: бұл сөйлем жадыңызда басқа мәнмәтінде бар
  ru: это предложение есть в вашей памяти в другом контексте
  uz: bu gap xotirangizda boshqa kontekstda bor
memory-match:
  arguments: {percent: number, source: verbatim, differences: text}
  en: "a {percent}% match in your memory, “{source}”, which differs in: {differences}"
  kk: "жадыңыздағы {percent}% ұқсас сөйлем, «{source}»; айырмашылығы: {differences}"
  ru: "совпадение на {percent}% из вашей памяти, «{source}»; отличия: {differences}"
  uz: "xotirangizdagi {percent}% oʻxshash gap, “{source}”; farqi: {differences}"
memory-repaired-match:
  arguments: {percent: number, source: text, differences: text}
  en: "as in a {percent}% match in your memory, “{source}”, repaired for: {differences}"
  kk: "жадыңыздағы {percent}% ұқсас сөйлемдегідей, «{source}»; ескерілген айырмашылық: {differences}"
  ru: "как в совпадении на {percent}% из вашей памяти, «{source}»; учтены отличия: {differences}"
  uz: "xotirangizdagi {percent}% oʻxshash gapdagidek, “{source}”; hisobga olingan farq: {differences}"
memory-term:
  arguments: {word: text, count: number, total: number}
  en: your translation memory has this for “{word}” in {count} of {total} segments
  kk: "аударма жадыңызда «{word}» осылай аударылған: {total} сөйлемнің ішінде {count} рет"
  ru: "в вашей памяти переводов «{word}» переведено так: {count} из {total}"
  uz: "tarjima xotirangizda “{word}” shunday tarjima qilingan: {total} gapdan {count} tasida"
memory-own-term:
  arguments: {word: text, count: number, total: number}
  en: your corrections have this for “{word}” in {count} of {total} segments
  kk: "түзетулеріңізде «{word}» осылай аударылған: {total} сөйлемнің ішінде {count} рет"
  ru: "в ваших правках «{word}» переведено так: {count} из {total}"
  uz: "tuzatishlaringizda “{word}” shunday tarjima qilingan: {total} gapdan {count} tasida"
memory-may-be:
  arguments: {before: text, after: text, why: reason}
  en: "“{before}” may need to be “{after}”: {why}"
  kk: "«{before}» орнына «{after}» керек болуы мүмкін: {why}"
  ru: "вместо «{before}», возможно, нужно «{after}»: {why}"
  uz: "“{before}” oʻrniga “{after}” kerak boʻlishi mumkin: {why}"
memory-may-add:
  arguments: {after: text, why: reason}
  en: "“{after}” may be missing here: {why}"
  kk: "бұл жерде «{after}» жетіспеуі мүмкін: {why}"
  ru: "здесь, возможно, не хватает «{after}»: {why}"
  uz: "bu yerda “{after}” yetishmayotgan boʻlishi mumkin: {why}"
memory-may-remove:
  arguments: {before: text, why: reason}
  en: "“{before}” may not be needed: {why}"
  kk: "«{before}» артық болуы мүмкін: {why}"
  ru: "«{before}», возможно, лишнее: {why}"
  uz: "“{before}” ortiqcha boʻlishi mumkin: {why}"
memory-may-be-sentence:
  arguments: {why: reason}
  en: "there is another translation of this sentence: {why}"
  kk: "бұл сөйлемнің басқа аудармасы бар: {why}"
  ru: "есть другой перевод этого предложения: {why}"
  uz: "bu gapning boshqa tarjimasi bor: {why}"
