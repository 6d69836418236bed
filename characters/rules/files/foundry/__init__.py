"""Files from Foundry VTT's Powered by the Apocalypse system."""
