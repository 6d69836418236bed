"""The pages that draw on every app."""
