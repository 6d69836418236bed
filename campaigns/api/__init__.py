"""The REST routes for campaigns, and the machinery that every app's routes share."""
