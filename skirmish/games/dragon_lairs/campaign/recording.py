"""Recording a battle fought off screen: its account becomes the result, and settling follows."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, Final

from skirmish.games.dragon_lairs.campaign.battle_setup import has_secrets, reveal
from skirmish.games.dragon_lairs.campaign.events import (
    RecordedBattleEvent,
    RecordedEndEvent,
    RecordedLairEvent,
    RecordedSideEvent,
)
from skirmish.games.dragon_lairs.campaign.fixtures import being_fought, numbered
from skirmish.games.dragon_lairs.campaign.record_sheet import muster_mark
from skirmish.games.dragon_lairs.campaign.recorded_deeds import hear_deeds
from skirmish.games.dragon_lairs.campaign.rules import CampaignRules
from skirmish.games.dragon_lairs.campaign.state import Campaign
from skirmish.games.dragon_lairs.campaign.table_result import Account, Flaw, Impossible
from skirmish.games.dragon_lairs.campaign.typed_names import meant_by
from skirmish.games.dragon_lairs.campaign.validate_result import Fortune, ResultValidator
from skirmish.games.dragon_lairs.rules.setup_and_result import BattleResult, SideResult, Spoil
from skirmish.games.dragon_lairs.rules.state import Battle
from skirmish.games.dragon_lairs.rules.victory import POINTS_A_ROUND, forfeit, in_quarters
from skirmish.kernel import Names, Refusal, Step
from skirmish.packs import Trail

RECORDED: Final = "recorded"
"""The `reason` of a recorded battle's result."""


def check_number(state: Campaign, account: Account) -> None:
    """On a map, how many battles there are is not known until the marches are made."""
    if (state.fixtures or not state.land or account.battle <= len(state.battles)) and (
        why := _why_not_open(state, account.battle)
    ):
        raise Impossible(Flaw(("battle",), why))


def _why_not_open(state: Campaign, number: int) -> str | None:
    first, last = len(state.battles) + 1, len(state.battles) + max(1, len(state.fixtures))
    if number < first:
        return f"battle {number} is settled already, and counts once"
    if number > last and state.phase != "over":
        due = f"battle {first} comes next" if first == last else f"{first} to {last} are open"
        return f"this is for battle {number}, but {due}"
    if numbered(state, number).result:
        return f"battle {number} has its result already, and counts once"
    return None


def with_battle(state: Campaign, number: int | None, seats: Collection[str | None]) -> Campaign:
    """The state with an open battle at hand: by default, the first that those seats can record."""
    if not state.fixtures or state.phase == "over":
        return state
    if number is None:
        tables = being_fought(state).items()
        ranks = [
            (it.phase != "deployment", it.sides.keys().isdisjoint(seats), at) for at, it in tables
        ]
        return replace(state, at_hand=min(ranks)[-1]) if ranks else state
    if why := _why_not_open(state, number):
        raise Refusal(why)
    return numbered(state, number)


def mustered(state: Campaign) -> Battle:
    """The battle at hand, if it can still be fought off screen."""
    if state.phase == "over":
        raise Refusal("the campaign is over, so there is no battle to record")
    if state.battle is None:
        raise Refusal("the warbands have not marched yet", "E2")
    if state.phase != "battle" or state.battle.phase != "deployment":
        raise Refusal(f"battle {state.number} has begun on screen; finish it there, or concede")
    return state.battle


def record(rules: CampaignRules, state: Campaign, account: Account, step: Step) -> None:
    """End a battle as the account tells it, or refuse before anything changes."""
    check_number(state, account)
    with state.turned_to(numbered(state, account.battle).at_hand):
        context, battle = rules.context(state), mustered(state)
        _check_muster(battle, account)
        hearing = ResultValidator(context, battle, account)
        picked_up, deeds = _picked_up(hearing), hear_deeds(hearing)
        if hearing.flaws:
            raise Impossible(*hearing.flaws)
        result = _result(hearing, picked_up, deeds)
        if has_secrets(state):
            reveal(context, step)
        _tell(hearing, result, step)
        battle.phase, battle.result = "over", result
        rules.end_battle(state, result, step)


def _check_muster(battle: Battle, account: Account) -> None:
    if account.scenario not in (None, battle.scenario):
        message = f"this is for '{account.scenario}', but the battle is '{battle.scenario}'"
        raise Impossible(Flaw(("scenario",), message))
    if account.muster not in (None, muster_mark(battle)):
        message = (
            "this was written for other armies or hoards than now take the field; start afresh"
        )
        raise Impossible(Flaw(("muster",), message))


def _picked_up(hearing: ResultValidator) -> dict[tuple[str, str], str]:
    """By owner and item, the side that the account gives it to."""
    takers = {}
    names = {key: item.name for key, item in hearing.context.codex.items.items()}
    for side, items in hearing.account.dropped.items():
        if not (owner := hearing.side_named(side, ("dropped", side), on_key=True)):
            continue
        for typed, by in (items or {}).items():
            path: Trail = ("dropped", side, typed)
            if by is None or not (taker := hearing.side_named(by, path)):
                continue
            item, takes = next(iter(meant_by(typed, names)), typed), hearing.fortunes[taker]
            if taker == owner and item in names:  # It changes no hands, dropped or not.
                takers[owner, item] = taker
                continue
            if why := _why_not_dropped(hearing, hearing.fortunes[owner], item):
                hearing.object(path, why, on_key=True)
            elif takes.is_wiped_out and not (takes.comebacks or takes in hearing.winners):
                name = hearing.battle.sides[taker].name
                hearing.object(path, f"{name} had nobody left to carry it away (E13)")
            takers[owner, item] = taker
    return takers


def _why_not_dropped(hearing: ResultValidator, owner: Fortune, item_id: str) -> str | None:
    side, item = owner.side, hearing.context.codex.items.get(item_id)
    bearer = next((it for it in owner.figures if item_id in [h.item for h in it.carries]), None)
    won = any(
        lair.plundered_by == side.id and item_id in hearing.battle.lairs[lair.id].items
        for lair in hearing.lairs
    )
    if item and item.is_kit:
        return f"{item.name} is kit, which stays with its figure (H6)"
    if item is None or item.bearer is None or not (bearer or won):
        return f"nobody of {side.name} carried '{item_id}' (E13)"
    if bearer and bearer not in owner.fallen and not owner.comebacks:
        return f"{bearer.name} did not fall, and still has {item.name} (E13)"
    if not (owner.losses or owner.comebacks):
        return f"nobody of {side.name} fell, so nobody dropped {item.name} (E13)"
    if hearing.context.is_prize(item_id):
        return f"{item.name} is the victor's prize, wherever it fell (E9)"
    if item.on_fall != "dropped" or not item.pick_up:
        return f"{item.name} cannot be picked up (E13)"
    return None


def _result(
    hearing: ResultValidator,
    picked_up: dict[tuple[str, str], str],
    deeds: dict[str, dict[str, Any]],
) -> BattleResult:
    scores = {key: _score(hearing, it) for key, it in hearing.fortunes.items()}
    winners = tuple(it.side.id for it in hearing.winners)
    named = hearing.side_meant(hearing.account.winner)
    winner = max(winners, key=lambda it: (scores[it], it == named), default=None)
    spoils = [
        Spoil(item=item, owner=owner, taker=taker, how="picked-up")
        for (owner, item), taker in picked_up.items()
        if taker != owner
    ]
    for owner, fortune in hearing.fortunes.items():
        for item in (held.item for figure in fortune.fallen for held in figure.carries):
            fate, lies = hearing.context.item(item).on_fall, (owner, item) not in picked_up
            if fate == "lost":
                spoils.append(Spoil(item=item, owner=owner, taker=None, how="lost"))
            elif fate == "dropped" and lies and winner and owner not in winners:
                spoils.append(Spoil(item=item, owner=owner, taker=winner, how="left-on-field"))
    sides = [
        SideResult(
            id=key,
            score=scores[key],
            routed=it.routed,
            fallen=tuple(figure.id for figure in it.fallen),
            kills=it.kills,
            **deeds[key],
        )
        for key, it in hearing.fortunes.items()
    ]
    return BattleResult(
        winner=winner,
        winners=winners,
        rounds=hearing.account.rounds or 0,
        reason=RECORDED,
        sides=tuple(sides),
        lairs=tuple(hearing.lairs),
        spoils=tuple(spoils),
    )


def _score(hearing: ResultValidator, fortune: Fortune) -> float:
    """A4. Who felled whom need not be told, so a side's losses go to its enemies by their kills."""
    if fortune.told.score is not None:
        return fortune.told.score
    battle, units = hearing.battle, hearing.context.codex.units
    score: float = POINTS_A_ROUND * fortune.told.rounds_held
    for enemy in hearing.enemies_of(fortune):
        rivals = hearing.enemies_of(enemy)
        kills = sum(map(hearing.soldiers_felled, rivals))
        share = hearing.soldiers_felled(fortune) / kills if kills else 1 / len(rivals)
        fielded, lost = hearing.costs(enemy)
        score += share * lost
        if enemy.routed and not fortune.routed:
            score += forfeit(fielded, lost) / sum(not it.routed for it in rivals)
    for lair in hearing.lairs:
        if lair.slain_by == fortune.side.id:
            score += units[battle.figures[lair.id].unit].cost
        if lair.plundered_by == fortune.side.id:
            score += battle.lairs[lair.id].coins / 4
    return in_quarters(score)


def _tell(hearing: ResultValidator, result: BattleResult, step: Step) -> None:
    context = hearing.context
    sides = hearing.battle.sides
    step.emit(RecordedBattleEvent(type="recorded", part="battle", number=context.state.number))
    for fortune in hearing.fortunes.values():
        names: Names = {"side": fortune.side.name, "fallen": [it.name for it in fortune.fallen]}
        step.emit(
            RecordedSideEvent(
                type="recorded",
                part="side",
                side=fortune.side.id,
                fallen=[it.id for it in fortune.fallen],
                routed=fortune.routed,
                names=names,
            )
        )
    for lair in result.lairs:
        if lair.slain:
            names = {"lair": hearing.battle.figures[lair.id].name}
            names |= {"by": sides[lair.slain_by].name} if lair.slain_by else {}
            step.emit(
                RecordedLairEvent(
                    type="recorded", part="slain", lair=lair.id, by=lair.slain_by, names=names
                )
            )
        if by := lair.plundered_by:
            names = {"lair": context.lair_name(lair.id), "by": sides[by].name}
            step.emit(
                RecordedLairEvent(
                    type="recorded", part="plundered", lair=lair.id, by=by, names=names
                )
            )
    step.emit(
        RecordedEndEvent(
            type="battle-ended",
            winner=result.winner,
            winners=list(result.winners),
            reason=RECORDED,
            names={"winners": [sides[it].name for it in result.winners]},
        )
    )
