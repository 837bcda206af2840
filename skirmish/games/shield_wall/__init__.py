"""Shield Wall."""
