"""Running a server: start-up, workers, slow clients, proxies and backups."""
