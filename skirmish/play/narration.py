"""Saved events as they are shown."""

import re
from typing import Any, assert_never, cast

from skirmish.kernel import Event, Line, Rules, name_in, worded
from skirmish.play.events import FumbleEvent, NoticeEvent, UndoEvent
from skirmish.storage import FRAME

_FACES = re.compile(r"\[(\d[\d ]*)\]")


def told(rules: Rules[Any], event: Event) -> Event:
    if event["type"] == FRAME:
        return event
    if "text" in event:  # Older saves hold the sentence, and lack the names to make it from.
        text = event["text"]
        return event | {"lines": [_with_dice(it) for it in text.split("\n") if text]}
    if _is_the_sessions(event):
        return worded(event, _sentence(cast("UndoEvent | NoticeEvent | FumbleEvent", event)))
    return rules.told(event)


def _with_dice(line: str) -> Line:
    parts = enumerate(_FACES.split(line))
    return [[int(face) for face in it.split()] if at % 2 else it for at, it in parts if it]


def _is_the_sessions(event: Event) -> bool:
    """A game may give notices of its own, and undo what was no seat's order."""
    match event:
        case {"type": "fumble"} | {"type": "notice", "cause": _} | {"type": "undo", "seat": str()}:
            return True
    return False


def _sentence(event: UndoEvent | NoticeEvent | FumbleEvent) -> str:
    match event["type"]:
        case "undo":
            return f"An order of {name_in(event, 'seat')} is taken back."
        case "notice":
            return _notice(event)
        case "fumble":
            return ""
        case _:
            assert_never(event)


def _notice(event: NoticeEvent) -> str:
    match cause := event["cause"]:
        case "rules-changed":
            return (
                "The rules have changed since this game was saved, so its last step begins "
                "again, with the same dice."
            )
        case "newer-content":
            return "The campaign has moved to newer content."
        case "real-dice":
            return f"Real dice are rolled for {name_in(event, 'seat')} from now on."
        case "own-dice":
            return f"The computer rolls for {name_in(event, 'seat')} from now on."
        case "person":
            return f"A person plays {name_in(event, 'seat')} from now on."
        case "computer":
            return f"The computer plays {name_in(event, 'seat')} from now on."
        case _:
            assert_never(cause)
