"""Reading a session back: its recap, its charts and its downloads, all worked out from the log."""
