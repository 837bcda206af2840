"""Conditions in words."""

from collections.abc import Iterator

from skirmish.effects.phrases import describe_tags, exceptions, kind, name_of
from skirmish.effects.vocabulary import Bounds, Condition
from skirmish.packs import Content
from skirmish.text.words import counted, listed, share, titled

_WEAPON_USED = {"melee": "in melee", "bow": "with a bow", "magic": "with a magic shot"}
_WEAPON_FACED = {"melee": "in melee", "bow": "against arrows", "magic": "against magic shots"}


def circumstances(when: Condition | None, content: Content, suffered: bool = False) -> str:
    """All of a condition but its tags, to follow a verb. `suffered` takes the defender's view."""
    clauses = _clauses(when, content, suffered) if when else ()
    return "".join(f" {clause}" for clause in clauses if clause)


def _clauses(when: Condition, content: Content, suffered: bool) -> Iterator[str]:
    weapons = _WEAPON_FACED if suffered else _WEAPON_USED
    yield listed([weapons[it] for it in when.weapon], "or").replace("or against", "or")
    if kinds := [name_of(content, "damage_kinds", it).lower() for it in when.damage_kind]:
        yield f"{'against' if suffered else 'with'} {listed(kinds, 'or')} damage"
    if when.damage:
        limits = ((when.damage.at_least, "or more"), (when.damage.at_most, "or less"))
        yield f"for {listed(f'{it} {words}' for it, words in limits if it is not None)} damage"
    if when.against:
        barred = exceptions(when.against, content)
        yield f"against {kind(when.against, content, plural=True) or 'all'}"
        yield barred and f"but {barred}"
    if when.arc:
        yield f"{'when attacked ' * suffered}from the {listed(when.arc, 'or')}"
    if when.charging is not None:
        yield "in a charge" if when.charging else "outside a charge"
    for limit, words in ((when.range_at_least, "or more"), (when.range_at_most, "or less")):
        yield "" if limit is None else f"at {counted(limit, 'step')} {words}"
    places = [name_of(content, "terrain", it).lower() for it in when.terrain]
    states = [f"in the {listed(places, 'or')}"] if places else []
    for flag, words in ((when.in_formation, "in formation"), (when.braced, "braced")):
        states += [] if flag is None else [words if flag else f"not {words}"]
    for limit, words in ((when.health_at_least, " or more"), (when.health_at_most, " or less")):
        states += [] if limit is None else [f"at {share(limit)} health{words * (limit < 1)}"]
    states += _belongings(when, content)
    yield f"while {listed(states)}" if states else ""
    for name, value in when.options.items():
        yield f"if the option “{name.replace('_', ' ')}” is {value}"
    if when.round:
        yield _rounds(when.round)
    yield from _logic(when, content, suffered)
    if when.chance:
        yield f"with a {when.chance}% chance"


def _belongings(when: Condition, content: Content) -> Iterator[str]:
    if when.carries:
        yield f"carrying {listed([name_of(content, 'items', it) for it in when.carries])}"
    if marks := [name_of(content, "statuses", it) for it in when.has_status]:
        yield f"marked with {listed(marks)}"
    if when.side:
        yield f"fighting for {listed([titled(it) for it in when.side], 'or')}"
    for name, bounds in when.counters.items():
        yield f"the count of {name_of(content, 'counters', name)} is {_number(bounds)}"


def _number(bounds: Bounds) -> str:
    least, most = bounds.at_least, bounds.at_most
    if least is None or most is None:
        return f"{most} or less" if least is None else f"{least} or more"
    return str(least) if least == most else f"{least} to {most}"


def _rounds(bounds: Bounds) -> str:
    least, most = bounds.at_least, bounds.at_most
    if least is None or most is None:
        return f"up to round {most}" if least is None else f"from round {least} on"
    return f"in round{'s' * (least != most)} {_number(bounds)}"


def _logic(when: Condition, content: Content, suffered: bool) -> Iterator[str]:
    def whole(part: Condition) -> str:
        tagged = part.tags or part.any_tags or part.not_tags
        sort = f"as {describe_tags(part, content)}" if tagged else ""
        text = (sort + circumstances(part, content, suffered)).strip() or "at any time"
        return f"({text})" if part.parts else text

    if when.all_:
        yield " and ".join(map(whole, when.all_))
    if when.any_:
        yield "either " * (len(when.any_) > 1) + " or ".join(map(whole, when.any_))
    if when.not_:
        yield f"but not {whole(when.not_)}"
