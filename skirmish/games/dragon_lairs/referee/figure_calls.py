"""A referee's calls about one figure. Each is handed to the game's own rules."""

from typing import Literal

from skirmish.effects import Timed, Weapon, with_status, without_status
from skirmish.effects.vocabulary import Count, Steps
from skirmish.games.dragon_lairs.referee.checkboxes import tick, ticks_of
from skirmish.games.dragon_lairs.referee.events import NotedEvent
from skirmish.games.dragon_lairs.referee.measured_field import MeasuredField
from skirmish.games.dragon_lairs.rules import (
    abilities,
    arrival,
    artifacts,
    bows,
    challenges,
    orders,
)
from skirmish.games.dragon_lairs.rules.active_effects import facts_of
from skirmish.games.dragon_lairs.rules.attack_modifiers import Facts
from skirmish.games.dragon_lairs.rules.battlefield import insist
from skirmish.games.dragon_lairs.rules.combat import roll_strike, spend_action
from skirmish.games.dragon_lairs.rules.disengage import catches
from skirmish.games.dragon_lairs.rules.events import status_event
from skirmish.games.dragon_lairs.rules.melee import why_not_attack
from skirmish.games.dragon_lairs.rules.minds.assault import mark_ground
from skirmish.games.dragon_lairs.rules.reach import (
    missile,
)
from skirmish.games.dragon_lairs.rules.state import Figure, Side
from skirmish.games.dragon_lairs.rules.triggers import enter_terrain, set_off
from skirmish.games.dragon_lairs.rules.wounds import wound
from skirmish.geometry import CONTACT, rounded
from skirmish.kernel import Refusal, unknown
from skirmish.packs import Model


class Attack(Model):
    """One blow or shot, in anybody's turn: free attacks and a monster's strikes are these too.

    With `disengage` the target is leaving, and the figure rolls to catch it (M7).
    """

    call: Literal["attack", "disengage"]
    figure: str
    target: str
    weapon: Weapon = "melee"
    distance: Steps = 0
    arc: Literal["front", "flank", "rear"] = "front"
    figure_ticks: tuple[str, ...] = ()
    target_ticks: tuple[str, ...] = ()

    def facts(self, field: MeasuredField) -> Facts:
        figure, target = field.on_table(self.figure), field.on_table(self.target)
        tick(field, figure, self.figure_ticks)
        tick(field, target, self.target_ticks)
        tape, melee = field.tape, self.weapon == "melee"
        arm = field.profile(figure).weapon(self.weapon)
        measured = not melee or (arm.reach and self.call == "attack")
        tape.distance = rounded(self.distance) if measured else 0
        tape.pair, tape.in_melee = (figure.id, target.id), melee and tape.distance <= CONTACT
        acted, figure.acted = figure.acted, False  # Counting strikes is left to the referee.
        loaded = figure.loaded_in_round
        if (arm.strikes or 1) > 1 and loaded == field.state.round + (arm.reload or 0) + 1:
            figure.loaded_in_round = 0  # This is a further shot of the same attack.
        insist((why_not_attack if melee else bows.why_not_shoot)(field, figure, target))
        figure.acted, figure.loaded_in_round = acted, loaded
        if not melee and self.weapon != missile(field, figure):
            raise Refusal(f"{figure.name} has no {self.weapon} attack", "A2")
        return Facts(
            facts_of(field, figure),
            facts_of(field, target),
            self.weapon,
            tape.distance,
            self.arc,
            figure.moved,
            field.in_pincer(target),
        )

    def make(self, field: MeasuredField) -> None:
        facts = self.facts(field)
        if self.call == "disengage":
            if facts.weapon != "melee":
                raise Refusal("a figure disengages only from a melee", "M7")
            spend_action(facts.target.figure)
            catches(field, field.step, facts)
            return
        if facts.attacker.figure.side == field.state.turn:
            spend_action(facts.attacker.figure)
        roll_strike(field, field.step, facts)


class SetTicks(Model):
    call: Literal["ticks"]
    figure: str
    ticks: tuple[str, ...]

    def make(self, field: MeasuredField) -> None:
        figure = field.on_table(self.figure)
        tick(field, figure, self.ticks)
        now = ", ".join(each.label for each in ticks_of(field, figure) if each.on)
        field.step.emit(
            NotedEvent(type="noted", note=f"{figure.name}: {now or 'nothing is ticked'}.")
        )


class Moved(Model):
    """A figure has moved or, with `into`, entered a kind of terrain. Triggers may answer either."""

    call: Literal["moved"]
    figure: str
    into: str | None = None

    def make(self, field: MeasuredField) -> None:
        figure = field.on_table(self.figure)
        if self.into is None:
            figure.moved, figure.braced = True, False
            field.note(f"{figure.name} has moved.")
            set_off(field, "moved", figure)
            return
        if self.into not in field.codex.terrain:
            raise unknown("terrain", self.into, field.codex.terrain)
        if figure.airborne:
            raise Refusal(f"{figure.name} is in the air and enters no terrain", "L2")
        field.note(f"{figure.name} enters the {field.codex.terrain[self.into].name.lower()}.")
        enter_terrain(field, figure, self.into)


class Use(Model):
    call: Literal["use"]
    figure: str
    ability: str
    target: str | None = None
    free: bool | None = None

    def make(self, field: MeasuredField) -> None:
        figure = field.on_table(self.figure)
        known = abilities.abilities_of(field, figure)
        if self.ability not in known:
            raise unknown(f"ability of {figure.name}", self.ability, known)
        ability = known[self.ability]
        free = abilities.is_free(field, figure, ability, self.free)
        point = (-1.0, -1.0) if ability.target == "point" else None
        target = field.named(self.target) if self.target and not point else None
        insist(abilities.why_not_ready(field, figure, self.ability, free))
        insist(abilities.why_not_aim(field, figure, ability, target, point))
        lair = None if figure.side else field.state.lairs.get(figure.id)
        if not (lair and point and self.ability in field.codex.monsters[lair.monster].heavy):
            abilities.carry_out(field, field.step, figure, self.ability, free, target, point)
        elif lair.mark:
            raise Refusal(f"{figure.name} has marked its ground already", "V2")
        else:
            mark_ground(field, field.step, lair, self.ability, point)


class Challenge(Model):
    call: Literal["challenge"]
    figure: str
    target: str

    def make(self, field: MeasuredField) -> None:
        side = own_army(field, field.on_table(self.figure))
        order = orders.Attack(figure=self.figure, target=self.target)
        challenges.challenge(field, field.step, side.id, order)


class SetStatus(Model):
    call: Literal["status"]
    holder: str
    """A figure, or with `army` a side."""
    army: bool = False
    status: str
    turns: Count | None = None
    starts: Literal["now", "next-turn"] = "now"
    clear: bool = False

    def make(self, field: MeasuredField) -> None:
        holder = named_side(field, self.holder) if self.army else field.on_table(self.holder)
        if self.status not in field.codex.statuses:
            raise unknown("status", self.status, field.codex.statuses)
        if self.clear:
            holder.statuses = without_status(holder.statuses, self.status)
        else:
            own = holder.id if isinstance(holder, Side) else holder.side
            now = Timed(self.status, field.state.turn, self.turns)
            timed = now if self.starts == "now" else Timed(self.status, own, self.turns, "waiting")
            holder.statuses = with_status(holder.statuses, timed)
        field.effects_changed()
        field.step.emit(status_event(holder, self.status, ends=self.clear))


class SetHealth(Model):
    call: Literal["health"]
    figure: str
    health: int
    by: str | None = None
    """Who has the kill, if it falls."""

    def make(self, field: MeasuredField) -> None:
        figure = field.on_table(self.figure)
        if not 0 <= self.health <= (full := field.profile(figure).health):
            raise Refusal(f"{figure.name}'s health runs from 0 to {full}", "A2")
        by = field.on_table(self.by) if self.by else figure
        field.step.emit(
            NotedEvent(
                type="noted", note=f"The referee sets {figure.name}'s health to {self.health}."
            )
        )
        wound(field, field.step, figure, figure.health - self.health, by)


class PickUp(Model):
    call: Literal["pick-up"]
    figure: str
    item: str

    def make(self, field: MeasuredField) -> None:
        figure = field.on_table(self.figure)
        own_army(field, figure)
        dropped = next((it for it in field.state.dropped if it.held.item == self.item), None)
        if not dropped or not field.codex.items[self.item].pick_up:
            raise Refusal(f"no {self.item} lies on the table to be picked up", "E13")
        artifacts.take(field, field.step, figure, dropped)


class Escape(Model):
    call: Literal["escape"]
    figure: str

    def make(self, field: MeasuredField) -> None:
        figure = field.on_table(self.figure)
        if not may_escape(field, figure):
            raise Refusal(f"{figure.name} has no way off the table", "A3")
        arrival.leave(field, field.step, figure, own_army(field, figure))


def may_escape(field: MeasuredField, figure: Figure) -> bool:
    side = field.army_of(figure)
    goals = [each.goal for each in side.post.objectives] if side else []
    return "escape" in goals and not figure.summoned


def named_side(field: MeasuredField, key: str) -> Side:
    if key not in field.state.sides:
        raise unknown("side", key, field.state.sides)
    return field.state.sides[key]


def own_army(field: MeasuredField, figure: Figure) -> Side:
    if side := field.army_of(figure):
        return side
    raise Refusal(f"{figure.name} is a monster, and cannot do that", "L2")
