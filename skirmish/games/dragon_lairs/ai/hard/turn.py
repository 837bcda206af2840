"""A turn of close fighting: spells, everyone's rolls and moves, then blows and shots."""

from skirmish.games.dragon_lairs.ai import magic, melee
from skirmish.games.dragon_lairs.ai.hard import moves
from skirmish.games.dragon_lairs.ai.hard.search import Search
from skirmish.games.dragon_lairs.ai.hard.trial_table import KnownOdds, TrialTable
from skirmish.games.dragon_lairs.ai.situation import Choice, Situation, job
from skirmish.games.dragon_lairs.ai.squad_orders import is_quiet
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
        job("move", order),
        *casters,
        job("strike", order),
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
                choice = moves.move_all(now, known, figures)
            case "go":
                choice = moves.go(now, figures[0], entry)
            case "strike":
                choice = _strike_together(now, figures)
            case "fight":
                choice = _fight(now, known, figures)
        if choice:
            return choice
    return Choice({"end_turn": now.side.id}, "Nothing useful is left to do")


def _strike_together(now: Situation, figures: list[Figure]) -> Choice | None:
    """Those with one enemy to strike. The unmoved come last, to be free if it falls first."""
    field = now.field
    bound = [
        it
        for it in figures
        if len(touching := field.enemies_touching(it)) == 1
        and touching[0] in now.targets
        and not why_not_act(field, it)
    ]
    if len(bound) < 2 or not now.once(is_quiet):
        return None
    bound.sort(key=lambda it: (not it.moved, field.profile(it).cost))
    order = {"figures": [it.id for it in bound], "shoot": False}
    return Choice({"all_attack": order}, "Each of these has only one enemy to strike")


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
    touching = field.enemies_touching(figure)
    if not touching and (thrust := melee.strike(now, figure)):
        return thrust
    if figure.moved and not (touching or missile(field, figure)):
        return None
    best = Search(TrialTable(now, known), figure).best_here()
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
