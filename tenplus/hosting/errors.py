class HostingError(Exception):
    """Something for the host to put right, said in one line."""
