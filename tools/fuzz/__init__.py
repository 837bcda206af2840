"""Malformed input for every parser. Run `python -m tools.fuzz --help` from the repository's top."""
