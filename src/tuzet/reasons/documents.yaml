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
