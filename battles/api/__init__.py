"""The REST routes for battles."""
