"""Reads: what a roll would add, which rolls are open, what is on the desk."""
