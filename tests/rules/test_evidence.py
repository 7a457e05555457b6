"""A rule edits only on evidence that the text is wrong. With less it suggests, and with none it is silent.

The sentences are model-written. A row is the language, the source (or nothing) and the MT, separated by `|`.
"""

from functools import cache

import pytest

from tuzet import PostEditor


@cache
def editor(lang):
    return PostEditor(lang, neural=False).only("orthography", "dictionaries", "sentence")


def rows(table):
    cells = ([cell.strip() for cell in line.split(" | ")] for line in table.strip().splitlines() if line[:1] != "#")
    return [pytest.param(lang, source.strip("-") or None, *rest, id=rest[0]) for lang, source, *rest in cells]


RIGHT = """
# Amounts, times and labels that look like years.
uz | Fine: 12 June, 1800 dollars. | Jarima 12-iyun, 1800 dollar.
uz | On 9 May 2000 veterans marched. | 9-may, 2000 faxriy paradda qatnashdi.
uz | Штраф от 3 марта, 1950 сумов. | Jarima 3-mart, 1950 soʻm.
uz | - | Uchrashuv 7-aprel, 1912 xonada boʻladi.
uz | - | Bayram 1-sentabr, 2000 dan ortiq oʻquvchi keldi.
uz | The queue grew to 2024. | Navbat 2024ga yetdi.
uz | Tickets sell for 1990. | Chiptalar 1990dan sotiladi.
uz | Prices rose from 1850 to 1990. | Narxlar 1850dan 1990ga oshdi.
uz | Цены начинаются от 1999. | Narxlar 1999dan boshlanadi.
uz | The virus was found in 1950 cases. | Virus 1950da holatda topildi.
uz | The 1250 workers of the plant went home. | Zavodning 1250 ishchisi uyiga ketdi.
uz | The 1845 flight is late. | 1845 reysi kechikmoqda.
uz | The price was 1999 in June. | Narx 1999 iyun oyida edi.
uz | - | Hisoblagich 1987da toʻxtadi.
uz | - | Poyezd soat 1930 dan beri turibdi.
uz | - | U Excel 2019dan beri bor.
uz | - | Xona 2014da joylashgan.
uz | The number reached 15 in June. | Bu son 15 iyun oyida boʻldi.
uz | The iPhone 15 came out in September. | iPhone 15 sentabrda chiqdi.
uz | - | Windows 11 oktabrda chiqdi.
uz | - | U 17-da keladi.
uz | - | Oktyabrskiy qishlogʻi uzoqda.
uz | On May 5, 2000 attended. | 5-may, 2000 kishi qatnashdi.
uz | The score went up to 1985. | Ball 1985ga qadar koʻtarildi.
uz | One in 2000 is born with it. | Har 2000da bittasi shunday tugʻiladi.
uz | - | Narx 2000ga qadar oshdi.
uz | It is measured in 1000s. | U 1000larda oʻlchanadi.
# Durations.
uz | - | Kometa har 2000 yilda bir marta koʻringan.
uz | The wall took two thousand years to build. | Devor 2000 yilda qurilgan.
uz | - | Radiy 1602 yilda yarmiga parchalanadi.
uz | Glass takes 2,000 years to decay. | Shisha 2000 yilda chiriydi.
uz | The empire lasted 1,123 years. | Imperiya 1123 yil hukm surdi.
uz | Дерево растёт 1250 лет. | Daraxt 1250 yilda oʻsadi.
uz | Свет идёт 1344 года. | Nur 1344 yil davomida yuradi.
uz | Light needs 1,934 years to get here. | Nur bu yerga 1934 yilda yetib keladi.
uz | - | Shisha 1000 yilda ham chirimaydi.
uz | - | Bu daraxt 1850 yil yashaydi.
uz | - | Qalʼa 1234 yil turdi.
uz | - | Bu shahar 1000 yillar davomida gullagan.
uz | - | Bu 1920 yil oldin boʻlgan.
# Currencies.
uz | Lunch in Mexico costs $250. | Meksikada tushlik $250 turadi.
uz | The ticket costs $900 pesos. | Bu yerda chipta $900 turadi.
uz | Bread costs £5 in Egypt. | Misrda non £5 turadi.
uz | - | Bu yerda non £5 Misr funti turadi.
uz | - | Bu kitob bizga $20 CAD turadi.
uz | - | Bu kitob bizga £20 dollar turadi.
uz | - | Bu kitob bizga $20 turadi.
uz | Let $2.5 + x$ be the sum. | Bu yerda $2.5 + x$ yigʻindi boʻlsin.
# Lists, clause numbers and times.
kk | See pages 120,245 of the book. | Кітаптың 120,245 беттерін қараңыз.
uz | Buses 101,115,118 go there. | U yerga 101,115,118 avtobuslari boradi.
kk | The point is (5,120). | Нүкте (5,120) болады.
kk | Houses 12,114 were sold. | 12,114 үйлері сатылды.
kk | Trains 101,202 leave at noon. | 101,202 пойыздары түсте кетеді.
kk | The answer is 204,205. | Жауабы 204,205.
kk | The sizes are 150,300. | Өлшемдері 150,300.
uz | Seats 99,100 are taken. | 99,100 oʻrinlar band.
kk | - | Оқулықтағы 2.1 есепті шығарыңыз.
kk | - | 3.2 келісімшарт талаптары
kk | - | 1.4 футбол ережелері
uz | - | 2.1 milliy standartlar
uz | - | 4.2 kubok qoidalari
kk | - | Шешім 12.2020 жыл болып жазылған.
uz | At 5: 20 people came. | Soat 5: 20 kishi keldi.
kk | - | АҚШ тың жоба ұсынды.
kk | - | Ол 40 тың идея айтты.
# Days and months that are right, or are something else.
kk | Pay before Monday. | Жексенбіге дейін төлеңіз.
kk | He left the day after Tuesday. | Ол сәрсенбі күні кетті.
uz | It happened on Friday night, after midnight. | Bu shanba kuni sodir boʻldi.
uz | The offer ends on 31 May. | Taklif 1-iyunda tugaydi.
uz | Работаем до конца марта. | Biz aprel oyigacha ishlaymiz.
kk | Он приехал накануне пятницы. | Ол бейсенбі күні келді.
kk | Это случилось в ночь на субботу. | Бұл жұма күні болды.
uz | Two days before Sunday he left. | U juma kuni ketdi.
kk | Today is Monday, and he comes tomorrow. | Ол сейсенбі күні келеді.
uz | It is not on Monday. | U seshanba kuni boʻladi.
kk | A month after June they married. | Олар шілде айында үйленді.
uz | The Sunday Times wrote about it. | Gazeta bu haqda shanba kuni yozdi.
uz | She flew to Dushanbe on Tuesday. | U kecha Dushanbaga uchdi.
uz | The match is on Sunday. | Oʻyin yak shanba kuni boʻladi.
uz | On Thursday we rest. | Pay shanba kuni dam olamiz.
kk | Classes start on Monday. | Сабақ дүй сенбі күні басталады.
uz | Type and and press Enter. | Matnga va va deb yozing.
kk | Замените для для одним словом. | Мәтіндегі үшін үшін орнына бір сөз жазыңыз.
uz | On Sunday we went to the market. | Biz dam olish kuni chorshanba bozoriga bordik.
kk | On Sunday he spoke of the prayer. | Ол демалыс күні жұма намазы туралы айтты.
kk | We flew to Kazan in May. | Біз көктемде Қазанға ұштық.
kk | We spent Nauryz at home and left in April. | Наурызда үйде болып, көктемде кеттік.
uz | In June Tom met Avgust. | Yozda Tom Avgust bilan uchrashdi.
kk | He came on Monday. She came on Friday. | Ол жұма күні келді. Бұл дүйсенбі күні келді.
kk | It is the day that follows Monday. | Бұл сейсенбі күні.
uz | April came to see us. | U bizni koʻrgani may oyida keldi.
uz | On Sunday the Tajik capital celebrated. | Dushanbada bayram boʻldi.
kk | The meat is boiled in July. | Ет қазанда жазда піседі.
kk | On Monday he said he would come in two days. | Ол сәрсенбі күні келетінін айтты.
# Repeats that are meant.
uz | - | Uzoqda uzoqda uzoqda bir qishloq bor.
uz | Repeat three times: cat. | Takrorlang: mushuk mushuk mushuk.
kk | - | Сол оң сол оң сол оң деп жүрді.
kk | - | Нөмірі: нөл нөл нөл нөл бес.
kk | Dial 7777. | Жеті жеті жеті жеті теріңіз.
uz | Код: 5555. | Kod: besh besh besh besh.
kk | - | Ол өте өте өте жақсы адам.
kk | He is extremely kind. | Ол өте өте өте мейірімді.
uz | - | Men seni juda juda juda juda sevaman.
uz | - | Tez tez tez yuring!
uz | - | Keling keling keling keling!
kk | - | Әлди, әлди, әлди, әлди, әлди, әлди, бөпем.
kk | - | Ойна, күн, ойна, күн, ойна, күн, ойна, күн!
uz | - | U la la la la la deb kuyladi.
uz | - | U hahahahahahahahaha deb kuldi.
kk | - | Ол жүрді жүрді жүрді, ақыры жетті.
kk | - | Қыстан кейін кейін шегінді.
uz | - | Unga agar agar qoʻshing.
kk | - | қолы қолы қолы
uz | - | imzo   imzo   imzo   imzo   imzo   imzo
uz | - | bor,bor,bor,bor,bor,bor,bor,bor,bor,bor,bor,bor,bor
kk | - | иә / иә / иә / иә / иә / иә / иә
kk | - | <td>мектепке</td><td>мектепке</td><td>мектепке</td><td>мектепке</td>
uz | - | <li>kitob</li> <li>kitob</li> <li>kitob</li> <li>kitob</li>
# Marks that are named, and quotes that are quotes.
uz | - | Avval cd . buyrugʻini bering.
uz | Then run git add . | Keyin buni bajaring: git add .
uz | - | Keyin buni bajaring: git add .
uz | Use , to separate | Ajratish uchun , ishlating
kk | - | Сөйлем соңына ? белгісін қойыңыз.
kk | - | Бөлгіш ретінде , таңбасын қолданыңыз.
uz | - | Har qator oxiriga ; belgisini qoʻying.
uz | - | Natija shart ? bir : ikki boʻladi.
kk | - | Бұл жерде тек jpg,png пішімдері жарайды.
kk | - | Ол Росenberg туралы айтты.
uz | - | Fayl {"nom": "logo", "tur": "katalog"} ichida.
# Words and names that are spoken of, or are something else.
kk | - | «Казахстан» сөзі орысша жазылған.
kk | - | Мәскеу орысша Москва деп аталады.
kk | - | Ақтөбе (бұрынғы Актюбинск) батыста орналасқан.
kk | - | Ол 1985 жылы Джамбулда туған.
kk | Kostanay was once called Kustanay. | Қостанайдың ескі аты Костанай еді.
kk | - | Мұны Россия сегодня агенттігі жазды.
kk | - | Кеме Кабо-де-Европа маңында тоқтады.
kk | - | Ол Россия арнасын көреді.
kk | - | Ол Россия 24 арнасын көреді.
kk | - | Біз Москва қонақүйінде тұрдық.
kk | - | Ол «Россияға саяхат» кітабын оқыды.
kk | - | Ол Китай-город бекетінде түсті.
kk | - | Қазақстанды орыстар Казахстан дейді.
kk | - | Самолет дегеніміз ұшақ.
kk | - | Тигр мен Евфрат өзендері.
kk | Ryder scored twice. | Рыдер екі гол соқты.
kk | - | Врач сөзі орыс тілінен енген.
kk | - | Біз от басында отырдық.
kk | - | Бұл кәсіп орын алды.
kk | - | Ол заводта жұмыс істейді, ресторанда тамақтанады.
kk | - | Евро-2024 басталды.
kk | - | Ормандары нулы өлке.
kk | - | Бұл «ООН» қысқартуының мағынасы.
uz | Sydney is my sister. | Sydney mening singlim.
uz | - | Uni Parisga bering.
uz | We went to SEATTLE, the musical. | Biz SEATTLEga bordik.
uz | The flight goes to Phoenix. | Parvoz Finiksga boradi.
uz | Keep noting who will reach out. | Kim murojaat qilishini qayd etib boring.
uz | Aid continues to arrive. | Yordam yuborish davom etib kelmoqda.
uz | Liverpool won again. | Liverpool yana yutdi.
uz | - | Navruz bizning sinfdoshimiz.
uz | - | Raxmat ertaga keladi.
uz | - | Kecha Xayot bilan gaplashdim.
uz | - | Raxmatov ertaga keladi.
uz | - | Koʻpchilik “habar” deb yozadi.
uz | - | Ruscha samolet soʻzi qisqa.
uz | - | U Verdi operasining muxlisi.
uz | Choose a fontset. | Yangi fontset tanlang.
uz | - | Hujjat MDX formatida yozilgan.
# Plurals that are right.
kk | - | Бұл 1980 жылдары болды.
kk | - | Бұл 90 жылдары болды.
kk | - | Ол 250 доллар төледі, 100 пәтер сатты.
kk | - | Кіші жүз шаруалары көтерілді.
kk | - | Ол Microsoft 365 бағдарламаларын орнатты.
uz | They built 5 kindergartens. | Ular 5 ta bolalar bogʻchasini qurdi.
uz | - | Darslar 5 va 6 sinflarda boʻladi.
uz | - | U London 2012 oʻyinlarida qatnashdi.
uz | - | Bu ming yillar davom etdi.
uz | - | U 5 yil bolalar bilan ishladi.
"""

CORRECTED = """
uz | It ended on May 5, 1945. | U 5-may, 1945 tugadi. | U 1945-yil 5-may tugadi.
uz | Он родился в 1999 году. | U 1999da tugʻilgan. | U 1999-yilda tugʻilgan.
uz | It opened in 2000. | U 2000 yilda ochilgan. | U 2000-yilda ochilgan.
uz | - | U 1336 yilda tugʻilgan. | U 1336-yilda tugʻilgan.
uz | - | Alisher 9 fevralda tugʻilgan. | Alisher 9-fevralda tugʻilgan.
uz | - | Bayram 2000 yil 1 sentyabrda boʻldi. | Bayram 2000-yil 1-sentabrda boʻldi.
uz | - | Bu kitob bizga €20 turadi. | Bu kitob bizga 20 yevro turadi.
uz | - | Bu kitob bizga $20 dollar turadi. | Bu kitob bizga 20 dollar turadi.
kk | About 299,200 people live there. | Онда 299,200 адам тұрады. | Онда 299 200 адам тұрады.
kk | - | Ол 2.5 есе өсті, 1.5 келіге жетті. | Ол 2,5 есе өсті, 1,5 келіге жетті.
kk | - | Онда 50 ден астам адам бар. | Онда 50-ден астам адам бар.
kk | Go on Monday. Come on Friday. | Сәрсенбіде бар. Жұмада кел. | Дүйсенбіде бар. Жұмада кел.
uz | Урок будет во вторник. | Dars chorshanba kuni boʻladi. | Dars seshanba kuni boʻladi.
uz | School starts on September 2. | Maktab 2-oktabrda boshlanadi. | Maktab 2-sentabrda boshlanadi.
kk | - | Біз мектепке мектепке мектепке бардық. | Біз мектепке бардық.
uz | - | U kecha kitob kitob kitob kitob oʻqidi. | U kecha kitob oʻqidi.
uz | - | Biz uyga keldik keldik keldik keldik. | Biz uyga keldik.
uz | - | U uyga keldi uyga keldi uyga keldi. | U uyga keldi.
uz | - | Ro"yxat bo"sh. | Roʻyxat boʻsh.
uz | - | Bu yerda ma"lumot topilmadi. | Bu yerda maʼlumot topilmadi.
uz | - | Bayram 9 mayda nishonlanadi. | Bayram 9-mayda nishonlanadi.
uz | - | U 2000 yilda tugʻilgan. | U 2000-yilda tugʻilgan.
uz | - | Bu 1.8 foizlik pasayish. | Bu 1,8 foizlik pasayish.
uz | Classes start on Monday. | Darslar juma kuni boshlanadi. | Darslar dushanba kuni boshlanadi.
uz | The match is on Sunday. | Oʻyin bu shanba kuni boʻladi. | Oʻyin bu yakshanba kuni boʻladi.
kk | It is for the rest of the pupils of the school. | Бұл оқушылар үшін үшін. | Бұл оқушылар үшін.
uz | Date range | Sana oralig"i | Sana oraligʻi
uz | - | Bu to"g"ri, tog" baland. | Bu toʻgʻri, togʻ baland.
uz | - | Bizning yurt juda "go"zal" deb aytdi. | Bizning yurt juda “goʻzal” deb aytdi.
uz | - | U "logo"ga va "katalog" boʻlimiga qaradi. | U “logo”ga va “katalog” boʻlimiga qaradi.
uz | This was sent 5 hours ago. | Bu 5 soatlar avval yuborilgan. | Bu 5 soat avval yuborilgan.
kk | I bought 3 new books. | Мен 3 жаңа кітаптарды сатып алдым. | Мен 3 жаңа кітапты сатып алдым.
kk | Пришли 20 студентов. | 20 студенттер келді. | 20 студент келді.
uz | It rained in Phoenix. | Phoenix yomgʻir ostida qoldi. | Feniks yomgʻir ostida qoldi.
kk | - | Ол Москваға барды. | Ол Мәскеуге барды.
kk | - | Ол Павладар қаласында тұрады. | Ол Павлодар қаласында тұрады.
"""

SUGGESTED = """
uz | - | Zavod 2012da ochildi. | year-word | Zavod 2012-yilda ochildi.
uz | - | Shahar 1500 yilda qurilgan. | dates | Shahar 1500-yilda qurilgan.
uz | - | Sana: 14-mart, 1995. | date-order | Sana: 1995-yil 14-mart.
uz | - | Ular bizga $250 berishdi. | currencies | Ular bizga 250 dollar berishdi.
kk | The total is 150,300. | Барлығы 150,300. | thousands-mark | Барлығы 150 300.
uz | - | Bu Radio 4-da chiqadi. | detached-endings | Bu Radio 4 da chiqadi.
kk | It has been shut since Monday. | Ол сейсенбіден бері жабық. | weekday | Ол дүйсенбіден бері жабық.
kk | - | Мен бес кітаптарды оқыдым. | plural-after-numeral | Мен бес кітапты оқыдым.
uz | - | Men uchta kitoblar oldim. | plural-after-numeral | Men uchta kitob oldim.
uz | %d files | %d ta fayllar | plural-after-numeral | %d ta fayl
kk | - | Ол заводта істейді. | synonyms | Ол зауытта істейді.
kk | - | Ол Джамбулда өскен. | places | Ол Жамбылда өскен.
kk | - | Олар АҚ-ны талқылады. | abbreviations | Олар АҚ-ты талқылады.
uz | - | Ishni FBI tekshirdi. | abbreviation | Ishni FQB tekshirdi.
"""


@pytest.mark.parametrize(("lang", "source", "mt"), rows(RIGHT))
def test_right_text_is_left(lang, source, mt):
    assert editor(lang).edit(mt, source).text == mt


@pytest.mark.parametrize(("lang", "source", "mt", "text"), rows(CORRECTED))
def test_with_evidence_it_edits(lang, source, mt, text):
    result = editor(lang).edit(mt, source)
    assert (result.text, result.flags) == (text, [])


@pytest.mark.parametrize(("lang", "source", "mt", "kind", "text"), rows(SUGGESTED))
def test_in_doubt_it_suggests(lang, source, mt, kind, text):
    result = editor(lang).edit(mt, source)
    flag = result.flags[-1]
    assert (result.text, flag.kind, flag.severity) == (mt, kind, "warning")
    assert mt[: flag.start] + flag.suggestions[0] + mt[flag.end :] == text


def test_the_month_of_another_day_is_not_suggested():
    result = editor("kk").edit("Өтінім 1 шілдеге дейін қабылданады.", "Applications are accepted through 30 June.")
    assert [(flag.kind, flag.message, flag.suggestions) for flag in result.flags] == [
        ("month", "the source does not name this month", ())
    ]
