"""The enemy's next turn in expectation: for each roll, each of its figures does its worst."""

from skirmish.games.dragon_lairs.ai.hard.trial_table import Piece, TrialTable, formation_of
from skirmish.games.dragon_lairs.ai.peril import perils
from skirmish.games.dragon_lairs.rules.travel import allowance, move_dice
from skirmish.geometry import CONTACT, bearing, turn_to

_ROLLS = (0.15, 0.35, 0.55, 0.75, 0.95)
"""Equally likely shares of the move die's best roll."""
_ARCS = (("front", 0), ("flank", 50), ("rear", 140))
_A_DEGREE = 0.03
"""The steps that it takes to go round a base."""
_PAST_A_FRIEND = 1.5
_SCREENED = 4
_SCREEN_WIDTH = 50
_SPILL = 0.25
"""The share of a threat that counts though a better mark is on offer, for marks run out."""


class Reply:
    """What the enemy could do to our figures but one, and so what that one's place adds."""

    def __init__(self, table: TrialTable) -> None:
        self._table = table
        self._steps: dict[Piece, list[float]] = {}
        self._formations: dict[Piece, list[Piece]] = {}
        self._elsewhere: dict[Piece, list[float]] = {}

    def danger(self, piece: Piece) -> float:
        """The points that the enemy gains by a piece standing as it does. Pinning can save some."""
        total, now = 0.0, self._table.now
        if now.state.lairs:
            total += perils(now).at(piece.figure, piece.at)
            if piece.foes:  # It cannot simply walk off that ground again (M2).
                total += perils(now).of_ground(piece.figure, piece.at)
        for foe in self._table.theirs:
            if now.field.is_keeper(foe.figure):
                total += self._monsters_blow(foe, piece)
            elif foe in piece.foes:
                blow, other = self._blow(foe, piece), self._best_elsewhere(foe)
                if foe.foes:
                    total += _added(blow, other[0])
                else:
                    total += blow - sum(other) / len(other)
            elif not foe.foes and (threats := self._threats(foe, piece)):
                total += sum(map(_added, threats, self._best_elsewhere(foe))) / len(_ROLLS)
        return total

    def _monsters_blow(self, monster: Piece, piece: Piece) -> float:
        """A monster strikes the prey that it shows, and shares other strikes among its foes."""
        intent = perils(self._table.now).intents.get(monster.figure.id)
        is_prey = intent is not None and intent.prey is piece.figure
        strikes = monster.profile.strikes
        if monster not in piece.foes:
            is_coming = is_prey and not monster.foes
            threats = self._threats(monster, piece) if is_coming else None
            return sum(threats) / len(threats) / strikes if threats else 0
        share = 1 if is_prey else min(1, strikes / (len(monster.foes) + 1))
        blows = [self._blow(monster, it) / strikes for it in monster.foes]
        spared = sum(blows) / len(blows) if len(blows) >= strikes else 0
        return share * _added(self._blow(monster, piece) / strikes, spared)

    def _best_elsewhere(self, foe: Piece) -> list[float]:
        if foe not in self._elsewhere:
            if foe.foes:
                best = [max(self._blow(foe, each) for each in foe.foes)] * len(_ROLLS)
            else:
                best = [0.0] * len(_ROLLS)
                for each in self._table.ours:
                    if threats := self._threats(foe, each):
                        best = list(map(max, best, threats))
            self._elsewhere[foe] = best
        return self._elsewhere[foe]

    def _blow(self, foe: Piece, piece: Piece) -> float:
        return self._table.blow(foe, piece, piece.arc_of(foe), False, piece.pincer)

    def _threats(self, foe: Piece, piece: Piece) -> list[float] | None:
        """The best that a free enemy can do to a piece on each roll."""
        table, shot = self._table, 0.0
        if foe.missile:
            if foe not in self._formations:
                self._formations[foe] = formation_of(foe)
            if table.sees(foe, piece, self._formations[foe]):
                shot = table.shot(foe, piece, False)
        steps, way = self._allowances(foe), foe.gap(piece) - CONTACT
        if way > steps[-1] or foe.missile == "bow":
            return [shot] * len(steps) if shot else None
        towards = bearing(piece.at, foe.at)
        for other in piece.friends:
            if abs(turn_to(piece.at, towards, other.at)) < _SCREEN_WIDTH:
                way += _SCREENED
                break
        angle, threats = abs(turn_to(piece.at, piece.facing, foe.at)), [shot] * len(steps)
        turned = piece.pincer or any(piece.arc_of(it) != "front" for it in piece.foes)
        for arc, begins in _ARCS:
            length = way
            if begins > angle:
                length += (begins - angle) * _A_DEGREE + _PAST_A_FRIEND * len(piece.friends)
            if length <= steps[-1]:
                blow = table.blow(foe, piece, arc, True, piece.pincer or (turned and begins > 0))
                for index, each in enumerate(steps):
                    if each >= length and blow > threats[index]:
                        threats[index] = blow
        return threats

    def _allowances(self, foe: Piece) -> list[float]:
        if foe not in self._steps:
            field = self._table.field
            most = allowance(field, foe.figure, move_dice(field, foe.figure, "walk").most)
            self._steps[foe] = [most * share for share in _ROLLS]
        return self._steps[foe]


def _added(threat: float, elsewhere: float) -> float:
    return (1 - _SPILL) * max(0, threat - elsewhere) + _SPILL * threat
