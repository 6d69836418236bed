"""The REST routes for sheets, the cast, factions and custom moves."""
