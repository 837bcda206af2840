"""The events that a session adds to any game's own."""

from typing import Any, Literal, NotRequired, TypeAlias

from skirmish.kernel import BaseEvent

Cause: TypeAlias = Literal[
    "rules-changed", "newer-content", "real-dice", "own-dice", "person", "computer"
]


class FrameEvent(BaseEvent):
    """How the scene changed in a step. It has no sentence."""

    type: Literal["frame"]
    changes: list[list[Any]]
    scene: NotRequired[dict[str, Any]]
    """Only in a replay."""


class UndoEvent(BaseEvent):
    type: Literal["undo"]
    seat: str
    back_to: int


class NoticeEvent(BaseEvent):
    """Something done to the game from outside."""

    type: Literal["notice"]
    cause: Cause
    seat: str | None


class FumbleEvent(BaseEvent):
    """A computer's reply was refused. Nobody sees it, since the reason may hold a secret."""

    type: Literal["fumble"]
    reason: str


SessionEvent: TypeAlias = FrameEvent | UndoEvent | NoticeEvent | FumbleEvent
