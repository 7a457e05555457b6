"""How large a file may be. Tables that are read row by row have no limit on their size."""

MAX_FILE = 200_000_000
"""Bytes of a file that is held in memory whole, and of one part of an archive that is."""
MAX_UNPACKED = 1_000_000_000
"""Bytes of all the parts of an archive."""
MAX_PARTS = 20_000
MAX_ROWS = 1_048_576
"""Of a worksheet, as in Excel."""
MAX_DEPTH = 300
"""Elements inside one another."""
