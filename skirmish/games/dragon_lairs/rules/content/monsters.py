"""Content: lair monsters, each a table of states (L10), and their hoards."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field

from skirmish.effects.vocabulary import Condition, Count, Share, Steps, forbid
from skirmish.effects.vocabulary.condition import OF_TWO_FIGURES, forbid_tests
from skirmish.effects.vocabulary.words import DamageKindId, StatusId
from skirmish.games.dragon_lairs.rules.content.armies import Army, Coins, ItemId, UnitId
from skirmish.packs import Entry, Id, Model, Ref, authoring_check

Behaviour: TypeAlias = Literal[
    "rest",
    "patrol",
    "hunt",
    "flee",
    "go-home",
    "pursue",
    "defect",
    "gone",
    "dead",
    "carry-off",
    "steal",
    "take-cover",
    "leave",
]
MonsterEvent: TypeAlias = Literal[
    "approached",
    "entered",
    "attacked",
    "turn-start",
    "turn-end",
    "plundered",
    "served",
    "slain",
    "seen",
    "heard",
    "wounded",
    "bribed",
    "seized",
    "pack-fell",
]
Taste: TypeAlias = Literal[
    "nearest",
    "most-wounded",
    "weakest",
    "most-alone",
    "thickest",
    "carrier",
    "last-attacker",
    "old-enemy",
]
Noise: TypeAlias = Literal["march", "melee", "instrument"]
Few: TypeAlias = Annotated[int, Field(ge=0, le=500)]
TAME: tuple[Behaviour, ...] = ("defect", "gone", "dead")


_GOES_WITH = {
    "turns": ("defect", "carry-off"),
    "radius": ("patrol",),
    "closes": ("hunt",),
    "seizes": ("hunt",),
    "with_hoard": ("leave", "gone"),
}


class Hoard(Entry):
    """What lies in a lair (L1)."""

    coins: Coins = 0
    """Its coins, fresh for each battle after a robbery."""
    items: tuple[ItemId, ...] = ()
    """Its items. A unique one is there only while nobody holds it."""


class Seizure(Model):
    """How a monster takes hold of its prey, in place of striking it."""

    status: StatusId
    """What the prey gets. Whatever clears this status frees it."""
    when: Condition | None = None
    """Only prey of whom this holds."""


class MonsterState(Model):
    """One state of a monster. All are *wild* but those that `defect`, are `gone` or `dead`."""

    behaviour: Behaviour
    """What it does in its turn."""
    text: str = ""
    """What players see it doing. It is the place for a hint."""
    prey: Taste = "nearest"
    """Whom it goes for. `most-wounded` has the least share of its health, and `weakest` the least.
    `most-alone` has the fewest friends within 4, and `thickest` the most. A `carrier` has
    a hoard or an artifact. An `old-enemy` hurt or robbed it in an earlier battle."""
    prefers: Condition | None = None
    """Prey of whom this holds comes first."""
    only: Condition | None = None
    """Nobody else is its prey."""
    prey_within: Steps | None = None
    """In place of the monster's own."""
    closes: Literal["straight", "flank", "distance", "stays"] = "straight"
    """For `hunt`: it comes straight on, goes for a flank, circles at a distance, or only turns."""
    distance: Steps = 12
    """For `closes: distance`: the gap that it keeps."""
    leash: Steps | None = None
    """It goes no farther than this from its lair's centre."""
    hurries: bool = False
    """It moves at its greatest speed, with no roll."""
    aloft: bool = False
    """A flier does not land."""
    uses: tuple[Id, ...] | None = None
    """The abilities that it tries, in order. By default all that it has."""
    seizes: Seizure | None = None
    """It takes hold of prey that it touches, which is the event `seized`."""
    status: StatusId | None = None
    """A status that lies on it while it is in this state."""
    pack: Literal["follows", "screens", "flees"] = "follows"
    """Its pack hunts when it does, or goes for the enemy nearest to it, or runs from the table."""
    with_hoard: bool = False
    """For `leave` and `gone`: it takes its hoard along, if that still lies in the lair."""
    turns: Count = 3
    """For `defect`: how many turns it serves, after which it has `served`. For `carry-off`: how
    many turns it spends at home before the figure that it holds falls."""
    radius: Steps = 12
    """For `patrol`: how far from the lair's centre it circles."""

    @authoring_check
    def _fits_its_behaviour(self) -> Self:
        for name, behaviours in _GOES_WITH.items():
            if self.behaviour not in behaviours:
                forbid(self, (name,), f"it goes with `behaviour: {'` or `'.join(behaviours)}`")
        if self.closes != "distance":
            forbid(self, ("distance",), "it goes with `closes: distance`")
        for when in (self.prefers, self.only, self.seizes.when if self.seizes else None):
            forbid(when, ("chance",), "a monster shows whom it wants, so it leaves that to no roll")
            forbid_tests(when, OF_TWO_FIGURES, "it tests the prey alone")
        return self


class Sight(Model):
    """What a monster watches, from where it stands. Terrain hides, and other figures do not."""

    within: Steps
    """How far it sees."""
    arc: Annotated[float, Field(gt=0, le=360)] = 360
    """How widely, in degrees round its facing."""


class Lore(Model):
    """A line of a monster's page in the bestiary."""

    text: str
    """What is known."""
    after: Id | None = None
    """It is learned once the monster has been seen in this state. With none, on meeting it."""


class Guard(Model):
    """Everything given must hold for a transition to be taken."""

    prey: bool | None = None
    """It has prey."""
    at_home: bool | None = None
    """It is on the ground in the middle of its lair."""
    hoard_home: bool | None = None
    """The hoard lies in the lair."""
    lair_empty: bool | None = None
    """No figure is in the lair."""
    quiet_turns: Count | None = None
    """It has spent this many turns at home with nobody within `prey_within`."""
    health_at_most: Share | None = None
    """It has at most this share of its health left."""
    health_at_least: Share | None = None
    """It has at least this share of its health left."""
    pack_at_most: Few | None = None
    """At most this many of its pack still stand."""
    pack_at_least: Few | None = None
    """At least this many do."""
    straggler: bool | None = None
    """Some prey has no friend within 4 steps."""
    prey_with: Condition | None = None
    """It has prey of whom this holds."""
    engaged: bool | None = None
    """It touches an enemy."""
    holding: bool | None = None
    """It holds a figure that it has seized."""
    loot: bool | None = None
    """Something lies on the table for it to steal."""
    turns_in_state: Count | None = None
    """It has ended this many turns in its present state."""
    unanswered_turns: Count | None = None
    """Since it last attacked anybody, it has had this many turns in which it was newly hurt, or
    hunted in vain. This is how a monster refuses to be teased or shot for nothing (V6)."""


class Transition(Model):
    """A row of the state table. Rows are tried in order, each against the state as it then is."""

    from_: tuple[Id, ...] = Field(alias="from", min_length=1)
    """States, or `wild` for every wild one, or `any`."""
    event: MonsterEvent
    """When it is tried."""
    within: Steps | None = None
    """For `approached`: how near the lair a figure came."""
    noise: tuple[Noise, ...] = ()
    """For `heard`: only these noises."""
    damage_kind: tuple[DamageKindId, ...] = ()
    """For `wounded`: only damage of these kinds."""
    coins: Coins = 0
    """For `bribed`: at least this much. A bribe is an ability that costs `coins`, aimed at it."""
    when: Guard | None = None
    """Only if this holds."""
    to: Id
    """The new state."""
    why: str = ""
    """The reason that the log gives, such as `it smells smoke`."""
    rule: str = ""
    """The rulebook's id for it."""

    @authoring_check
    def _fits_its_event(self) -> Self:
        for name, event in (("noise", "heard"), ("damage_kind", "wounded"), ("coins", "bribed")):
            if self.event != event:
                forbid(self, (name,), f"it goes with `event: {event}`")
        return self


class Monster(Entry):
    """A lair's keeper."""

    unit: UnitId
    """Its figure."""
    hoard: Annotated[str, Ref("hoards")]
    """What it keeps."""
    pack: Army = Field(default_factory=dict)
    """Figures that lie round it, and hunt whenever it hunts. They are one with it when attacked."""
    prey_within: Steps = 30
    """Figures this near the lair are its prey."""
    guards_within: Steps = 10
    """Prey this near the lair comes first."""
    sight: Sight | None = None
    """An enemy that ends a move in its sight, or is there as its turn begins, is `seen`."""
    hearing: Steps | None = None
    """An enemy this near it that makes a noise which its table names is `heard`, and prey."""
    turns_by: Annotated[float, Field(gt=0, le=180)] = 180
    """The degrees that it can turn in a turn. It moves only towards what is then in front of it."""
    heavy: tuple[Id, ...] = ()
    """Its abilities, aimed at a point, that mark their ground and land a turn later (V2)."""
    feuds: bool = False
    """It is the enemy of every other lair's monster (V4)."""
    remembers: bool = False
    """It keeps wounds, grudges and what it took from battle to battle (V5). Where the option
    `ranks` is on, every monster keeps its wounds and grudges."""
    gives_level: bool = True
    """Whether the army that slays it gains a level (L9)."""
    roams: bool = False
    """On a map it wanders from site to site (Y7)."""
    names: tuple[str, ...] = ()
    """Names that it may earn by felling a hero."""
    lore: tuple[Lore, ...] = ()
    """Its page in the bestiary."""
    start: Id
    """Its state as a battle begins."""
    states: Annotated[dict[Id, MonsterState], Field(min_length=1)]
    """Its states by name. One must be `dead`."""
    transitions: tuple[Transition, ...] = ()
    """How it goes from state to state."""

    def leaves(self, transition: Transition, state: str) -> bool:
        """Whether a row of the table leads out of this state."""
        sources = transition.from_
        return (
            state in sources
            or "any" in sources
            or ("wild" in sources and self.states[state].behaviour not in TAME)
        )

    def state_that(self, behaviour: Behaviour) -> str | None:
        return next((key for key, it in self.states.items() if it.behaviour == behaviour), None)
