"""What the games say about sheets, as pure functions."""
