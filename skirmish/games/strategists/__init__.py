"""Strategists."""
