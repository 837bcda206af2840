"""Content: terrain, options and scenarios."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self, TypeAlias

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    model_serializer,
    model_validator,
)

from skirmish.effects import Effects, Modifier, Trigger
from skirmish.effects.vocabulary import Count
from skirmish.games.dragon_lairs.rules.content.armies import Army, Coins, FactionId, ItemId
from skirmish.games.dragon_lairs.rules.content.switches import FIRST_SWITCHES, Switch
from skirmish.geometry import Point, outline_fault
from skirmish.packs import Entry, Id, Model, Ref, authoring_check

MOST_CORNERS = 2000
MOST_PIECES = 200

Coordinate: TypeAlias = Annotated[float, Field(ge=-10_000, le=10_000)]
Spot: TypeAlias = tuple[Coordinate, Coordinate]
Degrees: TypeAlias = Annotated[float, Field(ge=-3600, le=3600)]
Span: TypeAlias = Annotated[float, Field(ge=10, le=2000)]
Edge: TypeAlias = Literal["north", "south", "east", "west"]
MonsterId: TypeAlias = Annotated[str, Ref("monsters")]


class Options(Model):
    """The rulebook's switches. Any other key is the id of one of the content's `switches`."""

    model_config = ConfigDict(extra="allow")

    move_die: Literal["d6", "d10"] = "d6"
    """M1: d10 suits large tables."""
    disengage_margin: Literal[4, 2] = 4
    """M7: by how much an enemy must win to catch a figure that leaves."""
    all_rolls_include_move: bool = False
    """C6: whether a bonus to all rolls adds to move rolls."""
    flank_bonus: Literal[2, 4] = 2
    """F4: the attack bonus from a flank."""
    income: Literal["2d100", "200"] = "2d100"
    """E1: each warband's coins before a battle."""
    omens: bool = False
    """K8: whether each side draws from the omen deck before its turn."""
    duels: bool = False
    """K8: whether heroes may challenge one another."""
    kit: bool = False
    """H1 to H8: whether figures have kit of their own, bought in a market."""
    ranks: bool = False
    """P1 to P3, P6 and P7: whether figures earn experience, skills and wages."""
    injuries: bool = False
    """P4 and P5: whether the fallen roll for injuries and capture."""
    seasons: int = Field(10, ge=2, le=30, examples=[10, 6, 16], json_schema_extra={"needs": "map"})
    """Y8: how many seasons a campaign on a map lasts."""
    allied: bool = Field(False, json_schema_extra={"needs": "map"})
    """Y8: whether all the warbands on a map play together against the land."""
    difficulty: Literal["normal", "easy", "hard"] = Field(
        "normal", json_schema_extra={"needs": "map"}
    )
    """Y8: how strong the land is, and how much renown beats it."""

    @model_validator(mode="before")
    @classmethod
    def _switches_as_meant(cls, given: Any) -> Any:
        if not isinstance(given, dict) or cls.model_config["extra"] != "allow":
            return given
        return {
            key: FIRST_SWITCHES[key].read(it) if key in FIRST_SWITCHES else it
            for key, it in given.items()
            if it is not None or key in cls.model_fields
        }

    if not TYPE_CHECKING:  # Or a misspelt option would pass the type checker.

        def __getattr__(self, name: str) -> Any:
            if name in FIRST_SWITCHES:
                return self.model_extra.get(name, FIRST_SWITCHES[name].default)
            return super().__getattr__(name)

    @model_serializer
    def _only_those_set(self) -> dict[str, Any]:
        # A saved copy must not turn a default into a choice that overrules a scenario's.
        return {name: value for name, value in self if name in self.model_fields_set}

    def as_text(self, switches: Mapping[str, Switch] = FIRST_SWITCHES) -> dict[str, str]:
        """The values as a condition names them, with the default of each switch that is unset."""
        values = dict(self)
        values |= {key: it.read(values.get(key, it.values[0])) for key, it in switches.items()}
        return {name: str(value).lower() for name, value in values.items()}

    def overlaid(self, other: "Options") -> "Options":
        """These options, with those that the other one sets."""
        return self.model_copy(update=other.model_dump())


class TerrainKind(Effects):
    """A kind of ground (T5). Its effects lie on a grounded figure whose centre is in it."""

    ground: ClassVar[bool] = True

    blocks_bases: bool = False
    """No base may overlap it."""
    blocks_sight: bool = False
    """No shot may cross it."""
    cost: Annotated[float, Field(ge=1, le=100)] = 1
    """What a step inside it costs."""

    @authoring_check
    def _lies_on_who_stands_in_it(self) -> Self:
        if self.reaches_others:
            raise ValueError("terrain affects only the figure in it; drop `who`, and use `when`")
        if self.weapons:
            raise ValueError("terrain holds no `weapons`; let a trigger give a status that does")
        if self.blocks_bases and (self.modifiers or self.triggers or self.abilities):
            raise ValueError("nobody can stand in terrain that `blocks_bases` to get its effects")
        return self


def _sound(outline: tuple[Point, ...]) -> tuple[Point, ...]:
    if fault := outline_fault(outline):
        raise ValueError(fault)
    return outline


class Terrain(Model):
    """A piece of terrain."""

    kind: Annotated[str, Ref("terrain")]
    """Such as `rock`, `water` or `wood`."""
    outline: Annotated[tuple[Spot, ...], Field(max_length=100), AfterValidator(_sound)]
    """Its corners in order. It may be concave, but may not cross itself."""


def _few_corners(terrain: object) -> object:
    """Counted before any outline is checked, since checking is what takes the time."""
    pieces = terrain if isinstance(terrain, list | tuple) else ()
    outlines = (it.get("outline") for it in pieces if isinstance(it, dict))
    if (corners := sum(len(it) for it in outlines if isinstance(it, list | tuple))) > MOST_CORNERS:
        raise ValueError(f"this terrain has {corners} corners; a table has at most {MOST_CORNERS}")
    return terrain


class PrizeGround(Model):
    """Ground that scores for the only side within 6 of it (A4)."""

    at: Spot
    """Its centre."""
    radius: Annotated[float, Field(ge=0, le=100)] = 0
    """Its radius."""


class Objective(Model):
    """A way to win at the end of a round, beside the rout (A3)."""

    goal: Literal["rout", "plunder", "slay", "hold", "escape", "survive"]
    """What must be done."""
    lair: Id | None = None
    """For `plunder` and `slay`: which lair. With none, any."""
    rounds: Count | None = None
    """For `hold`: rounds ended alone on the prize ground. For `survive`: rounds to last."""
    edge: Edge | None = None
    """For `escape`: the edge to leave by."""
    figures: Count | None = None
    """For `escape`: how many must leave."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        needs = {"hold": ["rounds"], "survive": ["rounds"], "escape": ["edge", "figures"]}
        if missing := [key for key in needs.get(self.goal, []) if getattr(self, key) is None]:
            raise ValueError(f"the goal `{self.goal}` needs `{'` and `'.join(missing)}`")
        return self


def _ordered(zone: tuple[Point, Point]) -> tuple[Point, Point]:
    (x1, y1), (x2, y2) = zone
    return (min(x1, x2), min(y1, y2)), (max(x1, x2), max(y1, y2))


Zone: TypeAlias = Annotated[tuple[Spot, Spot], AfterValidator(_ordered)]


class Baggage(Model):
    """An item of a side's that lies on the table as the battle begins (E13)."""

    item: ItemId
    """Which."""
    at: Spot
    """Where."""


class Post(Model):
    """A side's place in a battle, whoever takes it."""

    zone: Zone
    """Where it deploys: two opposite corners of a rectangle."""
    facing: Degrees | None = None
    """Where its ready formations face: by default towards the middle of the table."""
    alliance: Id | None = None
    """Sides of one alliance are friends, and win together."""
    objectives: tuple[Objective, ...] = ()
    """Its ways to win."""
    baggage: Annotated[tuple[Baggage, ...], Field(max_length=50)] = ()
    """Its items that lie on the table, for anyone to pick up or steal."""


class ScenarioSide(Post):
    """A side of a scenario. In a campaign a warband takes the place of its faction and army."""

    name: str = ""
    """Its name: by default its faction's."""
    faction: FactionId
    """Its faction."""
    army: Army | None = None
    """Its figures: by default the faction's starting warband."""
    reinforcements: Army = Field(default_factory=dict)
    """Figures that join whoever takes this side, for this battle."""
    gear: tuple[ItemId, ...] = ()
    """Its items."""
    purse: Coins = 0
    """Coins that it can spend on the table, such as on a bribe."""


class LairSite(Model):
    """A lair on the table (L1)."""

    monster: MonsterId
    """Its keeper."""
    at: Spot
    """Its centre."""


LessonGoal: TypeAlias = Literal[
    "deployed",
    "moved",
    "ended-turn",
    "attacked",
    "flanked",
    "woke",
    "marked",
    "left-mark",
    "used-ability",
    "battle-ended",
]


class Lesson(Model):
    """A card of advice beside the table. Lessons are shown in order, one at a time."""

    title: str
    """Its heading."""
    text: str
    """What it says. Each line is a paragraph."""
    until: LessonGoal | None = None
    """What ends it, whenever that was done. With none, it stays until the player has read it."""


class Ground(Entry):
    """A table and the terms of a battle on it."""

    table: tuple[Span, Span] = (80, 60)
    """Width and height, in steps."""
    rounds: Annotated[int, Field(ge=1, le=200)] = 30
    """The round limit."""
    options: Options = Options()
    """The switches that it sets."""
    terrain: Annotated[
        tuple[Terrain, ...], Field(max_length=MOST_PIECES), BeforeValidator(_few_corners)
    ] = ()
    """Its terrain."""
    prize_ground: PrizeGround | None = None
    """Ground worth holding."""
    modifiers: tuple[Modifier, ...] = ()
    """Standing changes for every figure on it, such as the short `sight` of night."""
    script: Annotated[tuple[Trigger, ...], Field(max_length=100)] = ()
    """Triggers that answer any figure's event, and the battle's own events once."""
    lessons: Annotated[tuple[Lesson, ...], Field(max_length=20)] = ()
    """What it teaches, which makes it a guided battle."""


class Scenario(Ground):
    """A battle to be fought."""

    sides: Annotated[dict[Id, ScenarioSide], Field(min_length=1, max_length=4)]
    """One to four sides, by id."""
    lairs: Annotated[dict[Id, LairSite], Field(max_length=8)] = Field(default_factory=dict)
    """Its lairs, by id. A campaign remembers a lair by this id from battle to battle."""
    fallback: Annotated[str, Ref("scenarios")] | None = None
    """What a campaign fights instead when a monster that an objective needs is dead."""

    @property
    def needed_lairs(self) -> list[str]:
        """The lairs that its objectives can mean. It needs one of them to be alive (K1)."""
        goals = [
            each
            for side in self.sides.values()
            for each in side.objectives
            if each.goal in ("plunder", "slay")
        ]
        return [lair for lair in self.lairs if any(it.lair in (None, lair) for it in goals)]
