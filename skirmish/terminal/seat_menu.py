"""One person's place at a game: what every menu needs, and the choices that every game has."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from skirmish import play
from skirmish.kernel import Json, Refusal, Reply
from skirmish.terminal.log import DETAIL, HIGHLIGHT, Log
from skirmish.terminal.prompts import Choice, Terminal
from skirmish.terminal.standing import onlooker

_RECALLED = 60


@dataclass(frozen=True)
class SeatMenu:
    game: play.Session
    seat: str
    terminal: Terminal
    log: Log
    is_new: bool
    """Whether this question has not been put before, so that it wants an introduction."""
    ask_dice: Callable[["SeatMenu"], None]
    """Asks for any faces that the game waits for."""

    def order(self, reply: Reply) -> None:
        """Give an order, and any faces that it needs, so that the menu finds it carried out."""
        self.game.answer(self.seat, reply)
        self.log.catch_up(self.seat)
        self.ask_dice(self)

    def choice(self, label: str, reply: Reply, word: str = "", detail: str = "") -> Choice:
        return Choice(label, partial(self.order, reply), word, detail)

    def scene(self) -> Json:
        scene = self.game.scene(self.seat)
        assert scene, "a face is asked only during a battle"
        return scene

    def introduce(self, scene: Json) -> None:
        self.terminal.heading(scene["name"])
        self.terminal.say(scene["text"], "italic")

    def until_ordered(self) -> Iterator[None]:
        """Goes round until the game takes an order: for a menu that first builds one up."""
        before = self.game.sequence
        while self.game.sequence == before:
            yield

    def preview(self, query: Json) -> Json:
        return self.game.preview(self.seat, query)

    def hint(self) -> None:
        hint = self.game.hint(self.seat)
        self.terminal.say(f"Hint: {hint.words} {hint.reason}")
        self.terminal.confirm("Do it?")
        self.order(hint.order)

    def concede(self, warning: str) -> None:
        self.terminal.confirm(warning)
        self.order({"concede": self.seat})

    def undo(self) -> None:
        self.game.undo(self.seat)

    def undo_choices(self) -> list[Choice]:
        return [Choice("Undo the last order", self.undo, "undo")] * self.game.can_undo(self.seat)

    def ways_out(self, concede: Callable[[], None]) -> list[Choice]:
        """What a person can do in any battle, other than decide."""
        return [
            Choice("A hint: what the computer would do", self.terminal.unlisted["hint"], "hint"),
            Choice("Let the computer finish this battle", partial(self.lend, "battle"), "finish"),
            Choice("Concede the battle", concede, "concede"),
            Choice("Quit", self.terminal.quit, "quit"),
            self.dice_choice(),
        ]

    def dice_choice(self) -> Choice:
        on = self.seat in self.game.real_dice
        label = "Put the real dice away" if on else "Roll real dice, and type the faces"
        return Choice(label, partial(self.game.use_real_dice, self.seat, not on), "dice")

    def lend(self, span: play.Span) -> None:
        """Let the computer play on for this person. Of a whole battle, tell the highlights."""
        least = self.log.least
        self.log.least = HIGHLIGHT if span == "battle" else DETAIL
        try:
            self.game.finish(self.seat, span, lambda: self.log.catch_up(onlooker(self.game)))
        finally:
            self.log.least = least

    def recall(self) -> None:
        """Tell the latest events again, with nothing left out."""
        self.log.tell(self.game.events(self.seat, chapter=self.game.chapter)[-_RECALLED:])


def allowed(seen: Json) -> Json:
    """A preview, unless it says why not."""
    if seen["why"]:
        raise Refusal(seen["why"])
    return seen
