"""The browser's face: a thin JSON API over `skirmish.app`, and the pages that use it.

Internal: the public API is in `skirmish` itself.
"""
