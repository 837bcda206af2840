"""Strategists in the terminal. Each family of games has a face of its own, under its name."""

from collections.abc import Mapping

from skirmish.games.strategists.terminal import board, counting, skittles
from skirmish.kernel import Event, Json, Question
from skirmish.terminal.faces import Face
from skirmish.terminal.seat_menu import SeatMenu

_FAMILIES: dict[str, Face] = {
    "board": board.FACE,
    "counting": counting.FACE,
    "skittles": skittles.FACE,
}


def _face_at(seat_menu: SeatMenu) -> Face:
    return _FAMILIES[seat_menu.scene()["play"]]


def _ask(seat_menu: SeatMenu, question: Question) -> None:
    _face_at(seat_menu).ask(seat_menu, question)


def _draw(seat_menu: SeatMenu) -> None:
    _face_at(seat_menu).draw(seat_menu)


def _labels(scene: Json, seat: str) -> Mapping[str, str]:
    return _FAMILIES[scene["play"]].labels(scene, seat)


def _weight(event: Event) -> int:
    """An event does not name its family, and another family's counts as a detail."""
    return max(face.weight(event) for face in _FAMILIES.values())


FACE = Face(_ask, _draw, _weight, _labels)
