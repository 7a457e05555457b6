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
