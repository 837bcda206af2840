"""What each seat may know of a game in hand. `Session` adds the ways to play on."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock
from typing import TYPE_CHECKING, Any, Self, cast

from skirmish.kernel import (
    DICE,
    ROLL_FOR_ME,
    Event,
    Game,
    Json,
    Prompt,
    Question,
    Refusal,
    sees,
    unknown,
)
from skirmish.packs import Content
from skirmish.play.baselines import public_scene
from skirmish.play.computers import bots_among
from skirmish.play.event_numbers import Numbering, Secrets
from skirmish.play.fixtures import OpenFixture, Tables, followed, next_for_computer, table_of
from skirmish.play.frames import patched
from skirmish.play.game_types import CAMPAIGN, LEAGUE, CampaignType, GameType
from skirmish.play.narration import told
from skirmish.play.transaction import Head, chapter_of
from skirmish.storage import FRAME, Header, Store

if TYPE_CHECKING:
    from skirmish.ai import Hint

HUMAN = "human"
COMPUTER = "ai"


class SessionView:
    """Any thread may call it. Where a `seat` may be None, that is a spectator."""

    def __init__(
        self, header: Header, content: Content, kind: GameType, store: Store, head: Head
    ) -> None:
        self.header = header
        self.content = content
        self.kind = kind
        self.lock = RLock()
        """Hold it to use `kind`'s rules, or to make several calls see one position."""
        self._store = store
        self._head = head
        self._secrets = Secrets()
        self.writes = 0
        """How often it has changed since it was opened."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self.lock:
            self._store.close()

    @property
    def name(self) -> str | None:
        """The name that it is saved under, if it is saved."""
        return self._store.name

    @property
    def campaign(self) -> CampaignType:
        """Refuses a single battle that has no camp."""
        if self.header.kind == LEAGUE:
            raise Refusal(f"'{self.name}' is a league; see `skirmish league --help`")
        if self.header.kind != CAMPAIGN:
            raise Refusal(f"'{self.name or self.header.title}' is one battle, not a campaign")
        return cast("CampaignType", self.kind)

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
    def last_chapter(self) -> int:
        """The number of the last battle that is open. It is `chapter` unless several are."""
        with self.lock:
            return max(self._tables, default=self.chapter)

    def chapter_for(self, seat: str | None) -> int:
        """The number of the battle that the seat follows."""
        with self.lock:
            return followed(self._tables, seat) if self._tables else self.chapter

    def fought_by(self, seat: str | None) -> int:
        """The number of the last settled battle that the seat followed, or 0."""
        with self.lock:
            past = [it for it in self._followed(seat) if it <= self.settled]
            return max(past, default=self.settled)

    def fixtures(self) -> list[OpenFixture]:
        """The battles that are open side by side."""
        with self.lock:
            return self.campaign.fixtures(self.view(None)) if self._tables else []

    @property
    def computer_next(self) -> bool:
        """Whether there is anything to play that needs no person."""
        with self.lock:
            if questions := self._game.questions():
                return next_for_computer(questions, self._tables, self.people) is not None
            return not self.is_over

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

    def orders_given(self) -> dict[str, int]:
        """The same, by seat."""
        with self.lock:
            given = self._store.orders_given()
            return {seat: given.get(seat, 0) for seat in self.seats()}

    @property
    def people(self) -> list[str]:
        """The seats that people play."""
        return [seat for seat, player in self.header.players.items() if player == HUMAN]

    @property
    def real_dice(self) -> list[str]:
        """The seats that type in the faces that they roll."""
        return list(self._game.position.real_dice)

    @property
    def bots(self) -> list[str]:
        """The users' bots that play here. Playing on runs their files; nothing else does."""
        return bots_among(self.header.players.values())

    def seats(self) -> dict[str, str]:
        """Every seat, and its player."""
        with self.lock:
            seats = self._game.rules.seats(self._game.state)
            return {seat: self.header.players.get(seat, COMPUTER) for seat in seats}

    def seat_names(self) -> dict[str, str]:
        return self.kind.seat_names(self.view(None))

    def waiting_for(self, seat: str | None = None) -> list[str]:
        """The seats that have a question open: those at this seat's table, if any there has."""
        with self.lock:
            asked, tables = [it.seat for it in self._game.questions()], self._tables
            return [it for it in asked if table_of(tables, it) == table_of(tables, seat)] or asked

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
        from skirmish.ai import Hint, hint

        with self._as(seat):
            self._require_person(seat)
            prompt = self.prompt(seat)
            if prompt.question.kind == DICE:
                reason = "There is nothing to decide: roll the dice, or have them rolled."
                return Hint(dict(ROLL_FOR_ME), "Let the computer roll.", reason)
            return hint(prompt)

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
            scene = self.kind.rules.scene(self.view(seat))
            return None if scene is None else dict(scene)

    def public_scene(self, seat: str | None) -> Json | None:
        """The battle that the seat follows, as a spectator sees it. Frames apply to this."""
        with self.lock:
            table = self.chapter_for(seat) if self._tables else None
            return public_scene(self.kind, self._game.state, table)

    def scenes(self, seat: str | None) -> tuple[Json | None, Json | None]:
        """`scene` and `public_scene`, with none drawn twice. Read them, never change them."""
        with self.lock:
            drawn = self._head.is_drawn and not self._tables and self._head.snapshot.scene
            public, battle = drawn or self.public_scene(seat), self.battle(seat)
            hides_nothing = battle is not None and battle is self.battle(None)
            return public if hides_nothing else self.scene(seat), public

    def preview(self, seat: str | None, query: Json) -> Json:
        """Odds, paths or reach, from the battle or the camp. Changes and rolls nothing."""
        with self.lock:
            if (battle := self.battle(seat)) is not None:
                return dict(self.kind.battle_rules.preview(battle, seat, query))
            if self.header.kind == CAMPAIGN and (
                found := self.campaign.camp_preview(self.view(seat), seat, query)
            ):
                return found
            raise Refusal("no battle is on")

    def events(
        self, seat: str | None, since: int = 0, chapter: int | None = None, frames: bool = False
    ) -> list[Event]:
        """The seat's log, with `sequence`, `chapter` and, frames aside, `text` and `lines`."""
        with self._as(seat):
            stored = self._store.events(since, chapter, frames=frames)
            return [told(self.kind.rules, each) for each in stored if sees(seat, each)]

    def news(self, seat: str | None, since: int = 0) -> list[Event]:
        """The seat's log with its frames, less what happened at tables that it did not follow."""
        with self.lock:
            return self._at_own_table(seat, self.events(seat, since, frames=True))

    def present_log(self, seat: str | None, frames: bool = False) -> list[Event]:
        """The log of the battle that the seat follows, with the camp before it."""
        with self.lock:
            chapters = {self.chapter, self.chapter_for(seat)}
            events = [it for each in chapters for it in self.events(seat, 0, each, frames)]
            return self._at_own_table(seat, sorted(events, key=lambda it: it["sequence"]))

    def numbering(self, seat: str | None) -> Numbering:
        """The event numbers that the seat may be shown. Those of `events` would tell secrets."""
        with self._as(seat):
            if self._secrets.read_to != self.sequence:
                self._secrets.read(self._store.secrets(self._secrets.read_to), self.sequence)
            return Numbering(seat, self._secrets.events)

    def ledger(self, seat: str | None) -> list[Event]:
        """The ledger's events, less the purchases that are still secret from the seat."""
        with self._as(seat):
            lines, state = self._store.ledger(), self._game.state
            seen = (line for line in lines if not self.kind.hides(state, line, seat))
            return [told(self.kind.rules, line) for line in seen]

    def replay(self, chapter: int, seat: str | None = None) -> list[Event]:
        """A battle's log with its frames, each with its whole `scene`. No rules are run."""
        with self._as(seat):
            if not 1 <= chapter <= self.last_chapter:
                raise Refusal(f"there is no battle {chapter}; choose 1 to {self.last_chapter}")
            stored = self._store.events(chapter=chapter, frames=True)
        scene, shown = None, []
        for event in stored:
            if event["type"] == FRAME:
                scene = patched(scene, event["changes"])
                shown.append(event | {"scene": scene})
            elif sees(seat, event):
                shown.append(told(self.kind.rules, event))
        return shown

    @property
    def _game(self) -> Game[Any]:
        return self._head.game

    @property
    def _tables(self) -> Tables:
        return self.kind.tables(self._game.position.state)

    def _followed(self, seat: str | None) -> list[int]:
        if self.header.kind != CAMPAIGN:
            return []
        return [followed(it, seat) for it in self.campaign.seasons(self._game.position.state)]

    def _at_own_table(self, seat: str | None, events: list[Event]) -> list[Event]:
        own = {None, *self._followed(seat)}
        return [it for it in events if it.get("fixture") in own]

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
