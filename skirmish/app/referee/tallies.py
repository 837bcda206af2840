"""A finished battle's tallies, in the form in which a campaign records one."""

from collections.abc import Collection

from skirmish.campaign.account import DRAW, NOBODY
from skirmish.kernel import Json
from skirmish.rulesets.dragon_lairs import Battle
from skirmish.rulesets.dragon_lairs.records import BattleResult


def tallies(battle: Battle, result: BattleResult, mustered: Collection[str]) -> Json:
    """An account names only the `mustered` figures. Troops that joined later are counted (E11)."""
    dropped: dict[str, dict[str, str | None]] = {}
    for spoil in result.spoils:
        if spoil.how == "picked-up":
            dropped.setdefault(spoil.owner, {})[spoil.item] = spoil.taker
    return {
        "scenario": battle.scenario,
        "winner": result.winner or DRAW,
        "rounds": result.rounds,
        "sides": {
            side.id: {
                "fallen": [each for each in side.fallen if each in mustered],
                "hired_fallen": sum(each not in mustered for each in side.fallen),
                "kills": {key: count for key, count in side.kills.items() if key in mustered},
                "routed": side.routed,
                "rounds_held": battle.sides[side.id].rounds_held,
                "score": side.score,
            }
            for side in result.sides
        },
        "lairs": {
            lair.id: {
                "plundered_by": lair.plundered_by,
                "slain_by": lair.slain_by or (NOBODY if lair.slain else None),
            }
            for lair in result.lairs
        },
        "dropped": dropped,
    }
