import logging
import re

_SECRET_ADDRESS = re.compile(r"/(join|watch)/\S+")


class WithoutSecrets(logging.Formatter):
    """Django names the address of a request that fails, and an invite's or a spectator's address is a secret."""

    def format(self, record: logging.LogRecord) -> str:
        return _SECRET_ADDRESS.sub(r"/\1/...", super().format(record))
