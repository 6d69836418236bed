"""The drawers that a battle opens."""
