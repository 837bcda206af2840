"""An entry after every patch, with where each of its fields was written."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from skirmish.packs import Content, Entry, Place, Trail


class Origin(NamedTuple):
    """`place` is None for a default."""

    path: Trail
    value: Any
    place: Place | None


def origins(content: Content, kind: str, id: str) -> list[Origin]:
    """Every field. Mappings are taken apart, since packs patch them key by key."""
    entry = content.get(kind, id, Entry)
    written = content.origins(kind, id)
    tersely = entry.model_dump(mode="json", exclude_unset=True)

    def fields(table: dict[str, Any], terse: dict[str, Any], above: Trail) -> Iterator[Origin]:
        for key, value in table.items():
            path = (*above, key)
            if isinstance(value, dict) and value and path not in written:
                yield from fields(value, terse.get(key, {}), path)
            else:
                yield Origin(path, terse.get(key, value), written.get(path))

    return list(fields(entry.model_dump(mode="json"), tersely, ()))
