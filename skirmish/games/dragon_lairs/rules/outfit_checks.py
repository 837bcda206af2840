"""Kit, skills, injuries, promotions and customs that could never be used, or not by this figure."""

from collections.abc import Iterator

from skirmish.effects import Tagged, has_tags
from skirmish.games.dragon_lairs.rules.content import Codex, Injury, Item, Skill, Unit
from skirmish.games.dragon_lairs.rules.setup_and_result import FigureSetup
from skirmish.kernel import Refusal
from skirmish.packs import Fault

_Soldier = tuple[str, str]
"""A unit, and a faction that might field it."""


def check_outfit(codex: Codex, figure: FigureSetup, faction: str) -> None:
    """Refuse a figure, as someone has written it, whose kit, skills or injuries cannot be its."""
    content, name = codex.content, figure.name or figure.id
    unit = content.get("units", figure.unit, Unit)
    filled: dict[str, str] = {}
    for piece in figure.kit:
        item = content.get("items", piece.item, Item)
        if not item.is_kit:
            raise Refusal(f"{piece.item} is not kit", "H1")
        if not codex.fits(piece.item, figure.unit, faction):
            raise Refusal(f"{item.name} does not fit {name} ({unit.name})", "H1")
        for slot in item.slots:
            if slot in filled:
                raise Refusal(
                    f"{filled[slot]} and {item.name} both need {name}'s {slot} slot", "H1"
                )
            filled[slot] = item.name
    for key in figure.skills:
        if figure.skills.count(key) > 1:
            raise Refusal(f"{name} has the skill {key} twice", "P2")
        content.get("skills", key, Skill)
    for key in figure.injuries:
        content.get("injuries", key, Injury)


def outfit_faults(codex: Codex) -> Iterator[Fault]:
    soldiers = [
        (key, faction)
        for key, unit in codex.units.items()
        for faction in ([unit.faction] if unit.faction else codex.factions)
    ]
    yield from _kit(codex, soldiers)
    yield from _marks(codex, soldiers)
    yield from _promotions(codex)
    for key, custom in codex.customs.items():
        if custom.raises and codex.units[custom.raises.unit].is_monster:
            yield Fault("customs", key, ("raises", "unit"), "a monster cannot join a warband")


def _kit(codex: Codex, soldiers: list[_Soldier]) -> Iterator[Fault]:
    for key, item in codex.items.items():
        if item.slots and not any(codex.fits(key, *each) for each in soldiers):
            message = "no unit has these `slots` and is a `bearer` that it allows"
            yield Fault("items", key, ("slots",), message, of_absence=True)


def _marks(codex: Codex, soldiers: list[_Soldier]) -> Iterator[Fault]:
    def anyone(test: Tagged) -> bool:
        return any(has_tags(test, codex.tags(*each)) for each in soldiers)

    for kind, shelf in (
        ("slots", codex.slots),
        ("skills", codex.skills),
        ("injuries", codex.injuries),
    ):
        for key, entry in shelf.items():
            listed = kind == "slots" and any(key in (it.slots or ()) for it in codex.units.values())
            if not (listed or anyone(entry.figures)):
                message = "no unit is among these `figures`; ask for fewer tags"
                yield Fault(kind, key, ("figures",), message, of_absence=True)
    needs = {key: it.needs for key, it in codex.skills.items()}
    for key in needs:
        if key in _reached(key, needs):
            message = "these `needs` lead back to this skill, so nobody could learn it"
            yield Fault("skills", key, ("needs",), message)


def _promotions(codex: Codex) -> Iterator[Fault]:
    for key, unit in codex.units.items():
        for index, source in enumerate(unit.promoted_from):
            trail, below = ("promoted_from", index), codex.units[source]
            if source == key:
                yield Fault("units", key, trail, "a unit cannot be promoted from itself")
            elif unit.is_monster or below.is_monster:
                yield Fault("units", key, trail, "a monster is never promoted, nor promoted to")
            elif unit.faction and below.faction and unit.faction != below.faction:
                message = f"'{source}' is of {below.faction}, and a promotion keeps to one faction"
                yield Fault("units", key, trail, message)


def _reached(start: str, onward: dict[str, tuple[str, ...]]) -> list[str]:
    reached = list(onward[start])
    for key in reached:
        reached += [each for each in onward[key] if each not in reached]
    return reached
