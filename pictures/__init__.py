"""Portraits, maps and handouts: uploading them, who may see them, and showing one to the table."""
