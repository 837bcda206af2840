"""What only a refereed battle logs."""

from typing import Literal

from skirmish.kernel import BaseEvent


class NotedEvent(BaseEvent):
    """Something that the referee measured, ticked or set, or must now do on the table."""

    type: Literal["noted"]
    note: str


class CallEvent(BaseEvent):
    """The referee made a call. What came of it follows."""

    type: Literal["call"]
