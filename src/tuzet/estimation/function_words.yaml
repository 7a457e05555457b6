# Words that a good translation may add or leave out: articles, prepositions, pronouns, conjunctions and auxiliaries.
# Kazakh and Uzbek list stems that their grammars do not already put in a closed class. Model-written.
function:
  en: >-
    a an the this that these those some any such each every other another own same very so too also just even still yet
    then there here now as than i me my we us our you your he him his she her it its they them their who whom whose which
    what when where while how why itself himself herself themselves myself ourselves yourself one and or but if because
    though although whether of in on at to for from by with into onto about over under through across along around up
    down out off upon within between among during per via am is are was were be been being do does did done have has had
    having will would shall should can could may might must get gets got getting i'm i've i'll i'd we're we've we'll
    you're you've you'll they're they've they'll he'd she'd mr mrs ms
  ru: >-
    и а но или что чтобы как если когда где так также тоже же ли бы уже еще ещё вот ведь даже в во на с со к ко у о об от
    из за по до для при про под над через между я мы ты вы он она оно они меня мне нас нам вас вам его её ее ему ей их им
    него неё нее них ним ней себя себе свой своя свои своего своей своих свою своим мой наш ваш это этот эта эти этого
    этой этом этих эту тот та те то того том тем тех который которая которое которые которого которой котором которых
    которую был была было были быть будет будут есть является являются может могут
  kk: бол ет қыл жаса жат тұр отыр жүр қал ал бер кел кет қой тап е де екен
  uz: boʻl et qil yot tur oʻtir yur qol ol ber kel ket qoʻy de edi ekan hisoblan
negations:
  en: not no never cannot without neither nor nobody nothing none
  ru: не нет ни без нельзя никогда
  kk: емес жоқ
  uz: emas yoʻq
