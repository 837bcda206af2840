"""Northern War."""
