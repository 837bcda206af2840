"""What every ruleset's previews do alike: read a query, and say why not."""

from typing import TypeVar

from skirmish.kernel import Json, Refusal, split_reply
from skirmish.packs import Model, validate

Q = TypeVar("Q", bound=Model)


def read_query(queries: type[Q], query: Json) -> Q:
    """A query has one key, as an order has."""
    split_reply(query)
    return validate(queries, query, "preview")


def why(objection: Refusal | None) -> str | None:
    """A choice's `why`: None if it is open, or the refusal that it would get."""
    return str(objection) if objection else None


def nothing_to_preview() -> Refusal:
    return Refusal("there is nothing of that kind for this seat to preview")
