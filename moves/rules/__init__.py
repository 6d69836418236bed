"""What goes into a roll, as pure functions."""
