"""The rules, the speller's steps, the dictionaries and the glossary. They propose edits, and change no text."""
