"""What no route's JSON may hold, whatever its model says."""

import re

from fastapi import Request

from skirmish.kernel import Refusal
from skirmish.packs.reading import MOST_DEPTH

_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


async def check_body(request: Request) -> None:
    """Copying deep data would overflow the stack, and half a character cannot be written."""
    if request.method != "POST":
        return
    try:
        level = [await request.json()]
    except (ValueError, RecursionError):
        return  # A route that reads its body has refused this one already.
    for _ in range(MOST_DEPTH + 1):
        below: list[object] = []
        for value in level:
            if isinstance(value, dict):
                below += (*value, *value.values())
            elif isinstance(value, list):
                below += value
            elif isinstance(value, str) and (half := _HALF_A_CHARACTER.search(value)):
                raise Refusal(f"the body holds U+{ord(half[0]):04X}, which is half a character")
        level = below
    if level:
        raise Refusal(f"the body is nested more than {MOST_DEPTH} deep")
