"""Dice, odds, rolls, their outcomes, and changing a roll after the dice."""
