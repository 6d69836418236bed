"""Character creation, and the drawers that a sheet or the cast opens."""
