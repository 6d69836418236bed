"""Dice, tiers and modifiers, as pure functions."""
