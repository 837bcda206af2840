"""Actions: what a trigger, an ability or a script does."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, Self, TypeAlias, get_args

from pydantic import Field, model_validator

from skirmish.effects.vocabulary.amount import Amount, Change, Measure
from skirmish.effects.vocabulary.condition import OF_TWO_FIGURES, Condition, forbid_tests
from skirmish.effects.vocabulary.words import (
    Count,
    CounterId,
    DamageKindId,
    ItemId,
    StatusId,
    Steps,
    TerrainId,
    UnitId,
    forbid,
)
from skirmish.packs import Id, Model, authoring_check

Verb: TypeAlias = Literal[
    "heal",
    "damage",
    "status",
    "clear",
    "push",
    "summon",
    "revive",
    "strike",
    "move",
    "teleport",
    "pull",
    "swap",
    "join",
    "become",
    "state",
    "terrain",
    "clear_terrain",
    "contest",
    "absorb",
    "counter",
    "coins",
    "give",
    "take",
    "story",
    "win",
    "lose",
    "choose",
]
VERBS: tuple[Verb, ...] = get_args(Verb)
CAMP_VERBS: tuple[Verb, ...] = ("become", "counter", "coins", "give", "take", "story", "choose")
_Coordinate: TypeAlias = Annotated[float, Field(ge=0, le=2000)]
_ONCE = ("summon", "terrain", "clear_terrain", "absorb", "coins", "story", "win", "lose", "choose")
_GOES_WITH = {
    "armour_roll": ("damage",),
    "kind": ("damage",),
    "count": ("summon",),
    "direction": ("move",),
    "side": ("summon", "join", "coins", "win", "lose"),
    "radius": ("terrain", "clear_terrain"),
    "add": ("counter",),
    "set": ("counter",),
}


class Action(Model):
    """One thing that a trigger or an ability does. Give exactly one verb: a key above `who`."""

    heal: Amount | None = None
    """Restore this much health, never above full."""
    damage: Amount | None = None
    """Deal this much damage, rolled for each figure."""
    status: StatusId | None = None
    """Give this status. One that is already there starts afresh."""
    clear: StatusId | None = None
    """Take this status away."""
    push: Annotated[float, Field(gt=0, le=100)] | None = None
    """Push this many steps straight away from the holder, or from the point aimed at."""
    summon: UnitId | None = None
    """A figure of this unit joins for the battle, at the point aimed at or beside the holder."""
    revive: Annotated[float, Field(gt=0, le=1)] | None = None
    """A fallen figure stands again with this share of its health."""
    strike: Literal["melee", "missile"] | None = None
    """The holder attacks, if it is in reach, without its action. No `strike` answers this one."""
    move: Annotated[float, Field(gt=0, le=100)] | None = None
    """Walk this many steps in a `direction`, out of any melee."""
    teleport: Literal[True] | None = None
    """Appear at `at`, at the point aimed at, or beside the other figure."""
    pull: Annotated[float, Field(gt=0, le=100)] | None = None
    """Pull this many steps straight towards the holder, or the point aimed at."""
    swap: Literal[True] | None = None
    """Change places with the holder."""
    join: Literal[True] | None = None
    """Change to the holder's side, or to `side`, for `turns` or until the battle ends."""
    become: UnitId | None = None
    """Become a figure of this unit, with the same share of its health."""
    state: Id | None = None
    """A lair's monster enters this state of its table."""
    terrain: TerrainId | None = None
    """Make a round piece of this terrain at `at`, the point aimed at, or the target."""
    clear_terrain: TerrainId | None = None
    """Remove each piece of this terrain that comes within `radius` of that place."""
    contest: "Contest | None" = None
    """Each figure makes a roll, and what follows depends on it."""
    absorb: Annotated[float, Field(gt=0, le=1)] | None = None
    """On `before-damage`: this share of the damage is not taken."""
    counter: CounterId | None = None
    """Change this counter of the figure, by `add` or `set`."""
    coins: Change | None = None
    """The holder's side, or `side`, gains these coins, or loses as many as it has."""
    give: ItemId | None = None
    """The figure gets this item, or its army does if it is army gear."""
    take: ItemId | None = None
    """The figure, or its army, loses this item for good."""
    story: Annotated[str, Field(min_length=1, max_length=2000)] | None = None
    """A line of story, for the log."""
    win: Literal[True] | None = None
    """The holder's side, or `side`, wins the battle."""
    lose: Literal[True] | None = None
    """The holder's side, or `side`, is routed."""
    choose: "Annotated[tuple[Choice, ...], Field(min_length=2, max_length=6)] | None" = None
    """In camp: the warband picks one of these."""

    who: Literal["self", "target", "army", "friends", "enemies", "everyone"] = "target"
    """On whom. `target` is the figure aimed at, or the other one in the event, or the holder."""
    within: Steps | None = None
    """Only figures this near the point or figure aimed at, or else the holder."""
    cone: Annotated[float, Field(gt=0, le=360)] | None = None
    """The area is a cone of this many degrees, `within` long, from the holder towards its aim."""
    line: Annotated[float, Field(gt=0, le=100)] | None = None
    """The area is a line this wide, `within` long, from the holder towards its aim."""
    in_sight: bool = False
    """Only figures of the area that no terrain hides from the holder."""
    when: Condition | None = None
    """Only figures of whom this holds."""
    turns: Count | None = None
    """How long a status or a change of side lasts. Without it, for the rest of the battle."""
    starts: Literal["now", "next-turn"] = "now"
    """With `next-turn` a status works in the next turns of the figure that gets it."""
    armour_roll: bool = True
    """Whether armour may halve the damage."""
    count: Annotated[int, Field(ge=1, le=12)] = 1
    """How many figures are summoned."""
    kind: DamageKindId | None = None
    """The kind of the damage."""
    direction: Literal["away", "towards"] = "away"
    """Which way a `move` goes: from the holder or to it, or for the holder, from or to its aim."""
    side: Id | None = None
    """A side of the scenario. For `summon` also `wild`, or `neutral` for one that stands by."""
    at: tuple[_Coordinate, _Coordinate] | None = None
    """A place on the table, in place of the point aimed at."""
    radius: Annotated[float, Field(ge=0.5, le=100)] = 3
    """The size of the terrain that is made or cleared."""
    add: Change | None = None
    """What a counter gains: 1 if neither this nor `set` is given."""
    set: Amount | None = None
    """What a counter becomes."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(getattr(self, verb) is not None for verb in VERBS) != 1:
            raise ValueError(f"give exactly one of {', '.join(VERBS)}")
        return self

    @authoring_check
    def _fits_its_verb(self) -> Self:
        if self.verb not in ("status", "join"):
            forbid(self, ("turns",), "only a `status` lasts for a time, or a `join`")
        if not self.status:
            forbid(self, ("starts",), "only a `status` lasts for a time")
        for name, verbs in _GOES_WITH.items():
            if self.verb not in verbs:
                forbid(self, (name,), f"it goes with `{'` or `'.join(verbs)}`")
        if self.happens_once:
            unused = ("within",) if self.who == "self" else ("who", "within")
            forbid(self, unused, f"a `{self.verb}` falls on nobody")
        if self.who == "self":
            forbid(self, ("within",), "an area needs `who: friends`, `enemies` or `everyone`")
        if self.within is None:
            forbid(self, ("cone", "line", "in_sight"), "give `within` for its length")
        if self.absorb:
            forbid(self.when, ("chance",), "put it in the trigger's own `when`")
        if self.cone:
            forbid(self, ("line",), "an area is a `cone` or a `line`, not both")
        if self.set is not None:
            forbid(self, ("add",), "give `add` or `set`, not both")
        why = "test it in a trigger's own `when`, or in `target_when`"
        forbid_tests(self.when, OF_TWO_FIGURES, why)
        return self

    @property
    def happens_once(self) -> bool:
        """Whether it is done once, and not to each of some figures."""
        return self.verb in _ONCE

    @property
    def on_one(self) -> bool:
        """Whether it falls on a single figure: the user, or the target."""
        return self.who in ("self", "target") and self.within is None and not self.happens_once

    @property
    def verb(self) -> Verb:
        return next(verb for verb in VERBS if getattr(self, verb) is not None)

    @property
    def measures(self) -> list[Measure]:
        amounts = (self.heal, self.damage, self.coins, self.add, self.set)
        return [each for each in amounts if isinstance(each, Measure)]


class Contest(Model):
    """A d20 that a figure must pass."""

    roll: Literal["attack", "evasion", "armour"] = "evasion"
    """What the figure adds to its die."""
    against: Annotated[int, Field(ge=1, le=100)] | None = None
    """The total that it needs. With none, it must equal the holder's attack roll."""
    fails: Annotated[tuple[Action, ...], Field(max_length=20)] = ()
    """What happens if it fails. The figure is the `target` of these."""
    passes: Annotated[tuple[Action, ...], Field(max_length=20)] = ()
    """What happens if it passes."""

    @authoring_check
    def _matters(self) -> Self:
        if not (self.fails or self.passes):
            raise ValueError("nothing follows from this contest; give `fails` or `passes`")
        if any(it.contest and not it.on_one for it in every_action((*self.fails, *self.passes))):
            raise ValueError("a contest inside another is for one figure; drop `who` and `within`")
        return self


class Choice(Model):
    """One answer to a `choose`."""

    text: Annotated[str, Field(min_length=1, max_length=200)]
    """What the player reads."""
    do: Annotated[tuple[Action, ...], Field(max_length=20)] = ()
    """What follows."""


Action.model_rebuild()
Actions: TypeAlias = Annotated[tuple[Action, ...], Field(min_length=1, max_length=20)]


def every_action(actions: Iterable[Action]) -> Iterator[Action]:
    """These actions, and all that lie inside their contests and choices."""
    for action in actions:
        yield action
        if action.contest:
            yield from every_action((*action.contest.fails, *action.contest.passes))
        for choice in action.choose or ():
            yield from every_action(choice.do)
