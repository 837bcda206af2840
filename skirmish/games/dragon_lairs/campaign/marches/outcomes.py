"""What a battle does to the map (Y3, Y7, Y8): who holds the site, who falls back, and renown."""

from dataclasses import replace

from skirmish.games.dragon_lairs.campaign import captives, graph
from skirmish.games.dragon_lairs.campaign import holdings as items
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.ledger import enter
from skirmish.games.dragon_lairs.campaign.marches import holdings, scouting, tales, wilds
from skirmish.games.dragon_lairs.campaign.marches.content import Engagement
from skirmish.games.dragon_lairs.campaign.marches.news import (
    earn,
    land_event,
    last_prize,
    tally,
    usurpers_prize,
)
from skirmish.games.dragon_lairs.campaign.members import is_hero
from skirmish.games.dragon_lairs.campaign.state import BattleRecord, Warband
from skirmish.games.dragon_lairs.rules.setup_and_result import BattleResult, LairResult
from skirmish.kernel import Step


def follow_battle(
    context: Context, step: Step, record: BattleRecord, result: BattleResult
) -> BattleRecord:
    """Returns the record, with what no scenario in content could say of it later."""
    state, fixture = context.state, context.state.fixtures[0]
    assert fixture.where
    where, numbers = fixture.where, context.plan.renown
    prize = last_prize(context) if where.occasion == "last" else numbers.slaying
    winners = [it for it in state.fighting if it.id in result.winners]
    if where.occasion == "last":
        _usurp(context, step, result)
    for lair in result.lairs:
        _follow_lair(context, step, lair, prize if lair.id in record.slain else 0)
    is_rivalry = len(state.fighting) > len(winners)
    worth = (
        numbers.last_victory
        if where.occasion == "last"
        else numbers.victory
        if is_rivalry
        else numbers.skirmish
    )
    for warband in winners:
        earn(context, step, warband, worth, f"victory in {where.name}")
    if where.occasion == "assault" and winners:
        _free_prisoners(context, step, winners[0], where.site)
    if where.occasion != "last":
        _move_on(context, step, winners)
    for warband in winners[:1] if fixture.find else ():
        assert fixture.find
        tales.come_about(
            context, step, warband, tales.leader_of(context, warband), fixture.find, where.name
        )
    tally(context)
    sides = context.scenario.sides
    return replace(
        record, sides=tuple(replace(it, faction=sides[it.post].faction) for it in record.sides)
    )


def _free_prisoners(context: Context, step: Step, warband: Warband, site: str) -> None:
    """Y4: a rescue that is won against a garrison frees those whom the site's holder has."""
    objective = context.codex.content.entries("objectives", Engagement).get(context.state.scenario)
    for captive in warband.captives if objective and objective.needs_captive else ():
        if captive.captor == context.land.sites[site].holder:
            captives.release(context, step, warband, captive.member.id, "by a rescue")


def _usurp(context: Context, step: Step, result: BattleResult) -> None:
    """By the renown with which the battle began. A hero who kept away counts as fallen."""
    leader, victor = (
        graph.ranking(context.state)[0],
        context.state.warbands.get(result.winner or ""),
    )
    heroes = {it.id for it in leader.roster + leader.dead if is_hero(context, it)}
    battle = context.state.battle
    fallen = {figure for side in result.sides for figure in side.fallen}
    stands = any(it not in fallen for it in heroes if battle is None or it in battle.figures)
    if (
        victor
        and victor is not leader
        and not stands
        and any(it.slain_by == victor.id for it in result.lairs)
    ):
        earn(context, step, victor, usurpers_prize(context), f"bringing down {leader.name}")


def _follow_lair(context: Context, step: Step, result: LairResult, for_slaying: int) -> None:
    state, land = context.state, context.land
    lair, name = state.lairs[result.id], context.codex.monsters[state.lairs[result.id].monster].name
    for seat in state.warbands:  # The whole table has seen it.
        scouting.scout(context, seat, [lair.id])
    context.amend_land(left_alone=land.left_alone | {lair.id: 0})
    if slayer := state.warbands.get(result.slain_by or ""):
        earn(context, step, slayer, for_slaying, f"slaying the {name}")
    if (robber := state.warbands.get(result.plundered_by or "")) is None:
        return
    if lair.times_plundered == 1:
        earn(context, step, robber, context.plan.renown.plunder, f"robbing the {name}")
    if lair.alive:  # It has nothing but what it gathers from now on (Y7).
        state.lairs[lair.id] = replace(lair, coins=0, gear=())
        if wilds.is_dragon(context, lair.id):
            context.amend_land(avenging=context.land.avenging | {lair.id: robber.id})


def _move_on(context: Context, step: Step, winners: list[Warband]) -> None:
    """After a draw, whoever had stayed there or holds it stands its ground."""
    state, where = context.state, context.state.fixtures[0].where
    assert where
    for warband in state.fighting:
        march = context.land.marches.get(warband.id)
        is_own = context.land.sites[where.site].holder == warband.id or (
            march and len(march.path) == 1
        )
        stands = not winners and where.occasion == "meeting" and is_own
        if warband not in winners and not stands and (winners or where.occasion != "road"):
            fall_back(context, step, warband)
    for warband in winners[:1]:
        if where.occasion == "road":
            _press_on(context, step, warband)
        else:
            occupy(context, step, warband, where.site)


def _press_on(context: Context, step: Step, warband: Warband) -> None:
    """The victor on a road goes on to where it was going, unless a third warband is there."""
    march = context.land.marches[warband.id]
    assert march
    if not _rivals_at(context, warband, site := march.path[-1]):
        context.amend_land(positions=context.land.positions | {warband.id: site})
        if not holdings.defenders_of(context, site):
            occupy(context, step, warband, site)


def occupy(context: Context, step: Step, warband: Warband, site: str) -> None:
    """Take a site, and any hoard that a dead monster has left there."""
    state, lair_id = context.state, context.land.sites[site].lair
    holdings.take(context, step, warband, site)
    if lair_id is None or (lair := state.lairs[lair_id]).alive:
        return
    note = f"left in the {context.lair_name(lair_id)}"
    if lair.coins:
        enter(state, step, warband, "plunder", f"coins {note}", lair.coins)
    for item in state.hoard_of(lair_id):
        items.gain(
            context, step, warband, item, "plunder", f"{context.item_name(item, warband)}, {note}"
        )
    for piece in lair.kit:
        items.gain_piece(
            context, step, warband, piece, "plunder", f"{context.item(piece.item).name}, {note}"
        )
    state.lairs[lair_id] = replace(lair, coins=0, gear=(), kit=())
    context.amend_site(site, lair=None)
    tally(context)


def fall_back(context: Context, step: Step, warband: Warband) -> None:
    """Towards home, to the first site with no rival, rival's banner or monster on it."""
    land, home = context.land, context.land.homes[warband.id]
    roads, here = land.distances(home), land.positions[warband.id]

    def is_safe(site: str) -> bool:
        holder = land.sites[site].holder
        is_foes = holder is not None and not holdings.are_friends(context, warband.id, holder)
        return not (
            is_foes or _rivals_at(context, warband, site) or holdings.monster_at(context, site)
        )

    while here != home:
        here = min(land.neighbours(here), key=lambda it: (roads[it], not is_safe(it)))
        if is_safe(here):
            break
    context.amend_land(positions=land.positions | {warband.id: here})
    step.emit(land_event(context, "falls-back", here, warband))


def _rivals_at(context: Context, warband: Warband, site: str) -> bool:
    positions = context.land.positions.items()
    return any(
        at == site and not holdings.are_friends(context, warband.id, seat) for seat, at in positions
    )
