"""The sides' strength by round, and the round in which the battle turned."""

from skirmish.games.dragon_lairs.views.story.record import Record
from skirmish.games.dragon_lairs.views.story.shapes import TurningPoint
from skirmish.text.words import listed

_BEHIND = 0.05
"""A winner that has trailed by this share of its strength has made a comeback."""


def strength(record: Record, figures: list[str]) -> list[float]:
    """One that comes late counts from the start, and one that leaves keeps its health."""
    first = {
        key: next(it[key]["health"] for it in record.rounds if key in it)
        for key in figures
        if key not in record.summoned
    }
    totals = [
        sum(now[key]["health"] if key in now else health for key, health in first.items())
        for now in record.rounds
    ]
    return [round(it / max(totals[0], 1), 3) for it in totals]


def fighters(record: Record, side: str | None) -> list[str]:
    """A side's figures. Of the wild, only those that gave or took a blow."""
    figures = [key for key in record.scene["figures"] if record.homes[key] == side]
    attackers = {it.event[part] for it in record.attacks for part in ("figure", "target")}
    return [key for key in figures if side or key in attackers or any(record.counts[key].values())]


def turning_point(record: Record) -> TurningPoint | None:
    return _objective_won(record) or _tide_turned(record)


def _objective_won(record: Record) -> TurningPoint | None:
    result = record.scene["result"]
    if result["reason"] == "plunder":
        for deed in reversed(record.hoards):
            if record.homes.get(deed.by) in result["winners"]:
                keeper = record.scene["lairs"][deed.to]["name"]
                words = f"{record.name(deed.by)} got clear with the {keeper}'s hoard."
                return {"round": deed.round, "kind": "hoard", "words": words}
    if result["reason"] == "slay":
        for deed in reversed(record.falls):
            if deed.to in record.scene["lairs"] and deed.by in record.homes:
                words = f"{record.name(deed.by)} struck down {record.name(deed.to)}."
                return {"round": deed.round, "kind": "slaying", "words": words}
    return None


def _tide_turned(record: Record) -> TurningPoint | None:
    """Where the victor took the lead for good, or else gained most. With none, the stronger."""
    sides = record.scene["sides"]
    victors = record.scene["result"]["winners"]
    if not victors and len(sides) == 1:
        victors = [None]  # Only the monsters can have beaten a side that is alone.
    team = record.team(
        victors[0]
        if victors
        else max(sides, key=lambda it: strength(record, fighters(record, it))[-1])
    )
    friends = [it for it in (*sides, None) if record.team(it) == team]
    foes: list[str | None] = [it for it in sides if it not in friends] or [None]
    ours, theirs = (
        [key for it in each for key in fighters(record, it)] for each in (friends, foes)
    )
    if not (ours and theirs):
        return None
    lead = [a - b for a, b in zip(strength(record, ours), strength(record, theirs), strict=True)]
    names = listed(sides[it]["name"] if it else "the monsters" for it in friends)
    if min(lead) <= -_BEHIND and lead[-1] > 0:
        turned = 1 + max(at for at, it in enumerate(lead) if it <= 0)
        words = f"After trailing, {names} took the lead for good."
        return {
            "round": turned,
            "kind": "comeback",
            "words": words + _toll(record, turned, ours, theirs),
        }
    gain, turned = max((lead[at] - lead[at - 1], -at) for at in range(1, len(lead)))
    if gain <= 0:
        return None
    words = f"No round went better for {names}." + _toll(record, -turned, ours, theirs)
    return {"round": -turned, "kind": "swing", "words": words}


def _toll(record: Record, round: int, ours: list[str], theirs: list[str]) -> str:
    falls = [it for it in record.falls if it.round == round]
    felled, lost = [it for it in falls if it.to in theirs], sum(it.to in ours for it in falls)
    if not felled:
        return ""
    greatest = max(felled, key=lambda it: record.scene["figures"][it.to]["full_health"])
    told = f" {record.name(greatest.to)} fell"
    if greatest.by in record.homes:
        told += f" to {record.name(greatest.by)}"
    if len(felled) > 1:
        told += f". In all, they felled {len(felled)} and lost {lost or 'none'}"
    return f"{told}."
