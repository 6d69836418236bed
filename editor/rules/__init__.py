"""Edits to a game. Each gives a game that loads, or is refused with what is in the way."""
