"""What a game must provide to run on the kernel, and all that it may do in return.

A game is plain state plus rules. Play is a chain of *steps*. A step opens with a seat's order,
or by itself when nobody has anything to decide. Inside a step the rules are straight-line code
that changes the state and reaches the outside only through a `Step`: no clock, no `random`,
no I/O, no iteration over sets.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Protocol, TypeVar

from skirmish.kernel.dice import Dice
from skirmish.kernel.events import BaseEvent
from skirmish.kernel.questions import Event, Json, Question, Reply, Shown

S = TypeVar("S")
T = TypeVar("T")


class Step(ABC):
    """The rules' only door to the outside, for the length of one step."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.revealed = False

    @abstractmethod
    def roll(self, dice: Dice, owner: str | None, purpose: str) -> list[int]:
        """The faces rolled, without `dice.plus`. A roll that no seat owns is never typed in."""

    @abstractmethod
    def ask(self, question: Question) -> str:
        """Put a question with `choices` to a seat, in the middle of the step."""

    def emit(self, event: BaseEvent) -> None:
        """Record what happened. The facts must be plain JSON that nothing will change later."""
        self.events.append(event)  # type: ignore[arg-type]

    def reveal(self) -> None:
        """Mark that a secret came out, so that nobody can undo past it."""
        self.revealed = True

    def draw(self, things: Sequence[T], purpose: str) -> T:
        """One of the things, by lot."""
        if len(things) == 1:
            return things[0]
        return things[self.roll(Dice(1, len(things)), None, purpose)[0] - 1]

    def shuffled(self, things: Sequence[T], purpose: str) -> list[T]:
        """All of the things, in an order drawn by lot."""
        return self.drawn(things, len(things), purpose)

    def drawn(self, things: Sequence[T], count: int, purpose: str) -> list[T]:
        """This many different things by lot, or all if there are fewer."""
        left = list(things)
        return [
            left.pop(self.draw(range(len(left)), purpose)) for _ in range(min(count, len(left)))
        ]


class Rules(Protocol[S]):
    """The rules of one game, over states of type S. An instance may cache, so one thread each."""

    def seats(self, state: S) -> list[str]:
        """Everyone who may be asked something, in seat order."""

    def questions(self, state: S) -> list[Question]:
        """The questions whose answer opens the next step, at most one a seat, in seat order."""

    def is_over(self, state: S) -> bool: ...

    def play(self, state: S, seat: str, order: Reply, step: Step) -> None:
        """Carry out an order. A Refusal must come before any change, roll or event."""

    def advance(self, state: S, step: Step) -> None:
        """Take the next step of a game that is not over and has no question open."""

    def out_of_turn(self, state: S, seat: str, order: Reply) -> bool:
        """Whether this is an order, such as conceding, that the seat may give unasked."""

    def view(self, state: S, seat: str | None) -> S:
        """The state without what the seat, or with None a spectator, may not know.

        It may share parts with the state, or be the state itself: read it, never change it.
        """

    def guess(self, view: S, rng: Random) -> S:
        """A playable state of its own that agrees with a view, with the secrets made up."""

    def sample(self, view: S, question: Question, rng: Random) -> Reply:
        """A random legal reply."""

    def fallback(self, view: S, question: Question) -> Reply:
        """A legal reply that moves the game on, for a computer whose own was refused."""

    def named(self, state: S, event: Event) -> Event:
        """An event as it is saved, with what its sentence needs of the state that its step left."""

    def told(self, event: Event) -> Event:
        """A saved event as it is shown, `worded` from its own facts alone."""

    def scene(self, view: S) -> Shown | None:
        """All that a board needs to draw the view, as JSON. None when no battle is on."""

    def copy(self, state: S) -> S: ...

    def dump(self, state: S) -> Json: ...

    def load(self, data: Json) -> S: ...


def narrate(rules: Rules[S], state: S, event: Event) -> str:
    """The log's words for an event of the step that left this state. Empty for none."""
    text: str = rules.told(rules.named(state, event))["text"]
    return text
