"""Skirmish: a fantasy skirmish campaign engine."""

__version__ = "1.0.0"
