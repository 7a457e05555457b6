"""How a memory lies on disk: `memory.json`, and beside it `memory.json.index` and `memory.json.journal`.

| Module | Job |
|---|---|
| `files` | The names of the three, their permissions, and the locks of those who write them |
| `journal` | The corrections that have come since the memory was written |
| `arrays` | The index's format: objects whose arrays are mapped into memory, and never read whole |
| `rows` | Entries in that format, and the tables that find them |

The memory and the journal are the user's data. The index is made from the memory, and may be deleted at any time.
"""
