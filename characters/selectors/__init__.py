"""Reads. Each takes the viewer and returns only what that viewer may see."""
