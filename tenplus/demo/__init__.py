"""A played-in campaign of each game, and a way into every seat with no password."""
