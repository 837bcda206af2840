"""The moves of a close fight. Everyone rolls first, so that the moves can be planned together."""

from skirmish.games.dragon_lairs.ai.formation_shape import bands
from skirmish.games.dragon_lairs.ai.hard.search import Option, Search
from skirmish.games.dragon_lairs.ai.hard.trial_table import KnownOdds, TrialTable
from skirmish.games.dragon_lairs.ai.peril import perils
from skirmish.games.dragon_lairs.ai.situation import Choice, Situation, job
from skirmish.games.dragon_lairs.ai.squad_orders import is_quiet
from skirmish.games.dragon_lairs.rules.reach import missile
from skirmish.games.dragon_lairs.rules.state import Figure, Pace
from skirmish.geometry import CONTACT
from skirmish.kernel import Json

_MOST_CORNERS = 20
_MARCH_FROM = 26


def move_all(now: Situation, known: KnownOdds, figures: list[Figure]) -> Choice | None:
    free = [it for it in figures if now.can_move(it)]
    unrolled = [it for it in free if not it.roll]
    rolls = [
        {"figures": [it.id for it in band], "pace": _pace(now, band)}
        for band in bands(now, unrolled)
    ]
    if rolls:
        now.then(job("move", free))
        reason = "Rolling costs nothing: a figure that then stays has not moved"
        return Choice(_as_one_order(rolls), reason)
    if not free:
        return None
    free.sort(key=lambda it: (bool(missile(now.field, it)), _steps_to_spare(now, it)))
    if len(free) > 1 and now.state.lairs and perils(now):
        now.then(*(job("move", [it]) for it in free))  # Each move may change a monster's mind.
        return None
    planned = _plan(TrialTable(now, known), free)
    moves = [Choice(_move(now, figure, it), _why(figure, it)) for figure, it in planned]
    if now.once(is_quiet) and moves:
        return Choice(_as_one_order([it.order for it in moves]), moves[0].reason)
    now.then(*(job("go", now.present([it["figure"]]), move=it, reason=why) for it, why in moves))
    return None


def go(now: Situation, figure: Figure, entry: Json) -> Choice | None:
    """One planned move, where each must be looked over for harmful ground."""
    is_free = figure.roll and now.can_move(figure)
    return Choice({"move": entry["move"]}, entry["reason"]) if is_free else None


def _pace(now: Situation, band: list[Figure]) -> Pace:
    return now.pace(band, all(now.gap_to_target(it) > _MARCH_FROM for it in band))


def _steps_to_spare(now: Situation, figure: Figure) -> tuple[bool, float]:
    """Those with few take the near places, and leave the flanks to those that can reach them."""
    assert figure.roll
    spare = figure.roll.allowance - now.gap_to_target(figure)
    return spare < -CONTACT, abs(spare)


def _plan(table: TrialTable, figures: list[Figure]) -> list[tuple[Figure, Option]]:
    """Each move is rehearsed before the next is chosen, and the figures are then put back."""
    field, planned, stood = table.field, [], []
    try:
        for figure in figures:
            best = Search(table, figure).best_move()
            table.set_down(table.pieces[figure.id], best.at, best.facing)
            if best.route:
                planned.append((figure, best))
                stood.append((figure, figure.at))
                field.put(figure, best.at)
                table.now.forget_places()
    finally:
        for figure, at in reversed(stood):
            field.put(figure, at)
        table.now.forget_places()
    return planned


def _move(now: Situation, figure: Figure, best: Option) -> Json:
    move: Json = {"figure": figure.id, "to": now.spot(figure, best.route[-1]), "face": best.facing}
    if 2 < len(best.route) <= _MOST_CORNERS:  # Its corners spare the rules a second search.
        move["via"] = [now.spot(figure, it) for it in best.route[1:-1]]
    return move


def _as_one_order(moves: list[Json]) -> Json:
    return {"advance": {"moves": moves}} if len(moves) > 1 else {"move": moves[0]}


def _why(figure: Figure, best: Option) -> str:
    if best.target:
        return f"{figure.name} gains most, after the reply, on {best.target.name} {best.how}"
    return f"{figure.name} will be best placed there for next turn, at the least risk"
