"""Lairs between battles: hoards won (L7), levels for slayers (L9), and what comes back (K5)."""

from dataclasses import replace

from skirmish.games.dragon_lairs.campaign import holdings
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.events import (
    FreshHoardEvent,
    LevelKeptEvent,
    SuccessorEvent,
)
from skirmish.games.dragon_lairs.campaign.ledger import enter
from skirmish.games.dragon_lairs.campaign.state import LairMemory
from skirmish.games.dragon_lairs.rules.setup_and_result import LairResult
from skirmish.kernel import Names, Step


def restock(context: Context, lair_id: str) -> None:
    """Bring a hoard up to its listing, with its artifacts only if no warband holds them."""
    codex, state = context.codex, context.state
    lair = state.lairs[lair_id]
    hoard = codex.hoards[codex.monsters[lair.monster].hoard]
    gear = [item for item in hoard.items if not codex.items[item].unique]
    state.lairs[lair_id] = replace(
        lair, coins=max(lair.coins, hoard.coins), gear=tuple(dict.fromkeys([*lair.gear, *gear]))
    )
    for item in hoard.items:
        if item in state.artifacts and state.artifacts[item].place in ("away", "shop"):
            holdings.send_home(context, item, "gathered into a fresh hoard")


def settle_lair(context: Context, step: Step, result: LairResult) -> None:
    state, name = context.state, context.lair_name(result.id)
    monster = context.codex.monsters[state.lairs[result.id].monster].name
    slain = result.slain and state.lairs[result.id].alive
    if slain:
        state.lairs[result.id] = replace(state.lairs[result.id], alive=False)
        gives_level = context.codex.monsters[state.lairs[result.id].monster].gives_level
        if gives_level and (slayer := state.warbands.get(result.slain_by or "")):
            slayer.level += 1
            names: Names = {"warband": slayer.name, "monster": monster}
            step.emit(
                LevelKeptEvent(
                    type="level-kept", warband=slayer.id, level=slayer.level, names=names
                )
            )
    if result.plundered_by is not None:
        _plunder(context, step, result.id, result.plundered_by, name)
    lair = state.lairs[result.id]
    if slain and (heir := context.definition.successors.get(lair.monster)):
        state.lairs[lair.id] = LairMemory(
            lair.id,
            heir,
            True,
            lair.coins,
            lair.gear,
            times_plundered=lair.times_plundered,
            kit=lair.kit,
        )
        restock(context, lair.id)
        names = {"lair": name, "monster": context.codex.monsters[heir].name}
        step.emit(SuccessorEvent(type="successor", lair=lair.id, monster=heir, names=names))
    elif lair.alive and result.plundered_by is not None:
        restock(context, lair.id)
        step.emit(FreshHoardEvent(type="fresh-hoard", lair=lair.id, names={"monster": monster}))


def _plunder(context: Context, step: Step, lair_id: str, side: str, name: str) -> None:
    """Empty a hoard. A scenario's own army keeps no artifact, so those stay where they are."""
    state = context.state
    lair = state.lairs[lair_id]
    if warband := state.warbands.get(side):
        warband.has_plundered = True
        enter(state, step, warband, "plunder", f"the hoard of the {name}", lair.coins)
        for item in state.hoard_of(lair_id):
            note = f"{context.item_name(item, warband)} from the {name}"
            holdings.gain(context, step, warband, item, "plunder", note)
        for piece in lair.kit:
            note = f"{context.item_name(piece.item, warband)} from the {name}"
            holdings.gain_piece(context, step, warband, piece, "plunder", note)
        lair = replace(lair, robbers=tuple(dict.fromkeys([*lair.robbers, side])))
    times = lair.times_plundered + 1
    state.lairs[lair_id] = replace(lair, coins=0, gear=(), kit=(), times_plundered=times)
