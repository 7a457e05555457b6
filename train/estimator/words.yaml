# What the error planter knows of each language. Model-written.
# `negation`: patterns over a lower-case word, and what replaces it. Kazakh and Uzbek verbs are negated by the morphology.
# `opposites`: pairs of stems, or of words in a language without a pack.
en:
  negation:
    - ['not|never', '']
    - ['no', 'some']
    - ['without', 'with']
    - ["can't|cannot", 'can']
    - ["won't", 'will']
    - ["(\\w+)n't", '\1']
    - ['(is|are|was|were|will|would|should|must|could|may)', '\1 not']
    - ['can', 'cannot']
  opposites: >-
    win/lose won/lost wins/loses increase/decrease increased/decreased rise/fall rose/fell grew/shrank growth/decline
    more/less most/least high/low higher/lower highest/lowest large/small big/small largest/smallest good/bad
    better/worse best/worst new/old young/old first/last before/after early/late earlier/later open/close
    opened/closed start/stop started/finished began/ended begin/end buy/sell bought/sold import/export
    imports/exports allow/forbid allowed/banned accept/reject accepted/rejected support/oppose supported/opposed
    agree/refuse agreed/refused success/failure strong/weak rich/poor long/short easy/difficult fast/slow hot/cold
    north/south east/west northern/southern eastern/western left/right inside/outside above/below always/never
    many/few all/some man/woman men/women boy/girl father/mother son/daughter husband/wife brother/sister
    friend/enemy war/peace life/death alive/dead safe/dangerous true/false legal/illegal possible/impossible
    public/private positive/negative maximum/minimum add/remove added/removed enable/disable enabled/disabled
    show/hide send/receive sent/received arrived/departed love/hate remember/forget day/night morning/evening
    summer/winter yesterday/tomorrow past/future next/previous same/different guilty/innocent arrested/released
    confirmed/denied foreign/domestic cheap/expensive profit/loss for/against improve/worsen reduce/raise
ru:
  negation:
    - ['не', '']
    - ['нет', 'есть']
    - ['без', 'с']
    - ['нельзя', 'можно']
    - ['(\w{2,}(?:ает|яет|ует|ают|уют|ется|ются|ился|илась|ались|ировал|ила|или|ала|али)|был|была|будет|может|должен)', 'не \1']
  opposites: >-
    больше/меньше более/менее выше/ниже лучше/хуже до/после раньше/позже всегда/никогда много/мало хорошо/плохо
    рост/спад роста/снижения увеличение/уменьшение повышение/снижение новый/старый новые/старые новых/старых
    первый/последний первого/последнего большой/маленький начало/конец начале/конце открыть/закрыть купить/продать
    разрешить/запретить допускается/запрещается включить/выключить добавить/удалить выиграл/проиграл
    победа/поражение мужчина/женщина мужчин/женщин отец/мать сын/дочь муж/жена друг/враг война/мир жизни/смерти
    севере/юге востоке/западе вчера/завтра утром/вечером днем/ночью быстро/медленно легко/трудно за/против
    работник/работодатель работника/работодателя работнику/работодателю прошлом/будущем
de:
  negation: [['nicht|nie', ''], ['keine', 'eine'], ['ohne', 'mit']]
kk:
  negation: [['емес', ''], ['жоқ', 'бар'], ['бар', 'жоқ'], ['(керек|қажет|мүмкін|тиіс|дұрыс)', '\1 емес']]
  opposites: >-
    жең/жеңіл ұт/ұтыл жеңіс/жеңіліс өс/азай арт/кемі көбей/азай арттыр/азайт көтеріл/төменде көп/аз жоғары/төмен
    үлкен/кіші ірі/шағын жақсы/жаман жаңа/ескі жас/кәрі алғашқы/соңғы бірінші/соңғы бұрын/кейін ерте/кеш аш/жап
    ашыл/жабыл ашық/жабық баста/аяқта бастал/аяқтал ал/бер кел/кет кір/шық импорт/экспорт рұқсат/тыйым
    қабылда/қайтар қолда/айыпта күшті/әлсіз бай/кедей ұзақ/қысқа ұзын/қысқа оңай/қиын тез/баяу ыстық/суық
    солтүстік/оңтүстік шығыс/батыс ішкі/сыртқы әрқашан/ешқашан барлық/кейбір ер/әйел ұл/қыз әке/ана дос/жау
    соғыс/бейбітшілік өмір/өлім тірі/өлі қауіпті/қауіпсіз заңды/заңсыз дұрыс/қате қос/өшір көрсет/жасыр
    жібер/қабылда күн/түн жаз/қыс кеше/ертең өткен/келесі алдыңғы/келесі арзан/қымбат пайда/зиян кіріс/шығын
    жақсар/нашарла жақын/алыс артық/кем ауыл/қала мемлекеттік/жеке сұрақ/жауап тап/жоғалт
uz:
  negation: [['emas', ''], ['yoʻq', 'bor'], ['bor', 'yoʻq'], ['(kerak|mumkin|shart|zarur|toʻgʻri)', '\1 emas']]
  opposites: >-
    yut/yutqaz gʻalaba/magʻlubiyat osh/kamay oʻs/pasay koʻpay/kamay oshir/kamaytir koʻtaril/tush koʻp/kam
    yuqori/past katta/kichik yirik/mayda yaxshi/yomon yangi/eski yosh/keksa birinchi/oxirgi oldin/keyin erta/kech
    och/yop ochiq/yopiq boshla/tugat boshlan/tuga ol/ber kel/ket kir/chiq import/eksport ruxsat/taqiq qabul/rad
    kuchli/zaif boy/kambagʻal uzoq/qisqa uzun/qisqa oson/qiyin tez/sekin issiq/sovuq shimol/janub sharq/gʻarb
    shimoliy/janubiy ichki/tashqi barcha/ayrim erkak/ayol oʻgʻil/qiz ota/ona er/xotin doʻst/dushman urush/tinchlik
    hayot/oʻlim tirik/oʻlik xavfli/xavfsiz qonuniy/noqonuniy toʻgʻri/notoʻgʻri yoq/oʻchir koʻrsat/yashir kun/tun
    yoz/qish kecha/ertaga oldingi/keyingi arzon/qimmat foyda/zarar daromad/xarajat yaqin/uzoq ortiq/kam
    qishloq/shahar ijobiy/salbiy savol/javob top/yoʻqot esla/unut rozi/qarshi aybdor/aybsiz
