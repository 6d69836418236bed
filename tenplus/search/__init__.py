"""Searching all of a campaign that one viewer may see."""
