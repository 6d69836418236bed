class HostingError(Exception):
    """Something for the host to put right, said in one line."""


def first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0]
