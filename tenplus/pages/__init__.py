"""The regions of the live pages. Importing this registers them."""

from tenplus.pages import bar, campaign, play, sheet, waiting

__all__ = ["bar", "campaign", "play", "sheet", "waiting"]
