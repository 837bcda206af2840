"""Skittles (G21)."""
