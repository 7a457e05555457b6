"""`tuzet serve`, and the API of the demo.

| Module | Job |
|---|---|
| `app`, `listening` | The application of `tuzet serve`, and its socket |
| `routes`, `schemas` | `/post_edit` and `/corrections`, and what their requests may hold |
| `connectors` | LibreTranslate's and Apertium APy's protocols |
| `editors`, `translators` | The editor and the translator for a request |
| `corrections` | Storing a correction, and refitting the memory in the background |
| `doorway`, `lanes`, `refusals` | Who and what may come in, how many may wait, and what the others are told |
"""
