"""Refusals, limits and words, which every other package uses. No Django."""
