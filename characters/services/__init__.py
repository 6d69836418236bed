"""Writes. A function that takes an `actor` is a whole action; one that takes an `Action` is a step."""
