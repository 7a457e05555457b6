# The words that carry a fact which a learned edit must not change without the source's support. Model-written.
# Each list has lower-case words with a space between them. For a language with a pack they are dictionary forms, and its
# morphology adds the endings of negation and person. `grammar` has the words of a source that a translation says with
# endings of case and tense.
# A language that is missing here has fewer safeguards as a target; as a source, it supports no such edit.
en:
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
ru:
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
kk:
  negation: жоқ
  persons: {i: мен, we: біз, you: сен сіз сендер}
uz:
  negation: emas yoʻq
  persons: {i: men, we: biz, you: sen siz}
de:
  negation: nicht nie niemals nichts niemand kein keine keinen keinem keiner keines ohne weder
  persons:
    i: ich mich mir mein meine meinen meinem meiner
    we: wir uns unser unsere unseren unserem unserer
hi:
  negation: नहीं न मत बिना
  persons:
    i: मैं मैंने मुझे मेरा मेरी मेरे
    we: हम हमने हमें हमारा हमारी हमारे
    you: तुम तुम्हें तुम्हारा आप आपने आपको आपका आपकी आपके
