"""One folder a game. Only `skirmish.registry` names them, and none imports another.

Internal: the public API is in `skirmish` itself.
"""
