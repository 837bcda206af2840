"""Words made from facts: lists, counts, and the sentences of the log.

Internal: the public API is in `skirmish` itself.
"""
