"""The REST routes that draw on every app."""
