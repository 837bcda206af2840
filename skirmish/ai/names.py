"""What a computer player may be called: `LEVEL`, `LEVEL+TEMPERAMENT`, `FILE.py` or `FILE.py#Class`.

Nothing here runs a bot's file.
"""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from skirmish.kernel import Refusal, unknown
from skirmish.packs import Content, Entry

LEVELS = ("easy", "normal", "hard")
"""The players that think, and so can have a temperament."""
PLAYER_NAMES = ("ai", "random", *LEVELS)
TEMPERAMENTS = "temperaments"

_BOT = re.compile(r"(.+\.py)(?:#([^#/\\]*))?", re.IGNORECASE | re.DOTALL)


class BotName(NamedTuple):
    file: Path
    class_name: str | None


def bot_name(name: str) -> BotName | None:
    """The file and class, if the name is a bot's."""
    found = _BOT.fullmatch(name)
    return BotName(Path(found[1]), found[2] or None) if found else None


def level_of(name: str, others: Sequence[str] = ()) -> tuple[str, str | None]:
    """A built-in player's level and temperament. `others` are further names to suggest."""
    level, plus, temperament = name.partition("+")
    if level not in PLAYER_NAMES and level not in others:
        raise unknown("player", level, [*others, *PLAYER_NAMES])
    level = "normal" if level == "ai" else level
    if plus and level not in LEVELS:
        raise Refusal(f"'{level}' takes no temperament; only {', '.join(LEVELS)} do")
    return level, temperament if plus else None


def temperaments(content: Content) -> dict[str, Entry]:
    has_any = TEMPERAMENTS in content.schema.kinds
    return dict(content.entries(TEMPERAMENTS, Entry)) if has_any else {}


def temperament_in(content: Content, id: str | None) -> Entry | None:
    if id is None:
        return None
    known = temperaments(content)
    if id not in known:
        raise unknown("temperament", id, known)
    return known[id]
