"""The luck of the dice: what each attack did, against the exact odds that it had."""

from math import prod

from skirmish.games.dragon_lairs.rules.attack_modifiers import NATURAL_CRITICAL
from skirmish.games.dragon_lairs.rules.events import AttackEvent, RollMade
from skirmish.games.dragon_lairs.rules.odds import Odds, odds
from skirmish.games.dragon_lairs.views.story.record import Attack, Record
from skirmish.games.dragon_lairs.views.story.shapes import Hits, Luck
from skirmish.kernel import D20, parse_dice
from skirmish.text.words import counted

_VERDICTS = (
    (0.05, "Cursed dice"),
    (0.25, "Poor dice"),
    (0.75, "Fair dice"),
    (0.95, "Kind dice"),
    (1.01, "Charmed dice"),
)
_A_SURPRISE = 0.15


def odds_of(event: AttackEvent) -> Odds:
    """The odds that an attack had. A miss tells nothing of its damage, so read only its `hit`."""
    attack = event["attack"]
    for_range = sum(it["add"] for it in attack["added"] if it["rule"] == "B1")
    critical_from = NATURAL_CRITICAL - int(for_range) * (event["weapon"] == "bow")  # B2
    edge = _added(attack) - _added(event["evasion"])
    if not event["hit"]:
        return odds(edge, critical_from, D20, 0, 0)
    times = prod(it["times"] for it in event.get("factors", ()))
    dice = parse_dice(event["dice"])
    return odds(edge, critical_from, dice, _added(event["damage"]), _added(event["armour"]), times)


def _added(roll: RollMade) -> int:
    return int(sum(it["add"] for it in roll["added"]))


def luck_of(record: Record, side: str | None) -> Luck | None:
    made = [it.event for it in record.attacks if it.side == side != it.against]
    suffered = [it.event for it in record.attacks if it.against == side != it.side]
    if not made and not suffered:
        return None
    ours, theirs = _hits(made), _hits(suffered)
    chances = [odds_of(it).hit for it in made] + [1 - odds_of(it).hit for it in suffered]
    share = better_than(chances, ours["hits"] + theirs["attacks"] - theirs["hits"])
    words = [
        f"Hit with {_against_odds(ours)}" if made else "",
        f"Was hit by {_against_odds(theirs)}" if suffered else "",
        f"Luckier than {min(max(share, 0.01), 0.99):.0%} of such battles.",
    ]
    return {
        "made": ours,
        "suffered": theirs,
        "better_than": round(share, 4),
        "verdict": next(name for limit, name in _VERDICTS if share < limit),
        "words": " ".join(filter(None, words)),
    }


def better_than(chances: list[float], successes: int) -> float:
    """The chance that trials with these chances have fewer successes, and half that of as many."""
    spread = [1.0]
    for chance in chances:
        spread = [
            same * (1 - chance) + fewer * chance
            for same, fewer in zip([*spread, 0.0], [0.0, *spread], strict=True)
        ]
    return sum(spread[:successes]) + spread[successes] / 2


def _hits(attacks: list[AttackEvent]) -> Hits:
    landed = [odds_of(it) for it in attacks if it["hit"]]
    return {
        "attacks": len(attacks),
        "hits": len(landed),
        "expected": round(sum(odds_of(it).hit for it in attacks), 2),
        "damage": sum(it["dealt"] for it in attacks),
        "expected_damage": round(sum(it.mean / it.hit for it in landed if it.hit), 2),
    }


def _against_odds(hits: Hits) -> str:
    attacks = counted(hits["attacks"], "attack")
    return f"{hits['hits']} of {attacks}; the odds said {hits['expected']:.1f}."


def long_shot(record: Record) -> str | None:
    def chance(attack: Attack) -> float:
        return odds_of(attack.event).kill(attack.health)

    kills = [it for it in record.attacks if it.event["hit"] and not it.event["health"]]
    best = min(kills, key=chance, default=None)
    if best is None or not 0 < chance(best) <= _A_SURPRISE:
        return None
    figure, target = record.name(best.event["figure"]), record.name(best.event["target"])
    return (
        f"In round {best.round}, {figure} felled {target} "
        f"with one chance in {1 / chance(best):.0f}."
    )
