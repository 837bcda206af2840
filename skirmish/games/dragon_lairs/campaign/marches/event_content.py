"""Content: the events that open a season (Y6)."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field

from skirmish.effects import Action, Tagged
from skirmish.effects.vocabulary import every_action
from skirmish.effects.vocabulary.action import CAMP_VERBS
from skirmish.effects.vocabulary.condition import Number
from skirmish.games.dragon_lairs.rules.content.armies import Coins, ItemId, UnitId
from skirmish.games.dragon_lairs.rules.content.growth import InjuryId, InjuryKind, SkillId
from skirmish.packs import Entry, Id, Model, Ref, authoring_check

SiteKindId: TypeAlias = Annotated[str, Ref("sites")]
NAMES = ("figure", "site", "warband")
"""What an event's text may name, in braces."""


class Outcome(Model):
    """What comes of a choice or a find. *The figure* is the one named, or else the hero."""

    story: str = ""
    """How it turns out. It may name `{figure}`, `{site}` and `{warband}`."""
    do: Annotated[tuple[Action, ...], Field(max_length=20)] = ()
    """Actions, as in camp: `coins`, `give`, `take`, `become`, `counter`. The figure does them."""
    experience: Annotated[int, Field(ge=0, le=100)] = 0
    """For the figure."""
    experience_for_all: Annotated[int, Field(ge=0, le=100)] = 0
    """For every figure."""
    injury: InjuryKind | None = None
    """The figure takes an injury of this kind, by lot."""
    mends: bool = False
    """The figure loses its wound and its lasting injuries."""
    joins: UnitId | Literal["levy"] | None = None
    """A figure of this unit joins, if the roster has room. `levy` is the faction's own foot."""
    leaves: bool = False
    """The figure goes for good, and its kit to the stash. A hero, or the last figure, stays."""
    renown: Annotated[int, Field(ge=-100, le=100)] = 0
    """Gained or lost."""
    rumour: bool = False
    """The warband learns what lies in one hoard."""

    @authoring_check
    def _can_be_done_in_camp(self) -> Self:
        verbs = [it for it in CAMP_VERBS if it != "choose"]
        for action in every_action(self.do):
            if action.verb not in verbs:
                raise ValueError(
                    f"`{action.verb}` has no meaning on the map; use {', '.join(verbs)}"
                )
        return self


class FigureTest(Tagged):
    """A figure of the roster."""

    skills: tuple[SkillId, ...] = ()
    """It has one of these."""
    injuries: tuple[InjuryId, ...] = ()
    """It has one of these."""
    injured: bool | None = None
    """It has a wound or a lasting injury."""
    rank: Number | None = None
    """Its rank."""


class Circumstances(Model):
    """Everything given must hold of the warband."""

    at: tuple[SiteKindId, ...] = ()
    """It stands at one of these kinds of site."""
    holds: tuple[SiteKindId, ...] = ()
    """It holds one of these kinds."""
    season: Number | None = None
    """The season's number."""
    coins: Number | None = None
    """Its coins."""
    roster: Number | None = None
    """How many figures it has."""
    dead: Number | None = None
    """How many it has buried."""
    figure: FigureTest | None = None
    """It has such a figure. In an event's `when`, that is the figure that the event names."""
    has: tuple[ItemId, ...] = ()
    """It has one of these, as gear, kit or an artifact."""
    artifacts: Number | None = None
    """How many artifacts it holds."""
    leads: bool | None = None
    """Nobody has more renown."""
    chose: dict[Annotated[str, Ref("events")], tuple[Id, ...]] = Field(default_factory=dict)
    """It has met each of these events, and made one of these choices there; `[]` is any."""


class EventChoice(Outcome):
    """One answer to an event. Its cost, its odds and its results are shown before it is made."""

    text: str
    """What the warband does."""
    costs: Coins = 0
    """Coins, paid whatever comes of it."""
    needs: Circumstances | None = None
    """It is open only if this holds."""
    chance: Annotated[int, Field(ge=1, le=100)] = 100
    """The chance in a hundred that it turns out as written."""
    fails: Outcome = Outcome()
    """What comes of it otherwise."""


class MapEvent(Entry):
    """A short scene with a choice. Its `text` may name `{figure}`, `{site}` and `{warband}`."""

    weight: Annotated[float, Field(ge=0, le=1000)] = 1
    """How likely it is, beside the others that could come. Give a sequel a great one."""
    when: Circumstances = Circumstances()
    """It comes only if this holds, and never twice to one warband."""
    choices: Annotated[dict[Id, EventChoice], Field(min_length=2, max_length=4)]
    """By id."""

    @authoring_check
    def _always_has_a_way_on(self) -> Self:
        *_, last = self.choices.values()
        if last.costs or last.needs:
            raise ValueError(
                "the last choice must be open to anyone; give it no `costs` or `needs`"
            )
        return self
