# The languages that have no pack. Model-written, but for the lengths; `Traits` in schema.py describes each key.
# Where the signs of two languages fit a word, the earlier one is named.
en:
  articles: a an the
  length: 1.0
  common_words: >-
    the of and to is was that for with are this be have has from by not will you your they their which were been would
    can said his she we an at but who its there what when about more into than should could please cannot all if or
  spellings: w|c(?!h)|ght|tion|^th|[bdfglmnprstv]y$
  negation: >-
    not no never none nothing nobody nowhere neither nor without cannot unable unless can't won't don't doesn't didn't
    isn't aren't wasn't weren't hasn't haven't hadn't couldn't shouldn't wouldn't mustn't needn't ain't
  persons:
    i: i me my mine myself i'm i've i'll i'd
    we: we us our ours ourselves we're we've we'll we'd let's
    you: you your yours yourself yourselves you're you've you'll you'd
    he: he him his himself he's he'll he'd
    she: she her hers herself she's she'll she'd
  grammar: >-
    to from in into on onto at by with for of about after before between through until since under over than as if when
    is are was were be been will would can could may might must should shall has have had do does did these those
  function_words: >-
    a an the this that these those some any such each every other another own same very so too also just even still yet
    then there here now as than i me my we us our you your he him his she her it its they them their who whom whose which
    what when where while how why itself himself herself themselves myself ourselves yourself one and or but if because
    though although whether of in on at to for from by with into onto about over under through across along around up
    down out off upon within between among during per via am is are was were be been being do does did done have has had
    having will would shall should can could may might must get gets got getting i'm i've i'll i'd we're we've we'll
    you're you've you'll they're they've they'll he'd she'd mr mrs ms
  brands: >-
    Adobe Amazon Android Apple Chrome Edge Excel Facebook Firefox Google Instagram Java Meta Microsoft Mozilla Office
    Opera Oracle Outlook Pocket Python Safari Samsung Shell Signal Slack Steam Teams Telegram Twitter Visa Windows Word
    Yandex Zoom
  units:
    mm: 'mm|millimet(?:re|er)s?'
    cm: 'cm|centimet(?:re|er)s?'
    km: 'km|kph|kilomet(?:re|er)s?'
    m: 'm|met(?:re|er)s?'
    inch: 'inch(?:es)?'
    foot: 'f(?:oo|ee)t|ft'
    yard: 'yards?|yds?'
    mile: 'miles?|mi|mph'
    mcg: 'mcg|[µμ]g|micrograms?'
    mg: 'mg|milligrams?'
    g: 'g|gram(?:me)?s?'
    kg: 'kgs?|kilos?|kilograms?'
    tonne: 'tons?|tonnes?'
    ounce: 'ounces?|oz'
    pound: 'pounds?|lbs?|gbp|£'
    ml: 'ml|millilit(?:re|er)s?'
    litre: 'l|lit(?:re|er)s?'
    gallon: 'gallons?'
    hectare: 'hectares?|ha'
    acre: 'acres?'
    fahrenheit: '(?:° ?|degrees? )(?:f|fahrenheit)|fahrenheit'
    celsius: '(?:° ?|degrees? )(?:c|celsius)|celsius'
    sqft: '(?:square|sq\.?) f(?:oot|eet|t)'
    sqmile: '(?:square|sq\.?) mi(?:les?)?'
    sqm: '(?:square|sq\.?) m(?:et(?:re|er)s?)?|m²'
    sqkm: '(?:square|sq\.?) k(?:m|ilomet(?:re|er)s?)|km²'
    pint: 'pints?'
    stone: 'stones?'
    knot: 'knots?'
    degree: 'degrees?|°'
    second: 'seconds|secs?'
    minute: 'minutes?|mins?'
    hour: 'hours?|hrs?'
    day: 'days?'
    week: 'weeks?'
    month: 'months?'
    year: 'years?|yrs?'
    kb: 'kb|kilobytes?'
    mb: 'mb|megabytes?'
    gb: 'gb|gigabytes?'
    tb: 'tb|terabytes?'
    dollar: '(?:us )?dollars?|usd|\$'
    euro: 'euros?|eur|€'
    rouble: 'ro?ubles?|rub'
    tenge: 'tenge|kzt'
    som: 'so?ums?|soms?|uzs'
    percent: '%|percent|per cent'
    times: 'times'
    tablet: 'tablets?|pills?|capsules?'
    drop: 'drops'
    spoon: '(?:tea|table)?spoons?'
    cup: 'cups?|glass(?:es)?'
    egg: 'eggs?'
    boy: 'boys?|sons?'
    girl: 'girls?|daughters?'
    child: 'child(?:ren)?|kids?'
    adult: 'adults?'
    woman: 'wom[ae]n'
    pupil: 'pupils?|students?'
    teacher: 'teachers?'
    doctor: 'doctors?'
    dead: '(?:people )?(?:were )?(?:killed|died|dead)'
    injured: '(?:people )?(?:were )?(?:injured|wounded|hurt)'
    room: '(?:bed)?rooms?'
    floor: 'floors?|storeys?'
    night: 'nights?'
    ticket: 'tickets?'
    book: 'books?'
    page: 'pages?'
    file: 'files?'
    folder: 'folders?'
    box: 'box(?:es)?'
    school: 'schools?'
    hospital: 'hospitals?'
    country: 'countr(?:y|ies)'
    city: 'cit(?:y|ies)|towns?'
    row: 'rows?'
    seat: 'seats?'
    man: 'm[ae]n'
    car: 'cars?'
    house: 'houses?'
    apple: 'apples?'
    goal: 'goals?'
  range_start: '(?<=\bfrom [$€£]?)\d[\d.,]*+%?(?: \w+)? to [$€£]?\d'
  source:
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
    plain_date: (?i:\b(?:on|in|last|next|this|every|said|\w+ed|[ap]\.?m\.?|\d\d?(?:st|nd|rd|th)?(?:\ of)?)\ )NAME|NAME\.?\ (?:\d|morning|afternoon|evening|(?:in|at)\ \p{Lu})|\bis\ NAME\.$
    relative: >-
      (?i:\b(?:before|after|until|till|through|thru|by|since|from|to|between|(?:end|beginning|start|turn)\ of|except|but|not|than|past|beyond|ahead|following|preceding|late|early|instead|or|and|black|good|cyber|easter|palm|super)[ -](?:(?:the|of|next|last|this|on|in|\d+\w*)\ )*NAME|NAME\ (?:night|or|and|to|through|at\ the\ latest)\b|\b(?:days?|weeks?|months?|night|morning|evening)\ (?:before|after|later|earlier|prior|ago)\b|\b(?:next|previous|following|prior)\ (?:day|night|morning|month)\b|\b(?:this|last)\ month\b|\b(?:in|within)\ \w+\ (?:days?|weeks?|months?)\b|\b(?:eve|midnight|overnight|tomorrow|yesterday|tonight|today|postponed|delayed|christmas|new\ year)\b)|NAME(?:['’]s)?\ \p{Lu}\p{Ll}|NAME\ ?[-–]
    year: >-
      (?i:\b(?:(?<!(?:one|two|three|four|five|\d|chance)\ )in|since|during|early|late|mid|year|spring|summer|autumn|fall|winter|January|February|March|April|May|June|July|August|September|October|November|December)(?:\ of|\ \d\d?(?:st|nd|rd|th)?,?|,)?[ -])YEAR|\bYEAR(?=['’]?s\b)
    possible_year: (?i:\b(?:by|until|till|from|before|after|for|to|of|between|and)\ )YEAR
    year_of: >-
      YEAR(?i:\ (?:[\w-]+\ ){0,2}(?:elections?|campaign|referendum|season|games|olympics|championships?|cup|tournament|final|summit|conference|festival|budget|census|survey|study|report|law|act|agreement|treaty|war|crisis|attacks?|earthquake|tsunami|film|movie|novel|album|interview|edition|fire|decision|ruling|match|race)\b)
    deadline: (?i:\b(?:by|until|till|before)\ )YEAR
    duration: COUNT[ -](?:years?|yrs?)\b
    # Any lower-case word but these is taken for the thing that is counted.
    counted: >-
      \ ?[%$€£]|\ (?:USD|EUR|UZS|KZT|Euros?|Dollars|Pounds|Soums?|Tenge)\b|[ -](?!(?:in|at|on|and|or|but|when|while|the|an?|to|by|with|for|from|as|after|before|that|which|who|where|was|were|is|are|has|had|have|will|would|he|she|it|they|we|there|this|his|her|their|until|because|despite|alone|during|under|over|through|against|near|onwards?|s|\w+ed|\w{2,}ing)\b)[a-z]
    counted_plural: '(?:\ (?:thousand|million|billion))?(?:\ [a-z-]+)?\ (?:[a-z]{2,}s|people|men|women|children)\b(?!\ or\ so)'
    labels: (?i:\b(?:rooms?|pages?|port|bus|line|flight|route|seat|pp\.|numbers|nos\.|lines|ports|flights|routes|buses|seats|articles|sections|items|codes|errors|extensions|apartments|flats|ids|values|rows|columns|gates|groups|cabins|offices):?\ )$
    possible_labels: (?:[(\[]|\b(?!(?:was|has|is|as|costs)\b)\w+s\ )$
    repeating: (?i:\b(?:times|twice|thrice|triple|repeat\w*|again|kept|chant\w*|over\ and\ over)\b)
    currencies: {$: '\$|(?i:dollar)|USD', £: '£|(?i:pound)|GBP'}
    other_currencies: >-
      (?i:\b(?:pesos?|reais|liras?|c[oó]rdobas?|escudos?|mexic|argentin|chile|colombia|uruguay|dominican|cuba|brazil|egypt|leban|syria|sudan|buenos\ aires|santiago|bogot|havana|canc[uú]n|cairo|beirut|damascus))|\b(?:MXN|ARS|CLP|COP|BRL|EGP|R\$)
    before_place: (?i:\b(?:in|to|from|near|across|around|outside|into|toward|towards|through|throughout|(?:city|state|town|island|north|south|east|west|\w+east|\w+west|coast|capital|mayor|governor)\ of)\ (?:the\ |\w+ern\ |central\ )?)$
    naming: (?i:\b(?:formerly|renamed|used\ to\ be|soviet\ times|spel(?:t|led|ling)|(?:old|former|russian|soviet)\ name|the\ (?:word|term|abbreviation)|(?:was|were|once|then|be)\ (?:called|named|known\ as))\b)
    numerals: {
      zero: 0, one first: 1, two: 2, three third: 3, four fourth: 4, five fifth: 5, six sixth: 6, seven seventh: 7,
      eight eighth: 8, nine ninth: 9, ten tenth: 10, eleven eleventh: 11, twelve twelfth: 12, thirteen thirteenth: 13,
      fourteen fourteenth: 14, fifteen fifteenth: 15, sixteen sixteenth: 16, seventeen seventeenth: 17,
      eighteen eighteenth: 18, nineteen nineteenth: 19, twenty twentieth: 20, thirty thirtieth: 30, forty fortieth: 40,
      fifty fiftieth: 50, sixty sixtieth: 60, seventy seventieth: 70, eighty eightieth: 80, ninety ninetieth: 90,
      hundred hundredth: 100, thousand: 1000, million: 1000000, billion: 1000000000, trillion: 1000000000000,
    }
    numeral_joiners: [and]
    multiples: {dozen: 12, week: 7, decade: 10, centur: 100, day: 24, hour: 60, minute: 60, year: 12}
    magnitudes: {hundred: 2, thousand: 3, k: 3, million: 6, m: 6, mn: 6, mln: 6, billion: 9, bn: 9, b: 9, trillion: 12, tn: 12}
    number_words: >-
      \b(?:one|two|three|four|five|six|seven|eigh|nine|ten|eleven|twel|thir|forty|fift|twent|hundred|thousand|million|billion|first|second|dozen|half|quarter|decade|centur|noon|midnight|twice|double|triple|fortnight|zero|nil)
    convertible: >-
      miles?|mi|mph|f[eo]+t|ft|inch(?:es)?|yards?|yds?|pounds?|lbs?|ounces?|oz|stones?|acres?|gallons?|pints?|knots?|cups?|degrees?(?!\ C)|°(?!\ ?C)\ ?F?|F|fahrenheit|sq|square
    clock: "[ap]\\.?m\\b|o['’]clock|in the (?:morning|afternoon|evening)|at night"
ru:
  length: 1.13
  common_words: >-
    и в на не что с по это как к из для от за но его она они мы вы был была было были будет при или чтобы если уже
    также этот этого который которые которая может быть только после так все у о об их вас вам я очень нет есть
  spellings: (?:[ыи]й|[аеиоуы]я|[ыое]е|ую|ого|его|ому|[ыи]х|[ыиая]ми|[аеиыя]ть|ся|сь|ете|ите|[аяу]ет|ют|[еи]шь|ни[еию])$
  # Ни and никогда come with не, and would count one negation twice.
  negation: не нет без нельзя невозможно
  persons:
    i: я меня мне мной мой моя моё мое мои моего моей моему моим моих мою моём моем моими
    we: мы нас нам нами наш наша наше наши нашего нашей нашему нашим наших нашу нашем нашими
    you: >-
      ты тебя тебе тобой твой твоя твоё твое твои твоего твоей твою вы вас вам вами ваш ваша ваше ваши вашего вашей
      вашему вашим ваших вашу вашем вашими
    he: он
    she: она
  grammar: >-
    в во на из от к ко с со у о об по за до для при после перед между через под над чем если когда бы был была было были
    будет будут
  function_words: >-
    и а но или что чтобы как если когда где так также тоже же ли бы уже еще ещё вот ведь даже в во на с со к ко у о об от
    из за по до для при про под над через между я мы ты вы он она оно они меня мне нас нам вас вам его её ее ему ей их им
    него неё нее них ним ней себя себе свой своя свои своего своей своих свою своим мой наш ваш это этот эта эти этого
    этой этом этих эту тот та те то того том тем тех который которая которое которые которого которой котором которых
    которую был была было были быть будет будут есть является являются может могут
  units:
    mm: 'мм|миллиметр\w*'
    cm: 'см|сантиметр\w*'
    km: 'км|километр\w*'
    m: 'м|метр(?:[аыуе]|ов|ах|ам)?'
    inch: 'дюйм\w*'
    foot: 'фут(?!бол)\w*'
    yard: 'ярд\w*'
    mile: 'мил(?:[ьиеяю]|ях|ями?)'
    mcg: 'мкг|микрограмм\w*'
    mg: 'мг|миллиграмм\w*'
    g: 'г(?!\.)|грамм\w*'
    kg: 'кг|килограмм\w*'
    tonne: 'тонн\w*'
    ounce: 'унци\w*'
    pound: 'фунт\w*|£'
    ml: 'мл|миллилитр\w*'
    litre: 'л|литр\w*'
    gallon: 'галлон\w*'
    hectare: 'га|гектар\w*'
    acre: 'акр(?:[аы]|ов)?'
    fahrenheit: '° ?f|градус\w* (?:по )?фаренгейт\w*'
    celsius: '° ?[cс]|градус\w* (?:по )?цельси\w*'
    sqft: 'кв(?:\.|адратн\w+) фут\w*'
    sqmile: 'кв(?:\.|адратн\w+) мил\w*'
    sqm: 'кв(?:\.|адратн\w+) м(?:етр\w*)?|м²'
    sqkm: 'кв(?:\.|адратн\w+) к(?:м|илометр\w*)|км²'
    pint: 'пинт\w*'
    stone: 'стоун\w*'
    knot: 'уз(?:ел|л\w+)'
    degree: 'градус\w*|°'
    second: 'сек|секунд\w*'
    minute: 'мин|минут\w*'
    hour: 'час(?:[аы]|ов)?'
    day: 'день|дн(?:я|ей)|сут(?:ки|ок)'
    week: 'недел\w*'
    month: 'месяц\w*'
    year: 'год(?:а)?|лет'
    kb: 'кб(?:айт)?|килобайт\w*'
    mb: 'мб(?:айт)?|мегабайт\w*'
    gb: 'гб(?:айт)?|гигабайт\w*'
    tb: 'тб(?:айт)?|терабайт\w*'
    dollar: 'долл(?:ар\w*)?|\$'
    euro: 'евро|€'
    rouble: 'руб|рубл\w*|₽'
    tenge: 'тенге|тг|₸'
    som: 'сум(?:а|ов)?|сом(?:а|ов)?'
    percent: '%|процент\w*'
    times: 'раза?'
    tablet: 'таблет\w*|капсул\w*'
    drop: 'кап(?:л\w+|ель)'
    spoon: '(?:\w+ )?лож(?:к\w+|ек)'
    cup: 'стакан\w*|чаш(?:к\w+|ек)'
    egg: 'яйц\w*|яиц'
    boy: 'мальчик\w*|сын\w*'
    girl: 'девоч\w*|доч\w*'
    child: 'дет(?:ей|и|ям)|реб[её]н\w*'
    adult: 'взросл\w*'
    woman: 'женщин\w*'
    pupil: 'ученик\w*|студент\w*|школьник\w*'
    teacher: 'учител\w*|преподавател\w*'
    doctor: 'врач\w*'
    dead: '(?:человека? )?погиб\w*'
    injured: '(?:человека? )?(?:ранен|пострада)\w*'
    room: 'комнат\w*|спал\w*'
    floor: 'этаж\w*'
    night: 'ноч(?:ь|и|ей)'
    ticket: 'билет\w*'
    book: 'книг\w*'
    page: 'страниц\w*'
    file: 'файл\w*'
    folder: 'пап(?:к\w+|ок)'
    box: 'короб\w*|ящик\w*'
    school: 'школ(?:[аыу])?'
    hospital: 'больниц\w*'
    country: 'стран(?:[аыу]|ах)?'
    city: 'город\w*'
    row: 'ряд(?:а|ов)?'
    seat: 'мест[оа]?'
    man: 'мужчин\w*'
    car: 'машин\w*|автомобил\w*'
    house: 'дом(?:а|ов)?'
    apple: 'яблок\w*'
    goal: 'гол(?:а|ов)?'
  range_start: '(?<=\b(?:со?|от) )\d[\d.,]*+ ?%?(?: \w+)? (?:до|по) \d'
  source:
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
    plain_date: (?i:\b(?:во?|\d\d?(?:-\w{1,2})?|(?:эт|прошл|следующ|кажд)\w+)\ )NAME
    relative: >-
      (?i:\b(?:до|после|по|со?|к|ко|на|между|конц\w+|начал\w+|кроме|не|позже|позднее|раньше|ранее|перед|накануне|вместо|или|и|ч[её]рн\w+|страстн\w+)\ (?:(?:во?|эт\w+|следующ\w+|прошл\w+|\d+(?:-\w+)?)\ )*NAME|NAME\ (?:ночью|или|и|по)\b|\b(?:накануне|полноч\w+|полуноч\w+|ночь|(?:после)?завтра|(?:поза)?вчера|сегодня|спустя|позже|ранее|назад|перенес\w+)\b|\b(?:следующ|предыдущ)\w+\ (?:день|месяц)|\bза\ (?:\w+\ )?(?:день|дня|дней|месяц\w*|недел\w+)\ до\b|\bчерез\ (?:\w+\ )?(?:день|дня|дней|месяц\w*|недел\w+))|NAME\ ?[-–]\w
    year: YEAR(?:-\w{1,2})?\ ?(?:год|гг?\b)|YEAR-[хем]\b
    possible_year: (?i:\b(?:в|с|до|к|по|после)\ )YEAR
    year_of: YEAR\ года\b
    deadline: (?i:\bк\ )YEAR
    duration: COUNT[ -]лет
    counted: \ ?[%$€£]|\ (?!год|гг?\b|и\b|по\b|до\b)\p{Ll}
    counted_plural: '(?:\ (?:тыс|млн|млрд|милли)\w*\.?)?(?:\ \p{Ll}+[ыи]х)?\ (?!год|г\b)\p{Ll}{2,}(?:[аяиы]|ов|ев|ей|ий|ек|ет|ут|иц|ин|иг)\b'
    labels: (?!)
    possible_labels: (?!)
    repeating: (?i:\b(?:раза?|дважды|трижды|повтор\w+|снова|твердил\w*)\b)
    currencies: {$: '\$|(?i:доллар|долл\.)|USD', £: '£|(?i:фунт)|GBP'}
    other_currencies: >-
      (?i:\b(?:песо\b|реал(?:а|ов)?\b|лир[аы]?\b|эскудо|мексик|аргентин|чили|колумби|уругва|доминикан|куб[аеуы]\b|кубинск|бразил|егип|ливан|сири[ийя]|судан|буэнос|сантьяго|гаван|каир|бейрут|дамаск))|\b(?:MXN|ARS|CLP|COP|BRL|EGP|R\$)
    before_place: (?i:\b(?:во?|из|на|до|под|около|город\w{0,2}|штат\w{0,2}|г\.)\ ?)$
    naming: (?i:\b(?:бывш\w+|советское\ время|переименов\w+|(?:назывался|называлась|называли|именовался)|(?:старое|прежнее|русское)\ название|по-русски|термин|аббревиатура|пишется)\b)
    numerals: {
      ноль нуль: 0, один одна одно одну одного одной одному одним одном: 1, полтора полторы полутора: 1.5,
      два две двух двум двумя двое двоих: 2, три трех трем тремя трое троих: 3,
      четыре четырех четырем четырьмя четверо четверых: 4, пять пяти пятью пятеро пятерых: 5,
      шесть шести шестью шестеро шестерых: 6, семь семи семеро семерых: 7, восемь восьми восемью: 8,
      девять девяти девятью: 9, десять десяти десятью: 10, одиннадцать одиннадцати: 11, двенадцать двенадцати: 12,
      тринадцать тринадцати: 13, четырнадцать четырнадцати: 14, пятнадцать пятнадцати: 15, шестнадцать шестнадцати: 16,
      семнадцать семнадцати: 17, восемнадцать восемнадцати: 18, девятнадцать девятнадцати: 19, двадцать двадцати: 20,
      тридцать тридцати: 30, сорок сорока: 40, пятьдесят пятидесяти: 50, шестьдесят шестидесяти: 60,
      семьдесят семидесяти: 70, восемьдесят восьмидесяти: 80, девяносто девяноста: 90, сто ста: 100, двести двухсот: 200,
      триста трехсот: 300, четыреста четырехсот: 400, пятьсот пятисот: 500, шестьсот шестисот: 600, семьсот семисот: 700,
      восемьсот восьмисот: 800, девятьсот девятисот: 900, тысяча тысячи тысяч тысячу тысячам: 1000,
      миллион миллиона миллионов: 1000000, миллиард миллиарда миллиардов: 1000000000,
    }
    numeral_joiners: []
    multiples: {дюжин: 12, недел: 7, десят: 10, век: 100, сут: 24, час: 60, минут: 60, год: 12}
    magnitudes: {тыс: 3, тысяч: 3, тысяча: 3, тысячи: 3, млн: 6, миллион: 6, миллиона: 6, миллионов: 6, млрд: 9,
                 миллиард: 9, миллиарда: 9, миллиардов: 9, трлн: 12, триллион: 12, триллиона: 12, триллионов: 12}
    number_words: >-
      \b(?:од[ин]|дв[аеуо]|тр[иеё]|четыр|четв|пят|шест|сем|седьм|вос[еь]м|девя|деся|сорок|ст[оа]\b|сот|тысяч|миллио|миллиа|перв|втор|пол[утоднг]|дюжин|век|нол|нул)
    convertible: мил[ьиея]\w?|фут\w*|дюйм\w*|ярд\w*|фунт\w*|унци\w+|акр\w*|галлон\w*|узл\w+|градус\w*|°\ ?F?
    clock: час\w*|ч\b|утра|вечера|дня|ночи
ky:
  length: 1.15
  common_words: >-
    менен үчүн болуп болгон эмес эле анын алар мындай боюнча жөнүндө кийин абдан ошондуктан эки өзүнүн болот жатат
    болчу эми дагы анткени экенин алардын жылдын тууралуу ушул ошол эч жакшы эмне кандай бүгүн эртең азыр кайда ооба
    абал кылуу кылат келет барат алат берет аркылуу тарабынан мүмкүн мурун болсо бирок
    болуш элек эмки чоң чейин ичинде кайра жөн
  spellings: ^(?!.*[әұіқғ]).*(?:аа|оо|уу|ээ|[өү].*[өү]|[өү].*и|и.*[өүң]|ыч|чы|ч[өү]|[өү]ч|[кг]он$)
tg:
  resembles: uz-Cyrl
  common_words: ба аз дар кард карданд шуд шуданд шудааст аст буд мешавад мекунад барои ин ки бо хеле нест дорад гуфт рафт омад мо шумо
  spellings: ^ме[^ҳ].{2,}(?:ад|ам|анд|ем|ед)$|ҳои$|.{3}ҳо$
  telltale_letters: ҷӣӯ
tt:
  resembles: kk-Cyrl
  common_words: һәм белән өчен булды иде түгел турында буенча ләкин бүген алар итте кирәк
  telltale_letters: җ
ba:
  resembles: kk-Cyrl
  common_words: һәм менән өсөн булды ине түгел тураһында буйынса ләкин бөгөн улар итте кәрәк
  telltale_letters: ҙҫ
tr:
  length: 1.08
  common_words: ve için ile olarak çok daha olan değil sonra ancak kadar gibi veya olduğunu tarafından ama lütfen
  spellings: ler|[iu]yor|mek$
  telltale_letters: ıü
de:
  common_words: der die das und ist nicht ein eine mit für von zu den auf sich auch wird wurde sie
  negation: nicht nie niemals nichts niemand kein keine keinen keinem keiner keines ohne weder
  persons:
    i: ich mich mir mein meine meinen meinem meiner
    we: wir uns unser unsere unseren unserem unserer
fr:
  common_words: le la les des et est une pour dans que qui pas du sur avec sont vous
es:
  common_words: el los las del que una por para es se y más está
it:
  common_words: il che di della per una sono gli è
pt:
  common_words: não uma os dos com para são foi
nl:
  common_words: het een van niet zijn voor
pl:
  common_words: się nie jest że na
id:
  common_words: yang untuk tidak dengan ini itu
bg:
  common_words: се ще че са това които като
uk:
  common_words: що це та від як або
  telltale_letters: їєґ
hi:
  length: 1.0
  negation: नहीं न मत बिना
  persons:
    i: मैं मैंने मुझे मेरा मेरी मेरे
    we: हम हमने हमें हमारा हमारी हमारे
    you: तुम तुम्हें तुम्हारा आप आपने आपको आपका आपकी आपके
