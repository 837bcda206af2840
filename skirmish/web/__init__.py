"""The browser's face: a thin JSON API over `skirmish.play`, and the pages that use it.

Internal: the public API is in `skirmish` itself.
"""
