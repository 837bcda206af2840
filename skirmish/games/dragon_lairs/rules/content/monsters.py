"""Content: lair monsters, each a table of states (L10), and their hoards."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field

from skirmish.effects.vocabulary import Count, Share, Steps, forbid
from skirmish.games.dragon_lairs.rules.content.armies import Army, Coins, ItemId, UnitId
from skirmish.packs import Entry, Id, Model, Ref, authoring_check

Behaviour: TypeAlias = Literal[
    "rest", "patrol", "hunt", "flee", "go-home", "pursue", "defect", "gone", "dead"
]
MonsterEvent: TypeAlias = Literal[
    "approached", "entered", "attacked", "turn-start", "turn-end", "plundered", "served", "slain"
]
TAME: tuple[Behaviour, ...] = ("defect", "gone", "dead")


class Hoard(Entry):
    """What lies in a lair (L1)."""

    coins: Coins = 0
    """Its coins, fresh for each battle after a robbery."""
    items: tuple[ItemId, ...] = ()
    """Its items. A unique one is there only while nobody holds it."""


class MonsterState(Model):
    """One state of a monster. All are *wild* but those that `defect`, are `gone` or `dead`."""

    behaviour: Behaviour
    """What it does in its turn."""
    prey: Literal["nearest", "most-wounded", "weakest"] = "nearest"
    """Whom it goes for: `most-wounded` has the least share of its health, `weakest` the least."""
    turns: Count = 3
    """For `defect`: how many turns it serves, after which it has `served`."""
    radius: Steps = 12
    """For `patrol`: how far from the lair's centre it circles."""

    @authoring_check
    def _fits_its_behaviour(self) -> Self:
        for name, behaviour in (("turns", "defect"), ("radius", "patrol")):
            if self.behaviour != behaviour:
                forbid(self, (name,), f"it goes with `behaviour: {behaviour}`")
        return self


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


class Transition(Model):
    """A row of the state table. Rows are tried in order, each against the state as it then is."""

    from_: tuple[Id, ...] = Field(alias="from", min_length=1)
    """States, or `wild` for every wild one, or `any`."""
    event: MonsterEvent
    """When it is tried."""
    within: Steps | None = None
    """For `approached`: how near the lair a figure came."""
    when: Guard | None = None
    """Only if this holds."""
    to: Id
    """The new state."""
    rule: str = ""
    """The rulebook's id for it."""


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
