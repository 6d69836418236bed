"""Settings, the command line, the server, and the pages that need every app."""
