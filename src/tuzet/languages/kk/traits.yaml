# Model-written, but for the length; `Traits` in ../schema.py describes each key.
length: 1.05
telltale_letters: әұіқғ
negation: емес жоқ
persons: {i: мен, we: біз, you: сен сіз сендер}
function_words: бол ет қыл жаса жат тұр отыр жүр қал ал бер кел кет қой тап е де екен
