"""The story of a finished battle, from its stored events and frames. No rules are run."""
