# What the rules know of languages other than the one they edit. Model-written; docs/languages.md describes each key.
# The usual source language of each script.
sources:
  en:
    script: Latn
    letters: abcdefghijklmnopqrstuvwxyz
    # Words whose dot ends no sentence.
    abbreviations: >-
      mr mrs ms dr prof st rev gov sen rep gen lt col sgt capt jr sr inc ltd co corp dept no vs etc e.g i.e a.m p.m approx
      fig jan feb aug sep sept oct nov dec
    weekdays: [Mondays?, Tuesdays?, Wednesdays?, Thursdays?, Fridays?, Saturdays?, Sundays?]
    # March, May and August are also a verb or a name, so they need a number or a preposition beside them.
    months:
      - January|Jan(?=\.? \d)
      - February|Feb(?=\.? \d)
      - (?<=(?:\b[Ii]n|since|until|\d(?:st|nd|rd|th)?(?:\ of)?|last|next|early|late)\ )March|March(?=\ \d)
      - April|Apr(?=\.? \d)
      - (?<=(?:\b[Ii]n|\d(?:st|nd|rd|th)?(?:\ of)?|last|next|early|late)\ )May|May(?=\ \d)
      - June|Jun(?=\.? \d)
      - July|Jul(?=\.? \d)
      - August|Aug(?=\.? \d)
      - September|Sept?(?=\.? \d)
      - October|Oct(?=\.? \d)
      - November|Nov(?=\.? \d)
      - December|Dec(?=\.? \d)
    # Words that a translator may rightly turn into the name of a day or a month.
    vague:
      weekdays: (?i:weekends?|sabbath|mon|tues?|wed|thu|thurs?|fri)|Sat|Sun
      months: Jan|Feb|Mar|March|Apr|May|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|\d+[/.]\d+[/.]\d+|\d{4}-\d\d-\d\d|\d\d?/\d\d?
    # YEAR stands for the digits.
    year: >-
      (?i:\b(?:in|since|by|until|till|from|before|after|during|for|to|early|late|mid|of|January|February|March|April|May|June|July|August|September|October|November|December)[ -]YEAR(?![.,]\d|\w)(?!\ (?:people|[a-z]+(?<![aiu])s)\b))|\bYEAR['’]?s\b|\b\d\d?,\ YEAR\b
    year_of: \b(?:[Tt]he|[Hh]is|[Hh]er|[Ii]ts|[Tt]heir|[Aa])\ YEAR\ [A-Za-z]
    magnitudes: {hundred: 2, thousand: 3, k: 3, million: 6, m: 6, mn: 6, mln: 6, billion: 9, bn: 9, b: 9, trillion: 12, tn: 12}
    number_words: >-
      \b(?:one|two|three|four|five|six|seven|eigh|nine|ten|eleven|twel|thir|forty|fift|twent|hundred|thousand|million|billion|first|second|dozen|half|quarter|decade|centur|noon|midnight|twice|double|triple|fortnight|zero|nil)
    convertible: >-
      miles?|mi|mph|f[eo]+t|ft|inch(?:es)?|yards?|yds?|pounds?|lbs?|ounces?|oz|stones?|acres?|gallons?|pints?|knots?|cups?|degrees?|°\ ?F?|F|fahrenheit|sq|square
    clock: "[ap]\\.?m\\b|o['’]clock|in the (?:morning|afternoon|evening)|at night"
  ru:
    script: Cyrl
    letters: абвгдеёжзийклмнопрстуфхцчшщъыьэюя
    abbreviations: г гг в вв др руб тыс млн млрд ул им см стр ст п т.д т.п т.е проф
    # Среда is also "environment", so only the forms that a preposition makes a day count.
    weekdays:
      - "[Пп]онедельник\\w{0,3}"
      - "[Вв]торник\\w{0,3}"
      - (?<=\b(?:[Вв]|эту|прошлую|следующую|каждую)\ )среду(?!\ (?:обитания|разработки|выполнения))|(?<=\b[Пп]о\ )средам
      - "[Чч]етверг\\w{0,3}"
      - "[Пп]ятниц\\w{1,3}"
      - "[Сс]уббот(?:[аыеу]|ой|ам)"
      - "[Вв]оскресень\\w{1,2}"
    months:
      - "[Яя]нвар[ьяюе]м?"
      - "[Фф]еврал[ьяюе]м?"
      - март(?:[ауе]|ом)?
      - "[Аа]прел[ьяюе]м?"
      - ма[йяюе]
      - "[Ии]юн[ьяюе]м?"
      - "[Ии]юл[ьяюе]м?"
      - август(?:[ауе]|ом)?
      - "[Сс]ентябр[ьяюе]м?"
      - "[Оо]ктябр[ьяюе]м?"
      - "[Нн]оябр[ьяюе]м?"
      - "[Дд]екабр[ьяюе]м?"
    vague:
      weekdays: (?i:выходн\w+|сред[аыеу]|(?:понедельнич|вторнич|четвергов|пятничн|субботн|воскресн)\w+|пн|вт|ср|чт|пт|сб|вс)
      months: (?i:\w+(?:арьск|альск|мартовск|ельск|майск|ю[нл]ьск|густовск|брьск)\w+|майск\w+|мартовск\w+)|Март\w?|Ма[йя]|Август\w?|\d+[/.]\d+[/.]\d+|\d{4}-\d\d-\d\d
    year: \bYEAR(?:-\w{1,2})?\ ?(?:год|гг?\b)|\bYEAR-[хем]\b
    year_of: \bYEAR\ года\b
    magnitudes: {тыс: 3, тысяч: 3, тысяча: 3, тысячи: 3, млн: 6, миллион: 6, миллиона: 6, миллионов: 6, млрд: 9,
                 миллиард: 9, миллиарда: 9, миллиардов: 9, трлн: 12, триллион: 12, триллиона: 12, триллионов: 12}
    number_words: >-
      \b(?:од[ин]|дв[аеуо]|тр[иеё]|четыр|четв|пят|шест|сем|седьм|вос[еь]м|девя|деся|сорок|ст[оа]\b|сот|тысяч|миллио|миллиа|перв|втор|пол[утоднг]|дюжин|век|нол|нул)
    convertible: мил[ьиея]\w?|фут\w*|дюйм\w*|ярд\w*|фунт\w*|унци\w+|акр\w*|галлон\w*|узл\w+|градус\w*|°\ ?F?
    clock: час\w*|ч\b|утра|вечера|дня|ночи
# Frequent words of other languages that are no words of Kazakh or Uzbek. They are cheap evidence, never the verdict
# for any language but the sources above.
common:
  en: >-
    the of and to is was that for with are this be have has from by not will you your they their which were been would
    can said his she we an at but who its there what when about more into than should could please cannot all if or
  ru: >-
    и в на не что с по это как к из для от за но его она они мы вы был была было были будет при или чтобы если уже
    также этот этого который которые которая может быть только после так все у о об их вас вам я очень нет есть
  ky: >-
    менен үчүн болуп болгон эмес эле анын алар мындай боюнча жөнүндө кийин абдан ошондуктан эки
    өзүнүн болот жатат болчу эми дагы анткени экенин алардын жылдын тууралуу ушул ошол эч
  tr: ve için ile olarak çok daha olan değil sonra ancak kadar gibi veya olduğunu tarafından ama lütfen
  de: der die das und ist nicht ein eine mit für von zu den auf sich auch wird wurde sie
  fr: le la les des et est une pour dans que qui pas du sur avec sont vous
  es: el los las del que una por para es se y más está
  it: il che di della per una sono gli è
  pt: não uma os dos com para são foi
  nl: het een van niet zijn voor
  pl: się nie jest że na
  id: yang untuk tidak dengan ini itu
  bg: се ще че са това които като
  uk: що це та від як або
