# The chain itself, the change of script, and the checks of language and degeneration. Model-written.
should-be:
  arguments: {before: text, after: text, why: reason}
  en: "“{before}” should be “{after}”: {why}"
  kk: "«{before}» орнына «{after}» болуы керек: {why}"
  ru: "вместо «{before}» должно быть «{after}»: {why}"
  uz: "“{before}” oʻrniga “{after}” boʻlishi kerak: {why}"
should-add:
  arguments: {after: text, why: reason}
  en: "“{after}” is missing here: {why}"
  kk: "бұл жерде «{after}» жетіспейді: {why}"
  ru: "здесь не хватает «{after}»: {why}"
  uz: "bu yerda “{after}” yetishmayapti: {why}"
should-remove:
  arguments: {before: text, why: reason}
  en: "“{before}” is not needed: {why}"
  kk: "«{before}» артық: {why}"
  ru: "«{before}» — лишнее: {why}"
  uz: "“{before}” ortiqcha: {why}"
second-opinion-agrees:
  arguments: {system: number}
  en: "second opinion {system} is taken: it agrees best with the others"
  kk: "№ {system} балама аударма алынды: ол басқаларына ең жақын"
  ru: "взят перевод № {system}: он ближе всего к остальным"
  uz: "{system}-muqobil tarjima olindi: u boshqalariga eng yaqin"
second-opinion-fills:
  arguments: {system: number}
  en: "second opinion {system} is taken: this one gave no translation"
  kk: "№ {system} балама аударма алынды: негізгі жүйе аударма бермеді"
  ru: "взят перевод № {system}: основная система не дала перевода"
  uz: "{system}-muqobil tarjima olindi: asosiy tizim tarjima bermadi"
in-alphabet:
  en: written in the chosen alphabet
  kk: таңдалған әліпбимен жазылды
  ru: записано выбранным алфавитом
  uz: tanlangan alifboda yozildi
placeholder-ending-alphabet:
  en: the ending of this placeholder is not in the chosen alphabet
  kk: бұл толтырғыштың қосымшасы таңдалған әліпбиде емес
  ru: окончание этого заполнителя записано не выбранным алфавитом
  uz: bu oʻrinbosarning qoʻshimchasi tanlangan alifboda emas
translation-empty:
  en: the translation is empty
  kk: аударма бос
  ru: перевод пуст
  uz: tarjima boʻsh
translation-wordless:
  en: the translation has no words
  kk: аудармада сөз жоқ
  ru: в переводе нет слов
  uz: tarjimada soʻz yoʻq
text-is-source:
  en: the text is the source's
  kk: мәтін аударылмай қалған
  ru: текст остался без перевода
  uz: matn tarjima qilinmay qolgan
words-are-source:
  en: these words are the source's
  kk: бұл сөздер аударылмай қалған
  ru: эти слова остались без перевода
  uz: bu soʻzlar tarjima qilinmay qolgan
other-language:
  arguments: {found: language, expected: language}
  en: the text seems to be in {found}, not {expected}
  kk: "мәтін басқа тілде сияқты: {found} (күтілгені: {expected})"
  ru: "похоже, язык текста — {found}, а не {expected}"
  uz: "matn boshqa tilda shekilli: {found} (kutilgani: {expected})"
other-script:
  arguments: {script: text}
  en: the text is in {script} letters
  kk: мәтін басқа жазумен жазылған ({script})
  ru: текст записан другой письменностью ({script})
  uz: matn boshqa yozuvda yozilgan ({script})
stray-letters:
  arguments: {script: text}
  en: "{script} letters that the source does not have"
  kk: түпнұсқада жоқ бөгде әріптер ({script})
  ru: чужие буквы, которых нет в оригинале ({script})
  uz: asl matnda yoʻq begona harflar ({script})
uneditable-alphabet:
  en: the text is in an alphabet that no rule can edit
  kk: мәтін ережелер түзете алмайтын әліпбимен жазылған
  ru: текст записан алфавитом, для которого нет правил
  uz: matn qoidalar tuzata olmaydigan alifboda yozilgan
mixed-letters:
  en: Latin and Cyrillic letters in one word
  kk: бір сөзде латын және кирилл әріптері аралас
  ru: латинские и кириллические буквы в одном слове
  uz: bir soʻzda lotin va kirill harflari aralash
loop-remains:
  arguments: {copies: number}
  en: repeated {copies} times in a row
  kk: қатарынан {copies} рет қайталанған
  ru: "повторов подряд: {copies}"
  uz: ketma-ket {copies} marta takrorlangan
few-words-remain:
  en: a few words go round and round
  kk: бірнеше сөз қайта-қайта қайталанады
  ru: несколько слов повторяются по кругу
  uz: bir necha soʻz qayta-qayta takrorlanadi
lost-character-mark:
  arguments: {mark: text}
  en: "{mark} stands for a character that was lost"
  kk: "{mark} жоғалған таңбаның орнында тұр"
  ru: "{mark} стоит на месте потерянного символа"
  uz: "{mark} yoʻqolgan belgi oʻrnida turibdi"
far-too-long:
  en: the translation is several times as long as the source
  kk: аударма түпнұсқадан бірнеше есе ұзын
  ru: перевод в несколько раз длиннее оригинала
  uz: tarjima asl matndan bir necha barobar uzun
not-a-word:
  en: this is no word
  kk: бұл сөз емес
  ru: это не слово
  uz: bu soʻz emas
mostly-unknown:
  en: most of the words are unknown
  kk: сөздердің көбі белгісіз
  ru: большинство слов неизвестны
  uz: soʻzlarning koʻpi nomaʼlum
line-differs-elsewhere:
  arguments: {usual: text}
  en: elsewhere the same source line is “{usual}”
  kk: басқа жерде осы жол «{usual}» деп аударылған
  ru: в другом месте та же строка переведена как «{usual}»
  uz: boshqa joyda shu satr “{usual}” deb tarjima qilingan
term-differs-elsewhere:
  arguments: {usual: word}
  en: elsewhere the same term is “{usual}”
  kk: басқа жерде осы термин «{usual}» деп аударылған
  ru: в другом месте тот же термин переведён как «{usual}»
  uz: boshqa joyda shu atama “{usual}” deb tarjima qilingan
language-in-doubt:
  arguments: {expected: language}
  en: this may not be {expected}, so it was not edited
  kk: "мәтіннің тілі күмәнді (күтілгені: {expected}), сондықтан ол түзетілмеді"
  ru: возможно, это не {expected}, поэтому текст не правился
  uz: "matn tili shubhali (kutilgani: {expected}), shuning uchun u tuzatilmadi"
no-source-found:
  en: no part of the source matches this, so it was not compared
  kk: түпнұсқада бұған сәйкес бөлік табылмады, сондықтан ол салыстырылмады
  ru: в оригинале нет соответствия этому месту, поэтому оно не сверялось
  uz: asl matnda bunga mos qism topilmadi, shuning uchun u solishtirilmadi
source-does-not-fit:
  en: the source seems to belong to another text, so no edit was taken from it
  kk: түпнұсқа басқа мәтінге тиесілі сияқты, сондықтан одан түзету алынбады
  ru: похоже, оригинал относится к другому тексту, поэтому правки по нему не вносились
  uz: asl matn boshqa matnga tegishli shekilli, shuning uchun undan tuzatish olinmadi
source-line-missing:
  arguments: {line: text}
  en: the source's “{line}” has no translation
  kk: түпнұсқадағы «{line}» аударылмаған
  ru: у строки оригинала «{line}» нет перевода
  uz: asl matndagi “{line}” tarjima qilinmagan
