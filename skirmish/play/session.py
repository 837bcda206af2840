"""A game in hand, and every way to play on.

A person's order is written before the call returns. A computer's orders are written many at a
time: they follow from the position alone, so any that are lost are given again exactly.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Literal, TypeAlias

from skirmish.kernel import (
    Game,
    Player,
    Refusal,
    Reply,
    Step,
    load_position,
)
from skirmish.packs import Content
from skirmish.play.computers import StandIn, bots_guarded
from skirmish.play.fixtures import next_for_computer
from skirmish.play.game_types import BATTLE, GameType, game_type_of
from skirmish.play.rollback import Rollback, checkpoints_in, rolled_back
from skirmish.play.session_view import COMPUTER, HUMAN, SessionView
from skirmish.play.stand_in import Span, lasting
from skirmish.play.transaction import Head, Transaction
from skirmish.storage import Change, Header, Snapshot, Store

Stop: TypeAlias = Literal["over", "person", "limit"]
"""Why computers stopped: the game ended, a person is needed, or they played all that was asked."""


class Session(SessionView):
    """Any thread may call it. Where a `seat` may be None, that is a spectator."""

    def __init__(
        self,
        header: Header,
        content: Content,
        kind: GameType,
        store: Store,
        head: Head,
        computer: Callable[[str], Player],
    ) -> None:
        super().__init__(header, content, kind, store, head)
        self._computer = computer
        self._players: dict[str, Player] = {}
        mark = store.last_mark()
        self._marked = mark.seat if mark else None

    def answer(self, seat: str, reply: Reply, number: int | None = None) -> None:
        """Take a person's reply, and the steps after it that need no order, and save them.

        Play rests after a battle is settled, until the next call that plays.
        """
        with self._as(seat):
            self._require_person(seat)
            transaction = self.transaction()
            transaction.advance()
            transaction.answer(seat, reply, number)
            transaction.advance()
            self.keep(transaction)

    def answer_all(self, seat: str, replies: Sequence[Reply]) -> None:
        """Take several replies in a row as one: if any is refused, none is kept."""
        with self._as(seat):
            self._require_person(seat)
            transaction = self.transaction()
            transaction.advance()
            for reply in replies:
                transaction.answer(seat, reply, None)
                transaction.advance()
            self.keep(transaction)

    def advance(self) -> None:
        """Take the steps that need no order, such as opening the next camp."""
        with self.lock:
            transaction = self.transaction()
            transaction.advance()
            self.keep(transaction)

    def play_computers(
        self,
        *,
        orders: int | None = None,
        battles: int | None = None,
        saved: Callable[[], None] | None = None,
    ) -> Stop:
        """Play until a person is needed, the game ends, or so many more orders or battles are done.

        Computers wait for a person at their own table. `saved` is called after each write,
        and for its sake every turn is a write of its own.
        """
        with self.lock, bots_guarded():
            last_order = None if orders is None else self.orders + orders
            last_battle = None if battles is None else self.settled + battles
            if self._can_play_out() and orders is None and battles != 0:
                transaction = self.transaction()
                transaction.play_out({seat: self.computer_for(seat) for seat in self.seats()})
                self.keep(transaction, saved)
                return "over"

            def lasts(transaction: Transaction) -> bool:
                return (last_order is None or transaction.orders < last_order) and (
                    last_battle is None or transaction.settled < last_battle
                )

            return self._play(lasts, None, saved)

    def finish(self, seat: str, span: Span, saved: Callable[[], None] | None = None) -> Stop:
        """Let the computer play a person's seat for the rest of this turn, battle or camp.

        Other computers play meanwhile. It stops early if another person is needed.
        """
        with self._as(seat), bots_guarded():
            self._require_person(seat)
            lasts = lasting(span, seat, self.kind, self._game)
            return self._play(lambda transaction: lasts(transaction.game), seat, saved)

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
            transaction = self.transaction()
            transaction.undo(mark, self._store.events(mark.snapshot.sequence))
            self.keep(transaction)

    def intervene(self, change: Callable[[Any, Step], None]) -> None:
        """Let a referee change the whole state, and save that with the steps that follow.

        If `change` refuses, nothing is kept.
        """
        with self.lock:
            transaction = self.transaction()
            transaction.advance()
            transaction.intervene(change)
            transaction.advance()
            self.keep(transaction)

    def use_real_dice(self, seat: str, on: bool) -> None:
        """Let a person type the faces that they roll, or stop. Dice already rolled stand."""
        with self._as(seat):
            self._require_person(seat)
            if self.is_over:
                raise Refusal("the game is over")
            transaction = self.transaction()
            transaction.use_real_dice(seat, on)
            self.keep(transaction)

    def checkpoints(self) -> list[int]:
        """The battles that a campaign can be rolled back to."""
        with self.lock:
            return checkpoints_in(self._store)

    def roll_back(self, battle: int, note: str = "") -> Rollback:
        """Go back to the start of a battle, and keep what that replaces as another save."""
        with self.lock:
            done, self.content, self.kind, self._head = rolled_back(
                self, self._game, self._store, battle, note
            )
            self._marked, self._players = None, {}
            self.writes += 1
            return done

    def hand_over(self, seat: str, player: str) -> None:
        """Give a seat to another player. The name must have been checked."""
        with self._as(seat):
            players = self.header.players | {seat: player}
            transaction = self.transaction()
            transaction.announce("person" if player == HUMAN else "computer", seat)
            if player == HUMAN:
                transaction.game.renumber(seat)
            else:
                transaction.use_real_dice(seat, False)
            change, head = transaction.written(None)
            change.players = players
            self._write(change)
            self.header = replace(self.header, players=players)
            self._head, self._marked = head, None
            self._players.pop(seat, None)

    def resting_state(self) -> Any:
        """The whole state between steps, secrets and all, for rebuilding a game from."""
        with self.lock:
            if self._game.position.progress:
                raise Refusal("a question is waiting in the middle of a step; answer it first")
            return self._game.state

    def replace_content(self, content: Content, state: Any) -> None:
        """Go on with other content, from a state that was made to fit it."""
        with self.lock:
            kind = game_type_of(self.header.kind, content)
            position = self._game.position.branch()
            position.state = state
            for seat in self.seats():  # A reply to a question of the old content is stale.
                position.answered[seat] = position.answered.get(seat, 0) + 1
            transaction = Transaction(
                kind, Head(Game(kind.rules, position), self._head.snapshot, None)
            )
            transaction.announce("newer-content")
            change, head = transaction.written(None)
            change.content = content.dump()
            self._write(change)
            self.content, self.kind, self._head, self._marked = content, kind, head, None

    def computer_for(self, seat: str) -> Player:
        if seat not in self._players:
            name = self.header.players.get(seat, HUMAN)
            self._players[seat] = (
                StandIn(self._computer(COMPUTER)) if name == HUMAN else self._computer(name)
            )
        return self._players[seat]

    def _can_play_out(self) -> bool:
        unwatched = self.header.kind == BATTLE and self.name is None and not self.people
        return unwatched and self._game.position.progress is None

    def _play(
        self,
        lasts: Callable[[Transaction], bool],
        lent: str | None,
        saved: Callable[[], None] | None,
    ) -> Stop:
        """Let computers play while a test holds. They also play the seat that is `lent`."""
        transaction = self.transaction()
        stop: Stop = "limit"
        while lasts(transaction) and not transaction.game.is_over:
            if questions := transaction.game.questions():
                tables = self.kind.tables(transaction.game.state)
                question = next_for_computer(questions, tables, self.people, lent)
                if question is None:
                    stop = "person"
                    break
                if transaction.is_due(question, by_turns=saved is not None):
                    transaction = self.keep(transaction, saved)
                transaction.consult(self.computer_for(question.seat), question)
            transaction.advance()
            if transaction.has_settled:
                transaction = self.keep(transaction, saved)
        self.keep(transaction, saved)
        return "over" if self.is_over else stop

    @property
    def snapshot(self) -> Snapshot:
        """Where it stands, secrets and all, for a twin in another process to play on from."""
        return self._head.snapshot

    def adopt(self, start: Snapshot, changes: Sequence[Change]) -> bool:
        """Save the computers' play that a twin made from `start`, unless the game has moved on."""
        with self.lock:
            if start is not self.snapshot:
                return False
            rules = self.kind.rules
            for change in changes:
                game = Game(rules, load_position(rules, change.snapshot.position))
                self._write(change)
                self._head = Head(game, change.snapshot, self.kind.holdings(game.position.state))
                if change.clears_marks:
                    self._marked = None
            return True

    def _write(self, change: Change) -> None:
        self._store.write(change)
        self.writes += 1

    def transaction(self) -> Transaction:
        """Play that changes nothing until `keep` is called. Hold the lock from one to the other."""
        return Transaction(self.kind, self._head)

    def keep(
        self, transaction: Transaction, saved: Callable[[], None] | None = None
    ) -> Transaction:
        """Save a transaction and stand where it does. Returns the next transaction."""
        if not transaction.is_empty:
            change, head = transaction.written(self._marked)
            self._write(change)
            self._head = head
            if change.mark or change.clears_marks or change.undone:
                mark = self._store.last_mark() if change.undone else change.mark
                self._marked = mark.seat if mark else None
            if saved:
                saved()
        return self.transaction()
