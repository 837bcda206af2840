"""Many games between computers, on the engine that people play, and what they show.

`trials` says what to play, `arena` plays one, and `running` spreads them over `pools` of workers.

Internal: the public API is in `skirmish` itself.
"""
