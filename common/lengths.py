"""How long what people type may be. Imports keep to the same limits, so that all of a sheet can be edited."""

KEY_LENGTH = 40
NAME_LENGTH = 80
LINE_LENGTH = 500
TEXT_LENGTH = 20_000
# The tags or options in one list.
MOST_TAGS = 30
# The unit of every limit on a file.
MEGABYTE = 1_000_000
