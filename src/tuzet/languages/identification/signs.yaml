# What gives away the languages that turn up in place of Kazakh or Uzbek. Model-written.
#   words: frequent words that are no words of another language with a pack
#   spellings: a pattern for what its words have, and those of the packs do not unless they are loans
#   letters: those that tell it from its neighbours
en:
  words: >-
    the of and to is was that for with are this be have has from by not will you your they their which were been would
    can said his she we an at but who its there what when about more into than should could please cannot all if or
  spellings: w|c(?!h)|ght|tion|^th|[bdfglmnprstv]y$
ru:
  words: >-
    и в на не что с по это как к из для от за но его она они мы вы был была было были будет при или чтобы если уже
    также этот этого который которые которая может быть только после так все у о об их вас вам я очень нет есть
  spellings: (?:[ыи]й|[аеиоуы]я|[ыое]е|ую|ого|его|ому|[ыи]х|[ыиая]ми|[аеиыя]ть|ся|сь|ете|ите|[аяу]ет|ют|[еи]шь|ни[еию])$
ky:
  words: >-
    менен үчүн болуп болгон эмес эле анын алар мындай боюнча жөнүндө кийин абдан ошондуктан эки өзүнүн болот жатат
    болчу эми дагы анткени экенин алардын жылдын тууралуу ушул ошол эч жакшы эмне кандай бүгүн эртең азыр кайда ооба
    абал кылуу кылат келет барат алат берет аркылуу тарабынан мүмкүн мурун болсо бирок
    болуш элек эмки чоң чейин ичинде кайра жөн
  spellings: ^(?!.*[әұіқғ]).*(?:аа|оо|уу|ээ|[өү].*[өү]|[өү].*и|и.*[өүң]|ыч|чы|ч[өү]|[өү]ч|[кг]он$)
kk:
  letters: әұіқғ
uz:
  words: бу ва учун билан ёки эмас мумкин керак ушбу уни унинг улар жуда ёрдамида эди лекин
  spellings: ^(?!.*[әұіыөүң])(?:.*(?:нинг|лари|ини|ида|иш|[аи]ди|лган|ланг)$|.*ч)
  letters: ўҳқғʻq
tr:
  words: ve için ile olarak çok daha olan değil sonra ancak kadar gibi veya olduğunu tarafından ama lütfen
  spellings: ler|[iu]yor|mek$
  letters: ıü
de:
  words: der die das und ist nicht ein eine mit für von zu den auf sich auch wird wurde sie
fr:
  words: le la les des et est une pour dans que qui pas du sur avec sont vous
es:
  words: el los las del que una por para es se y más está
it:
  words: il che di della per una sono gli è
pt:
  words: não uma os dos com para são foi
nl:
  words: het een van niet zijn voor
pl:
  words: się nie jest że na
id:
  words: yang untuk tidak dengan ini itu
bg:
  words: се ще че са това които като
uk:
  words: що це та від як або
  letters: їєґ
