"""A counting game played to its end many times, on bare numbers for speed."""

from collections.abc import Mapping
from random import Random

from skirmish.games.strategists.rules.counting import alliances
from skirmish.games.strategists.rules.counting.state import CountingGame


class Forecast:
    """The game after some losses or a new alliance. From there, all strike at the strongest."""

    def __init__(
        self, state: CountingGame, losses: Mapping[str, int] | None = None, ally: str | None = None
    ) -> None:
        if ally:
            state = state.copy()
            alliances.bind(state, alliances.joined(state, state.roller, ally))
        self.order = state.order_from(state.first or state.roller)
        armies, place = [state.sides[key] for key in self.order], self.order.index
        self.figures = [0 if it.out else it.figures - (losses or {}).get(it.id, 0) for it in armies]
        self.turn = (state.round - 1) * len(armies) + place(state.roller) + bool(losses)
        self.others = [[place(key) for key in state.victims_in_order(it.id)] for it in armies]
        self.allies = [[place(key) for key in it.allies] for it in armies]
        self.until = [it.allied_until for it in armies]
        self.count = state.count_die.sides
        self.is_fixed = state.options.victim != "free"
        faces = range(1, state.colour_die.sides + 1) if state.colour_die else ()
        self.owners = [place(key) if (key := state.owner(face)) else None for face in faces]

    def wins(self, side: str, seed: int) -> bool:
        """Whether the side wins one game. Forecasts given one seed roll the same dice."""
        figures, turn, chance = self.figures.copy(), self.turn - 1, Random(seed).random
        while True:
            turn += 1
            rounds, at = divmod(turn, len(figures))
            count = int(chance() * self.count) + 1
            if not figures[at]:
                continue
            rivals = [it for it in self.others[at] if figures[it]]
            if self.allies[at]:
                foes, until = [it for it in rivals if it not in self.allies[at]], self.until[at]
                if until is None or (foes and rounds < until):
                    rivals = foes
            if not rivals:
                shared = self.allies[at] if self.until[at] is None else []
                return self.order.index(side) in (at, *shared)
            if not self.owners:
                victim = rivals[0] if self.is_fixed else max(rivals, key=figures.__getitem__)
                figures[victim] = max(0, figures[victim] - count)
                continue
            owner = self.owners[int(chance() * len(self.owners))]
            while owner is not None and not figures[owner]:
                owner = self.owners[int(chance() * len(self.owners))]
            for victim in sorted(rivals, key=lambda it: -figures[it]) if owner is None else [owner]:
                lost = min(count, figures[victim])
                figures[victim], count = figures[victim] - lost, count - lost
