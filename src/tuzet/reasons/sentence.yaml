# The sentence stage. Model-written.
source-weekday:
  arguments: {name: word}
  en: the source's weekday is {name}
  kk: түпнұсқадағы апта күні — {name}
  ru: в оригинале день недели — {name}
  uz: asl matndagi hafta kuni — {name}
source-month:
  arguments: {name: word}
  en: the source's month is {name}
  kk: түпнұсқадағы ай — {name}
  ru: в оригинале месяц — {name}
  uz: asl matndagi oy — {name}
weekday-not-in-source:
  en: the source does not name this weekday
  kk: түпнұсқада бұл апта күні аталмаған
  ru: в оригинале этот день недели не назван
  uz: asl matnda bu hafta kuni aytilmagan
month-not-in-source:
  en: the source does not name this month
  kk: түпнұсқада бұл ай аталмаған
  ru: в оригинале этот месяц не назван
  uz: asl matnda bu oy aytilmagan
capital-as-source:
  en: a capital, as in the source
  kk: түпнұсқадағыдай бас әріп
  ru: заглавная буква, как в оригинале
  uz: asl matndagidek bosh harf
question-as-source:
  en: a question, as in the source
  kk: түпнұсқадағыдай сұрақ белгісі
  ru: вопросительный знак, как в оригинале
  uz: asl matndagidek soʻroq belgisi
closing-mark-as-source:
  en: a closing mark, as in the source
  kk: түпнұсқадағыдай сөйлем соңындағы белгі
  ru: знак в конце предложения, как в оригинале
  uz: asl matndagidek gap oxiridagi belgi
comma-before-clause:
  arguments: {conjunction: word}
  en: a comma separates the clause that begins with {conjunction}
  kk: «{conjunction}» сөзінен басталатын сөйлем үтірмен бөлінеді
  ru: часть предложения, которая начинается с «{conjunction}», отделяется запятой
  uz: “{conjunction}” bilan boshlanadigan gap vergul bilan ajratiladi
comma-after-condition:
  en: a comma closes the condition
  kk: шартты бағыныңқыдан кейін үтір қойылады
  ru: после условия ставится запятая
  uz: shart ergash gapdan keyin vergul qoʻyiladi
singular-after-numeral:
  en: a noun stays singular after a number
  kk: сан есімнен кейінгі зат есімге көптік жалғау жалғанбайды
  ru: после числа существительное стоит в единственном числе
  uz: sondan keyin kelgan ot koʻplik qoʻshimchasini olmaydi
