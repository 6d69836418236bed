"""The live stream: the database is the truth, and a commit only rings a doorbell."""
