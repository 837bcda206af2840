"""Holding real payloads to the types that the browser is given."""

import json
from functools import cache

from pydantic import TypeAdapter

adapter = cache(TypeAdapter)


def conform(kind, value):
    """Fails on a key that is missing, undeclared or of another type."""
    adapter(kind).validate_json(json.dumps(value), strict=True, extra="forbid")
