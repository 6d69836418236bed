"""Writes: making a roll, playing out its outcome, and revising it."""
