"""Pure functions of a game's data and a sheet's values."""
