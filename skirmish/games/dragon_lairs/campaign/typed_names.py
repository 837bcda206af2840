"""Names as people type them."""

from collections.abc import Mapping

from skirmish.text.words import folded


def meant_by(typed: str, names: Mapping[str, str]) -> list[str]:
    """Of these names by id, the ids that could be meant. An id comes before a name."""
    if typed in names:
        return [typed]
    by_id = [key for key in names if folded(key) == folded(typed)]
    return by_id or [key for key, name in names.items() if folded(name) == folded(typed)]
