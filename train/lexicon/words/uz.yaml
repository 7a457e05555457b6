# Uzbek stems that the corpora show seldom, or that could pass for misspellings of commoner ones. Model-written.
# Adjectives, adverbs and interjections inflect as nouns do, and stand with them.
noun:
  kinship and people: >-
    boja ovsin qaynona qaynota qaynogʻa qayni qaynsingil pochcha yanga kennoyi kelinoyi quda qudagʻay amma xola togʻa
    amaki jiyan nevara nabira evara chevara kenja toʻngʻich kundosh beva yetim oʻgay kuyov qalliq kampir chol momo buvi
    bobo doda goʻdak chaqaloq norasida dugona ulfat ogʻayni ogʻa ini oshna joʻra hamsoya qoʻni tengqur xesh aqrabo
    zurriyot zot choʻpon podachi otboqar tuyakash aravakash mirob chorikor qarol choʻri malay mardikor hammol baqqol
    attor qassob novvoy kulol misgar zargar kosib etikdoʻz mahsidoʻz duradgor sartarosh tabib baxshi hofiz dorboz
    masxaraboz folbin mirshab navkar sarbon sardor bek xoqon shoh malika vazir qozi mulla eshon soʻfi darvesh qalandar
    gado tilanchi qaroqchi muttaham tovlamachi nokas ablah tentak telba devona ovsar anqov merov laqma goʻl dovdir ezma
    sergap mahmadona maqtanchoq oʻjar qaysar toʻng qoʻrs dagʻal badjahl jizzaki serjahl injiq tantiq erka shum shoʻx
    toʻpolonchi bezori takabbur xasis ziqna baxil qurumsoq ochkoʻz yebtoʻymas mechkay dangasa yalqov tanbal ishyoqmas
    landavur lapashang noshud uddaburon abjir chaqqon epchil zukko ziyrak fahm farosat mugʻombir ayyor quv makkor mard
    saxiy tanti oqkoʻngil yuvosh moʻmin kamsuqum sipo dilkash xushchaqchaq badqovoq dev pari ajina alvasti jin yalmogʻiz
    ajdar ajdaho arvoh farishta
  body and health: >-
    chakka ensa gardan boʻgʻiz halqum kekirdak hiqildoq tanglay milk lunj iyak engak baqbaqa yonoq kurak qoʻltiq tirsak
    bilak kaft musht jimjiloq boʻgʻin ilik boldir toʻpiq tovon son dumba biqin kindik chov qovuq taloq oʻt pay togʻay
    qorachiq kiprik qovoq soʻlak balgʻam yoʻtal hiqichoq aksa kekirik soʻgal xol sepkil chipqon temiratki qoʻtir uchuq
    husnbuzar toshma chechak qizamiq bezgak vabo moxov sil bod bukri choʻloq oqsoq shol koʻr gʻilay kar garang soqov
    duduq kal koʻsa pakana novcha daroz ozgʻin oriq qotma baqaloq doʻmboq loʻppi chuvak rangpar zahil qoramagʻiz
    bugʻdoyrang malla mosh
  herding and animals: >-
    qulun toy toychoq gʻoʻnan doʻnon baytal biya aygʻir tulpor argʻumoq yoʻrgʻa saman toʻriq jiyron boʻta boʻtaloq nor
    buzoq tana gʻunajin novvos hoʻkiz buqa qoʻzi qoʻzichoq toʻqli sovliq qoʻchqor uloq taka serka xoʻtik xachir uyur
    poda suruv qoʻra qoʻton ogʻil ogʻilxona oxur yaylov oʻtloq arqon qoziq tushov kishan noʻxta yugan suvliq jilov
    tizgin ayil uzangi egar toʻqim xurjun qamchi taqa yol tuyoq sagʻri oʻrkach yelin tezak tappi goʻng qiy shox dum
    kuchuk qanjiq koʻppak tozi toʻngʻiz qobon boʻrsiq sugʻur yumronqoziq qoʻshoyoq tipratikan jayra suvsar qunduz
    olmaxon silovsin qoplon chiyaboʻri sirtlon qulon kiyik ohu jayron bugʻu arxar koʻrshapalak kalamush kaltakesak
    echkemar baqa qurbaqa chayon qoraqurt oʻrgimchak kana burga bit chivin iskabtopar soʻna chigirtka ninachi qoʻngʻiz
    chuvalchang zuluk shilliqqurt burgut lochin qarchigʻay qirgʻiy kalxat quzgʻun zagʻizgʻon hakka zogʻ toʻrgʻay
    chugʻurchiq mayna musicha qumri qaldirgʻoch qizilishton kakku bedana kaklik qirgʻovul tustovuq tuvaloq turna laylak
    oqqush chagʻalay boyqush boyoʻgʻli ukki sassiqpopishak saʼva joʻja makiyon xoʻroz kurka choʻrtan zogʻora laqqa
    chavaq
  home, food and dress: >-
    ayvon supa soʻri chorpoya dahliz daricha ravoq peshtoq tokcha taxmon boʻsagʻa ostona zulfin tarnov boʻgʻot toʻsin
    vassa paxsa guvala sinch suvoq moʻri oʻchoq tandir sandal manqal otashkurak kosov hujra boloxona yertoʻla kapa
    chayla oʻtov kigiz namat sholcha palos boʻyra koʻrpacha bolish loʻla soʻzana palak zardevor sandiq beshik belanchak
    xum koʻza xurmacha sopol tovoq lagan kosa piyola choynak qumgʻon obdasta dastshoʻy choʻmich kapgir chovli elak
    gʻalvir oʻqlov chakich keli yorgʻuchoq charx urchuq duk angishvona bigiz bolgʻa sandon tesha egov randa iskana oʻroq
    chalgʻi panshaxa ketmon belkurak omoch mola zambil zambilgʻaltak chana quduq hovuz ariq zovur charxpalak qimiz ayron
    qatiq suzma chakki qurt qaymoq ogʻiz qazi hasip norin shoʻrva mastava moshxoʻrda moshkichiri shavla ugra lagʻmon
    manti chuchvara xonim somsa qatlama patir kulcha chalpak boʻgʻirsoq sumalak halim holva holvaytar nisholda novvot
    parvarda pashmak shinni talqon atala goʻja jizza qovurdoq dimlama mayiz turshak bargak qoqi magʻiz danak handalak
    tarvuz qovun behi anjir jiyda doʻlana tut shotut olcha olxoʻri gilos sholgʻom turp lavlagi zira zirk rayhon jambil
    kashnich yalpiz chopon toʻn yaktak poʻstin kamzul nimcha doʻppi telpak salla durra roʻmol paranji chachvon lozim
    ishton mahsi kovush kalish choriq paytava belbogʻ qiyiq yoqa yeng etak pocha bar atlas adras beqasam baxmal chit
    boʻz shoyi zirak baldoq marjon tumor oʻsma surma xina sovut dubulgʻa qalqon nayza gurzi soʻyil oybolta shamshir
    xanjar pakki qin sadoq yoy dutor tanbur rubob gʻijjak chang nay surnay karnay doira childirma nogʻora chanqovuz
    oshiq lanka chillak argʻimchoq varrak koʻpkari
  land and weather: >-
    adir qir tepalik doʻng doʻnglik choʻqqi qoya jar jarlik dara soy jilgʻa oʻngir yonbagʻir dovon gʻor kamar in uya
    sohil oʻzan girdob kechuv buloq chashma koʻlmak botqoq balchiq shoʻrxok taqir barxan biyobon sahro dasht toʻqay
    changalzor qamish qiyoq ajriq shuvoq yantoq yulgʻun saksovul naʼmatak archa qayragʻoch chinor terak tol majnuntol
    sada zarang maymunjon qichitqi isiriq ravoch ismaloq boychechak chuchmoma lola lolaqizgʻaldoq binafsha nargis sunbul
    qoqioʻt pechak yoʻsin sarob shabnam shudring qirov bulduruq doʻl jala shivalama boʻron izgʻirin ayoz garmsel
    jazirama dim shabada sabo nasim quyun yashin chaqmoq momaqaldiroq kamalak shafaq shuʼla yogʻdu gʻira shira shom
    xufton bomdod peshin asr sahar subh choshgoh tush yaxmalak chilla saraton mezon hamal aqrab hut javzo qavs dalv
  literary: >-
    maʼshuq maʼshuqa yor dilbar dildor nigor sanam mahbub mahbuba ishq hijron firoq visol vasl diydor jamol husn chiroy
    malohat latofat nafosat nazokat ishva gʻamza karashma noz istigʻno hayo ibo andisha or nomus oriyat gʻurur viqor
    salobat savlat shukuh haybat qahr gʻazab alam anduh hasrat nadomat armon gʻussa qaygʻu kulfat musibat iztirob figʻon
    nola faryod oh zor intizor mushtoq shaydo maftun mahliyo lol hayron sarosima vasvasa xavotir hadik vahm qoʻrquv
    taskin tasalli orom huzur halovat farogʻat rohat lazzat surur shavq zavq nashʼa sabr toqat bardosh chidam qanoat
    insof diyonat nafs uvol savob gunoh tavba shukr duo qargʻish ont qasam ahd paymon omonat vasiyat pand oʻgit hikmat
    rivoyat doston gʻazal ruboiy bayt misra qofiya radif tuyuq qasida muxammas alla oʻlan lapar yalla askiya qismat
    taqdir peshona nasiba rizq baraka qut iqbol tole saodat ajal janoza qabr goʻr mozor lahad kafan marsiya aza motam
    falak gardun koinot olam foniy boqiy oxirat mahshar doʻzax jahannam jannat behisht kavsar hur gʻilmon hush xush hol
    oz xam xil hil xirmon hirs xor xas hiyla xiyla xiyol xayol hayal hamla xalta xanda xandon xazon xumor huzurbaxsh
    xushhol behush bexos behol beixtiyor nogoh nogahon dafʼatan banogoh ittifoqo zinhor aslo hargiz asti sira chamasi
    shekilli hoynahoy ehtimol nahot nahotki koshki zora mayli xullas alqissa basharti garchi gʻoyat bagʻoyat nihoyat ilk
    azal abad mangu hanuz hamisha mudom goho goh ahyon allaqachon allakim allanima boya haligi bultur indin suyunchi
    sarpo
  sounds and cries: >-
    voy vuy voydod dod obbo eh ehhe uh uf tuf attang afsus essiz esiz iya iye eha oʻhoʻ oho aha ha hah xoʻsh xoʻp hoy
    hey ey hm hmm ura barakalla ofarin qoyil balli yopiray astagʻfirulloh ishqilib qani ma chu chuh ish xix pisht kisht
    beh bah tiss jim taq tuq tars turs qars qurs gurs gup dup tap tup shart shurt shirt chirt chars chirs qirs sharaq
    shiriq jarang jiring shildir shitir shivir pichir gʻivir gʻuvur gʻala gʻovur dukur dupur tapir tupur tuqur qasir
    qusur guldur gumbur shaldir shuldur gʻiyq gʻirch gʻarch gʻuv gʻiz viz vish zuv shuv duv guv chiy chugʻur chuldur vov
    miyov qoq gʻaq vaq pix piq hiq qiqir xir xur pish shilt shalop choʻlp bilq vaqir yalt yult yarq lip lop lov milt
    yilt dir zir dik lik lang hang mang apil tapil ivir alang jalang ostin ustun aji buji ola quroq poyma poy gʻijim
    alpang talpang ilang bilang loʻq zirq jiz biz gʻing churq miq
  colloquial: >-
    nega nechuk qanaqa shunaqa bunaqa unaqa anaqa manavi anavi manov anov shundoq bundoq qandoq undoq picha jindek
    jinday qittay sal rosa obdon zoʻr gap joʻn bekor shunchaki
  loans: >-
    kongressmen biznesmen polismen supermen shoumen yaxtsmen rekordsmen jentlmen barmen ombudsman boss reket rep reper
    mer meriya ser stereotip prototip logotip arxetip genotip tur turne gid kruiz kemping xostel motel kurort plyaj
    serfing dayving shoping butik brend trend diler broker treyder tender lider spiker xaker bloger vloger strimer
    geymer dizayner rieltor killer triller treyler spoyler poster stiker toster mikser blender boyler kuler router
    pleyer skaner gadjet vidjet xit chart klip singl trek didjey jaz blyuz rok pop pank folklor solo duet trio kvartet
    balet ariya dublyor kaskadyor dirijyor bokschi shaxtyor montyor volontyor grim syujet janr esse epos poema novella
    pamflet felyeton ocherk memuar mif kult sekta pastor yepiskop kardinal monax abbat ravvin shaman lord graf baron
    gersog ritsar sherif konstebl detektiv serjant kapral snayper sapyor desant reyd blokada embargo sammit brifing
    lobbi impichment praymeriz kvorum veto piket miting xunta mafiya banda gangster kartel shantaj blef feyk trolling
    bulling xayp mem layk post repost chat podkast kodek xosting domen login spam kesh token startap keys kouch mentor
    frilans autsorsing lizing franshiza barter kupon defolt transh renta ofshor xolding trast konsern gol pas penalti
    ofsayd taym set geym match raund ring kort start finish sprint kross marafon ralli derbi doping forvard golkiper
    xavbek referi skaut fanat nokaut nokdaun golf regbi kriket polo poker kazino jekpot bilyard bouling fitnes yoga
    pilates massaj sauna spa krem losyon shampun gel lak pudra parik jinsi sviter jaket smoking galstuk sharf beret
    pitsa burger sendvich steyk sushi sous ketchup mayonez desert tort keks vafli yogurt kakao kokteyl likyor viski rom
    brendi pab bufet banan mango kivi ananas kokos avokado kaktus palma bambuk evkalipt panda koala kenguru zebra jirafa
    gepard yaguar puma lama bizon kobra piton akula kit delfin pingvin krab omar gen genom shtamm gormon insulin ferment
    aorta vena nerv nevroz psixoz stress shok koma infarkt insult diabet astma autizm artrit narkoz shprits bint gips
    protez implant donor ion kvant foton lazer radar sonar zond shattl kometa meteor krater magma lava geyzer sunami
    tayfun tornado siklon musson fyord rif laguna kanyon plato savanna tundra tayga jungli aysberg yaxta kater parom
    barja tanker layner kreyser trap dok jip sedan pikap furgon moped skuter rul bamper kapot turbo dron chip diod anod
    katod rele shlang klapan bolt vint shurup pandus fasad xoll villa kottej rancho angar bunker seyf lyuk kontrast
    nyuans pafos absurd paradoks fenomen imij sleng jargon dialekt parodiya soprano
  close to a commoner word: >-
    davo qish qul soz ong yon qand mirza faza fazaviy sharh tarh haram harom xamsa dasta tan marhum mahrum sut nam qosh
    qoshiq qochirma qochiriq tar tor toʻr sur soʻl sol choʻl kul koʻl qoʻl kuch koʻch ot oq oʻq oʻr os och oʻch uch un
    oʻn oy oʻy uy boy boʻy bor boʻr bosh boʻsh toʻy tuy toʻp top qon kon qor kor kir qil kuy quy koʻy qoʻy qush qoʻsh
    qum qur kurs soʻz tosh toʻsh tun ton tong kampaniya kompaniya asir sher sheʼr sanʼat surat surʼat qalʼa tarif taʼrif
    daʼvo nasha taʼna zaxira xalos xolos halol xalal xat had xalq halqa xoʻr xira xiroj xalat holat xoli holi oxir axir
    xirs hid hokim hakim hakam olim amal ammo sado soda sodda qomat kalom qalam qamar kasr qasr karam qaram kadr qadr
    qat qalin kiyim qiyom kovak kuloh quloq tok toq tik tiq yuq iliq oʻrik uruq urugʻ boʻlak chok chek yakka bari barg
    barq bot dam dom dar dor dars dona dono dala dalil fol jon jom jam lat mol nar pok poʻk par poya poyga sana sano
    sara sart soya tala tola toʻla talab tom toza vafo yara yora yosh zar rang ravon qargʻa qoʻrgʻon bogʻ togʻ tigʻ yogʻ
    dogʻ chogʻ sogʻ ogʻu tugʻ qulf qulay kulgi tuxum tuhmat oʻtin otin oʻtoq otliq oʻtkir otash ochiq oʻchiq uchqun
    nuqtayi mavzuyi obroʻyi parvoyi avzoyi bej snoubord plata pasta arena student kilo para meʼyor somon sovuq sovun
    kamon komil qobil kabob
    dekan futbolka beysbolka polka avaz tek kulki manqa qopqa siqim
verb:
  sounds: >-
    maʼra moʻra boʻzla kishna hangra boʻkir oʻkir uli uvla hur akilla vovulla gʻingshi irilla miyovla xurilla qichqir
    qaqilla qagʻilla gʻagʻala vaqilla qurilla chiyilla chirqilla chugʻurla chirilla sayra gʻuvilla gʻoʻngʻilla vizilla
    vishilla pishqir shildira shitirla shivirla pichirla jarangla jiringla gʻoʻldira toʻngʻilla mingʻirla vaysa javra
    valdira sharqira shovulla shuvilla guvilla gurilla guldura gumburla qarsilla qirsilla chirsilla taqilla tiqilla
    dukilla dupurla gʻichirla gʻijirla sharaqla shaqilla biqirla jizilla jazilla shapilla inqilla ingra ihra xoʻrsin
    entik hansira harsilla pishilla xirilla aksir kekir esna oʻqchi qus yoʻtal chinqir baqir dodla oʻshqir hiqilla
    piqilla hoʻngra oʻksi oʻksin yigʻlamsira qiqirla hiringla xoxola xaxola tirjay ishshay irjay iljay jilmay qiyqir
    allala gʻudran doʻngʻilla chuldira gʻujurla chuvilla
  movement and looks: >-
    gandirakla chayqal tebran sandiroqla sanqi tentira sudral oqsoqlan lapangla alpangla pildira dikirla irgʻishla sakra
    tipirchila yoʻrgʻala yoʻrt loʻkilla hurk choʻchi seskan surgal emakla oʻrmala tirmash dumala yumala agʻana agʻdar
    yonboshla choʻkkala choʻnqay engash enkay bukchay munkay qoqil surin moʻrala baqray chaqchay olay oʻqray tikil
    termil termul javdira moʻltira pirpira alangla angray agray serray shumshay soʻppay qaqqay goʻdday kekkay gerday
    yaltira yarqira yiltilla miltilla charaqla jimirla lipilla lovulla gurkira tuta burqsi biqsi tomchila shivala
    hilpira selkilla likilla qaltira dildira titra junjik uvish jimirlash tirish burish xoʻmray tumshay toʻrsay oʻpkala
    ranji ezil kuyun oʻrtan erkala ardoqla avayla suy alqa qargʻa koyi jerki silta mudra mizgʻi elit karaxtlan esankira
    dovdira gangi kalovlan talmovsira hovliq shoshil hayiq hadiksira tortin iyman qimtin yotsira mensi chiran tirishtir
    hapriq toshiq quvon suyun yayra yashna ajablan hayratlan oshiq intil talpin qoʻmsa kesat pichingla mazaxla chimchila
    qitiqla timdala tirna kemir gʻaji kavsha chayna yamla simir hoʻpla yala soʻr gʻijimla uqala siypala paypasla
    turtkila titkila kavla kovla qashi oʻra burka chirma yigir toʻqi qavi chat qor iyla achi ayni mogʻorla chiri sasi
    anqi qaqra qovjira soʻli sargʻay boʻzar koʻkar qizar oqar qoray yalin yolvor elan sigʻin topin inda unda opkel obor
    opchiq qoq tort soch sochil hoʻlla toʻk choʻk choʻm qoʻn
  close to a commoner word: >-
    ot oʻt oq uch oʻch och oʻl ol os oʻs oz oʻz oy oʻy or oʻr ur un art ort quy qoʻy kuy tuy toy toʻy qur koʻr qir kir
    qiy kiy sol soʻl sur soʻy tur toʻz tuz toʻs top tosh tush tol toʻl ton qol qosh qoʻsh qoch quch koʻch kul chaq chop
    yoq yuq yon yoʻn yor yot yut yoy boq buk boʻk boʻl bur sogʻ ogʻ tugʻ namla nomla sozla soʻzla oqla oʻqla otla oʻtla
    oʻyla uyla boʻyla bogʻla yogʻla toʻpla topta qala qora qara sana tala tola toʻla tara yasa yasha yara tani uchir
    oʻchir oldir oʻldir oʻtkaz oʻtqaz oʻtir ottir qutil kutil oʻril koʻril otil oʻtil il tiq tik siq chiq chek turt buz
    ozay uzay uz oʻzgar
