# Documents and reports. Model-written.
markup-in-the-way:
  arguments: {edit: reason}
  en: "{edit}, but markup or a line end is in the way"
  kk: "{edit}, бірақ оған пішімдеу немесе жол соңы кедергі"
  ru: "{edit}, но этому мешает разметка или конец строки"
  uz: "{edit}, lekin bunga formatlash yoki satr oxiri xalaqit beradi"
with-suggestions:
  arguments: {why: reason, suggestions: verbatim}
  en: "{why}; suggested: {suggestions}"
  kk: "{why}; ұсыныс: {suggestions}"
  ru: "{why}; варианты: {suggestions}"
  uz: "{why}; taklif: {suggestions}"
cannot-be-tracked:
  arguments: {before: text, after: text}
  en: "“{before}” should be “{after}”; Word tracks no change in a drawing, so it was not made"
  kk: "«{before}» орнына «{after}» болуы керек; Word суреттегі өзгерісті қадағаламайды, сондықтан ол енгізілмеді"
  ru: "вместо «{before}» должно быть «{after}»; Word не отслеживает исправления в рисунке, поэтому оно не внесено"
  uz: "“{before}” oʻrniga “{after}” boʻlishi kerak; Word rasmdagi oʻzgarishni kuzatmaydi, shuning uchun u kiritilmadi"
menu-accelerator:
  en: "the source marks a letter as the menu's key"
  kk: "түпнұсқада бір әріп мәзір пернесі ретінде белгіленген"
  ru: "в оригинале одна буква отмечена как клавиша меню"
  uz: "asl matnda bir harf menyu tugmasi sifatida belgilangan"
