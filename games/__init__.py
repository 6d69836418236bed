"""What a game is: its format, its loader, the pure rules that read it, and the built-in games. No Django."""
