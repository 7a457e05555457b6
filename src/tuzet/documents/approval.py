"""The words with which files say that nobody has approved a translation."""

from functools import lru_cache

import regex

from tuzet.documents.headings import heading_key

FUZZY, OBSOLETE, DRAFT, NOT_APPROVED = "fuzzy", "obsolete", "draft", "not approved"
NOT_TRANSLATED, MACHINE = "not translated", "machine translation"

# Each reason, and the statuses that give it, as `heading_key` writes them. The English ones are those of XLIFF, Trados
# and memoQ, and their like. The Russian, Kazakh and Uzbek ones are model-written.
_STATUSES = {
    "rejected": r""".*rejected.*|reject|declined|wrong|incorrect|отклон.*|отвергнут.*|қабылданба.*|қайтарыл.*
        |rad(?:etil|qilin).*|рад(?:этил|қилин).*""",
    OBSOLETE: r"obsolete|outdated|outofdate|deprecated|deleted|vanished|stale|устар.*|ескірген|eskirgan|эскирган",
    FUZZY: r"fuzzy(?:match)?|tmsuggestion|неточн.*|неч[её]тк.*",
    MACHINE: r"""[an]?mt|(?:raw|leveraged)mt|mtsuggestion|(?:machine|auto)(?:translat(?:ed|ion))?|машинныйперевод|мп
        |машиналықаударма|mashinatarjimasi""",
    DRAFT: r"""draft|unfinished|inprogress|partiallyedited|pretranslated|assembledfromfragments|suggest(?:ed|ion)
        |черновик|вработе|жоба|қаралама|qoralama|қоралама""",
    NOT_TRANSLATED: r"""new|initial|todo|unspecified|notstarted|(?:not|un)translated|needstranslation|непереведен.*
        |аударылма.*|tarjimaqilinma.*""",
    "needs review": r"""needs.+|(?:to|for|in|under|pending|awaiting|waitingfor)(?:review|approval)|pending
        |напроверке|требует(?:ся)?провер.*|тексерілуде|тексеру(?:керек|қажет)|tekshirilmoqda|tekshirishkerak""",
    NOT_APPROVED: r"""(?:not|un)(?:approved|confirmed|reviewed|verified)|не(?:утвержд|подтвержд|провер|одобр).*
        |(?:бекітілме|расталма|тексерілме).*|(?:tasdiqlanma|tekshirilma|тасдиқланма).*""",
}
YES = frozenset(["yes", "y", "true", "1", "x", "х", "ok", "ок", "да", "иә", "ия", "ha", "ҳа"])
NO = frozenset(["no", "n", "false", "0", "нет", "жоқ", "yoq", "йўқ"])
TICKS, _CROSSES = "✓✔☑✅+", "✗✘❌☐"


@lru_cache(maxsize=1024)
def why_unapproved(status: str) -> str | None:
    """Why a translation with this `status` is not to be trusted. None for a status that is good, or is not known."""
    # A tool's own value starts with `x-` in XLIFF 1.2, and with its name and a colon in XLIFF 2.
    key = heading_key(regex.sub(r"^(?:x-|\w+:(?=\S))", "", status))
    return next((reason for reason, words in _STATUSES.items() if regex.fullmatch(words, key, regex.VERBOSE)), None)


@lru_cache(maxsize=1024)
def yes_or_no(cell: str) -> bool | None:
    """What a cell answers, if it holds only a yes, a no or a tick."""
    key = heading_key(cell)
    mark = "" if key else cell.strip()[:1]
    if key in YES or (mark and mark in TICKS):
        return True
    return False if key in NO or (mark and mark in _CROSSES) else None
