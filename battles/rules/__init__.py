"""Spends, harm sums and the road, as pure functions."""
