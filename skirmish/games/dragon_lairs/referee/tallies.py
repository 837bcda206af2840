"""A finished battle's tallies, in the form in which a campaign records one."""

from collections.abc import Collection

from skirmish.games.dragon_lairs.campaign.table_result import DRAW, NOBODY
from skirmish.games.dragon_lairs.rules.setup_and_result import BattleResult, Deeds, SideResult
from skirmish.games.dragon_lairs.ruleset import Battle, Codex
from skirmish.kernel import Json


def tallies(codex: Codex, battle: Battle, result: BattleResult, mustered: Collection[str]) -> Json:
    """An account names only the `mustered` figures. Troops that joined later are counted (E11)."""
    return {
        "scenario": battle.scenario,
        "winner": result.winner or DRAW,
        "rounds": result.rounds or None,
        "sides": {
            side.id: {
                "fallen": [each for each in side.fallen if each in mustered],
                "hired_fallen": sum(each not in mustered for each in side.fallen),
                "kills": {key: count for key, count in side.kills.items() if key in mustered},
                "routed": side.routed,
                "rounds_held": battle.sides[side.id].rounds_held,
                "score": side.score,
                **_growth(battle, side, mustered),
            }
            for side in result.sides
        },
        "lairs": {
            lair.id: {
                "plundered_by": lair.plundered_by,
                "slain_by": lair.slain_by or (NOBODY if lair.slain else None),
                "wounds": lair.wounds,
                "wounded_by": [it for it in lair.wounded_by if it in mustered],
                "states_seen": list(lair.states_seen),
            }
            for lair in result.lairs
        },
        "dropped": _dropped(codex, battle, result),
    }


def _growth(battle: Battle, side: SideResult, mustered: Collection[str]) -> Json:
    """A killer's deeds are told even if it has none, lest they be worked out from its kills."""
    doers = [it for it in dict.fromkeys([*side.kills, *side.deeds]) if it in mustered]
    return {
        "deeds": {it: side.deeds.get(it, Deeds()).model_dump() for it in doers},
        "felled_by": {
            it: lair
            for it, lair in side.felled_by.items()
            if it in mustered and lair in battle.figures
        },
        "fought": side.fought,
        "used_up": list(side.used_up),
        "kit": side.kit,
    }


def _dropped(codex: Codex, battle: Battle, result: BattleResult) -> Json:
    """Who has each thing that may have been dropped. Its own side may have picked it up again."""
    losers = [side.id for side in result.sides if side.fallen]
    takers = {
        (held.owner, held.item): figure.side
        for figure in battle.figures.values()
        for held in figure.carries
        if held.owner in losers
    }
    takers |= {(it.owner, it.item): it.taker for it in result.spoils}
    dropped: Json = {}
    for (owner, key), taker in takers.items():
        item = codex.items[key]
        if (
            item.on_fall == "dropped"
            and item.pick_up
            and not item.is_kit
            and not item.is_prize(battle.ground.options.as_text(codex.switches))
        ):
            dropped.setdefault(owner, {})[key] = taker
    return dropped
