"""Reading and writing files and settings, and the client for chat servers."""
