# Model-written. The first alphabet is the working one; `read` converts a word into it and `write` out of it.
cyrillic:
  script: Cyrl
  letters: аәбвгғдеёжзийкқлмнңоөпрстуұүфхһцчшщъыіьэюя
# The proposal of 2021. It merges и with й and х with һ, so it is written but never read back or edited.
latin:
  script: Latn
  letters: aäbcdefgğhıijklmnñoöpqrsştuūüvyz
  editable: false
  capitals: {i: İ}
  write: {
    "(?<=[ий])я": a, "(?<=[ий])ю": u,
    а: a, ә: ä, б: b, в: v, г: g, ғ: ğ, д: d, е: e, ё: io, ж: j, з: z, и: i, й: i, к: k, қ: q, л: l, м: m, н: "n",
    ң: ñ, о: o, ө: ö, п: p, р: r, с: s, т: t, у: u, ұ: ū, ү: ü, ф: f, х: h, һ: h, ц: ts, ч: tş, ш: ş, щ: ştş,
    ъ: "", ы: "y", і: ı, ь: "", э: e, ю: iu, я: ia,
  }
