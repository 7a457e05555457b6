# What a language model finds, and why its answer may be turned down. Model-written.

llm-meaning:
  arguments: {severity: reason, quote: reason}
  en: "the language model finds a wrong meaning ({severity}): {quote}"
  kk: "тілдік модель мағына қатесін тапты ({severity}): {quote}"
  ru: "языковая модель нашла искажение смысла ({severity}): {quote}"
  uz: "til modeli maʼno xatosini topdi ({severity}): {quote}"
llm-omission:
  arguments: {severity: reason, quote: reason}
  en: "the language model finds an omission ({severity}): {quote}"
  kk: "тілдік модель түсіп қалған жерді тапты ({severity}): {quote}"
  ru: "языковая модель нашла пропуск ({severity}): {quote}"
  uz: "til modeli tushib qolgan joyni topdi ({severity}): {quote}"
llm-addition:
  arguments: {severity: reason, quote: reason}
  en: "the language model finds an addition ({severity}): {quote}"
  kk: "тілдік модель артық қосылған жерді тапты ({severity}): {quote}"
  ru: "языковая модель нашла лишнее добавление ({severity}): {quote}"
  uz: "til modeli ortiqcha qoʻshimchani topdi ({severity}): {quote}"
llm-untranslated:
  arguments: {severity: reason, quote: reason}
  en: "the language model finds untranslated text ({severity}): {quote}"
  kk: "тілдік модель аударылмаған жерді тапты ({severity}): {quote}"
  ru: "языковая модель нашла непереведённый текст ({severity}): {quote}"
  uz: "til modeli tarjima qilinmagan joyni topdi ({severity}): {quote}"
llm-term:
  arguments: {severity: reason, quote: reason}
  en: "the language model finds a wrong term ({severity}): {quote}"
  kk: "тілдік модель термин қатесін тапты ({severity}): {quote}"
  ru: "языковая модель нашла неверный термин ({severity}): {quote}"
  uz: "til modeli atama xatosini topdi ({severity}): {quote}"
llm-grammar:
  arguments: {severity: reason, quote: reason}
  en: "the language model finds an error of grammar ({severity}): {quote}"
  kk: "тілдік модель грамматикалық қатені тапты ({severity}): {quote}"
  ru: "языковая модель нашла грамматическую ошибку ({severity}): {quote}"
  uz: "til modeli grammatik xatoni topdi ({severity}): {quote}"
llm-spelling:
  arguments: {severity: reason, quote: reason}
  en: "the language model finds an error of spelling ({severity}): {quote}"
  kk: "тілдік модель емле қатесін тапты ({severity}): {quote}"
  ru: "языковая модель нашла орфографическую ошибку ({severity}): {quote}"
  uz: "til modeli imlo xatosini topdi ({severity}): {quote}"
llm-fluency:
  arguments: {severity: reason, quote: reason}
  en: "the language model finds unnatural wording ({severity}): {quote}"
  kk: "тілдік модель табиғи емес тіркесті тапты ({severity}): {quote}"
  ru: "языковая модель нашла неестественный оборот ({severity}): {quote}"
  uz: "til modeli gʻayritabiiy iborani topdi ({severity}): {quote}"
llm-serious:
  en: serious
  kk: елеулі
  ru: серьёзно
  uz: jiddiy
llm-minor:
  en: minor
  kk: болмашы
  ru: незначительно
  uz: kichik
llm-quotes-both:
  arguments: {words: text, source: text}
  en: "“{words}” for “{source}”"
  kk: "«{words}», түпнұсқада «{source}»"
  ru: "«{words}», в оригинале «{source}»"
  uz: "“{words}”, asl matnda “{source}”"
llm-quotes-words:
  arguments: {words: text}
  en: "“{words}”"
  kk: "«{words}»"
  ru: "«{words}»"
  uz: "“{words}”"
llm-quotes-source:
  arguments: {source: text}
  en: the source's “{source}”
  kk: түпнұсқадағы «{source}»
  ru: в оригинале «{source}»
  uz: asl matndagi “{source}”
llm-follows-memory:
  en: the language model follows the wording of your memory or glossary
  kk: тілдік модель жадыңыздағы не глоссарийіңіздегі нұсқаны қолданды
  ru: языковая модель следует формулировке из вашей памяти или глоссария
  uz: til modeli xotirangiz yoki lugʻatingizdagi ifodani qoʻlladi
llm-goes-with-others:
  en: this goes with the language model's other corrections of the sentence
  kk: бұл өзгеріс тілдік модельдің осы сөйлемдегі басқа түзетулерімен байланысты
  ru: это связано с другими правками языковой модели в этом предложении
  uz: bu til modelining shu gapdagi boshqa tuzatishlari bilan bogʻliq

llm-rejected:
  arguments: {why: reason}
  en: "the language model gave no usable answer, so it left this line: {why}"
  kk: "тілдік модель жарамды жауап бермеді, сондықтан бұл жолды өзгертпеді: {why}"
  ru: "языковая модель не дала пригодного ответа и эту строку не изменила: {why}"
  uz: "til modeli yaroqli javob bermadi, shu sababli bu qatorni oʻzgartirmadi: {why}"
segment-too-long:
  arguments: {limit: number}
  en: this segment has more than {limit} characters, and was not sent
  kk: бұл сегментте {limit} таңбадан артық, сондықтан ол жіберілмеді
  ru: в этом сегменте больше {limit} знаков, поэтому он не отправлен
  uz: bu segmentda {limit} tadan ortiq belgi bor, shu sababli u yuborilmadi
server-context:
  en: this line does not fit the model's context
  kk: бұл жол модельдің контекстіне сыймайды
  ru: эта строка не помещается в контекст модели
  uz: bu qator model kontekstiga sigʻmaydi
answer-lines:
  en: the answer has another number of lines
  kk: жауаптағы жол саны басқа
  ru: в ответе другое число строк
  uz: javobdagi qatorlar soni boshqacha
answer-characters:
  en: the answer has a control character or a broken one
  kk: жауапта басқару таңбасы не бүлінген таңба бар
  ru: в ответе есть управляющий или повреждённый знак
  uz: javobda boshqaruv belgisi yoki buzilgan belgi bor
answer-changes-facts:
  en: the answer changes a number, a tag, a placeholder or protected text
  kk: жауап санды, тегті, толтырғышты не қорғалған мәтінді өзгертеді
  ru: ответ меняет число, тег, плейсхолдер или защищённый текст
  uz: javob sonni, tegni, oʻrinbosarni yoki himoyalangan matnni oʻzgartiradi
answer-language:
  en: the answer is not in the translation's language and alphabet
  kk: жауаптың тілі не әліпбиі аудармадағыдай емес
  ru: язык или алфавит ответа не те, что в переводе
  uz: javobning tili yoki alifbosi tarjimadagidek emas
answer-too-long:
  en: the answer is much too long
  kk: жауап тым ұзын
  ru: ответ слишком длинный
  uz: javob juda uzun
answer-too-short:
  en: the answer is much too short
  kk: жауап тым қысқа
  ru: ответ слишком короткий
  uz: javob juda qisqa
answer-replies:
  en: the answer seems to reply to the text in place of translating it
  kk: модель мәтінді аударудың орнына оған жауап берген сияқты
  ru: похоже, модель ответила на текст, а не перевела его
  uz: model matnni tarjima qilish oʻrniga unga javob berganga oʻxshaydi
answer-unrelated:
  en: the answer does not seem to translate this text
  kk: жауап осы мәтіннің аудармасына ұқсамайды
  ru: ответ не похож на перевод этого текста
  uz: javob bu matnning tarjimasiga oʻxshamaydi
answer-misspelt:
  arguments: {words: text}
  en: "the answer has words that are misspelt or do not exist: {words}"
  kk: "жауапта қате жазылған не тілде жоқ сөздер бар: {words}"
  ru: "в ответе есть несуществующие или неверно написанные слова: {words}"
  uz: "javobda xato yozilgan yoki tilda yoʻq soʻzlar bor: {words}"
answer-vetoed:
  en: the answer makes a change that you have ruled out
  kk: жауапта сіз тыйым салған өзгеріс бар
  ru: в ответе есть правка, которую вы запретили
  uz: javobda siz taqiqlagan oʻzgarish bor
answer-moves-tags:
  en: the answer loses, repeats or reorders a tag that stands for code or a picture
  kk: жауап кодтың не суреттің орнындағы тегті жоғалтады, қайталайды не орнын ауыстырады
  ru: ответ теряет, повторяет или переставляет тег, заменяющий код или рисунок
  uz: javob kod yoki rasm oʻrnidagi tegni yoʻqotadi, takrorlaydi yoki oʻrnini almashtiradi
