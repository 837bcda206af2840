"""What monsters are about to do to a place: marks, watched arcs, and tastes in prey (V2)."""

from collections.abc import Iterable, Iterator
from math import asin, copysign, degrees, dist
from typing import NamedTuple

from skirmish.effects import Action, could_hold
from skirmish.games.dragon_lairs.ai.situation import Situation
from skirmish.games.dragon_lairs.ai.worth import harm, worth
from skirmish.games.dragon_lairs.rules import lairs
from skirmish.games.dragon_lairs.rules.abilities import abilities_of
from skirmish.games.dragon_lairs.rules.active_effects import trait
from skirmish.games.dragon_lairs.rules.minds.intent import Intent, intent_of
from skirmish.games.dragon_lairs.rules.minds.prey import COMPANY
from skirmish.games.dragon_lairs.rules.sources import own_sources
from skirmish.games.dragon_lairs.rules.state import Figure, Lair
from skirmish.geometry import Point, ahead, bearing, path_gap, turn_to

_LEEWAY = 0.2
_FLANK = 110
_A_BAD_TURN = 0.2
"""The share of its worth that a figure loses by a harm other than damage."""
_ALONE = 0.15
_CROWDED = 0.06
"""Shares of its worth: for having no friend near, and for each friend under the same blast."""
_A_HUNTER = 3
"""A blow at a monster that must be slain counts for much, so those who strike them must too."""
_MINDED_WITHIN = 32
_EACH_TURN = ("turn-start", "turn-end", "round-start")


class Zone(NamedTuple):
    """Ground that an action of a monster's will fall on."""

    monster: Figure
    action: Action
    centre: Point
    heading: float
    marked: bool

    def covers(self, now: Situation, at: Point, radius: float) -> bool:
        action, away, radius = self.action, dist(self.centre, at), radius + _LEEWAY
        length = (action.within or 0) + now.radius(self.monster) * (self.centre == self.monster.at)
        if action.line:
            road = [self.centre, ahead(self.centre, self.heading, length)]
            return path_gap(road, action.line / 2, at, radius) <= 0
        if away - radius > length:
            return False
        if not action.cone or away <= radius:
            return True
        off = abs(turn_to(self.centre, self.heading, at))
        return off <= action.cone / 2 + degrees(asin(radius / away))


class Perils:
    """Those of the table as it stands."""

    def __init__(self, now: Situation) -> None:
        self.now = now
        self.zones: list[Zone] = []
        self.stalkers: list[Figure] = []
        """Monsters that wait for a straggler."""
        self.blasts: list[tuple[Figure, float]] = []
        """Monsters that aim at crowds, each with the radius that it strikes."""
        self._stakes = _A_HUNTER if now.objective("slay") else 1
        self.intents: dict[str, Intent] = {}
        for monster in now.present(now.state.lairs):
            lair = now.state.lairs[monster.id]
            if lairs.is_wild(now.field, lair) and monster.side is None:
                self._read(lair, monster)

    def __bool__(self) -> bool:
        return bool(self.zones or self.stalkers or self.blasts)

    def _read(self, lair: Lair, monster: Figure) -> None:
        now, field = self.now, self.now.field
        entry, known = lairs.monster_of(field, lair), abilities_of(field, monster)
        if lair.mark and lair.mark.ability in known and not trait(field, monster, "cannot-act"):
            heading = bearing(monster.at, lair.mark.at)
            for action in _areas(known[lair.mark.ability].do):
                centre = monster.at if action.cone or action.line else lair.mark.at
                self.zones.append(Zone(monster, action, centre, heading, marked=True))
        if now.side.id in lair.patrons:
            return
        intent = self.intents[lair.id] = intent_of(field, lair)
        self.zones += _watched(now, lair, intent)
        if now.gap_to_nearest(monster, now.soldiers) > _MINDED_WITHIN:
            return
        state = entry.states[intent.state]
        rows = (it for it in entry.transitions if entry.leaves(it, intent.state))
        if state.prey == "most-alone" or any(it.when and it.when.straggler for it in rows):
            self.stalkers.append(monster)
        elif state.prey == "thickest":
            radii = [
                it.within or 0
                for key, ability in known.items()
                if state.uses is None or key in state.uses
                for it in _areas(ability.do)
                if not (it.cone or it.line)
            ]
            self.blasts += [(monster, min(max(radii), COMPANY))] if radii else []

    def of_ground(self, figure: Figure, at: Point) -> float:
        """The points that a figure loses by ending its move on marked or watched ground."""
        now, field = self.now, self.now.field
        return self._stakes * sum(
            _loss(now, it.action, figure)
            for it in self.zones
            if it.covers(now, at, now.radius(figure))
            and could_hold(it.action.when, field.tags(figure), field.option_text)
        )

    def flank_for(self, figure: Figure, goal: Point) -> Point | None:
        """If a fighter's way ends under its quarry's eye, the nearer flank to make for instead."""
        now = self.now
        for zone in self.zones:
            monster, radius = zone.monster, now.radius(figure)
            if not zone.marked and monster in now.targets and zone.covers(now, goal, radius):
                side = copysign(_FLANK, turn_to(monster.at, zone.heading, figure.at))
                return ahead(monster.at, zone.heading + side, now.radius(monster) + radius + 1)
        return None

    def at(self, figure: Figure, at: Point) -> float:
        """The same, and for the company that it would keep there."""
        now, points = self.now, self.of_ground(figure, at)
        if not (self.stalkers or self.blasts) or _goes_alone(now, figure):
            return points
        radius = now.radius(figure)
        gaps = [dist(at, it.at) - now.radius(it) for it in now.soldiers if it is not figure]
        if self.stalkers and gaps and min(gaps) - radius > COMPANY - _LEEWAY:
            points += _ALONE * worth(now, figure)
        for _, reach in self.blasts:
            points += _CROWDED * worth(now, figure) * sum(it <= reach for it in gaps)
        return points


def perils(now: Situation) -> Perils:
    return now.once(Perils)


def _goes_alone(now: Situation, figure: Figure) -> bool:
    """Whether it has a part in a raid, which cannot wait for company."""
    raid = now.plan.get("raid")
    party = [*raid["thieves"], *raid["decoys"]] if raid else []
    return figure.id in party or any(it.carrier == figure.id for it in now.state.lairs.values())


def _areas(actions: Iterable[Action]) -> list[Action]:
    """Those that harm whoever is in an area."""
    return [
        it
        for it in actions
        if it.within is not None
        and it.who in ("target", "enemies", "everyone")
        and (it.damage or it.status or it.contest or it.strike or it.push)
    ]


def _watched(now: Situation, lair: Lair, intent: Intent) -> Iterator[Zone]:
    """Arcs that it harms unasked. One that is slow to turn does so after it has turned."""
    field, monster = now.field, now.field.figures[lair.id]
    entry = lairs.monster_of(field, lair)
    turned = monster.facing
    if intent.prey:
        off = turn_to(monster.at, monster.facing, intent.prey.at)
        turned += max(-entry.turns_by, min(entry.turns_by, off))
    for source in own_sources(field, monster):
        for trigger in source.effects.triggers:
            if trigger.event in _EACH_TURN:
                heading = monster.facing if trigger.event == "turn-start" else turned
                for action in _areas(trigger.do):
                    if action.cone or action.line:
                        yield Zone(monster, action, monster.at, heading, marked=False)
    if entry.turns_by < 180 and intent.prey:
        uses = entry.states[intent.state].uses
        for key, ability in abilities_of(field, monster).items():
            if ability.target == "self" and (uses is None or key in uses):
                for action in _areas(ability.do):
                    if action.cone or action.line:
                        yield Zone(monster, action, monster.at, turned, marked=False)


def _loss(now: Situation, action: Action, figure: Figure) -> float:
    if mean := getattr(action.damage, "mean", 0):
        return harm(now, figure, min(mean, figure.health), mean / (mean + figure.health))
    return _A_BAD_TURN * worth(now, figure)
