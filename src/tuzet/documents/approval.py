"""The words with which files say that nobody has approved a translation."""

from functools import lru_cache

import regex

from tuzet.documents.headings import heading_key
from tuzet.text.pack_words import pack_words

FUZZY, OBSOLETE, DRAFT, NOT_APPROVED = "fuzzy", "obsolete", "draft", "not approved"
NOT_TRANSLATED, MACHINE = "not translated", "machine translation"

# Each reason, and the statuses that give it, as `heading_key` writes them. The English ones are those of XLIFF, Trados
# and memoQ, and their like. The Russian ones are model-written. Each language pack adds its own.
_STATUSES = {
    "rejected": r""".*rejected.*|reject|declined|wrong|incorrect|bad|fail(?:ed)?|not?ok(?:ay)?|(?:donot|dont)use|invalid
        |отклон.*|отвергнут.*|ошиб.*|неверн.*|неиспользовать|брак""",
    OBSOLETE: r"obsolete|outdated|outofdate|deprecated|deleted|vanished|stale|устар.*",
    FUZZY: r"fuzzy(?:match)?|tmsuggestion|неточн.*|неч[её]тк.*",
    MACHINE: r"[an]?mt|(?:raw|leveraged)mt|mtsuggestion|(?:machine|auto)(?:translat(?:ed|ion))?|машинныйперевод|мп",
    DRAFT: r"""draft|unfinished|inprogress|partiallyedited|pretranslated|assembledfromfragments|suggest(?:ed|ion)
        |черновик|вработе""",
    NOT_TRANSLATED: r"new|initial|todo|unspecified|notstarted|(?:not|un)translated|needstranslation|непереведен.*",
    "needs review": r"""needs.+|(?:to|for|in|under|pending|awaiting|waitingfor)(?:review|approval)|pending
        |напроверке|требует(?:ся)?провер.*""",
    NOT_APPROVED: r"(?:not|un)(?:approved|confirmed|reviewed|verified)|не(?:утвержд|подтвержд|провер|одобр).*",
}
_STATUSES = {reason: "|".join([words, *pack_words("statuses", reason)]) for reason, words in _STATUSES.items()}
_APPROVED = [
    "approved.*|accepted|confirmed|reviewed|verified|validated|checked|proofread|signedoff|final(?:ized|ised)?",
    "translated|(?:post)?edited|corrected|done|completed?|finished|ready|delivered|published|live|active|locked",
    "good|correct|pass(?:ed)?|(?:утвержд|подтвержд|провер|одобр|перевед|исправл|заверш)[её]н.?|готов.?|принят.?",
    *pack_words("statuses", "approved"),
]
YES = frozenset(["yes", "y", "true", "1", "x", "х", "ok", "ок", "да", *pack_words("agreeing")])
NO = frozenset(["no", "n", "false", "0", "нет", *pack_words("refusing")])
TICKS, _CROSSES = "✓✔☑✅+", "✗✘❌☐"


@lru_cache(maxsize=1024)
def why_unapproved(status: str) -> str | None:
    """Why a translation with this `status` is not to be trusted. None for a status that is good, or is not known."""
    # A tool's own value starts with `x-` in XLIFF 1.2, and with its name and a colon in XLIFF 2.
    key = heading_key(regex.sub(r"^(?:x-|\w+:(?=\S))", "", status))
    return next((reason for reason, words in _STATUSES.items() if regex.fullmatch(words, key, regex.VERBOSE)), None)


@lru_cache(maxsize=1024)
def is_known_status(status: str) -> bool:
    """Whether it says that a translation is approved, or that it is not."""
    is_approved = regex.fullmatch("|".join(_APPROVED), heading_key(status))
    return bool(is_approved or why_unapproved(status)) or yes_or_no(status) is not None


@lru_cache(maxsize=1024)
def yes_or_no(cell: str) -> bool | None:
    """What a cell answers, if it holds only a yes, a no or a tick."""
    key = heading_key(cell)
    mark = "" if key else cell.strip()[:1]
    if key in YES or (mark and mark in TICKS):
        return True
    return False if key in NO or (mark and mark in _CROSSES) else None
