"""The words in which content says what things do.

Items, spells, factions, units, terrain and statuses share three blocks: `modifiers` change
rolls, `triggers` answer events, and `abilities` are used by an order. Each block's *holder* is
the figure that bears, is or stands in the thing; army gear and army statuses have none.
A combination that could never do anything is refused here, so that no modder waits for it.
"""

from typing import Annotated, ClassVar, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from skirmish.packs import DiceField, Entry, Id, Model, Ref, authoring_check

Roll: TypeAlias = Literal["attack", "evasion", "damage", "armour", "move"]
Weapon: TypeAlias = Literal["melee", "bow", "magic"]
Trait: TypeAlias = Literal[
    "march-and-act", "march-again", "march-unslowed", "cannot-move", "cannot-act", "cannot-brace"
]
TriggerEvent: TypeAlias = Literal[
    "hit", "wounded", "kill", "fall", "turn-start", "pick-up", "plunder"
]
Steps: TypeAlias = Annotated[float, Field(ge=0, le=1000)]
Share: TypeAlias = Annotated[float, Field(ge=0, le=1)]
Count: TypeAlias = Annotated[int, Field(ge=1, le=100)]
StatusId: TypeAlias = Annotated[str, Ref("statuses")]

OWN = ("self", "bearer")
_OF_AN_ATTACK = ("weapon", "arc", "charging")
_OF_TWO_FIGURES = ("against", "range_at_most", "range_at_least", *_OF_AN_ATTACK)


def forbid(block: Model | None, names: tuple[str, ...], why: str) -> None:
    """Refuse any of these fields that is not at its default."""
    for name in names:
        if block and getattr(block, name) != type(block).model_fields[name].default:
            raise ValueError(f"`{name}` does nothing here: {why}")


class Tagged(Model):
    """A test of a figure's tags: its role, unit and faction ids, and the `tags` of both."""

    tags: tuple[Id, ...] = ()
    """It has all of these."""
    any_tags: tuple[Id, ...] = ()
    """It has at least one of these."""
    not_tags: tuple[Id, ...] = ()
    """It has none of these."""


class Condition(Tagged):
    """Everything given must hold of the figure that the effect falls on."""

    against: Tagged | None = None
    """The other figure in the attack or event has these tags."""
    weapon: tuple[Weapon, ...] = ()
    """The attack, made or suffered, is with one of these."""
    arc: tuple[Literal["front", "flank", "rear"], ...] = ()
    """The attack, made or suffered, comes through one of these arcs of its target."""
    range_at_most: Steps | None = None
    """The two figures are no farther apart than this."""
    range_at_least: Steps | None = None
    """The two figures are at least this far apart."""
    charging: bool | None = None
    """The attack, made or suffered, is a charge."""
    health_at_most: Share | None = None
    """It has at most this share of its health left: 0.5 is half."""
    health_at_least: Share | None = None
    """It has at least this share of its health left."""
    terrain: tuple[Annotated[str, Ref("terrain")], ...] = ()
    """Its centre is in one of these kinds of terrain."""
    in_formation: bool | None = None
    """It touches a friend."""
    braced: bool | None = None
    """It held its ground in its last turn."""
    options: dict[str, str] = Field(default_factory=dict)
    """The battle's options have these values."""

    @authoring_check
    def _can_hold(self) -> Self:
        for name in ("range", "health"):
            least, most = getattr(self, f"{name}_at_least"), getattr(self, f"{name}_at_most")
            if least is not None and most is not None and least > most:
                raise ValueError(f"this never holds: `{name}_at_least` is above `{name}_at_most`")
        return self


class Modifier(Model):
    """A standing change to rolls, or to what figures may do."""

    rolls: tuple[Roll | Literal["all"], ...] = ()
    """The rolls that it changes. `all` is attack, evasion, damage and armour."""
    add: Annotated[int, Field(ge=-100, le=100)] = 0
    """How much is added; negative for a penalty."""
    who: Literal["self", "bearer", "army", "friends", "enemies", "everyone"] = "self"
    """Whose rolls. `self` and `bearer` are the holder, or the army if there is none."""
    within: Steps | None = None
    """Makes it an aura: only figures this near the holder."""
    when: Condition | None = None
    """Only while this holds."""
    traits: tuple[Trait, ...] = ()
    """Limits that it lifts or sets."""
    magic_range: Steps | None = None
    """The magic shot reaches this far."""
    free_spell_every: Count | None = None
    """One spell in this many turns costs no mana and no action."""
    label: str = ""
    """Its name in the log, if not its source's."""
    rule: str = ""
    """The rulebook's id for it, if not its source's."""

    @authoring_check
    def _does_something(self) -> Self:
        if bool(self.rolls) != bool(self.add):
            raise ValueError("give both `rolls` and an `add` other than 0")
        if not (self.rolls or self.traits or self.magic_range or self.free_spell_every):
            raise ValueError("this modifier does nothing; give `rolls` and `add`, or `traits`")
        if self.who in OWN:
            forbid(self, ("within",), "an aura needs `who: friends`, `enemies` or `everyone`")
        if self.traits or self.magic_range or self.free_spell_every or "move" in self.rolls:
            forbid(self.when, _OF_TWO_FIGURES, "only an attack's rolls involve another figure")
        return self


class Action(Model):
    """One thing that a trigger or an ability does. Give exactly one of the first seven keys."""

    heal: DiceField | None = None
    """Restore this much health, never above full."""
    damage: DiceField | None = None
    """Deal this much damage, rolled for each figure."""
    status: StatusId | None = None
    """Give this status. One that is already there starts afresh."""
    clear: StatusId | None = None
    """Take this status away."""
    push: Annotated[float, Field(gt=0, le=100)] | None = None
    """Push this many steps straight away from the holder, or from the point aimed at."""
    summon: Annotated[str, Ref("units")] | None = None
    """A figure of this unit joins for the battle, at the point aimed at or beside the holder."""
    revive: Annotated[float, Field(gt=0, le=1)] | None = None
    """A fallen figure stands again with this share of its health."""

    who: Literal["self", "target", "army", "friends", "enemies", "everyone"] = "target"
    """On whom. `target` is the figure aimed at, or the other one in the event, or the holder."""
    within: Steps | None = None
    """Only figures this near the point or figure aimed at, or else the holder."""
    when: Condition | None = None
    """Only figures of whom this holds."""
    turns: Count | None = None
    """How long a status lasts. Without it, for the rest of the battle."""
    starts: Literal["now", "next-turn"] = "now"
    """With `next-turn` a status works in the next turns of the figure that gets it."""
    armour_roll: bool = True
    """Whether armour may halve the damage."""
    count: Annotated[int, Field(ge=1, le=12)] = 1
    """How many figures are summoned."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(getattr(self, verb) is not None for verb in VERBS) != 1:
            raise ValueError(f"give exactly one of {', '.join(VERBS)}")
        return self

    @authoring_check
    def _fits_its_verb(self) -> Self:
        if not self.status:
            forbid(self, ("turns", "starts"), "only a `status` lasts for a time")
        if not self.damage:
            forbid(self, ("armour_roll",), "it goes with `damage`")
        if not self.summon:
            forbid(self, ("count",), "it goes with `summon`")
        elif self.who != "self":
            forbid(self, ("who", "within"), "a `summon` falls on nobody")
        if self.who == "self":
            forbid(self, ("within",), "an area needs `who: friends`, `enemies` or `everyone`")
        forbid(self.when, _OF_TWO_FIGURES, "test it in a trigger's own `when`, or in `target_when`")
        return self

    @property
    def on_one(self) -> bool:
        """Whether it falls on a single figure: the user, or the target."""
        return self.who in ("self", "target") and self.within is None and not self.summon

    @property
    def verb(self) -> str:
        return next(verb for verb in VERBS if getattr(self, verb) is not None)


VERBS = ("heal", "damage", "status", "clear", "push", "summon", "revive")
Actions: TypeAlias = Annotated[tuple[Action, ...], Field(min_length=1, max_length=20)]


def _check_single_figures(actions: Actions, fallen: str | None, has_target: bool) -> None:
    """`fallen` says which of `self` and `target` lies fallen as the actions begin."""
    for action in actions:
        if not action.on_one:
            continue
        who = action.who if has_target else "self"
        if action.revive and who != fallen:
            raise ValueError(
                "`revive` is aimed at a figure that still stands; use `target: fallen-friend`, "
                "`who: friends`, or `who: self` on the event `fall`"
            )
        if action.revive:
            fallen = None
        elif who == fallen:
            raise ValueError(
                f"`{action.verb}` is aimed at a figure that has fallen; give another `who`"
            )


class Trigger(Model):
    """Something that happens by itself."""

    event: TriggerEvent
    """What the figure did or suffered. `pick-up` is of this very item."""
    who: Literal["self", "bearer", "army"] = "self"
    """Whose event sets it off: the holder's, or that of any figure of the army."""
    when: Condition | None = None
    """Only if this holds of that figure."""
    do: Actions
    """What happens, in order."""

    @authoring_check
    def _can_happen(self) -> Self:
        if not self.has_other:
            forbid(self.when, _OF_TWO_FIGURES, f"there is no other figure in `{self.event}`")
        elif self.event in ("kill", "fall"):
            forbid(self.when, _OF_AN_ATTACK, "only `hit` and `wounded` know the attack")
        fallen = {"fall": "self", "kill": "target"}.get(self.event)
        _check_single_figures(self.do, fallen, self.has_other)
        _check_pushes(self.do, self.has_other)
        return self

    @property
    def has_other(self) -> bool:
        return self.event in ("hit", "wounded", "kill", "fall")


def _check_pushes(actions: Actions, has_target: bool) -> None:
    if any(it.push and it.on_one and (it.who == "self" or not has_target) for it in actions):
        raise ValueError("a figure cannot `push` itself; give `who: enemies` and `within`")


class Ability(Entry):
    """Something that a figure does on an order."""

    who: Literal["self", "bearer", "army"] = "self"
    """Who may use it: the holder, or every figure of the army."""
    when: Condition | None = None
    """Only a figure of whom this holds may use it."""
    target: Literal["self", "friend", "enemy", "fallen-friend", "point"] = "self"
    """What it is aimed at."""
    target_when: Condition | None = None
    """Only a figure of whom this holds may be aimed at."""
    reach: Steps = 12
    """How far away the target may be."""
    needs_sight: bool = False
    """Whether a figure aimed at must be in sight."""
    mana: Annotated[int, Field(ge=0, le=100)] = 0
    """The mana that it costs."""
    action: bool = True
    """Whether it takes the figure's action."""
    cooldown: Count | None = None
    """It can be used once in this many turns."""
    uses: Count | None = None
    """Its charges: how often each figure may use it in a battle."""
    shared: bool = False
    """Whether `uses` and `cooldown` count for all its users together."""
    do: Actions
    """What happens, in order."""
    rule: str = ""
    """The rulebook's id for it."""

    @authoring_check
    def _can_be_aimed(self) -> Self:
        at_figure = self.target not in ("self", "point")
        forbid(self.when, _OF_TWO_FIGURES, "`when` tests the user alone; try `target_when`")
        forbid(self.target_when, _OF_AN_ATTACK, "an ability is not an attack")
        if not at_figure:
            forbid(self, ("target_when", "needs_sight"), "it needs `target: friend` or `enemy`")
        if self.target == "self":
            forbid(self, ("reach",), "give a `target`, or `within` for an area round the user")
        if self.action and not (self.uses or self.cooldown):
            forbid(self, ("shared",), "there are no `uses` and no `cooldown` to share")
        if self.target != "point":
            _check_pushes(self.do, at_figure)
        elif any(it.on_one and it.who == "target" for it in self.do):
            raise ValueError("a point is not a figure; give each action `within`, or another `who`")
        fallen = "target" if self.target == "fallen-friend" else None
        _check_single_figures(self.do, fallen, at_figure)
        return self


class Spell(Ability):
    """An ability that a hero knows."""

    mana: Annotated[int, Field(ge=0, le=100)] = 1
    """The mana that it costs."""
    rule: str = "B7"
    """The rulebook's id for it."""

    @authoring_check
    def _is_its_casters_own(self) -> Self:
        forbid(self, ("who",), "a spell is cast by whoever lists it under `spells`")
        return self


class Effects(Entry):
    """Anything in content that has effects."""

    modifiers: tuple[Modifier, ...] = ()
    """Standing changes to rolls."""
    triggers: tuple[Trigger, ...] = ()
    """What it does by itself."""
    abilities: dict[Id, Ability] = Field(default_factory=dict)
    """What it lets figures do, by the id that an order names."""
    rule: str = ""
    """The rulebook's id for it."""

    portable: ClassVar[bool] = False

    @authoring_check
    def _only_items_are_picked_up(self) -> Self:
        if not self.portable and self.answers("pick-up"):
            raise ValueError("only an item is picked up; move the `pick-up` trigger to one")
        return self

    def answers(self, event: TriggerEvent) -> bool:
        return any(each.event == event for each in self.triggers)

    @property
    def reaches_others(self) -> bool:
        """Whether any of it falls on figures other than its holder."""
        return (
            any(each.who not in OWN for each in self.modifiers)
            or any(each.who not in OWN for each in self.triggers)
            or any(each.who not in OWN for each in self.abilities.values())
        )

    @property
    def has_aura(self) -> bool:
        return any(each.within is not None for each in self.modifiers)


class Status(Effects):
    """Effects that lie on a figure or an army for a time."""
