# The words of the review sheet and of the report's web page. Model-written.
review-correction:
  en: corrected by the reviewer
  kk: редактор түзетті
  ru: исправлено редактором
  uz: muharrir tuzatdi
review-as-proposed:
  en: as it stands in the review sheet
  kk: тексеру кестесіндегідей
  ru: как в таблице для проверки
  uz: tekshiruv jadvalidagidek
review-does-not-fit:
  arguments: {text: verbatim}
  en: "the reviewer's text does not fit the markup or the line ends here, and has to be put in by hand: {text}"
  kk: "редактор мәтіні мұндағы пішімдеуге немесе жолдарға сыймайды, оны қолмен енгізу керек: {text}"
  ru: "текст редактора не укладывается в разметку или строки, его нужно внести вручную: {text}"
  uz: "muharrir matni bu yerdagi formatlash yoki satrlarga sigʻmaydi, uni qoʻlda kiritish kerak: {text}"
review-title:
  arguments: {name: verbatim}
  en: "Review of the translation: {name}"
  kk: "Аударманы тексеру: {name}"
  ru: "Проверка перевода: {name}"
  uz: "Tarjimani tekshirish: {name}"
review-counts:
  arguments: {total: number, edited: number, flagged: number}
  en: "Segments: {total}. Edited: {edited}. Flagged: {flagged}."
  kk: "Сегмент саны: {total}. Түзетілгені: {edited}. Ескертуі бары: {flagged}."
  ru: "Сегментов: {total}. Исправлено: {edited}. С замечаниями: {flagged}."
  uz: "Segmentlar: {total}. Tuzatilgani: {edited}. Eslatmasi borlari: {flagged}."
review-meaning-unchecked:
  en: Meaning was not checked.
  kk: Мағынасы тексерілген жоқ.
  ru: Смысл не проверялся.
  uz: Maʼnosi tekshirilmagan.
review-error: {en: Error, kk: Қате, ru: Ошибка, uz: Xato}
review-warning: {en: Check, kk: Тексеріңіз, ru: Проверьте, uz: Tekshiring}

place-line: {en: line, kk: жол, ru: строка, uz: satr}
place-paragraph: {en: paragraph, kk: абзац, ru: абзац, uz: xatboshi}
place-cell: {en: cell, kk: ұяшық, ru: ячейка, uz: katak}
place-unit: {en: unit, kk: сегмент, ru: сегмент, uz: segment}
place-hidden: {en: hidden, kk: жасырын, ru: скрыто, uz: yashirin}
place-partly-hidden: {en: partly hidden, kk: ішінара жасырын, ru: частично скрыто, uz: qisman yashirin}

review-sheet: {en: Review, kk: Тексеру, ru: Проверка, uz: Tekshiruv}
review-instructions-sheet: {en: How to review, kk: Нұсқаулық, ru: Инструкция, uz: Yoʻriqnoma}
review-place-heading: {en: Place, kk: Орны, ru: Место, uz: Oʻrni}
review-score-heading: {en: Score, kk: Баға, ru: Оценка, uz: Baho}
# A sheet that is out for review is recognised by this heading too, so its wordings must not change.
review-edited-heading:
  en: Edited automatically
  kk: Автоматты түзетілген
  ru: После автоправки
  uz: Avtomatik tuzatilgan
review-notes-heading: {en: What to check, kk: Ескертулер, ru: Замечания, uz: Eslatmalar}
review-sheet-help:
  en: >-
    The rows most in need of you come first. Go as far as you have time for, and type only in the yellow columns, pe and
    OK. A row turns green once it counts as reviewed. You may sort and filter the table.
  kk: >-
    Тексеруді ең қажет ететін жолдар басында тұр. Уақытыңыз жеткенше қарап шығыңыз, тек сары pe және OK бағандарына
    жазыңыз. Тексерілген жол жасыл түске боялады. Кестені сұрыптауға және сүзуге болады.
  ru: >-
    Строки, которым проверка нужнее всего, идут первыми. Проверьте столько, сколько успеете, и пишите только в жёлтых
    столбцах pe и OK. Проверенная строка становится зелёной. Таблицу можно сортировать и фильтровать.
  uz: >-
    Tekshiruvga eng muhtoj qatorlar boshida turibdi. Vaqtingiz yetganicha koʻrib chiqing, faqat sariq pe va OK
    ustunlariga yozing. Tekshirilgan qator yashil rangga kiradi. Jadvalni saralash va filtrlash mumkin.
review-number-help:
  en: The segment's number. Sort by it to read the text in order.
  kk: Сегмент нөмірі. Мәтінді ретімен оқу үшін осы баған бойынша сұрыптаңыз.
  ru: Номер сегмента. Отсортируйте по нему, чтобы читать текст по порядку.
  uz: Segment raqami. Matnni tartib bilan oʻqish uchun shu ustun boʻyicha saralang.
review-score-help:
  en: >-
    The score is the estimated chance, out of 100, that a segment has no serious error. Green means that no problem was
    found; about one such segment in ten still has one.
  kk: >-
    Баға — сегментте елеулі қате болмауының болжамды ықтималдығы (100-ден). Жасыл түс ақау табылмағанын білдіреді; сондай
    он сегменттің шамамен бірінде бәрібір қате болады.
  ru: >-
    Оценка — расчётная вероятность (из 100) того, что в сегменте нет серьёзной ошибки. Зелёный цвет значит, что проблем не
    найдено; примерно в одном таком сегменте из десяти ошибка всё же есть.
  uz: >-
    Baho — segmentda jiddiy xato yoʻqligining taxminiy ehtimoli (100 dan). Yashil rang muammo topilmaganini bildiradi;
    shunday oʻnta segmentdan taxminan bittasida baribir xato boʻladi.
review-src-help:
  en: The source. Words that may be lost or mistranslated are underlined in orange.
  kk: Түпнұсқа. Түсіп қалуы немесе қате аударылуы мүмкін сөздердің асты қызғылт сарымен сызылған.
  ru: Оригинал. Слова, которые могли быть пропущены или переведены неверно, подчёркнуты оранжевым.
  uz: Asl matn. Tushib qolgan yoki notoʻgʻri tarjima qilingan boʻlishi mumkin soʻzlar toʻq sariq rangda.
review-mt-help:
  en: The machine translation as it came. What was removed from it is struck out in red.
  kk: Машиналық аударманың бастапқы қалпы. Одан алынғаны қызылмен сызылған.
  ru: Машинный перевод в исходном виде. Удалённое зачёркнуто красным.
  uz: Mashina tarjimasining dastlabki holi. Undan olib tashlangani qizil bilan oʻchirilgan.
review-edited-help:
  en: The translation after automatic edits. What is new is green, and what looks wrong is underlined in orange.
  kk: Автоматты түзетуден кейінгі аударма. Жаңасы жасыл, күмәндісінің асты қызғылт сарымен сызылған.
  ru: Перевод после автоматической правки. Новое выделено зелёным, сомнительное подчёркнуто оранжевым.
  uz: Avtomatik tuzatishdan keyingi tarjima. Yangisi yashil, shubhalisi toʻq sariq rangda.
review-notes-help:
  en: What looks wrong, with any suggestions. In grey, the reason for each automatic edit.
  kk: Күмәнді тұстар мен ұсыныстар. Сұр түспен — әр автоматты түзетудің себебі.
  ru: Что вызывает сомнения, и варианты замены. Серым — причина каждой автоматической правки.
  uz: Shubhali joylar va takliflar. Kulrangda — har bir avtomatik tuzatishning sababi.
review-pe-help:
  en: Correct the translation here. This is the text that goes into the document.
  kk: Аударманы осы жерде түзетіңіз. Құжатқа осы мәтін енеді.
  ru: Исправляйте перевод здесь. Именно этот текст попадёт в документ.
  uz: Tarjimani shu yerda tuzating. Hujjatga aynan shu matn kiradi.
review-tick-help:
  en: If the text in pe is right as it is, choose ✓ or type ok. A row that you corrected needs no tick.
  kk: pe бағанындағы мәтін дұрыс болса, ✓ таңдаңыз немесе ok деп жазыңыз. Түзеткен жолды белгілеудің қажеті жоқ.
  ru: Если текст в столбце pe верен, выберите ✓ или напишите ok. Исправленную строку отмечать не нужно.
  uz: pe ustunidagi matn toʻgʻri boʻlsa, ✓ ni tanlang yoki ok deb yozing. Tuzatgan qatorni belgilash shart emas.

review-page-help:
  en: >-
    The segments most in need of you come first. Undo an edit, take a suggestion or type in the box. Then download your
    decisions, and send that file back.
  kk: >-
    Тексеруді ең қажет ететін сегменттер басында тұр. Түзетуді болдырмаңыз, ұсынысты қабылдаңыз немесе өріске өзіңіз
    жазыңыз. Содан кейін шешімдеріңізді жүктеп алып, сол файлды қайта жіберіңіз.
  ru: >-
    Сегменты, которым проверка нужнее всего, идут первыми. Отмените правку, примите вариант или исправьте текст в поле.
    Затем скачайте свои решения и отправьте этот файл обратно.
  uz: >-
    Tekshiruvga eng muhtoj segmentlar boshida turibdi. Tuzatishni bekor qiling, taklifni qabul qiling yoki maydonga
    oʻzingiz yozing. Soʻng qarorlaringizni yuklab olib, shu faylni qaytarib yuboring.
review-undo: {en: Undo, kk: Болдырмау, ru: Отменить, uz: Bekor qilish}
review-final: {en: Final text, kk: Соңғы мәтін, ru: Итоговый текст, uz: Yakuniy matn}
review-approve: {en: Right as it is, kk: Осылай дұрыс, ru: Всё верно, uz: Shunday toʻgʻri}
review-start-over: {en: Discard my typing, kk: Жазғанымды өшіру, ru: Сбросить мой текст, uz: Yozganimni oʻchirish}
review-download: {en: Download decisions, kk: Шешімдерді жүктеп алу, ru: Скачать решения, uz: Qarorlarni yuklab olish}
review-decided: {en: Reviewed, kk: Тексерілгені, ru: Проверено, uz: Tekshirildi}
