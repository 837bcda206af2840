"""What the enemy could do in its next turn: where it could strike, and where it could shoot.

Blows and shots alone count. Spells, breath and whatever else an ability does are left out.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import dist, inf

from skirmish.effects import at_turn_start
from skirmish.games.dragon_lairs.rules import charge, movement
from skirmish.games.dragon_lairs.rules.active_effects import hidden_beyond, trait
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.combat import why_not_act
from skirmish.games.dragon_lairs.rules.content.monsters import MonsterState
from skirmish.games.dragon_lairs.rules.lairs import monster_of
from skirmish.games.dragon_lairs.rules.minds.intent import intent_of
from skirmish.games.dragon_lairs.rules.reach import in_reach, missile, shooting_range, why_no_shot
from skirmish.games.dragon_lairs.rules.state import Figure, Pace
from skirmish.games.dragon_lairs.rules.travel import dash_steps, on_table
from skirmish.games.dragon_lairs.views.move_preview import ends_on_foot, pip_allowances
from skirmish.games.dragon_lairs.views.preview_types import (
    Exposure,
    ThreatShown,
    ThreatsPreview,
)
from skirmish.geometry import CONTACT, Point, ahead, bearing

_SLACK = 0.0005
_BEARINGS = range(0, 360, 15)
_SIGHT_LINES = range(0, 360, 8)
_VANTAGES = 6
"""A shooter that moves first is tried from so many places at the end of its best roll."""
_PAST_A_CORNER = 0.05


@dataclass(frozen=True)
class Threat:
    """An enemy as its next turn will find it."""

    figure: Figure
    pace: Pace
    allowances: list[list[float]]
    """How far it could go and still strike, with each chance. Empty if it must stay."""

    @property
    def most(self) -> float:
        return self.allowances[-1][0] if self.allowances else 0.0


def threats_to(field: Battlefield, side: str) -> list[Threat]:
    """The enemies that will be able to act. The field is changed, so give it a copy."""
    hostile = [it for it in field.standing() if field.team(it) != field.teams[side]]
    hostile = [it for it in hostile if _is_seen(field, side, it) and _means_harm(field, it)]
    order = field.state.turn_order
    have_played = order[: order.index(side)] if side in order else ()
    for figure in hostile:
        figure.loaded_in_round -= figure.side in have_played  # Its turn is in the next round.
        figure.roll = None
        figure.move_spent = figure.moved = figure.acted = figure.marched = False
        if figure.statuses:
            figure.statuses = at_turn_start(figure.statuses, figure.side)
            field.effects_changed(figure)
    return [_threat(field, it) for it in hostile if not why_not_act(field, it)]


def _is_seen(field: Battlefield, side: str, figure: Figure) -> bool:
    limit = hidden_beyond(field, figure)
    return limit == inf or any(
        field.table.gap(it.id, figure.id) <= limit for it in field.standing(side)
    )


def _means_harm(field: Battlefield, figure: Figure) -> bool:
    """A wild figure does while its lair's monster has prey (V2), or while it is in a fight."""
    if figure.neutral:
        return False
    lair, keeper = field.state.lairs.get(figure.kin), field.figures.get(figure.kin)
    if figure.side or not (lair and keeper and keeper.presence == "standing"):
        return True
    return bool(field.enemies_touching(figure) or intent_of(field, lair).prey)


def _threat(field: Battlefield, figure: Figure) -> Threat:
    """One in contact must stay, since to disengage takes its action (M7)."""
    unit = field.profile(figure)
    pace: Pace = "walk"
    if unit.fly:
        pace = "fly"
    elif trait(field, figure, "march-and-act"):
        pace = "walk" if movement.why_not_move(field, figure, "march") else "march"
    manner = _manner(field, figure)
    if movement.why_not_move(field, figure, pace) or (manner and manner.closes == "stays"):
        return Threat(figure, pace, [])
    landing = unit.stride * (pace == "fly")
    hurries = manner and manner.hurries
    rolls = [[dash_steps(field, figure), 1.0]] if hurries else pip_allowances(field, figure, pace)
    return Threat(figure, pace, [[max(0.0, steps - landing), chance] for steps, chance in rolls])


def _manner(field: Battlefield, figure: Figure) -> MonsterState | None:
    """The state in which a lair's wild monster, and its pack, will take their turn."""
    lair = field.state.lairs.get(figure.pack_of or figure.id)
    if lair is None or figure.side or field.figures[lair.id].presence != "standing":
        return None
    return monster_of(field, lair).states[intent_of(field, lair).state]


def chance_to_stand(field: Battlefield, threat: Threat, spot: Point, short: float = 0.0) -> float:
    """The chance that its roll takes it to a spot, or to within `short` steps of it."""
    figure = threat.figure
    cost = dist(figure.at, spot)
    if cost - short > threat.most + _SLACK:
        return 0.0
    if threat.pace != "fly":
        route = movement.plan_routes(field, [figure], {figure.id: spot})[figure.id]
        walk = movement.walk_of(field, figure, route, inf)
        if dist(walk.path[-1], spot) > short + CONTACT:
            return 0.0
        cost = walk.cost
    return round(sum(p for steps, p in threat.allowances if steps + short + _SLACK >= cost), 12)


def forecast_threats(field: Battlefield, side: str) -> ThreatsPreview:
    threats = threats_to(field, side)
    exposed = {it.id: _exposure(field, threats, it) for it in field.standing(side)}
    return {
        "threats": {it.figure.id: _shown(field, it) for it in threats},
        "exposed": {key: it for key, it in exposed.items() if it["blows"] or it["shots"]},
    }


def _exposure(field: Battlefield, threats: list[Threat], target: Figure) -> Exposure:
    blows = {it.figure.id: _chance_to_strike(field, it, target) for it in threats}
    return {
        "blows": {key: chance for key, chance in blows.items() if chance},
        "shots": [it.figure.id for it in threats if not why_no_shot(field, it.figure, target)],
    }


def _chance_to_strike(field: Battlefield, threat: Threat, target: Figure) -> float:
    figure = threat.figure
    if in_reach(field, figure, target):
        return 1.0
    reach = field.profile(figure).melee_weapon.reach
    if target.airborne or field.table.gap(figure.id, target.id) > threat.most + reach + CONTACT:
        return 0.0
    spot = charge.charge_spot(field, figure, target)
    if field.table.gap_to(target.id, spot, field.profile(figure).radius) > reach + CONTACT + _SLACK:
        return 0.0  # It is beset, and there is no room.
    return chance_to_stand(field, threat, spot, max(0.0, reach - CONTACT))


def _shown(field: Battlefield, threat: Threat) -> ThreatShown:
    figure, unit = threat.figure, field.profile(threat.figure)
    arm = unit.radius + max(CONTACT, unit.melee_weapon.reach)
    rays = [_ends(field, threat, degrees) for degrees in _BEARINGS]
    sure, possible = (
        _outline([ahead(ray[at], way, arm) for way, ray in zip(_BEARINGS, rays, strict=True)])
        for at in (0, 1)
    )
    shown: ThreatShown = {"sure": sure, "possible": possible, "shots": [], "shots_on_the_move": []}
    loaded = figure.loaded_in_round <= field.state.round
    if missile(field, figure) and loaded and not field.enemies_touching(figure):
        shown["shots"] = _field_of_fire(field, figure, figure.at)
        vantages = [ray[1] for ray in rays[:: len(rays) // _VANTAGES]] if threat.most else []
        shown["shots_on_the_move"] = [_field_of_fire(field, figure, it) for it in vantages]
    return shown


def _ends(field: Battlefield, threat: Threat, degrees: float) -> list[Point]:
    """Where its least roll and its greatest would take it, on a bearing."""
    figure = threat.figure
    if not threat.most:
        return [figure.at, figure.at]
    reaches = [threat.allowances[0][0], threat.most]
    goals = [on_table(field, figure, ahead(figure.at, degrees, steps)) for steps in reaches]
    return goals if threat.pace == "fly" else ends_on_foot(field, figure, goals[-1], reaches)


def _field_of_fire(field: Battlefield, figure: Figure, eye: Point) -> list[list[float]]:
    """Its range, less what terrain hides (B3). Figures hide too, but they will have moved."""
    far = field.profile(figure).radius + shooting_range(field, figure)
    if figure.airborne:
        return _outline([ahead(eye, way, far) for way in _SIGHT_LINES])
    ways = sorted({*_SIGHT_LINES, *_past_corners(field, eye, far)})
    return _outline([field.table.sight_end(eye, ahead(eye, way, far)) for way in ways])


def _past_corners(field: Battlefield, eye: Point, far: float) -> Iterator[float]:
    for piece in field.state.ground.terrain:
        if field.codex.terrain[piece.kind].blocks_sight:
            for corner in piece.outline:
                if 0 < dist(eye, corner) <= far:
                    way = bearing(eye, corner)
                    yield from ((way - _PAST_A_CORNER) % 360, (way + _PAST_A_CORNER) % 360)


def _outline(corners: list[Point]) -> list[list[float]]:
    return [[round(x, 1), round(y, 1)] for x, y in corners]
