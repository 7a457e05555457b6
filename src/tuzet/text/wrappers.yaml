# What a language model says around a translation. Model-written.
# Each line is a regular expression that matches from the start of a word, in any letter case. Every apostrophe is '.

# The name that a preamble gives to what follows it.
subject:
  en: translat(?:e|i)|corrected|post-?edit|revised (?:text|version|sentence)|in (?:kazakh|uzbek|russian)|(?:kazakh|uzbek|output|response|assistant)(?= ?:)
  kk: аударма(?!шы)|аударылған|түзетілген|қазақша|қазақ тілінде
  ru: перевод(?!чик)|переведённ|переведенн|исправленн|по-казахски|по-узбекски|на (?:казахск|узбекск)
  uz: tarjima|tuzatilgan|o'zbekcha|o'zbek tili(?:da|ga)|таржима|ўзбекча

# How a preamble starts. Without a source, only such a one is recognised.
opening:
  en: here(?:'s| is| are)\b|sure\b|certainly\b|of course\b|okay\b|below is\b
  kk: міне\b|мінеки\b|әрине\b|төменде\b
  ru: вот\b|конечно\b|ниже\b
  uz: mana\b|albatta\b|quyida\b|marhamat\b|мана\b|албатта\b

# The label of a remark after the translation.
note:
  en: (?:translator's )?notes?|explanation|alternatively|alternative|literally|changes(?:[ ]made)?
  kk: ескерту|ескертпе|түсініктеме|түсіндірме|сөзбе-сөз
  ru: примечание|пояснение|объяснение|дословно
  uz: izoh|eslatma|tushuntirish|изоҳ|эслатма

# An offer of more help after the translation.
offer:
  en: let me know if|(?:i )?hope (?:this|that) helps|would you like me to|feel free to ask
  kk: (?:басқа|тағы|қосымша) (?:сұрақтарыңыз|сұрағыңыз) болса
  ru: дайте знать|если (?:нужно|хотите), могу
  uz: (?:boshqa|yana|qo'shimcha) savol(?:lar)?ingiz bo'lsa

# A refusal has both of the next two.
inability:
  en: i(?:[ ]can't| cannot| can not| won't| will not|(?:'m| am) (?:unable|not able))
  kk: алмаймын|аудару мүмкін емес
  ru: не могу|не смогу|не буду
  uz: olmayman|\w+olmayman|олмайман
request:
  en: help|assist|translat|request|comply|fulfil|content|language model|an ai\b
  kk: көмектес|сұрау|сұраныс|өтініш|аудар|мазмұн|мұны істе|жауап бер|жасанды интеллект|тіл(?:дік)? модел
  ru: помо[чщг]|запрос|просьб|перев[ео]
  uz: yordam|so'rov|iltimos|tarjima|buni (?:qil|bajar)|javob ber|sun'iy intellekt|til modeli|ёрдам|сўров|таржима

# A source with one of these may rightly be translated by what looks like a refusal.
denial:
  en: (?:can|could|won)n?'t\b|cannot\b|unable\b|sorry\b|impossible\b|no way\b|(?:i|me|my|we|can|could)\b.*(?:n't|\bnot|\bno|\bnever)\b
  kk: алма|кешір
  ru: не (?:с?мо[гж]|буд|стан|в силах|в состоянии|получ|уда)|нельзя\b|невозможно|извини|прости|(?:я|мне|меня)\b.*\b(?:не|нет)\b
  uz: olma|kechir|uzr\b
