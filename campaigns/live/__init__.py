"""Keeping open pages and API streams up to date. The database is the truth: a commit only says when to read it."""
