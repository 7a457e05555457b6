"""The built-in rules, scored against a user's post-edits."""

import logging
from collections.abc import Sequence

from tuzet.chain import PostEditor
from tuzet.evaluation.editing import edit_measures
from tuzet.stages.memory import Pair

log = logging.getLogger(__name__)

MAX_PAIRS = 5000


def losing_rules(pairs: Sequence[Pair], lang: str) -> dict[str, bool | str]:
    """The `rules` of a style that switches off each rule that harms more often than it helps."""
    if not pairs:
        return {}
    editor = PostEditor(lang, neural=False)
    if not editor.pack:
        return {}
    pairs = pairs[:: len(pairs) // MAX_PAIRS + 1]
    mt = [pair.mt for pair in pairs]
    edits = [result.edits for result in editor.stream(mt, [pair.src or None for pair in pairs])]
    scores = edit_measures(mt, edits, [[pair.pe for pair in pairs]])["by_rule"]
    losing = {rule: score for rule, score in sorted(scores.items()) if score["harmed"] > score["helped"]}
    for rule, score in losing.items():
        log.info("rule %s is switched off: it helped %d× and harmed %d×", rule, score["helped"], score["harmed"])
    return dict.fromkeys(losing, False)
