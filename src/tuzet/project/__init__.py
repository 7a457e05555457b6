"""Checking the translations of a whole repository.

settings     `.tuzet.yaml`, and the repository's root
layouts      what a file's path says of its language and its source
tree         the files of a folder, without the ignored and vendored ones
discovery    from paths, folders and globs to translations
keys         missing and surplus keys
positions    from a place in a segment to a line and a column of its file
findings     a flag with its file, its position and its fingerprint
checker      opens and checks each translation
baseline     the flags that are known already
github       findings as annotations
sarif        findings as a SARIF log
"""
