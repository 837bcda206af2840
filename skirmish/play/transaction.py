"""Play that is not saved yet.

A transaction plays on a twin of the game, and gathers what one transaction will write. The session
takes the twin for its own only once that is written, so a refusal or a failed write leaves
nothing to put back.
"""

from collections.abc import Callable, Mapping
from copy import copy, deepcopy
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, cast

from skirmish.kernel import (
    ENVELOPE,
    Answer,
    Event,
    Game,
    Played,
    Player,
    Question,
    Reply,
    Shown,
    Step,
    load_position,
    play_out,
    with_names,
)
from skirmish.play.baselines import as_drawn, by_table, redrawn
from skirmish.play.events import Cause, FrameEvent, FumbleEvent, NoticeEvent, UndoEvent
from skirmish.play.fixtures import table_of
from skirmish.play.frames import difference
from skirmish.play.game_types import CampaignType, GameType
from skirmish.play.narration import told
from skirmish.storage import Change, Holdings, Mark, Snapshot

_MOST_UNSAVED = 100


@dataclass(frozen=True)
class Head:
    """A game as it was last written."""

    game: Game[Any]
    snapshot: Snapshot
    holdings: Holdings | None
    is_drawn: bool = False
    """Whether the snapshot's scene is known to be the public scene of this very state."""

    @classmethod
    def resumed(cls, kind: GameType, snapshot: Snapshot) -> "Head":
        game = Game(kind.rules, load_position(kind.rules, snapshot.position))
        snapshot = replace(snapshot, scene=as_drawn(kind, game, snapshot.scene))
        return cls(game, snapshot, kind.holdings(game.position.state))


class Transaction:
    def __init__(self, kind: GameType, head: Head) -> None:
        self.game = copy(head.game)
        self._answers: list[Answer] = []
        self._kind = kind
        self._head = head
        self._events: list[Event] = []
        self._scene = head.snapshot.scene
        self._sequence = head.snapshot.sequence
        self.orders = head.snapshot.orders
        self._settled_before = self.settled
        self._undone: Mark | None = None
        self._drawn: object = None
        self._final = False
        if self.game.restarted:
            self.game.restarted = False
            self.announce("rules-changed")

    def announce(self, cause: Cause, seat: str | None = None) -> None:
        """Tell everyone of something done to the game from outside, which cannot be undone."""
        self._final = True
        notice = NoticeEvent(type="notice", cause=cause, seat=seat)
        self._add(with_names(dict(notice), {"seat": self._name_of}))

    @property
    def settled(self) -> int:
        return self._kind.settled(self.game.position.state)

    @property
    def events(self) -> list[Event]:
        """What it has logged so far, as it would be shown, secrets and all."""
        return [told(self.game.rules, each) for each in self._events]

    @property
    def is_empty(self) -> bool:
        return self.game.position is self._head.game.position and not self._events

    @property
    def has_settled(self) -> bool:
        """Battles that were open side by side count once the last of them is settled."""
        state = self.game.position.state
        return self.settled > self._settled_before and not self._kind.tables(state)

    def is_due(self, question: Question, by_turns: bool = True) -> bool:
        """Whether to write before a computer answers: much is unsaved, or a turn has ended."""
        if not self._answers or self.game.position.progress:
            return False
        has_ended = by_turns and not self._answers[0].fits(question)
        return has_ended or len(self._answers) >= _MOST_UNSAVED

    def answer(self, seat: str, reply: Reply, number: int | None) -> None:
        chapter, table = self._chapter(), self._table(seat)
        self._take(self.game.answer(seat, reply, number), chapter, table)

    def intervene(self, change: Callable[[Any, Step], None], battle: int | None = None) -> None:
        """`battle` is the number of the one that it changes, if it changes one."""
        chapter, tables = self._chapter(), self._kind.tables(self.game.state)
        self._take(self.game.intervene(change), chapter, battle if battle in tables else None)

    def use_real_dice(self, seat: str, on: bool) -> None:
        if on != (seat in self.game.position.real_dice):
            chapter, table = self._chapter(), self._table(seat)
            self.announce("real-dice" if on else "own-dice", seat)
            self._take(self.game.switch_dice(seat), chapter, table)
            self.advance()

    def consult(self, player: Player, question: Question) -> None:
        chapter, table = self._chapter(), self._table(question.seat)
        played = self.game.consult(player, question)
        played.final = True  # Undo never goes back past a computer's answer.
        if played.fumble:
            self._add(_fumble(played.fumble))
        self._take(played, chapter, table)

    def advance(self) -> None:
        """Take the steps that need no order, but none after the settlement of a battle."""
        while not (self.has_settled or self.game.is_over or self.game.questions()):
            chapter, table = self._chapter(), self._table(None)
            self._take(self.game.advance(), chapter, table)

    def play_out(self, players: Mapping[str, Player]) -> None:
        """Let computers play a battle to its end, with no copy made for each step."""
        rules, position = self.game.rules, self.game.position.branch()
        position.state, position.plans = rules.copy(position.state), deepcopy(position.plans)
        self.game = Game(rules, position)
        while not self.game.is_over:
            # One step at a time, since events are named in the state that their step left.
            playout = play_out(rules, position, players, _after_one_step())
            self.orders += playout.orders
            self._answers += playout.answers
            for reason in playout.fumbles:
                self._add(_fumble(reason))
            self._take(Played(playout.events, final=True), self._chapter())
        self.game = Game(rules, position)

    def undo(self, mark: Mark, undone: list[Event]) -> None:
        """Go back to a mark. The `undone` events go, and their numbers are not used again."""
        back = mark.snapshot
        self.game.restore(load_position(self.game.rules, back.position), mark.seat)
        self._scene, self.orders = as_drawn(self._kind, self.game, back.scene), back.orders
        self._undone = mark
        notice = UndoEvent(type="undo", seat=mark.seat, back_to=back.sequence)
        if all("seen_by" in each for each in undone):
            notice["seen_by"] = [mark.seat]
        self._add(with_names(dict(notice), {"seat": self._name_of}), table=self._table(mark.seat))

    def draw(self, chapter: int | None = None, table: int | None = None) -> None:
        """Add a frame for each scene that has changed."""
        before, self._drawn = self._scene, self.game.state
        self._scene = after = redrawn(self._kind, self.game.state, before, table)
        if self._kind.tables(self.game.state):
            for number, scene in by_table(after).items():
                if changes := difference(by_table(before).get(number), scene):
                    self._add(FrameEvent(type="frame", changes=changes), table=number)
        elif after is not None and (changes := difference(before, after)):
            self._add(FrameEvent(type="frame", changes=changes), chapter)

    def written(self, marked: str | None) -> tuple[Change, Head]:
        """What to write, and the head that it makes. `marked` is the seat that can undo now."""
        game, before = self.game, self._head
        position = self._kind.dump(game.position)
        snapshot = Snapshot(position, self._scene, self._sequence, self.orders)
        holdings = self._kind.holdings(game.position.state)
        change = Change(
            snapshot,
            chapter=self._chapter(),
            finished=game.is_over,
            winner=self._kind.winner(game.state) if game.is_over else None,
            answers=self._answers,
            events=self._events,
            holdings=None if holdings == before.holdings else holdings,
            held_before=before.holdings,
            undone=self._undone,
            clears_marks=self._final or self.has_settled,
        )
        if holdings and not game.is_over:  # Play rests at a settlement, so this is the start.
            change.opens_chapter = self.has_settled or not before.snapshot.position
        if self._answers and not change.clears_marks:
            seat = self._answers[0].seat
            change.mark, change.clears_marks = Mark(seat, before.snapshot), seat != marked
        return change, Head(game, snapshot, holdings, self._drawn is game.state)

    def _name_of(self, seat: str) -> str:
        return self._kind.seat_names(self.game.view(None)).get(seat, seat)

    def _chapter(self) -> int:
        return chapter_of(self._kind, self.game)

    def _table(self, seat: str | None) -> int | None:
        """The table of the step that is under way, or else that the seat or the rules open next."""
        position = self.game.position
        if not (tables := self._kind.tables(position.state)):
            return None
        if progress := position.progress:
            seat = progress.opening.seat if progress.opening else None
        elif seat is None and position.deferred:
            seat = position.deferred[0].seat
        return table_of(tables, seat) if seat else self._campaign.table_due(position.state)

    @property
    def _campaign(self) -> CampaignType:
        """Only a campaign has tables."""
        return cast("CampaignType", self._kind)

    def _take(self, played: Played, chapter: int, table: int | None = None) -> None:
        game = self.game
        if played.answer:
            self._answers.append(played.answer)
            self.orders += 1
        state = game.state
        if self._kind.tables(state):
            state = self._campaign.at_table(state, table or chapter)
        for event in played.events:
            self._add(game.rules.named(state, event), chapter, table)
        self._final |= played.final and not self._kind.undoes_dice
        self.draw(chapter, table)
        if self.has_settled and not game.is_over:
            self._scene = None  # The next battle's first frame must be whole.

    def _add(self, event: Shown, chapter: int | None = None, table: int | None = None) -> None:
        if taken := ENVELOPE.intersection(event):
            raise ValueError(f"a '{event['type']}' event may not have the fact '{min(taken)}'")
        self._sequence += 1
        envelope = {"sequence": self._sequence, "chapter": table or chapter or self._chapter()}
        self._events.append({**event, **envelope} | ({"fixture": table} if table else {}))


def chapter_of(kind: GameType, game: Game[Any]) -> int:
    """The number of the battle at hand, with the camp before it; at the end, of the last."""
    return max(1, kind.settled(game.position.state) + (not game.is_over))


def _after_one_step() -> Callable[[Any], bool]:
    steps = count()
    return lambda _: next(steps) > 0


def _fumble(reason: str) -> FumbleEvent:
    return FumbleEvent(type="fumble", reason=reason, seen_by=[])
