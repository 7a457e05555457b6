# Model-written, but for the length; `Traits` in ../schema.py describes each key.
length: 1.17
cyrillic_length: 1.11
common_words: бу ва учун билан ёки эмас мумкин керак ушбу уни унинг улар жуда ёрдамида эди лекин
spellings: ^(?!.*[әұіыөүң])(?:.*(?:нинг|лари|ини|ида|иш|[аи]ди|лган|ланг)$|.*ч)
telltale_letters: ўҳқғʻq
negation: emas yoʻq
persons: {i: men, we: biz, you: sen siz}
function_words: boʻl et qil yot tur oʻtir yur qol ol ber kel ket qoʻy de edi ekan hisoblan
