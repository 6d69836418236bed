"""The drawers from which rolls are made, asked for and revised."""
