"""JSON several times quicker than `json`, which is left only the text that is not valid Unicode."""

import json
from typing import Any

from pydantic_core import PydanticSerializationError, from_json, to_json


def encoded(value: object) -> bytes:
    try:
        return to_json(value)
    except PydanticSerializationError:
        return json.dumps(value, separators=(",", ":")).encode()


def decoded(text: str | bytes) -> Any:
    try:
        return from_json(text)
    except (ValueError, TypeError):
        return json.loads(text)
