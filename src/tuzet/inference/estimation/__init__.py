"""Quality estimation without torch: the base encoder's files, the model's input, and running it."""
