"""Each figure's own move once the lines have met: close in, hang back, fetch, or get out."""

from math import dist

from skirmish.games.dragon_lairs.ai import formation_shape, melee
from skirmish.games.dragon_lairs.ai.blocked_lines import is_walled_off
from skirmish.games.dragon_lairs.ai.monster_ways import cutting_point
from skirmish.games.dragon_lairs.ai.objectives import Aim, way_out
from skirmish.games.dragon_lairs.ai.paths import is_safe, made_safe, way
from skirmish.games.dragon_lairs.ai.shooting import marks_in_sight
from skirmish.games.dragon_lairs.ai.situation import Choice, Situation, centre, job, nearest, roll
from skirmish.games.dragon_lairs.ai.squad_orders import is_quiet
from skirmish.games.dragon_lairs.ai.worth import is_hurt, is_sheltered
from skirmish.games.dragon_lairs.rules.active_effects import hidden_beyond
from skirmish.games.dragon_lairs.rules.charge import charge_spot
from skirmish.games.dragon_lairs.rules.disengage import chance_caught, why_not_disengage
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.geometry import Point, ahead, bearing
from skirmish.kernel import Json

_IN_REACH = 16
_LONGEST_DETOUR = 24
_BOW_POST = 8
_SHELTER = 11
_WORTH_FLEEING = 0.6
_WALKABLE = 6
_MOST_CORNERS = 20
_ASIDE = (100, -100, 130, -130)


def join(now: Situation, free: list[Figure]) -> None:
    """Archers with a good shot take it; the rest roll by bands and go in, the nearest first."""
    back = [each for each in free if formation_shape.stays_back(now, each)]
    fighters = [each for each in free if not formation_shape.stays_back(now, each)]
    gaps = {each.id: now.gap_to_target(each) for each in fighters}
    fighters.sort(key=lambda each: gaps[each.id])
    archers = [each for each in back if not is_sheltered(now, each)]
    if now.once(is_quiet):
        first = [job("shoot-together", archers), job("rally", fighters)]
    else:
        near = [each for each in fighters if gaps[each.id] <= _IN_REACH and not each.roll]
        first = [job("shoot-standing", [each]) for each in archers]
        first += [job("rally", band) for band in formation_shape.bands(now, near)]
    now.then(
        *first,
        *(job("close", [each]) for each in fighters),
        *(job("hang-back", [each]) for each in back),
    )


def scatter(now: Situation, free: list[Figure], aim: Aim) -> None:
    """Each runs for the edge by its own way, the foremost first so that none is blocked."""
    now.then(*(job("run", [it]) for it in sorted(free, key=lambda it: dist(it.at, aim.at))))


def rally(now: Situation, figures: list[Figure], _: Json) -> Choice | None:
    """One roll for each band that is near the enemy, and for each figure that must hurry."""
    free = [it for it in figures if now.can_move(it) and not it.roll]
    free = [it for it in free if not melee.holds_at_reach(now, it)] if now.targets else []
    far = [it for it in free if now.gap_to_target(it) > _IN_REACH]
    bands = formation_shape.bands(now, [it for it in free if it not in far])
    reason = "See how far a charge would carry"
    rolls = [roll(it, "walk", reason) for it in bands]
    rolls += [roll([it], now.pace([it], True), reason) for it in far]
    if len(rolls) > 1:
        return Choice({"advance": {"moves": [it.order["move"] for it in rolls]}}, reason)
    return rolls[0] if rolls else None


def close(now: Situation, figure: Figure) -> Choice | None:
    if not now.can_move(figure) or formation_shape.stays_back(now, figure):
        return None
    if melee.holds_at_reach(now, figure):
        return None
    foe = nearest(now.targets, figure.at)
    if foe is None:
        return None
    if foe.pack_of and (leader := now.field.figures[foe.pack_of]) in now.targets:
        foe = leader
    if not figure.roll:
        now.then(job("close", [figure]))
        pace = now.pace([figure], now.gap(figure, foe) > _IN_REACH)
        return roll([figure], pace, f"{figure.name} is needed in the fight")
    if not figure.marched and (choice := melee.charge(now, figure)):
        return choice
    if any(marks_in_sight(now, figure)):
        return None
    # Short of contact, and towards the enemy's back, where next turn's charge is best.
    apart = now.radius(foe) + now.radius(figure) + max(1, melee.striking_gap(now, figure))
    wing = ahead(foe.at, foe.facing + 180, apart)
    reason = f"{figure.name} works round {foe.name}"
    if is_walled_off(now, figure, foe, wing, dist(figure.at, wing) + _LONGEST_DETOUR):
        wing = ahead(foe.at, bearing(foe.at, figure.at), apart)
        reason = f"The way round is too long, so {figure.name} waits for a gap"
    return now.move(figure, made_safe(now, wing), reason, face=bearing(figure.at, foe.at))


def cut_off(now: Situation, figure: Figure) -> Choice | None:
    """Catch a monster that is making off, or else get ahead of it, whatever else is about."""
    monster = nearest(now.present(now.plan["quarry"]), figure.at)
    if monster is None or not now.can_move(figure):
        return None
    gap, reason = now.gap(figure, monster), f"{figure.name} runs to cut {monster.name} off"
    if not figure.roll:
        now.then(job("cut-off", [figure]))
        return roll([figure], now.pace([figure], gap > _WALKABLE), reason)
    if gap <= figure.roll.allowance:
        return now.move(figure, charge_spot(now.field, figure, monster), reason)
    return travel(now, figure, cutting_point(now, monster, figure.at) or monster.at, None, reason)


def hang_back(now: Situation, figure: Figure) -> Choice | None:
    """An archer finds a good band; a bearer keeps its friends between it and the enemy."""
    foe = nearest(now.targets, figure.at) if now.can_move(figure) else None
    if foe is None:
        return None
    gap, bases = now.gap(figure, foe), now.radius(figure) + now.radius(foe)
    if is_sheltered(now, figure):
        if _SHELTER - 1 <= gap <= _IN_REACH:
            return None
        guards = [each for each in now.soldiers if formation_shape.in_front(now, each)]
        behind = centre([*guards, *[figure] * len(guards), figure])
        to = ahead(foe.at, bearing(foe.at, behind), _SHELTER + bases)
        reason = f"{figure.name} carries too much to be risked"
    elif figure.loaded_in_round > now.state.round:
        if _SHELTER <= gap <= _IN_REACH:
            return None  # It stands, and so braces (M6).
        to = ahead(foe.at, bearing(foe.at, figure.at), _SHELTER + 1 + bases)
        reason = f"{figure.name} keeps its distance while it reloads"
    else:
        aside = 40 * (gap <= _BOW_POST + 2)  # It is near and has no shot, so its view is blocked.
        post = max(1, min(_BOW_POST, hidden_beyond(now.field, foe) - 1))
        to = ahead(foe.at, bearing(foe.at, figure.at) + aside, post + bases)
        reason = f"{figure.name} looks for a clear shot at close range"
    return now.move(figure, made_safe(now, to), reason, face=bearing(to, foe.at))


def withdraw(now: Situation, figure: Figure) -> Choice | None:
    """M7: a wounded bearer leaves a melee, unless it would most likely be caught."""
    field = now.field
    if not (figure.carries and is_hurt(now, figure)) or why_not_disengage(field, figure):
        return None
    enemies = field.enemies_touching(figure)
    if min(chance_caught(field, figure, each) for each in enemies) > _WORTH_FLEEING:
        return None
    to = made_safe(now, ahead(figure.at, bearing(centre(enemies), figure.at), _SHELTER))
    order = {"figure": figure.id, "to": now.spot(figure, to), "face": bearing(to, figure.at)}
    return Choice({"disengage": order}, f"{figure.name} is hurt, and must not fall")


def fetch(now: Situation, figures: list[Figure], details: Json) -> Choice | None:
    figure = figures[0]
    if not now.can_move(figure):
        return None
    x, y = details["at"]
    return now.move(figure, (x, y), f"{figure.name} can pick up what was dropped")


def run(now: Situation, figure: Figure) -> Choice | None:
    if not now.can_move(figure) or not now.objective("escape"):
        return None
    return travel(now, figure, way_out(now, figure.at), "run", "Getting off the table wins")


def travel(now: Situation, figure: Figure, goal: Point, task: str | None, reason: str) -> Choice:
    """Roll, at a forced march if it is far, and come back to any task to take a safe way."""
    if not figure.roll:
        if task:
            now.then(job(task, [figure]))
        return roll([figure], now.pace([figure], dist(figure.at, goal) > _WALKABLE), reason)
    table = now.field.table
    path = table.cut(way(now, figure.at, goal), figure.roll.allowance)
    corners = [now.spot(figure, each) for each in path[1:-1][:_MOST_CORNERS]]
    # A move that would end on a friend backs up past the whole column, so step aside instead.
    end, heading = path[-1], bearing(path[max(0, len(path) - 2)], path[-1])
    asides = (ahead(end, heading + turn, 2 * now.radius(figure) + 0.2) for turn in _ASIDE)
    if figure.id not in (crowd := table.within(end, now.radius(figure))) and crowd:
        free = (at for at in asides if table.is_free(at, now.radius(figure)) and is_safe(now, at))
        end = next(free, end)
    return now.move(figure, end, reason, via=corners)
