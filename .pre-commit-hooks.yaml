- id: tuzet-check
  name: tuzet check
  description: Checks the translations that a commit changes, and those of a source that it changes.
  entry: tuzet check --changed
  language: python
  # One process starts once, and shares long work among the cores itself.
  require_serial: true
