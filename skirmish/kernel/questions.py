"""What passes between a game and its seats: questions, replies and events."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from skirmish.kernel.refusal import Refusal, unknown

Json: TypeAlias = dict[str, Any]

Shown: TypeAlias = Mapping[str, Any]
"""JSON for a face to read, such as a scene. Its game gives it a `TypedDict`."""

Reply: TypeAlias = Json
"""One key, the order's name, as in a rule case: `{"attack": {...}}`, `{"answer": "pass"}`."""

Event: TypeAlias = Json
"""Has a `type`. With `seen_by`, a list of seats, it is secret from all others."""

DICE = "dice"
ROLL_FOR_ME: Reply = {DICE: "roll"}
"""Leaves one roll to the game's own dice."""
ROLL_THE_REST: Reply = {DICE: "rest"}
"""Leaves them this roll and the seat's others in the same step."""


@dataclass(frozen=True, slots=True)
class Question:
    """Something that one seat must decide.

    With `choices`, the reply is `{"answer": choice}`, and the last choice is the passive one.
    A question of kind `dice` takes `{"dice": [faces]}`, `ROLL_FOR_ME` or `ROLL_THE_REST`.
    Any other takes an order of its game.
    """

    seat: str
    kind: str
    subject: str = ""
    text: str = ""
    choices: tuple[str, ...] = ()
    detail: Json | None = None


@dataclass(frozen=True, slots=True)
class Answer:
    """A reply, kept with what it answered so that a changed rule cannot misapply it."""

    seat: str
    kind: str
    subject: str
    reply: Reply

    def fits(self, question: Question) -> bool:
        return (self.seat, self.kind, self.subject) == (
            question.seat,
            question.kind,
            question.subject,
        )


def split_reply(reply: object) -> tuple[str, Any]:
    """An order's name and its fields."""
    if not isinstance(reply, dict) or len(reply) != 1:
        raise Refusal("give exactly one order, as its name and its fields")
    ((name, fields),) = reply.items()
    return str(name), fields


def chosen(question: Question, reply: Reply) -> str:
    """The choice that a reply makes."""
    name, choice = split_reply(reply)
    if name != "answer":
        raise Refusal(f"first answer {' or '.join(question.choices)}: {question.text}")
    if choice not in question.choices:
        raise unknown("answer", str(choice), question.choices)
    return str(choice)


def typed_faces(question: Question, reply: Reply, number: int, sides: int) -> list[int]:
    """The faces that a person says they rolled."""
    name, faces = split_reply(reply)
    if name != DICE:
        raise Refusal(f"the dice come first: {question.text}")
    if not isinstance(faces, list) or len(faces) != number:
        given = f", not {len(faces)}" if isinstance(faces, list) else ""
        raise Refusal(f"roll {number}d{sides} and give {number} face{'s' * (number > 1)}{given}")
    for face in faces:
        if type(face) is not int or not 1 <= face <= sides:
            raise Refusal(f"a d{sides} shows 1 to {sides}, not {face!r}")
    return list(faces)


def sees(seat: str | None, event: Event) -> bool:
    """Whether a seat, or with None a spectator, may know of an event."""
    return "seen_by" not in event or seat in event["seen_by"]
