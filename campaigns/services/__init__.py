"""Writes. Each checks who is asking, then records what it did through one `Action`."""
