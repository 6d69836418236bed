"""Pages for accounts, joining and campaign settings."""
