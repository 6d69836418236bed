"""Sheets and what happens to them, the cast, factions, and the table's own moves."""
