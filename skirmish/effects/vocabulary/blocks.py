"""The words in which content says what things do.

Items, spells, factions, units, terrain and statuses share three blocks: `modifiers` change
rolls, `triggers` answer events, and `abilities` are used by an order. Each block's *holder* is
the figure that bears, is or stands in the thing; army gear and army statuses have none.
A combination that could never do anything is refused here, so that no modder waits for it.
"""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from skirmish.effects.vocabulary.action import CAMP_VERBS, Actions, every_action
from skirmish.effects.vocabulary.amount import Measure
from skirmish.effects.vocabulary.condition import (
    OF_AN_ATTACK,
    OF_TWO_FIGURES,
    Condition,
    forbid_tests,
)
from skirmish.effects.vocabulary.words import (
    ATTACK_EVENTS,
    DAMAGE_EVENTS,
    OWN,
    Count,
    DamageKindId,
    Roll,
    Steps,
    Trait,
    TriggerEvent,
    forbid,
)
from skirmish.packs import Entry, Id, Model, Ref, authoring_check


class Modifier(Model):
    """A standing change to rolls, or to what figures may do."""

    rolls: tuple[Roll | Literal["all"], ...] = ()
    """The rolls that it changes. `all` is attack, evasion, damage and armour."""
    add: Annotated[int, Field(ge=-100, le=100)] = 0
    """How much is added; negative for a penalty."""
    per: Measure | None = None
    """`add` is multiplied by this, such as a counter."""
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
    takes: dict[DamageKindId, Annotated[float, Field(ge=0, le=10)]] = Field(default_factory=dict)
    """Damage of each kind is multiplied by this, rounded up: 0 is immune, and 2 a weakness."""
    sight: Steps | None = None
    """It sees no farther than this, to shoot or to aim."""
    seen_within: Steps | None = None
    """It is hidden: enemies farther off than this cannot shoot it or aim at it."""
    label: str = ""
    """Its name in the log, if not its source's."""
    rule: str = ""
    """The rulebook's id for it, if not its source's."""

    @authoring_check
    def _does_something(self) -> Self:
        if bool(self.rolls) != bool(self.add):
            raise ValueError("give both `rolls` and an `add` other than 0")
        if not self.rolls:
            forbid(self, ("per",), "it multiplies `add`")
        if self.per and self.per.of == "damage":
            raise ValueError("a roll is made before any damage; `per` cannot be `of: damage`")
        forbid(self.when, ("chance",), "a modifier stands or does not; use a trigger")
        if not (self.rolls or self.takes or self.gives_power):
            raise ValueError("this modifier does nothing; give `rolls` and `add`, or `traits`")
        if self.who in OWN:
            forbid(self, ("within",), "an aura needs `who: friends`, `enemies` or `everyone`")
        if self.gives_power or "move" in self.rolls:
            forbid_tests(self.when, OF_TWO_FIGURES, "only an attack's rolls involve another figure")
        return self

    @property
    def gives_power(self) -> bool:
        """Whether it changes what a figure may do."""
        limits = self.magic_range or self.free_spell_every or self.sight is not None
        return bool(self.traits or limits or self.seen_within is not None)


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
        elif who == fallen and not action.counter:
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
    uses: Count | None = None
    """How often it works in a battle, for each thing that has it."""
    do: Actions
    """What happens, in order."""

    @authoring_check
    def _can_happen(self) -> Self:
        if not self.has_other:
            forbid_tests(self.when, OF_TWO_FIGURES, f"there is no other figure in `{self.event}`")
        elif self.event in ("kill", "fall"):
            forbid_tests(self.when, OF_AN_ATTACK, "only `hit` and `wounded` know the attack")
        _check_event(self.do, self.event)
        fallen = {"fall": "self", "kill": "target"}.get(self.event)
        _check_single_figures(self.do, fallen, self.has_other)
        _check_pushes(self.do, self.has_other)
        return self

    @property
    def has_other(self) -> bool:
        return self.event in (*ATTACK_EVENTS, "kill", "fall")

    @property
    def strikes(self) -> bool:
        return any(each.strike for each in every_action(self.do))


def _check_event(actions: Actions, event: TriggerEvent | None) -> None:
    """Refuse what the event, or with none an ability, could never do."""
    for action in every_action(actions):
        if event == "camp" and action.verb not in CAMP_VERBS:
            raise ValueError(f"`{action.verb}` needs a table; in camp use {', '.join(CAMP_VERBS)}")
        if action.choose and event != "camp":
            raise ValueError("`choose` goes with the event `camp`; in battle, give two abilities")
        if action.absorb and (event != "before-damage" or action not in actions):
            raise ValueError("`absorb` goes directly in a trigger on the event `before-damage`")
        if event not in DAMAGE_EVENTS and any(it.of == "damage" for it in action.measures):
            raise ValueError(f"only {', '.join(DAMAGE_EVENTS)} know an amount `of: damage`")


def _check_pushes(actions: Actions, has_target: bool) -> None:
    for action in actions:
        on_itself = action.on_one and (action.who == "self" or not has_target)
        if on_itself and action.verb in ("push", "pull", "swap", "strike") and not action.at:
            raise ValueError(
                f"a figure cannot `{action.verb}` itself; give `who: enemies` and `within`"
            )


class Ability(Entry):
    """Something that a figure does on an order."""

    who: Literal["self", "bearer", "army", "enemies", "everyone"] = "self"
    """Who may use it: the holder, its whole army, or others, as with a bribe that it takes."""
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
    coins: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    """The coins that it costs the user's side."""
    action: bool = True
    """Whether it takes the figure's action."""
    cooldown: Count | None = None
    """It can be used once in this many turns."""
    uses: Count | None = None
    """Its charges: how often each figure may use it in a battle."""
    lasts: Literal["battle", "campaign"] = "battle"
    """With `campaign` an item's `uses` are for all its battles, and it is gone with the last."""
    shared: bool = False
    """Whether `uses` and `cooldown` count for all its users together."""
    do: Actions
    """What happens, in order."""
    rule: str = ""
    """The rulebook's id for it."""

    @authoring_check
    def _can_be_aimed(self) -> Self:
        at_figure = self.target not in ("self", "point")
        forbid_tests(self.when, OF_TWO_FIGURES, "`when` tests the user alone; try `target_when`")
        forbid_tests(self.target_when, OF_AN_ATTACK, "an ability is not an attack")
        for when in (self.when, self.target_when):
            forbid(when, ("chance",), "put it in the `when` of an action")
        if self.lasts == "campaign" and self.who not in OWN:
            raise ValueError("lasting `uses` are counted on the holder's own item; drop `who`")
        if not self.uses:
            forbid(self, ("lasts",), "it is the `uses` that last")
        _check_event(self.do, None)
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
        forbid(self, ("lasts",), "only an item keeps its uses from battle to battle")
        return self


class Effects(Entry):
    """Anything in content that has effects."""

    modifiers: tuple[Modifier, ...] = ()
    """Standing changes to rolls."""
    triggers: tuple[Trigger, ...] = ()
    """What it does by itself."""
    abilities: dict[Id, Ability] = Field(default_factory=dict)
    """What it lets figures do, by the id that an order names."""
    weapons: tuple[Annotated[str, Ref("weapons")], ...] = ()
    """What its holder fights with. An item's stand in for a unit's, and a status's for both."""
    rule: str = ""
    """The rulebook's id for it."""

    portable: ClassVar[bool] = False
    ground: ClassVar[bool] = False

    @authoring_check
    def _only_items_are_picked_up(self) -> Self:
        if not self.portable and self.answers("pick-up"):
            raise ValueError("only an item is picked up; move the `pick-up` trigger to one")
        if not self.portable and any(it.lasts == "campaign" for it in self.abilities.values()):
            raise ValueError("only an item keeps its uses from battle to battle")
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
