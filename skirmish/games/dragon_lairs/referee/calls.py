"""A referee's calls: what can be reported of a real table. Each is handed to the game's rules."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field as Given

from skirmish.effects.vocabulary import Steps
from skirmish.games.dragon_lairs.referee.events import NotedEvent
from skirmish.games.dragon_lairs.referee.figure_calls import (
    Attack,
    Challenge,
    Escape,
    Moved,
    PickUp,
    SetHealth,
    SetStatus,
    SetTicks,
    Use,
    named_side,
    own_army,
)
from skirmish.games.dragon_lairs.referee.measured_field import MeasuredField
from skirmish.games.dragon_lairs.referee.monster_calls import MonsterDeed, Observe, named_lair
from skirmish.games.dragon_lairs.referee.monster_conduct import brood_prompts
from skirmish.games.dragon_lairs.rules import (
    arrival,
    challenges,
    hoards,
    lairs,
    monsters,
    turns,
    victory,
)
from skirmish.games.dragon_lairs.rules.actions import resolve
from skirmish.games.dragon_lairs.rules.minds import assault, errands, state_table
from skirmish.games.dragon_lairs.rules.state import Lair
from skirmish.geometry import CONTACT
from skirmish.kernel import Refusal
from skirmish.packs import Model


class Begin(Model):
    call: Literal["begin"]
    first: str | None = None
    """By default a lot decides (T3)."""

    def make(self, field: MeasuredField) -> None:
        state = field.state
        if self.first is not None:
            seats = list(state.sides)
            at = seats.index(named_side(field, self.first).id)
            state.turn_order = (*seats[at:], *seats[:at])
        for index, figure in enumerate(field.figures.values()):
            if not field.is_keeper(figure):
                figure.at = (index, -1)  # Any places will do that differ: a push needs a line.
        turns.begin_battle(field, field.step)


class Sight(Model):
    call: Literal["sight"]
    lair: str
    nearest: Steps | None
    at_home: bool

    def make(self, field: MeasuredField) -> None:
        lair = named_lair(field, self.lair)
        watch = field.top.watch(lair.id)
        name = lairs.monster_of(field, lair).name
        if self.at_home != watch.at_home:
            where = "at home" if self.at_home else "away from home"
            field.step.emit(NotedEvent(type="noted", note=f"The {name} is {where}."))
            watch.at_home = self.at_home
            if self.at_home and (keeper := field.figures.get(lair.id)):
                keeper.airborne = False
        if self.nearest != watch.nearest:
            who = "Nobody is near" if self.nearest is None else "A figure is in"
            if self.nearest and self.nearest > CONTACT:
                who = f"A figure is within {self.nearest:g} of"
            field.step.emit(NotedEvent(type="noted", note=f"{who} the {name}'s lair."))
            _see(field, lair, self.nearest)


class MoveHoard(Model):
    call: Literal["hoard"]
    lair: str
    to: Literal["carried", "won", "home"]
    figure: str = ""
    """Who takes it up."""

    def make(self, field: MeasuredField) -> None:
        lair, step = named_lair(field, self.lair), field.step
        if lair.hoard in ("won", "none"):
            raise Refusal("that lair has no hoard left", "L7")
        if self.to == "home":
            hoards.put_back(step, lair)
        elif self.to == "carried":
            figure = field.on_table(self.figure)
            own_army(field, figure)
            if lair.hoard == "home":
                _see(field, lair, CONTACT)
            hoards.shoulder(step, lair, figure)
        elif lair.carrier and lair.carrier not in field.state.lairs:
            field.top.watch(lair.id).nearest = hoards.WON_FROM
            hoards.get_clear(field, step, lair, field.figures[lair.carrier])
        else:
            raise Refusal("nobody carries that hoard; say who takes it up first", "L7")


class EndTurn(Model):
    call: Literal["end-turn"]
    held: tuple[str, ...] = ()
    """The side's figures that did not move (M6)."""

    def make(self, field: MeasuredField) -> None:
        if side := field.state.turn:
            held = [field.commanded(side, each) for each in self.held]
            for figure in field.standing(side):
                figure.moved = figure not in held
            turns.end_turn(field, field.step, side, side)
            return
        for lair in _unruled(field):
            monsters.finish_turn(field, field.step, lair, field.top.watch(lair.id).began_at_home)
        turns.close_round(field, field.step)


class Concede(Model):
    call: Literal["concede"]
    side: str

    def make(self, field: MeasuredField) -> None:
        if (side := named_side(field, self.side)).out:
            raise Refusal(f"{side.name} left the table already", "A3")
        turns.concede(field, field.step, side.id, side.id)


class Stop(Model):
    call: Literal["stop"]

    def make(self, field: MeasuredField) -> None:
        victory.end_early(field, field.step)


_OfFigures: TypeAlias = (
    Attack | Use | Challenge | SetTicks | SetStatus | SetHealth | Moved | PickUp | Escape
)
_OfLairs: TypeAlias = Sight | MoveHoard | Observe | MonsterDeed
Call: TypeAlias = Annotated[
    _OfFigures | _OfLairs | Begin | EndTurn | Concede | Stop, Given(discriminator="call")
]


def make(field: MeasuredField, call: Call) -> None:
    """Carry a call out, with all that follows. After a Refusal the state is to be thrown away."""
    state, phase = field.state, field.state.phase
    if phase == "over":
        raise Refusal("the battle is over; undo to go back into it")
    if isinstance(call, Begin) != (phase == "deployment"):
        raise Refusal("choosing the first side comes first, and only once", "T3")
    call.make(field)
    resolve(field, field.step)
    turns.settle_fates(field, field.step)
    if state.phase == "monsters" and phase != "monsters":
        _open_monsters_turn(field)
    while state.duel:
        challenges.fight_duel(field, field.step)
    turns.settle_fates(field, field.step)


def _open_monsters_turn(field: MeasuredField) -> None:
    turns.open_turn(field, field.step, None)
    for lair in _unruled(field):
        state_table.consult(field, field.step, lair, "turn-start")
        watch = field.top.watch(lair.id)
        watch.began_at_home = lairs.at_home(field, lair)
        if lairs.behaviour(field, lair) not in ("rest", "go-home", "pursue", "carry-off"):
            watch.at_home = False
        _land_and_feed(field, lair, watch.began_at_home)
    for prompt in brood_prompts(field):
        field.note(prompt)
    if all(each.side or each.neutral for each in field.standing()):
        turns.close_round(field, field.step)


def _land_and_feed(field: MeasuredField, lair: Lair, at_home: bool) -> None:
    """What a monster does as its turn begins, before anybody need move its miniature."""
    if field.figures[lair.id].presence == "standing":
        assault.land_mark(field, field.step, lair)
    held = lairs.held_by(field, lair)
    if held and at_home and lairs.behaviour(field, lair) == "carry-off":
        errands.keep_at_home(field, field.step, lair, held)
    resolve(field, field.step)


def _unruled(field: MeasuredField) -> list[Lair]:
    """The lairs whose monsters play in the monsters' turn."""
    wild = [each.id for each in field.standing() if each.side is None]
    return [lair for lair in field.state.lairs.values() if lair.id in wild]


def _see(field: MeasuredField, lair: Lair, nearest: float | None) -> None:
    watch = field.top.watch(lair.id)
    was_inside = watch.nearest is not None and watch.nearest <= CONTACT
    watch.nearest = nearest
    if nearest is None or not lairs.is_wild(field, lair):
        return
    entered = arrival.approach(field, field.step, lair, nearest, was_inside)
    fresh = lair.dashed_in_round != field.state.round
    if entered and fresh and lairs.behaviour(field, lair) == "pursue":
        lair.dashed_in_round = field.state.round
        name = lairs.monster_of(field, lair).name
        field.step.emit(
            NotedEvent(
                type="noted", note=f"Move the {name} towards its lair now, at top speed (L6)."
            )
        )
