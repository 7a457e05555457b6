# The speller. Model-written.
misspelt:
  arguments: {how: reason}
  en: "misspelt with {how}"
  kk: "емле қатесі: {how}"
  ru: "ошибка в написании: {how}"
  uz: "imlo xatosi: {how}"
letter-for-letter:
  arguments: {typed: word, meant: word}
  en: "{typed} for {meant}"
  kk: "«{meant}» орнына «{typed}» жазылған"
  ru: "«{typed}» вместо «{meant}»"
  uz: "“{meant}” oʻrniga “{typed}” yozilgan"
letter-left-out:
  arguments: {letter: word}
  en: "{letter} left out"
  kk: "«{letter}» түсіп қалған"
  ru: "пропущено «{letter}»"
  uz: "“{letter}” tushib qolgan"
letter-doubled:
  arguments: {letter: word}
  en: "{letter} doubled"
  kk: "«{letter}» екі рет жазылған"
  ru: "«{letter}» удвоено"
  uz: "“{letter}” ikki marta yozilgan"
letter-stray:
  arguments: {letter: word}
  en: "a stray {letter}"
  kk: "«{letter}» артық жазылған"
  ru: "лишнее «{letter}»"
  uz: "“{letter}” ortiqcha yozilgan"
letters-exchanged:
  arguments: {first: word, second: word}
  en: "{first} and {second} exchanged"
  kk: "«{first}» және «{second}» орын ауыстырған"
  ru: "«{first}» и «{second}» переставлены"
  uz: "“{first}” va “{second}” oʻrin almashgan"
common-misspelling:
  arguments: {right: word}
  en: "a common misspelling of {right}"
  kk: "«{right}» сөзінің жиі кездесетін қате жазылуы"
  ru: "частая ошибка в слове «{right}»"
  uz: "“{right}” soʻzining koʻp uchraydigan xato yozilishi"
ending-sound:
  arguments: {stem: word}
  en: "the ending must agree in sound with {stem}"
  kk: "қосымша «{stem}» сөзімен үндесуі керек"
  ru: "окончание должно согласоваться по звучанию с основой «{stem}»"
  uz: "qoʻshimcha “{stem}” asosiga mos yozilishi kerak"
ending-spoken:
  arguments: {stem: text}
  en: "the ending must agree in sound with {stem} as it is spoken"
  kk: "қосымша «{stem}» қалай айтылса, соған үндесуі керек"
  ru: "окончание должно соответствовать тому, как произносится «{stem}»"
  uz: "qoʻshimcha “{stem}” talaffuziga mos boʻlishi kerak"
looks-misspelt:
  arguments: {word: word, options: word}
  en: "{word} may be misspelt; perhaps {options}"
  kk: "«{word}» қате жазылған болуы мүмкін; ықтимал нұсқасы: {options}"
  ru: "возможно, в слове «{word}» ошибка; варианты: {options}"
  uz: "“{word}” xato yozilgan boʻlishi mumkin; ehtimol: {options}"
