"""Telling people what has happened: what waits on them, what is unread, and messages to other services."""
