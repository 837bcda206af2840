"""The counting games (G19, G20)."""
