"""The shapes that a game file is read into."""
