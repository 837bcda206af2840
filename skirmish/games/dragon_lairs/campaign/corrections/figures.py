"""Corrections to a roster. None leaves one that play could not have made (K3, K4)."""

from dataclasses import replace

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.corrections import marks
from skirmish.games.dragon_lairs.campaign.corrections.request import Correction
from skirmish.games.dragon_lairs.campaign.pieces import strip
from skirmish.games.dragon_lairs.campaign.roster import able, new_members
from skirmish.games.dragon_lairs.campaign.state import Member, Warband
from skirmish.kernel import Refusal, unknown
from skirmish.text.words import folded, listed


def addable(context: Context, warband: Warband) -> list[str]:
    """Its faction's units, whether the shop recruits them or not. A hero, only if it has none."""
    starting, led = context.codex.factions[warband.faction].warband, _is_led(context, warband)
    return [
        key
        for key, unit in context.codex.units.items()
        if (unit.faction == warband.faction or key in starting)
        and not unit.is_monster
        and not (led and unit.role == "hero")
    ]


def correct(context: Context, warband: Warband, asked: Correction) -> str:
    """Change the roster. Returns what the referee does, in words."""
    size, was_led = len(warband.roster), _is_led(context, warband)
    could_fight = bool(able(warband.roster))
    if asked.add is not None:
        what = _add(context, warband, asked.add, asked)
    elif asked.remove is not None:
        member = find_figure(warband, asked.remove)
        _strike_off(warband, member)
        strip(warband, member)
        what = f"removes {member.name}"
    elif asked.bring_back is not None:
        what = _bring_back(context, warband, find_figure(warband, asked.bring_back), asked)
    else:
        member = find_figure(warband, asked.figure or "")
        if not (changes := _amend(context, warband, member, asked)):
            raise Refusal(f"that changes nothing; give {member.name} new kills, name or condition")
        what = f"corrects {member.name} ({listed(changes)})"
    if len(warband.roster) > max(size, limit := context.definition.roster_limit):
        raise Refusal(f"the roster is full at {limit} figures; remove one first", "K4")
    if was_led and not _is_led(context, warband):
        raise Refusal(f"{warband.name} cannot lose the hero who leads it", "K4")
    if could_fight and not able(warband.roster):
        raise Refusal(f"{warband.name} would have nobody who can fight", "K4")
    ids = [it.id for it in warband.roster]
    warband.bearers = {item: it for item, it in warband.bearers.items() if it in ids}
    return what


def _add(context: Context, warband: Warband, unit: str, asked: Correction) -> str:
    if unit not in (units := addable(context, warband)):
        if unit not in context.codex.units:
            raise unknown("unit", unit, units)
        name = context.codex.units[unit].name
        raise Refusal(f"{name} cannot join {warband.name}; choose from {', '.join(units)}", "K4")
    (member,) = new_members(context, warband, {unit: 1})
    member = replace(member, name=asked.name or member.name)
    _check_name(warband, member)
    warband.roster += (member,)
    details = [context.codex.units[unit].name, *_amend(context, warband, member, asked)]
    return f"adds {member.name} ({', '.join(details)})"


def _bring_back(context: Context, warband: Warband, member: Member, asked: Correction) -> str:
    if member not in warband.dead:
        raise Refusal(f"{member.name} is not dead", "K3")
    if asked.condition == "dead":
        raise Refusal(f"{member.name} is dead already", "K3")
    alive = asked.model_copy(update={"condition": asked.condition or "fit"})
    return f"brings back {member.name} ({listed(_amend(context, warband, member, alive))})"


def _amend(context: Context, warband: Warband, old: Member, asked: Correction) -> list[str]:
    """Give a figure the details that were asked for. Returns those that differ, in words."""
    was = "dead" if old in warband.dead else old.condition
    condition = asked.condition or was
    new, grown = marks.corrected(context, warband, old, asked)
    new = replace(
        new,
        name=asked.name or old.name,
        kills=old.kills if asked.kills is None else asked.kills,
        condition=old.condition if condition == "dead" else condition,
    )
    if was == "dead" != condition and _is_hero(context, old) and _is_led(context, warband):
        raise Refusal(f"another hero leads {warband.name} now", "P5")
    if condition not in (was, "fit") and (condition == "wounded") != _is_hero(context, old):
        raise Refusal("a hero is fit or wounded, and any other figure fit, resting or dead", "K3")
    if condition != "dead" and (was == "dead" or new.name != old.name):
        _check_name(warband, new)
    if (was == "dead") == (condition == "dead"):
        warband.roster = tuple(new if it == old else it for it in warband.roster)
        warband.dead = tuple(new if it == old else it for it in warband.dead)
    else:
        _strike_off(warband, old)
        cost = context.codex.units[new.unit].cost * context.has_ranks  # For the levy (P7).
        if condition == "dead":
            warband.dead += (replace(strip(warband, new), offer=()),)
            warband.losses += cost
        else:
            warband.roster += (new,)
            warband.losses = max(warband.losses - cost, 0)
    return [
        *[f"now called {new.name}"] * (new.name != old.name),
        *[str(condition)] * (condition != was),
        *[f"kills from {old.kills} to {new.kills}"] * (new.kills != old.kills),
        *grown,
    ]


def _check_name(warband: Warband, member: Member) -> None:
    if folded(member.name) in [folded(it.name) for it in warband.roster if it.id != member.id]:
        raise Refusal(f"the name '{member.name}' is already in use in this warband; give another")


def _strike_off(warband: Warband, member: Member) -> None:
    warband.roster = tuple(it for it in warband.roster if it != member)
    warband.dead = tuple(it for it in warband.dead if it != member)


def find_figure(warband: Warband, figure: str) -> Member:
    known = warband.roster + warband.dead
    meant = [it for it in known if it.id == figure]
    meant = meant or [it for it in known if folded(it.name) == folded(figure)]
    if len(meant) > 1:
        raise Refusal(f"several are called {figure}; say {' or '.join(it.id for it in meant)}")
    if not meant:
        raise unknown("figure", figure, [it.name for it in known])
    return meant[0]


def _is_hero(context: Context, member: Member) -> bool:
    return context.codex.units[member.unit].role == "hero"


def _is_led(context: Context, warband: Warband) -> bool:
    living = (*warband.roster, *(it.member for it in warband.captives))
    return any(_is_hero(context, member) for member in living)
