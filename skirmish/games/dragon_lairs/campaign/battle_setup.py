"""Taking the field: the battle's set-up record, and the telling of what camp kept secret."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from skirmish.games.dragon_lairs.campaign.bearers import is_felt, troops
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.events import CampRevealedEvent, RallyEvent
from skirmish.games.dragon_lairs.campaign.graph import title
from skirmish.games.dragon_lairs.campaign.members import figure_setup
from skirmish.games.dragon_lairs.campaign.pieces import all_pieces
from skirmish.games.dragon_lairs.campaign.roster import able
from skirmish.games.dragon_lairs.campaign.state import Basket, Campaign, LairMemory, Warband
from skirmish.games.dragon_lairs.rules.content import ScenarioSide
from skirmish.games.dragon_lairs.rules.muster import (
    enlist,
    ground_of,
    post_of,
    profile_for,
    scenario_side,
)
from skirmish.games.dragon_lairs.rules.setup_and_result import (
    BattleSetup,
    FigureSetup,
    LairSetup,
    SideSetup,
)
from skirmish.kernel import Names, Step


def battle_setup(context: Context, step: Step) -> BattleSetup:
    state, scenario = context.state, context.scenario
    sides = [
        _warband_side(context, state.warbands[seat], scenario.sides[side])
        if seat in state.warbands
        else _host_side(context, seat, side)
        for side, seat in state.posts.items()
    ]
    rallying = [side for side in sides if _rallies_foes(context, side)]
    for at, side in enumerate(sides):
        free_foot = context.definition.free_foot and not context.has_ranks
        if free_foot and any(_are_foes(side, it) for it in rallying):
            sides[at] = _with_free_foot(context, step, side)
    lairs = [
        LairSetup(
            id=lair.id,
            monster=lair.monster,
            at=site.at,
            coins=lair.coins,
            items=state.hoard_of(lair.id),
            alive=lair.alive,
            robbers=tuple(it for it in lair.robbers if it in state.posts.values()),
            name=lair.name,
            health=_health_of(context, lair),
            skills=lair.skills,
            old_enemies=lair.old_enemies,
        )
        for lair, site in ((state.lairs[key], it) for key, it in scenario.lairs.items())
        if lair.alive or lair.coins or lair.kit or state.hoard_of(lair.id)
    ]
    name = title(context, context.chapter, state.scenario)
    return BattleSetup(
        scenario=state.scenario,
        ground=ground_of(scenario, context.options).model_copy(update={"name": name}),
        sides=tuple(sides),
        lairs=tuple(lairs),
        unsold=state.unsold,
    )


def _health_of(context: Context, lair: LairMemory) -> int | None:
    """V5. None is its full health."""
    if not lair.wounds:
        return None
    keeper = FigureSetup(
        id=lair.id, unit=context.codex.monsters[lair.monster].unit, skills=lair.skills
    )
    return max(1, profile_for(context.codex, keeper, None).health - lair.wounds)


def has_secrets(state: Campaign) -> bool:
    """Whether the camp of the battle at hand is still to be revealed."""
    return any(seat in state.baskets for seat in state.posts.values())


def reveal(context: Context, step: Step) -> None:
    """Deployment is shown, so every purchase, recruit and bearer at that table is known (E2)."""
    state = context.state
    shown = {it.id: state.baskets.pop(it.id) for it in state.fighting if it.id in state.baskets}
    for seat, basket in shown.items():
        warband = state.warbands[seat]
        members = {member.id: member.name for member in warband.roster}
        kit = Counter(it.item for it, _ in all_pieces(context, warband) if it.id in basket.bought)
        names: Names = {
            "warband": warband.name,
            "bought": [
                context.item_name(item, warband) + f" ({count})" * (count > 1)
                for item, count in (Counter(basket.items) + kit).items()
            ],
            "recruited": [context.codex.units[it.unit].name for it in basket.recruits],
            "borne": [context.item_name(item, warband) for item in warband.bearers],
            "bearers": [members[figure] for figure in warband.bearers.values()],
        }
        if context.in_the_field and not (basket.hired or basket.bought):
            continue
        event = CampRevealedEvent(
            type="camp-revealed",
            warband=seat,
            bought=[*basket.items, *kit.elements()],
            recruited=[it.id for it in basket.recruits],
            dismissed=list(basket.dismissed),
            bearers=dict(warband.bearers),
            names=names,
        )
        if basket.hired:
            event["hired"] = [it.id for it in basket.hired]
            names["hired"] = [context.codex.units[it.unit].name for it in basket.hired]
        step.emit(event)
    if state.facade and state.baskets:
        known = {seat: replace(state.warbands[seat]) for seat in shown}
        state.facade = replace(state.facade, warbands=state.facade.warbands | known)
    else:
        state.facade = None
    step.reveal()


def _warband_side(context: Context, warband: Warband, side: ScenarioSide) -> SideSetup:
    codex, items = context.codex, context.state.items_of(warband.id)
    figures = [figure_setup(context, warband, member) for member in able(warband.roster)]
    hired = context.state.baskets.get(warband.id, Basket()).hired
    figures += _lent(figure_setup(context, warband, member) for member in hired)
    allies = {} if context.state.single else side.reinforcements  # There, they are on the roster.
    figures += _lent(enlist(codex, warband.faction, allies, f"{warband.id}-ally", figures))
    return SideSetup(
        id=warband.id,
        name=warband.name,
        faction=warband.faction,
        post=post_of(side),
        figures=tuple(figures),
        gear=tuple(item for item in items if codex.items[item].bearer is None),
        level=warband.level,
        purse=warband.coins + (side.purse if context.state.single else 0),
        counters=warband.counters,
        pieces=context.state.pieces_of(warband.id),
    )


def _lent(figures: Iterable[FigureSetup]) -> list[FigureSetup]:
    return [it.model_copy(update={"lent": True}) for it in figures]


def _host_side(context: Context, seat: str, post: str) -> SideSetup:
    """The scenario's own army, less any artifact that is in a warband or a hoard (E13)."""
    artifacts, side = context.state.artifacts, context.scenario.sides[post]
    gear = tuple(it for it in side.gear if it not in artifacts or not artifacts[it].holder)
    changes = {"gear": gear, "name": context.host_name(post)}
    return scenario_side(context.codex, seat, side.model_copy(update=changes))


def _rallies_foes(context: Context, side: SideSetup) -> bool:
    """K4: such an item works if it is on the table and somebody in its army feels it."""
    items = [*side.gear, *(item for figure in side.figures for item in figure.carries)]
    units = [figure.unit for figure in side.figures] + troops(context, items)
    return any(
        context.item(item).rallies_foes and is_felt(context, item, units, side.faction)
        for item in items
    )


def _are_foes(side: SideSetup, other: SideSetup) -> bool:
    allied = side.post.alliance is not None and side.post.alliance == other.post.alliance
    return side.id != other.id and not allied


def _with_free_foot(context: Context, step: Step, side: SideSetup) -> SideSetup:
    count = context.definition.free_foot
    army = {context.codex.levy(side.faction): count}
    foot = _lent(enlist(context.codex, side.faction, army, f"{side.id}-rally", side.figures))
    step.emit(
        RallyEvent(
            type="rally",
            side=side.id,
            figures=[it.id for it in foot],
            seen_by=[side.id],
            names={"side": side.name},
        )
    )
    return side.model_copy(update={"figures": (*side.figures, *foot)})
