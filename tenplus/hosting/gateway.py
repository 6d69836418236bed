"""The name by which bench/floor.py still imports `BufferedWSGI`."""

from tenplus.hosting.buffering import BufferedWSGI

Gateway = BufferedWSGI
