"""Making and changing games in the browser."""
