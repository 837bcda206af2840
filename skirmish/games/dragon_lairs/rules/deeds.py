"""Noting what earns experience (P1), and which monster felled whom (H6)."""

from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.setup_and_result import Deeds
from skirmish.games.dragon_lairs.rules.state import Figure


def counts(figure: Figure) -> bool:
    """The lent and the summoned neither earn nor give."""
    return bool(figure.id) and not (figure.lent or figure.summoned)


def _are_foes(field: Battlefield, one: Figure, other: Figure) -> bool:
    """Both as they stand and by where they belong, so a turncoat earns nothing from its friends."""
    return field.are_enemies(one, other) and field.teams[one.home] != field.teams[other.home]


def _add(figure: Figure, deed: str) -> None:
    figure.deeds = figure.deeds.model_copy(update={deed: getattr(figure.deeds, deed) + 1})


def note_attack(field: Battlefield, attacker: Figure, target: Figure) -> None:
    if attacker.id and field.are_enemies(attacker, target):
        for home in (attacker.home, target.home):
            if home:
                field.state.sides[home].fought = True


def note_wound(field: Battlefield, target: Figure, by: Figure) -> None:
    lair = field.state.lairs.get(target.id)
    if lair and counts(by) and by.id not in lair.wounded_by and _are_foes(field, by, target):
        lair.wounded_by += (by.id,)


def note_fall(field: Battlefield, figure: Figure, by: Figure) -> None:
    figure.felled_by = by.kin if by.kin in field.state.lairs else None
    if counts(by) and counts(figure) and _are_foes(field, by, figure):
        hero = field.codex.units[figure.born_as or figure.unit].role == "hero"
        _add(by, "heroes" if hero else "felled")


def note_hoard(carrier: Figure) -> None:
    _add(carrier, "hoards")


def note_aid(figure: Figure) -> None:
    figure.deeds = figure.deeds.model_copy(update={"aided": True})


def note_healing(field: Battlefield, healer: Figure, healed: Figure) -> None:
    if healer is not healed and counts(healed) and not field.are_enemies(healer, healed):
        note_aid(healer)


def deeds_of(field: Battlefield, figures: list[Figure]) -> dict[str, Deeds]:
    """At the battle's end, of those who did anything."""
    slain = [
        lair
        for key, lair in field.state.lairs.items()
        if key in field.figures and field.figures[key].presence == "fallen"
    ]
    done = {
        it.id: it.deeds.model_copy(
            update={"monsters": sum(it.id in lair.wounded_by for lair in slain)}
        )
        for it in figures
        if counts(it)
    }
    return {key: deeds for key, deeds in done.items() if deeds != Deeds()}
