"""A turn of close fighting: spells, a roll and a move for each figure, then blows one by one."""

from skirmish.games.dragon_lairs.ai import magic, melee
from skirmish.games.dragon_lairs.ai.hard.search import Option, Search
from skirmish.games.dragon_lairs.ai.hard.trial_table import KnownOdds, TrialTable
from skirmish.games.dragon_lairs.ai.situation import Choice, Situation, job, roll
from skirmish.games.dragon_lairs.rules.abilities import abilities_of
from skirmish.games.dragon_lairs.rules.combat import why_not_act
from skirmish.games.dragon_lairs.rules.reach import missile, why_no_shot
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.kernel import Json


def draw_up(now: Situation) -> list[Json]:
    """Every move comes before any blow, so that each blow has its flanks and pincers."""
    field = now.field
    order = sorted(
        now.soldiers, key=lambda it: (bool(missile(field, it)), now.gap_to_nearest(it, now.targets))
    )
    casters = [job("cast", [each]) for each in order if abilities_of(field, each)]
    return [
        *casters,
        *(job("move", [each]) for each in order),
        *casters,
        job("fight", order),
    ]


def next_order(now: Situation, known: KnownOdds) -> Choice:
    while now.plan["agenda"] and now.targets:
        entry = now.plan["agenda"].pop(0)
        figures = [it for it in now.present(entry["who"]) if it.side == now.side.id]
        choice = None
        if not figures:
            continue
        match entry["task"]:
            case "cast":
                choice = magic.cast(now, figures[0])
            case "move":
                choice = _move(now, known, figures[0])
            case "fight":
                choice = _fight(now, known, figures)
        if choice:
            return choice
    return Choice({"end_turn": now.side.id}, "Nothing useful is left to do")


def _move(now: Situation, known: KnownOdds, figure: Figure) -> Choice | None:
    if not now.can_move(figure):
        return None
    if not figure.roll:
        now.then(job("move", [figure]))
        return roll(
            [figure], "walk", "Rolling costs nothing: a figure that then stays has not moved"
        )
    best = Search(TrialTable(now, known), figure).best_move()
    if best.at == figure.at:
        return None
    return now.move(figure, best.at, _why_move(figure, best), face=best.facing)


def _why_move(figure: Figure, best: Option) -> str:
    if best.target:
        return f"{figure.name} gains most, after the reply, on {best.target.name} {best.how}"
    return f"{figure.name} will be best placed there for next turn, at the least risk"


def _fight(now: Situation, known: KnownOdds, figures: list[Figure]) -> Choice | None:
    """Those with the least choice strike first. One whose enemy falls first may move on."""
    field = now.field
    ready = [each for each in figures if not why_not_act(field, each)]
    if not ready:
        return None

    def choices(figure: Figure) -> tuple[int, bool]:
        touching = len(field.enemies_touching(figure))
        freed = not touching and not figure.move_spent
        return touching or (9 if missile(field, figure) or freed else 0), not figure.moved

    figure = min(ready, key=choices)
    rest = [each for each in ready if each is not figure]
    if not figure.move_spent and now.can_move(figure):
        now.then(job("move", [figure]), job("fight", ready))
        return None
    now.then(job("fight", rest))
    best = Search(TrialTable(now, known), figure).best_here()
    touching = field.enemies_touching(figure)
    if not touching and (thrust := melee.strike(now, figure)):
        return thrust
    at_reach = field.profile(figure).melee_weapon.reach and not touching
    if at_reach and best.target and why_no_shot(field, figure, best.target):
        return None  # The trial table does not know that rock stops a thrust.
    if best.target and (not touching or best.target in touching):
        kind = "attack" if touching else "shoot"
        reason = f"{figure.name} does best to attack {best.target.name} {best.how}"
        return Choice({kind: {"figure": figure.id, "target": best.target.id}}, reason)
    if abs((best.facing - figure.facing + 180) % 360 - 180) > 15:
        order = {"figure": figure.id, "face": best.facing}
        return Choice({"move": order}, f"{figure.name} turns to hide its flank, and stays braced")
    return None
