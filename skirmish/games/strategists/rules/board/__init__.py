"""The games on square cells (G1-G18)."""
