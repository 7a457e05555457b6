"""The stages of the chain. Each takes segments and proposes edits; none changes text itself."""
