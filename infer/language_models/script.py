"""The plain script that a user would write: the source, the MT and four fuzzy matches in one prompt."""

from rapidfuzz import fuzz, process
from replay import Messages

from language_models.sets import Row, Set, post_edits, translation_memory
from tuzet.text.codes import language_name

MATCHES = 4


def script_requests(own: Set) -> dict[Row, Messages]:
    memory = dict(translation_memory()) | {row.src: row.pe for row in post_edits("train")} if own.with_memory else {}
    sources, language = list(memory), language_name(own.lang)
    instruction = (
        f"You are a professional post-editor of machine translation from English into {language}. Correct the machine "
        f"translation, and change only what is needed. {'Follow the terms and style of the examples. ' * bool(memory)}"
        "Answer with the corrected translation alone."
    )
    requests = {}
    for row in own.rows:
        similar = (source for source, *_ in process.extract(row.src, sources, scorer=fuzz.ratio, limit=MATCHES))
        examples = "".join(f"English: {source}\n{language}: {memory[source]}\n\n" for source in similar)
        message = f"{examples}Source: {row.src}\nMachine translation: {row.mt}"
        requests[row] = [{"role": "system", "content": instruction}, {"role": "user", "content": message}]
    return requests
