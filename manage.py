#!/usr/bin/env python
"""Django's commands in a checkout; `tenplus manage` is the same once installed."""

import sys

from tenplus.cli import manage_django

if __name__ == "__main__":
    manage_django(sys.argv[1:])
