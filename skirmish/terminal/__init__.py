"""What the games' terminal screens share: prompts, the log, and the loop that plays.

Internal: the public API is in `skirmish` itself.
"""
