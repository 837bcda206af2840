"""What a seat is called in the log."""

from typing import Any

from skirmish.kernel import Game


def seat_name(game: Game[Any], seat: str) -> str:
    """Its side's name on the table, or else its warband's."""
    view = game.view(None)
    sides = (game.rules.scene(view) or {}).get("sides", {})
    if seat in sides:
        return str(sides[seat]["name"])
    warband = getattr(view, "warbands", {}).get(seat)
    return str(warband.name) if warband else seat
