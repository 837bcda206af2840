"""Splitting a cell, so that an idle line can strike, and joining two, for the dice of a line."""

from skirmish.ai.choice import Choice
from skirmish.games.northern_war.ai.goes import begin
from skirmish.games.northern_war.ai.manoeuvre import Manoeuvre, Option
from skirmish.games.northern_war.ai.situation import Situation, Troop
from skirmish.games.northern_war.rules import goes, ground, movement, muskets
from skirmish.geometry.grid import Cell, Facing, cell_name, king_steps

_SPLIT = 0.3
"""What a split must gain in figures, since thin cells are the worse in later melees."""
_SHARED = 0.5
"""An enemy strikes one of the two cells, and not both."""
_DIE = 0.3
"""What one more melee die is worth to a cell that is near the enemy."""


class _Detachment(Manoeuvre):
    """The last line of a cell. It fires only once it has left, and never through the others."""

    def target(self, at: Cell, facing: Facing) -> tuple[float, Cell | None]:
        toll, cell = super().target(at, facing)
        if cell is None or at == self.troop.cell or ground.obstacle(self.state, at, cell):
            return 0.0, None
        return toll, cell


def regroup(plan: Manoeuvre, whole: Option) -> Choice | None:
    """A split or a join that is worth more than `whole`, the cell's best go as it is."""
    troop, state = plan.troop, plan.state
    posted = plan.ladder or troop.cell in state.works or troop.cell == plan.now.home
    if troop.arm == "gun" or troop.square or posted or not plan.foes:
        return None
    worth = whole.worth - plan.risk(whole)
    return _split(plan, whole, worth) or (None if whole.blows else _join(plan, worth))


def _split(plan: Manoeuvre, whole: Option, worth: float) -> Choice | None:
    troop, state = plan.troop, plan.state
    last = troop.units[-1]
    if len(troop.units) < 2 or not plan.close or not last.is_line:
        return None
    go = goes.go_of(state, troop.side, troop.cell, [last.id])[1]
    part = _Detachment(plan.now, Troop(state, troop.cell, [last]), go, plan.style, False)
    gains = (
        (it.blows - _SHARED * part.risk(it), it)
        for it in part.options()
        if it.blows > _SPLIT and it.at not in (troop.cell, whole.at) and not it.reloads
    )
    gain, option = max(gains, key=lambda it: it[0], default=(0.0, None))
    if option is None or gain <= _SPLIT or gain + _left_behind(plan, option) <= worth + _SPLIT:
        return None
    choice = begin(part, option)
    assert choice, "it leaves its cell"
    reason = choice.reason if option.fights else "In a cell of its own, its muskets tell"
    return Choice({"move": choice.order["move"] | {"lines": [last.id]}}, reason)


def _left_behind(plan: Manoeuvre, option: Option) -> float:
    """The worth of the best go of those who stay, once the last line has gone."""
    state, troop = plan.state.copy(), plan.troop
    last = state.lines(troop.cell)[-1]
    state.leave_ranks(last)
    state.enter_ranks(last, option.at)
    now, go = Situation(state, troop.side), plan.go._replace(units=plan.go.units[:-1])
    return Manoeuvre(now, now.ours[troop.cell], go, plan.style, plan.free).best()[0][0]


def _join(plan: Manoeuvre, worth: float) -> Choice | None:
    """Only friends who have had their go are joined, since a join ends it (N1)."""
    troop, state = plan.troop, plan.state
    remnant = not any(it.is_line for it in troop.units)
    hosts = {
        at: it
        for at, it in plan.now.ours.items()
        if it.front.acted
        and king_steps(at, troop.cell) <= plan.go.allowance
        and (remnant or len(it.units) + len(troop.units) <= muskets.FIRING_LINES)
        and not ground.why_not_together([*it.units, *troop.units], at)
    }
    best = None
    for march in movement.moves(state, troop.side, troop.cell) if hosts else ():
        if host := hosts.get(march.at):
            joined = Troop(state, host.cell, [*host.units, *troop.units])
            dice = joined.bayonets - max(host.bayonets, troop.bayonets)
            risk = plan.now.risk(joined, plan.foes, host.cell, host.facing, False, joined.loaded)
            together = plan.footing(host.cell, host.facing) + _DIE * dice - plan.caution * risk
            together += troop.loaded * plan.readiness
            if together > worth and (dice > 0 or remnant):
                worth, best = together, march
    if best is None:
        return None
    order = {"cell": cell_name(troop.cell), "steps": best.words, "volley": False}
    alone = "Too few for a line, they are safer behind friends"
    return Choice({"move": order}, alone if remnant else "Two lines have more melee dice than one")
