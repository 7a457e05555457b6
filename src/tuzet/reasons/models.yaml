# Trained editors, language models, the memory and translators.

model-repair:
  en: the model replaces an unknown word with a known one that fits here
  kk: модель белгісіз сөзді осы жерге келетін таныс сөзбен ауыстырды
  ru: модель заменила незнакомое слово известным, которое здесь подходит
  uz: model notanish soʻzni shu yerga mos keladigan tanish soʻzga almashtirdi
model-restoration:
  en: the model finds that this word needs its special letters here
  kk: модель бұл сөз төл әріптермен жазылуы керек деп есептейді
  ru: модель считает, что в этом слове потеряны особые буквы
  uz: model bu soʻzda maxsus harflar tushib qolgan deb hisoblaydi
model-respelling:
  en: the model finds this form likelier here
  kk: модель бұл жерде осы тұлғаны ықтималырақ деп есептейді
  ru: модель считает эту форму здесь более вероятной
  uz: model bu yerda shu shaklni mosroq deb hisoblaydi
model-name:
  en: the model spells this name as its training pairs would
  kk: модель бұл атауды өзі үйренген мысалдардағыдай жазды
  ru: модель пишет это имя так, как в примерах, на которых училась
  uz: model bu nomni oʻzi oʻrgangan misollardagidek yozdi
model-repeat:
  en: the model removes a word written twice
  kk: модель екі рет жазылған сөзді алып тастады
  ru: модель убрала повтор слова
  uz: model ikki marta yozilgan soʻzni olib tashladi
model-case:
  en: the model changes the letter case
  kk: модель бас әріп пен кіші әріпті түзетті
  ru: модель изменила регистр букв
  uz: model bosh va kichik harflarni tuzatdi
model-spacing:
  en: the model changes the spacing
  kk: модель бос орындарды түзетті
  ru: модель исправила пробелы
  uz: model boʻshliqlarni tuzatdi
model-punctuation:
  en: the model changes the punctuation
  kk: модель тыныс белгілерін түзетті
  ru: модель исправила знаки препинания
  uz: model tinish belgilarini tuzatdi
model-insertion:
  en: the model adds what its training pairs would have here
  kk: модель өзі үйренген мысалдарда осы жерде болатын сөзді қосты
  ru: модель добавила то, что стоит здесь в примерах, на которых она училась
  uz: model oʻzi oʻrgangan misollarda shu yerda keladigan soʻzni qoʻshdi
model-deletion:
  en: the model drops what its training pairs would leave out
  kk: модель өзі үйренген мысалдарда түсіп қалатын сөзді алып тастады
  ru: модель убрала то, что опускается в примерах, на которых она училась
  uz: model oʻzi oʻrgangan misollarda tushirib qoldiriladigan soʻzni olib tashladi
model-rewrite:
  en: the model rewords this as its training pairs would
  kk: модель бұл жерді өзі үйренген мысалдардағыдай қайта жазды
  ru: модель переписала это так, как в примерах, на которых училась
  uz: model bu joyni oʻzi oʻrgangan misollardagidek qayta yozdi
llm-correction:
  en: the language model corrects this
  kk: бұл жерді тілдік модель түзетті
  ru: это исправила языковая модель
  uz: bu joyni til modeli tuzatdi

translator-echo:
  en: the translator gave the sentence back
  kk: аудармашы сөйлемді аудармай қайтарды
  ru: переводчик вернул предложение без перевода
  uz: tarjimon gapni tarjima qilmay qaytardi
translator-empty:
  en: the translator answered nothing
  kk: аудармашы бос жауап берді
  ru: переводчик дал пустой ответ
  uz: tarjimon boʻsh javob qaytardi
translator-cannot-read:
  arguments: {characters: text}
  en: the translator cannot read {characters}
  kk: "аудармашы бұл таңбаларды оқи алмайды: {characters}"
  ru: "переводчик не читает эти знаки: {characters}"
  uz: "tarjimon bu belgilarni oʻqiy olmaydi: {characters}"
translator-cannot-write:
  en: the translator could not write a character
  kk: аудармашы бір таңбаны жаза алмады
  ru: переводчик не смог написать один из знаков
  uz: tarjimon bitta belgini yoza olmadi
apertium-failed:
  en: a stage of Apertium failed on this sentence; --trace shows which
  kk: Apertium бұл сөйлемді аудара алмады
  ru: Apertium не смог перевести это предложение
  uz: Apertium bu gapni tarjima qila olmadi
apertium-unknown:
  arguments: {word: text}
  en: Apertium does not know {word}
  kk: "Apertium бұл сөзді білмейді: {word}"
  ru: "Apertium не знает слова: {word}"
  uz: "Apertium bu soʻzni bilmaydi: {word}"
apertium-untranslated:
  arguments: {word: text}
  en: Apertium has no translation for {word}
  kk: "Apertium бұл сөздің аудармасын таппады: {word}"
  ru: "Apertium не нашёл перевода слова: {word}"
  uz: "Apertium bu soʻzning tarjimasini topmadi: {word}"
apertium-uninflected:
  arguments: {word: text}
  en: Apertium could not inflect {word}
  kk: "Apertium бұл сөзді түрлендіре алмады: {word}"
  ru: "Apertium не смог образовать форму слова: {word}"
  uz: "Apertium bu soʻzning shaklini yasay olmadi: {word}"

server-filtered:
  en: the server's content filter stopped the answer
  kk: сервердің мазмұн сүзгісі жауапты өткізбеді
  ru: ответ остановлен фильтром содержимого на сервере
  uz: serverning kontent filtri javobni oʻtkazmadi
server-refused:
  en: the server refused this line
  kk: сервер бұл жолды қабылдамады
  ru: сервер отклонил эту строку
  uz: server bu qatorni qabul qilmadi
server-unavailable:
  en: the server did not answer for this line
  kk: сервер бұл жолға жауап бермеді
  ru: сервер не ответил на эту строку
  uz: server bu qatorga javob bermadi
