"""Reads. A sealed spend leaves here only for the member who sealed it."""
