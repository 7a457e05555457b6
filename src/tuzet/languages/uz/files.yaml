# The Uzbek words, in both alphabets, that are understood in any table or software string. Model-written.
# The Kazakh pack's file explains the keys.
headings:
  src: [asl, asli, asliyat, asl nusxa, manba, асл, аслият, асл нусха, манба]
  mt: [mashina tarjimasi, mashinaviy tarjima, avtomatik tarjima, qoralama, машина таржимаси, автоматик таржима, қоралама]
  pe: [tahrir, tahrirlangan, tahrirlangan tarjima, tuzatish, tuzatilgan, tuzatilgan tarjima, yakuniy, yakuniy tarjima,
       таҳрир, таҳрирланган, тузатилган, тузатилган таржима, якуний]
  translation: [tarjima, tarjimasi, таржима, таржимаси]
  notes: [kalit, izoh, izohlar, eslatma, kontekst, tavsif, holat, tarjimon, изоҳ, эслатма, тавсиф]
  context: [kontekst]
  date: [sana, сана]
  status: [holat, holati, ҳолат]
  approved: [tasdiqlangan]
fillers: [matn, matni, gap, tili, tilida, tilidagi, lotin, kirill, матн, матни, тили, тилида]
locales: [uz_Latn, uz_Cyrl]
name_endings: [cha, ча]
abbreviations: {en: [ing], uz: [uzb, uzn, узб, ўзб, ozb]}
scripts: {Cyrl: [kiril], Latn: [lotin, лотин]}
statuses:
  approved: [(?:tasdiqlan|tekshiril|qabulqilin|tarjimaqilin)(?:di|gan), tayyor, (?:тасдиқлан|текширил)(?:ди|ган), тайёр]
  rejected: [radetil.*, radqilin.*, радэтил.*, радқилин.*]
  obsolete: [eskirgan, эскирган]
  machine translation: [mashinatarjimasi]
  draft: [qoralama, қоралама]
  not translated: [tarjimaqilinma.*]
  needs review: [tekshirilmoqda, tekshirishkerak]
  not approved: [tasdiqlanma.*, tekshirilma.*, тасдиқланма.*]
agreeing: [ha, ҳа]
refusing: [yoq, йўқ]
magnitudes: ['ming\b', 'ml[nr]']
