"""English sentences for tagged facts, for the command line and the Python API."""
