version: 1
rules: {quotes: false}
protect: {words: [Казахстан], patterns: ['ID-\d+']}
dictionaries:
  synonyms:
    add: [{target: тіркелгі, avoid: аккаунт}]
