"""The computer at skittles. Its hand wobbles like anybody's.

`easy` bowls roughly at the nearest enemy. `normal` picks the straight line with most enemies and
fewest friends on it. `hard` simulates the best of those lines, at several forces and wobbles.
"""

from collections.abc import Iterable
from math import dist

from skirmish.ai.choice import Adviser, Choice
from skirmish.games.strategists.rules.skittles import armies, shots
from skirmish.games.strategists.rules.skittles.orders import FULL_FORCE, Bowl
from skirmish.games.strategists.rules.skittles.state import Skittle, SkittlesGame
from skirmish.geometry import Point, ahead, bearing
from skirmish.geometry.skittles import in_the_way
from skirmish.kernel import Prompt, Reply

_COMMANDER = 6.0
"""What a commander is worth, in figures."""
_LINES_TRIED = 6
_FINALISTS = 4
_TRUE_HAND = {(0, 0): 0.28}
_WOBBLES = _TRUE_HAND | {(-2, 1): 0.24, (2, -1): 0.24, (-4, -2): 0.12, (4, 2): 0.12}
"""Pips aside and pips harder, each with a rough share of the throws that it stands for."""


class NormalPlayer(Adviser):
    def choose(self, prompt: Prompt[SkittlesGame]) -> Choice:
        if prompt.question.kind == "deploy":
            return self.set_up(prompt)
        order, reason = self.aim(prompt)
        return Choice({"bowl": order.model_dump()}, reason)

    def set_up(self, prompt: Prompt[SkittlesGame]) -> Choice:
        side = prompt.view.sides[prompt.question.seat]
        assert side.zone
        spots = armies.free_spots(side.zone)
        places = [spots.pop(prompt.rng.randrange(len(spots)))]
        while len(places) < side.size:
            places.append(max(spots, key=lambda spot: min(dist(spot, it) for it in places)))
        order = {"deploy": {"places": [list(it) for it in armies.front_first(places)]}}
        return Choice(order, "Figures that stand apart do not knock each other over")

    def aim(self, prompt: Prompt[SkittlesGame]) -> tuple[Bowl, str]:
        best = _lines(prompt.view, prompt.question.seat)[0]
        return best, "That puts the most enemies in the ball's way, for the fewest friends"


class EasyPlayer(NormalPlayer):
    def set_up(self, prompt: Prompt[SkittlesGame]) -> Choice:
        return Choice({"deploy": {}}, "Soldiers look best in close ranks")

    def aim(self, prompt: Prompt[SkittlesGame]) -> tuple[Bowl, str]:
        state, side, rng = prompt.view, prompt.question.seat, prompt.rng
        mark = shots.mark_of(state, side)
        nearest = min((it.at for it in state.enemies(side)), key=lambda at: dist(at, mark))
        roughly = ahead(nearest, rng.uniform(0, 360), rng.uniform(0, 3))
        return shots.aimed_at(state, side, roughly), "That is the nearest enemy"


class HardPlayer(NormalPlayer):
    def aim(self, prompt: Prompt[SkittlesGame]) -> tuple[Bowl, str]:
        state, side = prompt.view, prompt.question.seat
        extras = (0, -2) if state.options.drop else (-4, 0, 15, 35)
        tries = [
            Bowl(direction=line.direction, force=min(FULL_FORCE, max(1, line.force + extra)))
            for line in _lines(state, side)[:_LINES_TRIED]
            for extra in extras
        ]
        # A true hand flatters hard shots, so the sifting allows for their wobble.
        tries.sort(key=lambda it: -_expected(state, side, it, _TRUE_HAND) / (it.force + 30))
        best = max(tries[:_FINALISTS], key=lambda it: _expected(state, side, it, _WOBBLES))
        return best, "Of the shots tried, it fells most even if the hand wobbles"


def _worth(figures: Iterable[Skittle], team: list[str]) -> float:
    """What it gains a team to fell them."""
    return sum(
        (_COMMANDER if it.commander else 1.0) * (-1 if it.side in team else 1)
        for it in figures
        if not it.fallen
    )


def _lines(state: SkittlesGame, side: str) -> list[Bowl]:
    """Shots at each enemy, and between each and its nearest fellow, the most promising first."""
    mark, figures, team = shots.mark_of(state, side), state.on_floor(), state.team_of(side)
    discs, enemies = [it.at for it in figures], [it.at for it in state.enemies(side)]

    def promise(spot: Point) -> float:
        end = spot if state.options.drop else ahead(spot, bearing(mark, spot), 4)
        met = in_the_way(spot if state.options.drop else mark, end, discs)
        # Each figure that the ball meets turns it, so those behind count for less.
        gains = (_worth([figures[index]], team) * 0.7**rank for rank, index in enumerate(met))
        return sum(gains) - dist(mark, spot) / 50

    spots = list(enemies)
    for at in enemies:
        x, y = min((it for it in enemies if it != at), key=lambda it: dist(it, at), default=at)
        spots.append(((at[0] + x) / 2, (at[1] + y) / 2))
    ranked = sorted(dict.fromkeys(spots), key=promise, reverse=True)
    return [shots.aimed_at(state, side, it) for it in ranked]


def _expected(
    state: SkittlesGame, side: str, order: Bowl, wobbles: dict[tuple[int, int], float]
) -> float:
    total = 0.0
    for (aside, harder), share in wobbles.items():
        _, pushed = shots.simulate(state, side, shots.wobbled(order, aside, harder))
        total += share * _worth((it.figure for it in pushed if it.falls), state.team_of(side))
    return total


_PLAYERS = {"easy": EasyPlayer, "normal": NormalPlayer, "hard": HardPlayer}


def player(level: str) -> Adviser:
    return _PLAYERS[level]()


def describe_order(prompt: Prompt[SkittlesGame], order: Reply) -> str:
    if shot := order.get("bowl"):
        verb = "Drop the ball" if prompt.view.options.drop else "Bowl"
        return f"{verb} at {shot['direction']:g}° with force {shot['force']}"
    places = order["deploy"].get("places")
    return "Spread the figures over the zone" if places else "Set up in the ready formation"
