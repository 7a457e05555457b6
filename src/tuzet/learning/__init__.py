"""Everything that is learned from a user's text, and the one gate that judges it.

| Module | Job |
|---|---|
| `memory`, `entries` | The file, and its post-edits and segments |
| `storage/`, `opened`, `recent` | Its index and journal; a memory in use, and the corrections that come meanwhile |
| `index`, `corpus`, `terms`, `lessons/` | What is looked up in them: matches, word links, terms, corrections |
| `recall` | A sentence that comes again |
| `proposers/`, `repair`, `placement` | Candidates for any other sentence, each proven or only to be suggested |
| `features`, `gate/` | What each candidate is expected to gain, and how much is enough |
| `safety`, `limits`, `decision` | What no candidate may do, and which are made |
| `steps`, `editor`, `shipped_editors` | All that as steps of the chain |
| `revision` | The step in which a language model or a translator revises whole segments |
| `briefs`, `hidden`, `acceptance`, `explanation` | What a language model sees; its answer checked and explained |
| `fitting` | Cross-validation, for the gate's calibration |
| `consensus`, `trust` | Second opinions |

`tuzet.learn` fits a memory. It must run the chain, and so is in `tuzet.adaptation`.
"""

from tuzet.learning.memory import Memory, Pair, Unit
from tuzet.learning.proposers.base import Candidate, Proposer
from tuzet.learning.sentence import Sentence

__all__ = ["Candidate", "Memory", "Pair", "Proposer", "Sentence", "Unit"]
