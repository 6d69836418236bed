"""Fights of several rounds. So far a battle is only offered to the MC, by the prompt `battle-offer`."""
