"""A light copy of the table, on which figures can be tried in other places.

The odds of its attacks come from the rules' own reckoning, so they follow any mod. They are
remembered under all that they depend on, so a player with an empty memory plays the same.
"""

from dataclasses import dataclass, field, replace
from math import ceil, dist
from typing import Any

from skirmish.effects import Weapon
from skirmish.games.dragon_lairs.ai.hard.last_blow import is_spared
from skirmish.games.dragon_lairs.ai.situation import Situation
from skirmish.games.dragon_lairs.ai.worth import aftermath, worth
from skirmish.games.dragon_lairs.rules.active_effects import facts_of
from skirmish.games.dragon_lairs.rules.attack_modifiers import (
    RANGE_BANDS,
    Facts,
    bands_of,
    modifiers_of,
    range_band,
)
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.content import Profile
from skirmish.games.dragon_lairs.rules.figure_facts import FigureFacts
from skirmish.games.dragon_lairs.rules.odds import Odds
from skirmish.games.dragon_lairs.rules.reach import (
    missile,
    shooting_range,
)
from skirmish.games.dragon_lairs.rules.sources import ground_sources, shared_sources, sources_for
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.rules.victory import fallen_cost, forfeit
from skirmish.geometry import CONTACT, Point, arc, either_flank, is_pincer

TOUCH = CONTACT + 0.0005
_MOST_REMEMBERED = 40_000
_STANDING = 0.35
"""The share of a figure's worth that goes only with its last point of health."""
_A_ROUT = 40
"""What a fall adds if it would break a side (A3)."""
_GATHER = 0.7
"""Below 1, a wound counts for more on the wounded."""


@dataclass(slots=True, eq=False)
class Piece:
    figure: Figure
    facts: FigureFacts
    kind: int
    """Pieces of one kind have the same modifiers."""
    worth: float
    full_health: int
    radius: float
    missile: Weapon | None
    range: float
    can_brace: bool
    profile: Profile
    at: Point
    facing: float
    braced: bool
    moved: bool
    friends: list["Piece"] = field(default_factory=list)
    """Those in contact, as `foes` are."""
    foes: list["Piece"] = field(default_factory=list)
    pincer: bool = False

    def tried_at(self, at: Point, moved: bool) -> "Piece":
        """A copy that touches nobody yet. `replace` would take most of the search's time."""
        same = (self.figure, self.facts, self.kind, self.worth, self.full_health, self.radius)
        arms = (self.missile, self.range, self.can_brace, self.profile)
        return Piece(*same, *arms, at, self.facing, self.can_brace and not moved, moved)

    def gap(self, other: "Piece") -> float:
        return dist(self.at, other.at) - self.radius - other.radius

    def arc_of(self, other: "Piece") -> str:
        return either_flank(arc(self.at, self.facing, other.at))

    def is_pinched(self, foes: list["Piece"]) -> bool:
        """F6, were these the enemies in contact."""
        return len(foes) > 1 and is_pincer(arc(self.at, self.facing, it.at) for it in foes)


@dataclass(slots=True)
class KnownOdds:
    """What has been reckoned so far. It only saves time."""

    rules: object = None
    kinds: dict[Any, int] = field(default_factory=dict)
    attacks: dict[Any, tuple[Odds, dict[int, float]]] = field(default_factory=dict)


class TrialTable:
    def __init__(self, now: Situation, known: KnownOdds) -> None:
        self.now, self.field = now, now.field
        rules = (now.field.codex, now.field.options)
        if known.rules != rules or len(known.attacks) > _MOST_REMEMBERED:
            known.rules, known.kinds, known.attacks = rules, {}, {}
        self._kinds, self._attacks = known.kinds, known.attacks
        shared = [(it.key, it.side, it.holder and it.holder.id) for it in shared_sources(now.field)]
        armies = [(it.id, it.level, it.alliance, it.disgraced) for it in now.state.sides.values()]
        omens = now.state.omens.in_force
        self._setting = self._kinds.setdefault((*shared, *armies, omens), len(self._kinds))
        self._to_rout = {
            it.id: forfeit(it.fielded, fallen_cost(now.field, it))
            for it in now.state.sides.values()
        }
        foes = {each.id for each in now.targets}
        figures = [
            it
            for it in now.field.standing()
            if it.id in foes or not (it.side is None or it.neutral or now.field.is_keeper(it))
        ]
        self.pieces = {each.id: self._piece(each) for each in figures}
        self.ours = [it for key, it in self.pieces.items() if key not in foes]
        self.theirs = [it for key, it in self.pieces.items() if key in foes]
        for key, piece in self.pieces.items():
            for other in now.field.table.touching(key):
                if other in self.pieces:
                    same = (other in foes) == (key in foes)
                    (piece.friends if same else piece.foes).append(self.pieces[other])
            piece.pincer = piece.is_pinched(piece.foes)

    def _piece(self, figure: Figure) -> Piece:
        field = self.field
        unit = field.profile(figure)
        facts = facts_of(field, figure)
        facts = replace(facts, health_share=ceil(2 * facts.health_share) / 2)
        kind = (
            (self._setting, figure.unit, figure.side, figure.faction, figure.veteran),
            field.state.omens.favoured == figure.id,
            (tuple([it.item for it in figure.kit]), figure.skills, figure.injuries),
            (figure.statuses, figure.carries, facts.health_share, facts.terrain, facts.auras),
            self._tallies(figure) if field.script or _reads_the_battle(field, facts) else None,
        )
        shot, can_brace = missile(field, figure), unit.role != "cavalry"
        if figure.loaded_in_round > field.state.round:
            shot = None
        ours = figure.side == self.now.side.id
        return Piece(
            figure,
            facts,
            self._kinds.setdefault(kind, len(self._kinds)),
            0 if is_spared(self.now, figure) else worth(self.now, figure),
            unit.health,
            unit.radius,
            shot,
            shooting_range(field, figure) if shot else 0,
            can_brace,
            unit,
            figure.at,
            figure.facing,
            can_brace and not figure.moved if ours else figure.braced,
            figure.moved,
        )

    def _tallies(self, figure: Figure) -> tuple[object, ...]:
        """The numbers that a condition or a `per` may read."""
        state = self.field.state
        counts = [(it.counters, it.pieces) for it in state.sides.values()]
        return state.round, state.counters, *counts, figure.counters, figure.health, figure.kills

    def lift(self, piece: Piece) -> None:
        """Take one of ours off, to be tried elsewhere. It keeps its own lists of contacts."""
        self.ours.remove(piece)
        for friend in piece.friends:
            friend.friends.remove(piece)
        for foe in piece.foes:
            foe.foes.remove(piece)
            foe.pincer = foe.is_pinched(foe.foes)

    def set_down(self, piece: Piece, at: Point, facing: float) -> None:
        """Put a lifted piece back, where it means to go."""
        piece.at, piece.facing = at, facing
        piece.moved = piece.figure.moved or at != piece.figure.at
        piece.braced = piece.can_brace and not piece.moved
        piece.friends = [it for it in self.ours if piece.gap(it) <= TOUCH]
        piece.foes = [it for it in self.theirs if piece.gap(it) <= TOUCH and not it.figure.airborne]
        piece.pincer = piece.is_pinched(piece.foes)
        self.ours.append(piece)
        for friend in piece.friends:
            friend.friends.append(piece)
        for foe in piece.foes:
            foe.foes.append(piece)
            foe.pincer = foe.is_pinched(foe.foes)

    def blow(self, attacker: Piece, target: Piece, arc: str, moved: bool, pincer: bool) -> float:
        """The points that a melee attack is expected to take off its target."""
        return self._attack(attacker, target, "melee", CONTACT, arc, moved, pincer)

    def shot(self, shooter: Piece, target: Piece, moved: bool) -> float:
        """The same for a shot, if nothing is in the way."""
        gap = shooter.gap(target)
        if not shooter.missile or gap > shooter.range:
            return 0
        band = range_band(gap, bands_of(shooter.profile, shooter.missile) or RANGE_BANDS)[0]
        return self._attack(shooter, target, shooter.missile, band, "front", moved, target.pincer)

    def sees(self, shooter: Piece, target: Piece, formation: list[Piece]) -> bool:
        """B3, for bases alone."""
        (x, y), length = shooter.at, dist(shooter.at, target.at)
        east, north = (target.at[0] - x) / length, (target.at[1] - y) / length
        for other in self.pieces.values():
            dx, dy = other.at[0] - x, other.at[1] - y
            if (
                abs(dx * north - dy * east) < other.radius
                and 0 < dx * east + dy * north < length
                and other.figure is not target.figure
                and other.figure is not shooter.figure
                and other not in formation
            ):
                return False
        return True

    def _attack(
        self,
        attacker: Piece,
        target: Piece,
        weapon: Weapon,
        gap: float,
        arc: str,
        moved: bool,
        pincer: bool,
    ) -> float:
        backed, shielded, braced = bool(attacker.friends), bool(target.friends), target.braced
        key = (attacker.kind, target.kind, backed, shielded, braced, gap, arc, moved, pincer)
        known = self._attacks.get(key)
        if known is None:
            one = replace(attacker.facts, in_formation=backed, braced=False)
            other = replace(target.facts, in_formation=shielded, braced=braced)
            facts = Facts(one, other, weapon, gap, arc, moved, pincer)
            known = self._attacks[key] = modifiers_of(self.field, facts).odds, {}
        (odds, shares), health = known, target.figure.health
        if health not in shares:
            full = target.full_health
            shares[health] = sum(
                chance * (_left(health, full) - _left(health - damage, full))
                for damage, chance in odds.damage
            )
        unit = attacker.profile
        strikes = unit.strikes if weapon == "melee" else unit.missile_weapon.strikes or 1
        if self.field.is_keeper(target.figure):
            arm = unit.melee_weapon if weapon == "melee" else unit.missile_weapon
            beyond = aftermath(self.now, target.figure, odds, arm.kind)
            return (shares[health] * target.worth + beyond) * strikes
        points = shares[health] * target.worth
        if 0 < self._to_rout.get(target.figure.home or "", 0) <= target.profile.cost:
            points += _A_ROUT * odds.kill(health) * (not target.figure.summoned)
        return points * strikes


def _reads_the_battle(field: Battlefield, facts: FigureFacts) -> bool:
    """Whether a figure's odds depend on numbers that change as the battle goes on."""
    figure, key = facts.figure, ("reads the battle", facts.terrain)
    known = field.own_effects.setdefault(figure.id, {})
    if key not in known:
        sources = sources_for(field, figure) + ground_sources(field, figure, facts.terrain)
        known[key] = any(source.effects.answers("before-damage") for source in sources) or any(
            it.per or (it.when and (it.when.round or it.when.parts or it.when.counters))
            for source in sources
            for it in source.effects.modifiers
        )
    return bool(known[key])


def formation_of(piece: Piece) -> list[Piece]:
    """F1."""
    members = list(piece.friends)
    for member in members:
        members += [each for each in member.friends if each not in members]
    return members


def _left(health: int, full: int) -> float:
    """The share of its worth that a figure keeps at this health."""
    return _STANDING + (1 - _STANDING) * float((health / full) ** _GATHER) if health > 0 else 0
