"""Frames: how a battle's scene changed in each step, so that a replay needs no rules.

A frame's `changes` is a list. `[path, value]` sets the value that a path of keys and list
positions leads to, and `[path]` removes that key. The empty path is the whole scene.
"""

from collections.abc import Iterator
from copy import copy
from typing import Any, TypeAlias

from skirmish.kernel import Json

Changes: TypeAlias = list[list[Any]]


def difference(old: Json | None, new: Json) -> Changes:
    """The changes that turn one scene into the next."""
    return [] if old == new else list(_changes(old, new, []))


def patched(scene: Any, changes: Changes) -> Any:
    """The scene after the changes. It shares with the old one whatever stayed the same."""
    for path, *value in changes:
        scene = _changed(scene, path, value)
    return scene


def _changes(old: Any, new: Any, path: list[str | int]) -> Iterator[list[Any]]:
    if isinstance(old, dict) and isinstance(new, dict):
        yield from ([[*path, key]] for key in old if key not in new)
        for key, value in new.items():
            if key not in old:
                yield [[*path, key], value]
            elif old[key] is not value and old[key] != value:
                yield from _changes(old[key], value, [*path, key])
    elif _are_like_records(old, new):
        for at, (before, after) in enumerate(zip(old, new, strict=True)):
            if before != after:
                yield from _changes(before, after, [*path, at])
    else:
        yield [path, new]


def _are_like_records(old: Any, new: Any) -> bool:
    """Whether both are lists of records, equally long. Any other list is replaced whole."""
    return (
        isinstance(old, list)
        and isinstance(new, list)
        and len(old) == len(new)
        and isinstance(new[0], dict)
    )


def _changed(whole: Any, path: list[Any], value: list[Any]) -> Any:
    if not path:
        return value[0]
    key, *rest = path
    whole = copy(whole)
    if rest:
        whole[key] = _changed(whole[key], rest, value)
    elif value:
        whole[key] = value[0]
    else:
        del whole[key]
    return whole
