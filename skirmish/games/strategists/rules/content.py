"""The parts from which a pack puts a game together."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from skirmish.games.strategists.rules.options import Options
from skirmish.games.strategists.rules.switches import Variant
from skirmish.geometry.grid import LONGEST_SIDE
from skirmish.packs import Content, DiceField, Entry, Id, Model, Ref

Kind: TypeAlias = Annotated[str, Ref("units")]
Count: TypeAlias = Annotated[int, Field(ge=0, le=1000)]
Allowance: TypeAlias = Annotated[int, Field(ge=0, le=9)]
Reach: TypeAlias = Annotated[int, Field(ge=0, le=12)]
Span: TypeAlias = Annotated[int, Field(ge=2, le=LONGEST_SIDE)]
Shots: TypeAlias = Literal["counted", "straight", "rook"]
Play: TypeAlias = Literal["board", "counting", "skittles"]
Sector: TypeAlias = Literal[
    "south", "north", "west", "east", "south-west", "south-east", "north-west", "north-east"
]
Emblem: TypeAlias = Literal[
    "foot", "horse", "hero", "commander", "archer", "horse-archer", "javelin", "sling", "crossbow"
]


class Unit(Entry):
    """A kind of figure. A game may give it another allowance and range."""

    letter: Annotated[str, Field(pattern="^[A-Z]$")]
    """Its capital letter, in the terminal and in rule cases."""
    emblem: Emblem = "foot"
    """Its picture, unless the pack has art for it."""
    move: Allowance
    """Its allowance, in cells (G1)."""
    range: Reach = 0
    """How far it shoots, or 0 (G7)."""
    long: bool = False
    """It fills two cells (G15)."""
    heavy: bool = False
    """Frontally it beats all that are not heavy, and only piercing shots beat it (G16)."""
    pierces: bool = False
    """Its shot takes every enemy on the line, from any side (G16)."""
    counts_as: tuple[Kind, ...] = ()
    """The kinds that it can stand in for, in quotas and in frontal tables."""
    option: Variant | None = None
    """The option that brings it in, in place of those kinds."""


class Contingent(Model):
    """One kind's part of an army."""

    count: Count
    """How many figures."""
    move: Allowance | None = None
    """By default its kind's."""
    range: Reach | None = None
    """By default its kind's."""
    diagonal_range: Reach | None = None
    """How far a straight shot goes along a diagonal. By default, its range."""
    shots: Shots | None = None
    """By default the game's."""
    move_and_shoot: bool | None = None
    """By default the game's."""


Army: TypeAlias = dict[Kind, Contingent]


class WhoMoves(Model):
    """A die that says whose turn it is. It is rolled again for a player who is out."""

    die: DiceField
    """One die, whose faces the players share equally."""
    faces: Literal["alternate", "blocks"] = "alternate"
    """The faces go round from the first player, or in blocks by seat."""


class Turn(Model):
    """What a player may move in a turn (G6). Every limit that is given holds."""

    quota: dict[Kind, Count] = Field(default_factory=dict)
    """How many figures of these kinds."""
    each: Count | None = None
    """How many of every kind that `quota` does not name. By default none, or with no quota, all."""
    opening: tuple[dict[Kind, Count], ...] = ()
    """The quotas of the game's first turns, one for each."""
    extra: Count = 0
    """How many more figures, of any kind."""
    figures: DiceField | None = None
    """How many figures in all: a number, or dice."""
    cells: DiceField | None = None
    """Dice for how many cells the figures may go."""
    share: Literal["all", "by-kind"] = "all"
    """Whether all figures share those cells, or each kind has that many."""
    who: WhoMoves | None = None
    """By default, turns go round the table."""


class Fronts(Model):
    """Which frontal attacks succeed (G8, G9). Two kinds are equal if neither beats the other."""

    facing: bool = False
    """Each figure has its own front. Otherwise all face away from their home edge."""
    beats: dict[Kind, tuple[Kind, ...]] = Field(default_factory=dict)
    """The kinds that each kind beats frontally."""
    shots_fail_against: tuple[Kind, ...] = ()
    """The kinds that a frontal shot cannot remove."""
    aim: Literal["ahead", "not-rear", "any"] = "ahead"
    """With facing, which ways a figure shoots."""


class ScenarioSide(Model):
    name: str = ""
    """By default its id, in title case."""
    zone: Sector = "south"
    """The half or quarter that it deploys in. The first word is its home edge."""
    army: Army | None = None
    """By default the game's."""


_TWO_SIDES = {
    "south": ScenarioSide(name="South", zone="south"),
    "north": ScenarioSide(name="North", zone="north"),
}


class Scenario(Entry):
    """A game. Its text should explain it in two lines."""

    play: Play = "board"
    """Its family. The children's games read only `sides` and `options`."""
    board: tuple[Span, Span] = (8, 8)
    """Columns and rows."""
    sides: Annotated[dict[Id, ScenarioSide], Field(min_length=2, max_length=6)] = _TWO_SIDES
    """The players, in seat order. A children's game seats the first `players` of them."""
    home_rows: Annotated[int, Field(ge=1, le=LONGEST_SIDE)] | None = None
    """How deep the zones are, if less than half the board."""
    army: Army = Field(default_factory=dict)
    """Each player's figures, by kind."""
    turn: Turn = Turn()
    """What may move in a turn. By default, every figure."""
    first_turn_cap: Count | None = None
    """The most removals in the very first turn (G5)."""
    fronts: Fronts | None = None
    """By default every attack succeeds."""
    shots: Shots = "counted"
    """The lines along which figures shoot (G7)."""
    move_and_shoot: bool = True
    """Whether a figure's go may be both, in either order."""
    quiet_turns: Annotated[int, Field(ge=1, le=1000)] = 40
    """So many turns in all with no removal are a draw (G4)."""
    options: Options = Options()
    """The switches that it sets. A player may set them otherwise."""


KINDS: dict[str, type[Entry]] = {"units": Unit, "scenarios": Scenario}


class Codex:
    """The content in force, by kind."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.units = content.entries("units", Unit)
        self.scenarios = content.entries("scenarios", Scenario)
