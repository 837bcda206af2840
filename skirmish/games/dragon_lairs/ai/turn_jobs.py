"""A turn as a list of jobs, drawn up once and kept in the seat's plan.

A job is struck off as it is taken up, and adds itself again only with an order that spends
something, so every turn ends. Each job checks the table afresh, so a person may have given
some of the turn's orders.
"""

from collections.abc import Callable
from math import dist

from skirmish.games.dragon_lairs.ai import (
    advance,
    arming,
    engaged_moves,
    magic,
    melee,
    monsters,
    raid,
    shooting,
)
from skirmish.games.dragon_lairs.ai.monster_ways import cutting_point
from skirmish.games.dragon_lairs.ai.paths import is_safe
from skirmish.games.dragon_lairs.ai.peril import perils
from skirmish.games.dragon_lairs.ai.raid_plan import review_raid
from skirmish.games.dragon_lairs.ai.situation import Choice, Situation, job
from skirmish.games.dragon_lairs.ai.squad_orders import is_quiet, with_next_moves
from skirmish.games.dragon_lairs.rules.abilities import abilities_of
from skirmish.games.dragon_lairs.rules.combat import why_not_act
from skirmish.games.dragon_lairs.rules.reach import missile
from skirmish.games.dragon_lairs.rules.sources import works_for
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.kernel import Json

_FETCH_WITHIN = 12


def next_order(now: Situation) -> Choice:
    if now.plan.get("round") != now.state.round:
        now.plan["round"] = now.state.round
        now.plan["agenda"] = _draw_up(now)
    while now.plan["agenda"]:
        if choice := _do(now, now.plan["agenda"].pop(0)):
            goes = not {"to", "places"}.isdisjoint(choice.order.get("move", ()))
            if goes and now.once(is_quiet):
                return with_next_moves(now, choice, lambda entry: _do(now, entry))
            return choice
    return Choice({"end_turn": now.side.id}, "Nothing useful is left to do")


def _do(now: Situation, entry: Json) -> Choice | None:
    figures = [each for each in now.present(entry["who"]) if each.side == now.side.id]
    if not figures:
        return None
    task = entry["task"]
    return _ALONE[task](now, figures[0]) if task in _ALONE else _JOINT[task](now, figures, entry)


def _draw_up(now: Situation) -> list[Json]:
    """Spells, then moves, then blows, so that every blow has its flanks and pincers."""
    field, plan = now.field, now.plan
    carriers = [
        it for it in now.soldiers if any(it.id == x.carrier for x in now.state.lairs.values())
    ]
    thieves, decoys = [], []
    plan["raid"] = party = review_raid(now)
    if party:
        party["go"] = raid.is_moment(now, party)
        thieves, decoys = now.present(party["thieves"]), now.present(party["decoys"])
    everyone = field.standing(now.side.id)
    fliers = [each for each in everyone if each.airborne or field.is_keeper(each)]
    detached = {*carriers, *thieves, *decoys, *fliers}
    host = [each for each in everyone if each not in detached]
    plan["quarry"] = monsters.choose_quarry(now, host)
    casters = [each for each in everyone if abilities_of(field, each)]
    return [
        *_each("carry-off", carriers),
        *_each("lure", [each for each in decoys if each not in carriers]),
        *_each("steal", [each for each in thieves if each not in carriers]),
        *_each("command", fliers),
        *_each("withdraw", [each for each in host if each.carries]),
        *_each("cast", casters),
        *_errands(now, host),
        *_main_moves(now, host),
        *_blows(now, everyone, host, casters),
    ]


def _blows(
    now: Situation, everyone: list[Figure], host: list[Figure], casters: list[Figure]
) -> list[Json]:
    """Where there are monsters or bad ground, each blow and each step is weighed by itself."""
    if now.once(is_quiet):
        return [*_each("cast", casters), job("all-attack", everyone)]
    return [
        job("fight", everyone, host=[each.id for each in host]),
        *_each("cast", casters),
        *_each("shoot", [each for each in everyone if missile(now.field, each)]),
    ]


def _main_moves(now: Situation, host: list[Figure]) -> list[Json]:
    for monster in now.present(now.plan["quarry"]):
        if cutting_point(now, monster, monster.at):
            return _each("cut-off", sorted(host, key=lambda it: dist(it.at, monster.at)))
    return arming.arming_jobs(now, host) or [job("lead", host)]


def _each(task: str, figures: list[Figure]) -> list[Json]:
    return [job(task, [each]) for each in figures]


def _errands(now: Situation, host: list[Figure]) -> list[Json]:
    """Send the nearest free figure for each dropped thing, one that can use it if possible."""
    items = now.field.codex.items
    things = [(it.at, it.held.item) for it in now.state.dropped if items[it.held.item].pick_up]
    things += [(lair.dropped_at, "") for lair in now.state.lairs.values() if lair.dropped_at]
    errands = []
    for at, item in things:
        if item and perils(now).stalkers:
            continue  # It would be sent alone.
        near = [it for it in host if dist(it.at, at) < _FETCH_WITHIN and now.can_move(it)]
        able = [it for it in near if item and works_for(now.field, item, it)] or near
        if able and is_safe(now, at):
            fetcher = min(able, key=lambda each: dist(each.at, at))
            errands.append(job("fetch", [fetcher], at=list(at)))
    return errands


def _fight(now: Situation, figures: list[Figure], details: Json) -> Choice | None:
    """The weakest strike first. One whose enemy has fallen by its turn may charge another."""
    field = now.field
    engaged = [each for each in figures if not each.acted and melee.marks_in_reach(now, each)]
    engaged.sort(key=lambda each: (not each.moved, field.profile(each).cost))
    host = set(details["host"])
    now.then(
        *(
            job("strike" if it.move_spent or it.id not in host else "press-on", [it])
            for it in engaged
        )
    )
    return None


def _all_attack(now: Situation, figures: list[Figure], _: Json) -> Choice | None:
    """The weakest strike first, and shots come last, to finish the wounded."""
    field = now.field
    ready = [it for it in figures if not why_not_act(field, it)]
    engaged = [it for it in ready if melee.marks_in_reach(now, it)]
    engaged.sort(key=lambda it: (not it.moved, field.profile(it).cost))
    marks = shooting.best_marks(now, [it for it in ready if it not in engaged])
    if not (engaged or marks):
        return None
    shooters = [it for it in ready if it not in engaged and missile(field, it)]
    order: Json = {"figures": [it.id for it in engaged + shooters], "press_on": True}
    reason = "Everyone has moved, so every blow has its flanks and pincers"
    return Choice({"all_attack": order | {"targets": marks}}, reason)


def _press_on(now: Situation, figure: Figure) -> Choice | None:
    if melee.marks_in_reach(now, figure):
        return melee.strike(now, figure)
    now.then(job("close", [figure]), job("strike", [figure]))
    return None


_ALONE: dict[str, Callable[[Situation, Figure], Choice | None]] = {
    "carry-off": raid.carry_off,
    "cast": magic.cast,
    "close": engaged_moves.close,
    "command": monsters.command,
    "cut-off": engaged_moves.cut_off,
    "hang-back": engaged_moves.hang_back,
    "lure": raid.lure,
    "press-on": _press_on,
    "run": engaged_moves.run,
    "shoot": shooting.shoot,
    "shoot-standing": shooting.shoot_standing,
    "steal": raid.steal,
    "strike": melee.strike,
    "withdraw": engaged_moves.withdraw,
}
_JOINT: dict[str, Callable[[Situation, list[Figure], Json], Choice | None]] = {
    "all-attack": _all_attack,
    "arm": arming.arm,
    "dress": advance.dress,
    "fetch": engaged_moves.fetch,
    "fight": _fight,
    "lead": advance.lead,
    "rally": engaged_moves.rally,
    "shoot-together": shooting.shoot_together,
}
