"""A game in hand: whose move it is, what each seat may know, and every way to play on.

A person's order is written before the call returns. A computer's orders are written a turn at a
time: they follow from the position alone, so any that are lost are given again exactly.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import RLock
from typing import TYPE_CHECKING, Any, Literal, Self, TypeAlias

from skirmish.app.computers import bots_among, bots_guarded
from skirmish.app.draft import Draft, Head, chapter_of
from skirmish.app.frames import patched
from skirmish.app.kinds import BATTLE, Kind, kind_of
from skirmish.app.spans import Span, lasting
from skirmish.kernel import (
    Event,
    Game,
    Json,
    Player,
    Prompt,
    Question,
    Refusal,
    Reply,
    sees,
    unknown,
)
from skirmish.packs import Content
from skirmish.storage import FRAME, Header, Store

if TYPE_CHECKING:
    from skirmish.ai import Hint

HUMAN = "human"
COMPUTER = "ai"

Stop: TypeAlias = Literal["over", "person", "limit"]
"""Why computers stopped: the game ended, a person is needed, or they played all that was asked."""


class Session:
    """Any thread may call it. Where a `seat` may be None, that is a spectator."""

    def __init__(
        self,
        header: Header,
        content: Content,
        kind: Kind,
        store: Store,
        head: Head,
        computer: Callable[[str], Player],
    ) -> None:
        self.header = header
        self.content = content
        self.kind = kind
        self.lock = RLock()
        """Hold it to use `kind`'s rules, or to make several calls see one position."""
        self._store = store
        self._head = head
        self._computer = computer
        self._players: dict[str, Player] = {}
        mark = store.last_mark()
        self._marked = mark.seat if mark else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self.lock:
            self._store.close()

    # What a seat may know

    @property
    def name(self) -> str | None:
        """The name that it is saved under, if it is saved."""
        return self._store.name

    @property
    def is_over(self) -> bool:
        with self.lock:
            return self._game.is_over

    @property
    def chapter(self) -> int:
        """The number of the battle at hand, counting the camp before it."""
        with self.lock:
            return chapter_of(self.kind, self._game)

    @property
    def settled(self) -> int:
        """How many battles are over and settled."""
        with self.lock:
            return self.kind.settled(self._game.position.state)

    @property
    def sequence(self) -> int:
        """The number of the last event, to give to `events` as `since` next time."""
        return self._head.snapshot.sequence

    @property
    def orders(self) -> int:
        """How many answers have been given and not taken back."""
        return self._head.snapshot.orders

    @property
    def people(self) -> list[str]:
        """The seats that people play."""
        return [seat for seat, player in self.header.players.items() if player == HUMAN]

    @property
    def bots(self) -> list[str]:
        """The users' bots that play here. Playing on runs their files; nothing else does."""
        return bots_among(self.header.players.values())

    def seats(self) -> dict[str, str]:
        """Every seat, and its player."""
        with self.lock:
            seats = self._game.rules.seats(self._game.state)
            return {seat: self.header.players.get(seat, COMPUTER) for seat in seats}

    def waiting_for(self) -> list[str]:
        """The seats that have a question open."""
        with self.lock:
            return [question.seat for question in self._game.questions()]

    def questions(self) -> list[Question]:
        """The questions open to people, in seat order. Show each only to its own seat."""
        with self.lock:
            return [each for each in self._game.questions() if each.seat in self.people]

    def question(self, seat: str) -> Question | None:
        with self._as(seat):
            return self._game.question_for(seat)

    def prompt(self, seat: str) -> Prompt[Any]:
        """What a computer would be told in the seat's place. Hold the lock while using it."""
        with self._as(seat):
            question = self._game.question_for(seat)
            if question is None:
                raise Refusal(f"{seat} has nothing to decide now")
            return self._game.prompt(question)

    def hint(self, seat: str) -> "Hint":
        """What `normal` would do in a person's place, and why. It changes and reveals nothing."""
        from skirmish.ai import hint

        with self._as(seat):
            self._require_person(seat)
            return hint(self.prompt(seat))

    def fumbles(self, since: int = 0) -> list[str]:
        """Why computers' replies were refused. They may hold those seats' secrets."""
        with self.lock:
            return [it["reason"] for it in self._store.events(since) if it["type"] == "fumble"]

    def number(self, seat: str) -> int:
        """The number of the seat's question. A reply that names it cannot be taken twice."""
        with self._as(seat):
            return self._game.number(seat)

    def view(self, seat: str | None) -> Any:
        """The state less what the seat may not know. Read it, never change it."""
        with self._as(seat):
            return self._game.view(seat)

    def battle(self, seat: str | None) -> Any | None:
        """The seat's view of the battle that is on, in either kind of game."""
        return self.kind.battle(self.view(seat))

    def scene(self, seat: str | None) -> Json | None:
        """What a board draws for the seat."""
        with self.lock:
            return self.kind.rules.scene(self.view(seat))

    def preview(self, seat: str | None, query: Json) -> Json:
        """Odds, paths or reach, from the battle's rules. Changes and rolls nothing."""
        with self.lock:
            battle = self.battle(seat)
            if battle is None:
                raise Refusal("no battle is on")
            return self.kind.battle_rules.preview(battle, seat, query)

    def events(
        self, seat: str | None, since: int = 0, chapter: int | None = None, frames: bool = False
    ) -> list[Event]:
        """The seat's log. Each event has its `sequence`, `chapter` and, frames aside, `text`."""
        with self._as(seat):
            stored = self._store.events(since, chapter, frames=frames)
            return [each for each in stored if sees(seat, each)]

    def ledger(self, seat: str | None) -> list[Event]:
        """The ledger's events, less the purchases that are still secret from the seat."""
        with self._as(seat):
            lines, state = self._store.ledger(), self._game.state
            return [line for line in lines if not self.kind.hides(state, line, seat)]

    def replay(self, chapter: int, seat: str | None = None) -> list[Event]:
        """A battle's log with its frames, each with its whole `scene`. No rules are run."""
        with self._as(seat):
            if not 1 <= chapter <= self.chapter:
                raise Refusal(f"there is no battle {chapter}; choose 1 to {self.chapter}")
            stored = self._store.events(chapter=chapter, frames=True)
        scene, told = None, []
        for event in stored:
            if event["type"] == FRAME:
                scene = patched(scene, event["changes"])
                told.append(event | {"scene": scene})
            elif sees(seat, event):
                told.append(event)
        return told

    # Playing on

    def answer(self, seat: str, reply: Reply, number: int | None = None) -> None:
        """Take a person's reply, and the steps after it that need no order, and save them.

        Play rests after a battle is settled, until the next call that plays.
        """
        with self._as(seat):
            self._require_person(seat)
            draft = self._draft()
            draft.advance()
            draft.answer(seat, reply, number)
            draft.advance()
            self._write(draft)

    def answer_all(self, seat: str, replies: Sequence[Reply]) -> None:
        """Take several replies in a row as one: if any is refused, none is kept."""
        with self._as(seat):
            self._require_person(seat)
            draft = self._draft()
            draft.advance()
            for reply in replies:
                draft.answer(seat, reply, None)
                draft.advance()
            self._write(draft)

    def advance(self) -> None:
        """Take the steps that need no order, such as opening the next camp."""
        with self.lock:
            draft = self._draft()
            draft.advance()
            self._write(draft)

    def play_computers(
        self,
        *,
        orders: int | None = None,
        battles: int | None = None,
        saved: Callable[[], None] | None = None,
    ) -> Stop:
        """Play until a person is needed, the game ends, or so many more orders or battles are done.

        While a person has a question open, computers wait. `saved` is called after each write.
        """
        with self.lock, bots_guarded():
            last_order = None if orders is None else self.orders + orders
            last_battle = None if battles is None else self.settled + battles
            if self._can_play_out() and orders is None and battles != 0:
                draft = self._draft()
                draft.play_out({seat: self._player(seat) for seat in self.seats()})
                self._write(draft, saved)
                return "over"

            def lasts(draft: Draft) -> bool:
                return (last_order is None or draft.orders < last_order) and (
                    last_battle is None or draft.settled < last_battle
                )

            return self._play(lasts, None, saved)

    def finish(self, seat: str, span: Span, saved: Callable[[], None] | None = None) -> Stop:
        """Let the computer play a person's seat for the rest of this turn, battle or camp.

        Other computers play meanwhile. It stops early if another person is needed.
        """
        with self._as(seat), bots_guarded():
            self._require_person(seat)
            lasts = lasting(span, seat, self.kind, self._game)
            return self._play(lambda draft: lasts(draft.game), seat, saved)

    def can_undo(self, seat: str) -> bool:
        return self._marked == seat

    def undo(self, seat: str) -> None:
        """Take back the seat's last answer."""
        with self._as(seat):
            mark = self._store.last_mark()
            if mark is None or mark.seat != seat:
                raise Refusal(
                    "there is nothing to undo: an order stands once a die is rolled, "
                    "a secret is revealed or another player answers"
                )
            draft = self._draft()
            draft.undo(mark, self._store.events(mark.snapshot.sequence))
            self._write(draft)

    def resting_state(self) -> Any:
        """The whole state between steps, secrets and all, for rebuilding a game from."""
        with self.lock:
            if self._game.position.progress:
                raise Refusal("a question is waiting in the middle of a step; answer it first")
            return self._game.state

    def replace_content(self, content: Content, state: Any) -> None:
        """Go on with other content, from a state that was made to fit it."""
        with self.lock:
            kind = kind_of(self.header.kind, content)
            position = self._game.position.branch()
            position.state = state
            for seat in self.seats():  # A reply to a question of the old content is stale.
                position.answered[seat] = position.answered.get(seat, 0) + 1
            draft = Draft(kind, Head(Game(kind.rules, position), self._head.snapshot, None))
            draft.announce("The campaign has moved to newer content.")
            change, head = draft.written(None)
            change.content = content.dump()
            self._store.write(change)
            self.content, self.kind, self._head, self._marked = content, kind, head, None

    @property
    def _game(self) -> Game[Any]:
        return self._head.game

    @contextmanager
    def _as(self, seat: str | None) -> Iterator[None]:
        with self.lock:
            seats = self.seats()
            if seat is not None and seat not in seats:
                raise unknown("seat", seat, seats)
            yield

    def _require_person(self, seat: str) -> None:
        if seat not in self.people:
            raise Refusal(f"the computer plays {seat}")

    def _player(self, seat: str) -> Player:
        if seat not in self._players:
            name = self.header.players.get(seat, HUMAN)
            self._players[seat] = self._computer(COMPUTER if name == HUMAN else name)
        return self._players[seat]

    def _can_play_out(self) -> bool:
        unwatched = self.header.kind == BATTLE and self.name is None and not self.people
        return unwatched and self._game.position.progress is None

    def _play(
        self, lasts: Callable[[Draft], bool], lent: str | None, saved: Callable[[], None] | None
    ) -> Stop:
        """Let computers play while a test holds. They also play the seat that is `lent`."""
        draft = self._draft()
        stop: Stop = "limit"
        while lasts(draft) and not draft.game.is_over:
            if questions := draft.game.questions():
                question = self._next_for_computer(questions, lent)
                if question is None:
                    stop = "person"
                    break
                if draft.is_due(question):
                    draft = self._write(draft, saved)
                draft.consult(self._player(question.seat), question)
            draft.advance()
            if draft.has_settled:
                draft = self._write(draft, saved)
        self._write(draft, saved)
        return "over" if self.is_over else stop

    def _next_for_computer(self, questions: list[Question], lent: str | None) -> Question | None:
        """People answer first, so that a trade meets a computer's purse while it is full."""
        asked = [each for each in questions if each.seat in self.people]
        return next((each for each in asked if each.seat == lent), None) if asked else questions[0]

    def _draft(self) -> Draft:
        return Draft(self.kind, self._head)

    def _write(self, draft: Draft, saved: Callable[[], None] | None = None) -> Draft:
        """Save a draft and stand where it does. Returns the next draft."""
        if not draft.is_empty:
            change, head = draft.written(self._marked)
            self._store.write(change)
            self._head = head
            if change.mark or change.clears_marks or change.undone:
                mark = self._store.last_mark() if change.undone else change.mark
                self._marked = mark.seat if mark else None
            if saved:
                saved()
        return self._draft()
