"""Accounts, campaigns, the log, prompts and undo: what every other app builds on."""
