"""A whole campaign as one JSON document: its format, and writing and reading it."""
