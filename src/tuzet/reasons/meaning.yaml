# The checks of meaning and of length, and retranslation. Model-written.
omission:
  arguments: {source: text}
  en: "the source's “{source}” seems to be missing"
  kk: "түпнұсқадағы «{source}» аударылмай қалған сияқты"
  ru: "похоже, в переводе пропущено: «{source}»"
  uz: "asl matndagi “{source}” tarjimada tushib qolganga oʻxshaydi"
doubtful-words:
  arguments: {written: text}
  en: "“{written}” may be mistranslated"
  kk: "«{written}» қате аударылған болуы мүмкін"
  ru: "возможно, «{written}» — неверный перевод"
  uz: "“{written}” notoʻgʻri tarjima qilingan boʻlishi mumkin"
mistranslation:
  arguments: {written: text, source: text}
  en: "“{written}” may not mean “{source}”"
  kk: "«{written}» түпнұсқадағы «{source}» мағынасын бермеуі мүмкін"
  ru: "возможно, «{written}» не значит «{source}»"
  uz: "“{written}” asl matndagi “{source}” maʼnosini bermasligi mumkin"
addition:
  arguments: {written: text}
  en: "the source seems to have nothing for “{written}”"
  kk: "«{written}» түпнұсқада жоқ сияқты"
  ru: "похоже, в оригинале этого нет: «{written}»"
  uz: "“{written}” asl matnda yoʻqqa oʻxshaydi"
fewer-sentences:
  arguments: {expected: number, found: number}
  en: the source has {expected} sentences, and the shorter translation has {found}
  kk: "түпнұсқада {expected} сөйлем бар, ал одан қысқа аудармада — {found}"
  ru: "предложений в оригинале — {expected}, а в более коротком переводе — {found}"
  uz: "asl matnda {expected} ta gap bor, undan qisqa tarjimada esa {found} ta"
much-shorter:
  arguments: {percent: number}
  en: "the translation is much shorter than the source: {percent}% of the usual length"
  kk: "аударма түпнұсқадан әлдеқайда қысқа: әдеттегі ұзындықтың {percent} пайызы"
  ru: "перевод намного короче оригинала: {percent}% обычной длины"
  uz: "tarjima asl matndan ancha qisqa: odatdagi uzunlikning {percent} foizi"
retranslated:
  arguments: {before: number, after: number}
  en: "translated again: the estimated quality rises from {before} to {after}"
  kk: "қайта аударылды: болжамды сапасы {before} еді, {after} болды"
  ru: "переведено заново: оценка качества выросла с {before} до {after}"
  uz: "qayta tarjima qilindi: taxminiy sifati {before} edi, {after} boʻldi"
retranslated-fuller:
  en: "translated again: the new translation seems to leave out less of the source"
  kk: "қайта аударылды: жаңа аударма түпнұсқаны толығырақ беретін сияқты"
  ru: "переведено заново: новый перевод, похоже, полнее передаёт оригинал"
  uz: "qayta tarjima qilindi: yangi tarjima asl matnni toʻliqroq berganga oʻxshaydi"
