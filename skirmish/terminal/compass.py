"""Directions and places on an open table, as a person types them."""

import re

Point = tuple[float, float]

COMPASS = {
    "north": 90,
    "north-east": 45,
    "east": 0,
    "south-east": 315,
    "south": 270,
    "south-west": 225,
    "west": 180,
    "north-west": 135,
}
_SHORT = {"ne": "north-east", "se": "south-east", "sw": "south-west", "nw": "north-west"}
_NUMBER = r"(-?[0-9]{1,6}(?:\.[0-9]+)?)"


def bearing(word: str) -> int | None:
    return COMPASS.get(_SHORT.get(word.lower(), word.lower()))


def heading(facing: float) -> str:
    return min(COMPASS, key=lambda name: abs((COMPASS[name] - facing + 180) % 360 - 180))


def point_in(words: str) -> Point | None:
    found = re.fullmatch(rf"\(?{_NUMBER}[ ,]+{_NUMBER}\)?", words.strip())
    return (float(found[1]), float(found[2])) if found else None
