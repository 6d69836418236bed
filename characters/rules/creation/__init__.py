"""Making a character in steps, which are worked out from the game and from the answers so far."""
