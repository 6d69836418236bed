"""The REST routes for rolls."""
