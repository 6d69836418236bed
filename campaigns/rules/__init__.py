"""The shapes of game data, and pure helpers. Nothing here knows Django, the time or chance."""
