"""The state of a battle: plain data that can be copied quickly and saved as JSON.

Every field of a figure, side or lair is immutable or replaced whole, so a shallow copy of each
is a deep one.
"""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Literal, TypeAlias

from skirmish.battle.duels import Duel
from skirmish.battle.omens import Omens
from skirmish.battle.verdict import Verdict
from skirmish.effects import Timed
from skirmish.games.dragon_lairs.rules.content import Ground, Post
from skirmish.games.dragon_lairs.rules.setup_and_result import BattleResult, Deeds, Spoil
from skirmish.geometry import Point

Pace: TypeAlias = Literal["walk", "march", "fly"]
Task: TypeAlias = Literal["go", "hold", "shoot"]
Habit: TypeAlias = Literal["always", "never", "ask"]
Counts: TypeAlias = tuple[tuple[str, int], ...]
"""Counters and their values. One that is not here has its first value."""


@dataclass(frozen=True, slots=True)
class Turncoat:
    """Where a figure that has changed sides belongs, and its turns until it goes back."""

    home: str | None
    turns: int | None = None


@dataclass(frozen=True, slots=True)
class MoveRoll:
    """A move that is rolled and still needs its path (M1)."""

    pace: Pace
    allowance: float
    passing: tuple[str, ...] = ()
    """Enemies that it has disengaged from (M7)."""
    followers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Usage:
    """How often an ability has been used, and the round from which it is ready again."""

    times: int = 0
    ready_in_round: int = 0


@dataclass(frozen=True, slots=True)
class Held:
    """One piece of an item on the table, and the side that brought or won it."""

    item: str
    owner: str
    id: str = ""
    """Tells it from other pieces of the same item."""
    counters: Counts = ()
    found: bool = False
    """Kit that it came by in this battle, whose id no campaign knows."""


_NO_DEEDS = Deeds()


@dataclass(slots=True, eq=False)
class Figure:
    """Figures compare by identity. To compare two battles, compare what `dump` gives."""

    id: str
    name: str
    unit: str
    side: str | None
    """None for a monster that serves nobody."""
    faction: str | None
    health: int
    mana: int = 0
    at: Point = (0.0, 0.0)
    facing: float = 0.0
    presence: Literal["waiting", "reserve", "standing", "fallen", "left"] = "waiting"
    """Only a `standing` figure is on the table. One that is `waiting` has not come on yet, and one
    in `reserve` is left out of a deployment that has no room for it (K1)."""
    airborne: bool = False
    carries: tuple[Held, ...] = ()
    statuses: tuple[Timed, ...] = ()
    veteran: bool = False
    summoned: bool = False
    kills: int = 0
    roll: MoveRoll | None = None
    move_spent: bool = False
    moved: bool = False
    """It has left its spot this turn (M5, M6)."""
    acted: bool = False
    marched: bool = False
    winded: bool = False
    """It forced a march last turn (M4)."""
    braced: bool = False
    slowed: bool = False
    """A volley has hit it since its last turn (B4)."""
    reacted_in_round: int = 0
    loaded_in_round: int = 0
    """The round from which its missile weapon can shoot again."""
    counters: Counts = ()
    born_as: str | None = None
    """Its first unit, if it has become another."""
    turncoat: Turncoat | None = None
    neutral: bool = False
    """It serves nobody and does nothing."""
    pack_of: str | None = None
    """The lair whose monster it hunts with."""
    brood_of: str | None = None
    """The lair whose monster summoned it."""
    kit: tuple[Held, ...] = ()
    """Unlike what it `carries`, this stays with it when it falls (H1)."""
    skills: tuple[str, ...] = ()
    injuries: tuple[str, ...] = ()
    rank: int = 0
    lent: bool = False
    """It is here for this battle alone (P1)."""
    deeds: Deeds = _NO_DEEDS
    felled_by: str | None = None
    """The lair whose monster last felled it (H6)."""

    @property
    def held(self) -> tuple[Held, ...]:
        """Its kit, and what it carries."""
        return self.kit + self.carries

    @property
    def kin(self) -> str:
        """For a wild figure, the lair that it belongs to: a keeper has its lair's id."""
        return self.pack_of or self.brood_of or self.id

    @property
    def home(self) -> str | None:
        """The side that it belongs to, whoever it fights for now."""
        return self.turncoat.home if self.turncoat else self.side


@dataclass(frozen=True, slots=True)
class Watch:
    """What a squad knew when it was given its standing order (T8)."""

    health: tuple[tuple[str, int], ...]
    near: tuple[str, ...]
    """The enemies that were near it."""
    monsters: tuple[str, ...]
    """Each lair's state."""


@dataclass(frozen=True, slots=True)
class StandingOrder:
    """What a squad goes on doing as each of its side's turns ends (T8)."""

    task: Task
    figures: tuple[str, ...]
    watch: Watch
    places: tuple[tuple[str, Point], ...] = ()
    face: float | None = None


@dataclass(frozen=True, slots=True)
class Reactions:
    """When a side takes each reaction (T9). A leaver that is not struck is followed."""

    second_rank: Habit = "ask"
    free_attack: Habit = "ask"


@dataclass(slots=True)
class Side:
    id: str
    name: str
    faction: str
    post: Post
    gear: tuple[str, ...] = ()
    """Items that no figure carries."""
    level: int = 0
    coins: int = 0
    """Plundered in this battle."""
    statuses: tuple[Timed, ...] = ()
    deployed: bool = False
    fielded: int = 0
    """The cost of all the figures that it has brought on."""
    felled: int = 0
    """The cost of the enemies and monsters that it has felled."""
    rounds_held: int = 0
    escaped: int = 0
    out: Literal["routed", "conceded"] | None = None
    challenged_in: int | None = None
    """The round of its last challenge (K8)."""
    disgraced: bool = False
    """Its chief has lost respect (K8)."""
    forfeits: float = 0
    """The points that enemies gave up to it by conceding (A4)."""
    purse: int = 0
    """The coins that it brought."""
    earned: int = 0
    """Coins that effects have given it, less those that it has paid. They do not score."""
    counters: Counts = ()
    pieces: tuple[Held, ...] = ()
    """Those of its gear that have counters."""
    given: tuple[str, ...] = ()
    """Items that effects have given it."""
    fate: Literal["win", "lose"] | None = None
    """What an effect has decided for it."""
    used_up: tuple[str, ...] = ()
    """The ids of its pieces of kit that are gone (H5)."""
    fought: bool = False
    """One of its figures has attacked or been attacked (P1)."""
    standing_orders: tuple[StandingOrder, ...] = ()
    reactions: Reactions = Reactions()

    @property
    def cash(self) -> int:
        return self.purse + self.coins + self.earned

    @property
    def alliance(self) -> str:
        return f"alliance {self.post.alliance}" if self.post.alliance else self.id


@dataclass(frozen=True, slots=True)
class Mark:
    """A heavy attack that will land as its monster's next turn begins (V2)."""

    ability: str
    at: Point


@dataclass(frozen=True, slots=True)
class Hold:
    """A figure that a monster has seized, for as long as this status is on it."""

    figure: str
    status: str


@dataclass(slots=True)
class Lair:
    """A lair, its hoard and its monster's mind. The monster's figure has the lair's id."""

    id: str
    monster: str
    at: Point
    state: str
    coins: int
    items: tuple[str, ...]
    hoard: Literal["home", "carried", "dropped", "won", "none"] = "home"
    carrier: str | None = None
    dropped_at: Point | None = None
    robbers: tuple[str, ...] = ()
    attackers: tuple[str, ...] = ()
    """Figures that have attacked the monster in this battle (L4)."""
    quiet_turns: int = 0
    dashed_in_round: int = 0
    reached_home: bool = False
    turns_served: int = 0
    serving: bool = False
    """A defector has begun the first turn of its service (L8)."""
    plundered_by: str | None = None
    slain_by: str | None = None
    wounded_by: tuple[str, ...] = ()
    """Figures that have drawn the monster's blood (P1)."""
    old_enemies: tuple[str, ...] = ()
    """Figures that did so in earlier battles (V5)."""
    last_attacker: str | None = None
    noticed: tuple[str, ...] = ()
    """Figures that it has seen or heard since it last rested."""
    patrons: tuple[str, ...] = ()
    """Sides that have paid it, and not attacked it since. The latest is last."""
    quarry: str | None = None
    """Whom it went for in its last turn."""
    mark: Mark | None = None
    held: Hold | None = None
    taken: tuple[Held, ...] = ()
    """What it has stolen from the table."""
    turns_in_state: int = 0
    hurt: bool = False
    """It, or its pack, has lost health since its last turn."""
    answered: bool = False
    """It, or its pack, has attacked somebody in this round."""
    unanswered: int = 0
    """Its turns, since it last attacked anybody, in which it had cause to (V6)."""
    states_seen: tuple[str, ...] = ()
    """Those that it has entered in this battle."""


@dataclass(frozen=True, slots=True)
class Dropped:
    held: Held
    at: Point


@dataclass(slots=True)
class Battle:
    scenario: str
    ground: Ground
    sides: dict[str, Side]
    """In seat order."""
    figures: dict[str, Figure]
    lairs: dict[str, Lair] = field(default_factory=dict)
    phase: Literal["deployment", "turn", "monsters", "over"] = "deployment"
    turn_order: tuple[str, ...] = ()
    round: int = 0
    turn: str | None = None
    """The side whose turn it is."""
    dropped: tuple[Dropped, ...] = ()
    spoils: tuple[Spoil, ...] = ()
    """Items lost so far."""
    unsold: tuple[str, ...] = ()
    usage: dict[str, Usage] = field(default_factory=dict)
    """By `figure/ability`, or by the ability alone if it is shared."""
    result: BattleResult | None = None
    omens: Omens = field(default_factory=Omens)
    duel: Duel | None = None
    """While one is being fought, nobody gives orders (K8)."""
    counters: Counts = ()

    def copy(self) -> "Battle":
        twin = Battle(*_BATTLE(self))
        twin.sides = {key: Side(*_SIDE(it)) for key, it in self.sides.items()}
        twin.figures = {key: Figure(*fields_of(it)) for key, it in self.figures.items()}
        twin.lairs = {key: Lair(*_LAIR(it)) for key, it in self.lairs.items()}
        twin.usage = dict(self.usage)
        return twin

    def verdict(self) -> Verdict | None:
        if not (result := self.result):
            return None
        first = self.turn_order[0] if self.turn_order else None
        scores = {side.id: side.score for side in result.sides}
        return Verdict(result.winner, result.winners, result.rounds, first, result.reason, scores)


_BATTLE, _SIDE, _LAIR, fields_of = (
    attrgetter(*(each.name for each in fields(kind))) for kind in (Battle, Side, Lair, Figure)
)
"""`fields_of` gives all that there is to a figure, as a tuple."""
