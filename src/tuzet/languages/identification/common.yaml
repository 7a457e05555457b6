# Frequent words of other languages that are no words of Kazakh or Uzbek. They are cheap evidence, never the verdict
# for any language but the usual sources. Model-written.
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
