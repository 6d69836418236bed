"""Character files. A reader turns its format into a `Draft`, and `fitting` turns any draft into a valid sheet."""
