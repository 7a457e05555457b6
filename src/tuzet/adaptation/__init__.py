"""Learning a memory from a user's text. It runs the chain, to fit the memory to it, and so stands above it."""
