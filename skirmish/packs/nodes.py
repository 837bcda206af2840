"""A file as a tree whose every value knows its place.

Scalars stay text until a schema says what they are. A finished tree is never changed, so cached
files, aliases and merged entries share their branches freely.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from skirmish.packs.problems import NOWHERE, Place, Trail


@dataclass(slots=True)
class Scalar:
    """Text as written, or None for null. `plain` text had no quotes around it."""

    place: Place
    value: object
    plain: bool = False


@dataclass(slots=True)
class Removed:
    """A key that a patch set to null. It stays in the tree to hide an inherited value too."""

    place: Place


@dataclass(slots=True)
class Items:
    """A list."""

    place: Place
    items: list["Node"] = field(default_factory=list)


@dataclass(slots=True)
class Table:
    """A mapping. `keys` holds the place of each key."""

    place: Place
    values: dict[str, "Node"] = field(default_factory=dict)
    keys: dict[str, Place] = field(default_factory=dict)

    def put(self, key: str, place: Place, value: "Node") -> None:
        self.values[key] = value
        self.keys[key] = place

    def without(self, *keys: str) -> "Table":
        values = {key: value for key, value in self.values.items() if key not in keys}
        return Table(self.place, values, {key: self.keys[key] for key in values})


Node: TypeAlias = Scalar | Removed | Items | Table


def is_null(node: Node) -> bool:
    return isinstance(node, Removed) or (isinstance(node, Scalar) and node.value is None)


def text_of(node: Node | None) -> str | None:
    """The text of a scalar; None for anything else."""
    return node.value if isinstance(node, Scalar) and isinstance(node.value, str) else None


def child(node: Node, step: str | int) -> Node | None:
    if isinstance(node, Table):
        return node.values.get(str(step))
    if isinstance(node, Items) and isinstance(step, int) and 0 <= step < len(node.items):
        return node.items[step]
    return None


def locate(node: Node, path: Trail, *, key: bool = False) -> Place:
    """The place of the deepest node on `path`; with `key`, of the last step's key."""
    for depth, step in enumerate(path, 1):
        below = child(node, step)
        if below is None:
            break
        if key and depth == len(path) and isinstance(node, Table):
            return node.keys[str(step)]
        node = below
    return node.place


def leaves(table: Table, path: Trail = ()) -> Iterator[tuple[Trail, Node]]:
    """Each value that a patch replaces whole: everything but a mapping."""
    for key, value in table.values.items():
        if isinstance(value, Table):
            yield from leaves(value, (*path, key))
        else:
            yield (*path, key), value


def size(node: Node) -> int:
    """How many values a tree holds, itself included."""
    if isinstance(node, Table):
        return 1 + sum(map(size, node.values.values()))
    return 1 + sum(map(size, node.items)) if isinstance(node, Items) else 1


def from_data(data: object, depth: int) -> Node:
    """Plain JSON as a tree with no places. What lies below `depth` is kept as it is."""
    if depth and isinstance(data, dict):
        values = {str(key): from_data(value, depth - 1) for key, value in data.items()}
        return Table(NOWHERE, values, dict.fromkeys(values, NOWHERE))
    if depth and isinstance(data, list):
        return Items(NOWHERE, [from_data(item, depth - 1) for item in data])
    return Scalar(NOWHERE, data)
