"""A battle's story, put together: the turning point, and each side's deeds and luck."""

from collections.abc import Sequence

from skirmish.games.dragon_lairs.views.story.luck import long_shot, luck_of
from skirmish.games.dragon_lairs.views.story.record import Record, record_of
from skirmish.games.dragon_lairs.views.story.shapes import (
    BattleStory,
    Champion,
    FigureStory,
    SideStory,
)
from skirmish.games.dragon_lairs.views.story.turning_point import fighters, strength, turning_point
from skirmish.kernel import Event
from skirmish.text.words import counted, listed

_A_FELLING, _A_HOARD = 5, 30
"""What these count for beside a point of damage or of healing, in saying who did most."""


def tell(replay: Sequence[Event]) -> BattleStory | None:
    record = record_of(replay)
    if record is None:
        return None
    sides = [it for it in (*record.scene["sides"], None) if fighters(record, it)]
    return {
        "turning_point": turning_point(record),
        "long_shot": long_shot(record),
        "sides": [_side(record, it) for it in sides],
    }


def _side(record: Record, side: str | None) -> SideStory:
    keys = fighters(record, side)
    figures = sorted((_figure(record, key) for key in keys), key=_merit, reverse=True)
    shown = record.scene["sides"].get(side, {"name": "Monsters", "seat": None})
    return {
        "id": side,
        "name": shown["name"],
        "seat": shown["seat"],
        "strength": strength(record, keys),
        "champion": _champion(figures[0]),
        "luck": luck_of(record, side),
        "figures": figures,
    }


def _figure(record: Record, key: str) -> FigureStory:
    shown, counts = record.scene["figures"][key], record.counts[key]
    falls = [it.round for it in record.falls if it.to == key and shown["presence"] == "fallen"]
    return {
        "id": key,
        "name": shown["name"],
        "unit": shown["unit"],
        "role": shown["role"],
        "faction": shown["faction"],
        "dealt": counts["dealt"],
        "taken": counts["taken"],
        "healed": counts["healed"],
        "felled": counts["felled"],
        "hoards": counts["hoards"],
        "coins": counts["coins"],
        "fell_in": max(falls, default=None),
        "experience": None,
        "rank": None,
        "outcome": [
            *([f"Fell in round {falls[-1]}"] if falls else []),
            *([counted(counts["coins"], "coin")] if counts["coins"] else []),
        ],
    }


def _merit(figure: FigureStory) -> int:
    feats = _A_FELLING * figure["felled"] + _A_HOARD * figure["hoards"]
    return figure["dealt"] + figure["healed"] + feats


def _champion(figure: FigureStory) -> Champion | None:
    deeds = {
        "carried off "
        + ("a hoard" if figure["hoards"] == 1 else f"{figure['hoards']} hoards"): figure["hoards"],
        f"felled {figure['felled']}": figure["felled"],
        f"dealt {figure['dealt']} damage": figure["dealt"],
        f"healed {figure['healed']}": figure["healed"],
    }
    done = [words for words, amount in deeds.items() if amount]
    return {"figure": figure["id"], "words": f"{figure['name']} {listed(done)}."} if done else None
