"""Writes. Whatever a person does, `engine.advance` then takes the battle as far as it can go."""
