"""Dragon Lairs."""
