"""What reaches a monster between its turns (L4, V1): blows, sights, noises and bribes."""

from skirmish.games.dragon_lairs.rules.active_effects import hidden_beyond, trait
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.content.monsters import Noise
from skirmish.games.dragon_lairs.rules.lairs import is_wild, monster_of
from skirmish.games.dragon_lairs.rules.minds.state_table import consult
from skirmish.games.dragon_lairs.rules.state import Figure, Lair
from skirmish.geometry import Point, turn_to
from skirmish.kernel import Step


def provoke(field: Battlefield, step: Step, attacker: Figure, target: Figure) -> None:
    """Tell a monster that it was attacked, hit or miss (L4)."""
    lairs = field.state.lairs
    if not (lairs and field.are_enemies(attacker, target)):
        return
    if own := lairs.get(attacker.kin):
        own.answered = True
    lair = lairs.get(target.pack_of or target.id)
    if lair and not (field.is_keeper(attacker) and (attacker.side or target.side)):
        if attacker.id not in lair.attackers:
            lair.attackers += (attacker.id,)
        lair.last_attacker = attacker.id
        lair.patrons = tuple(it for it in lair.patrons if it != attacker.side)
        consult(field, step, lair, "attacked")


def feel(field: Battlefield, step: Step, figure: Figure, kind: str | None) -> None:
    """A figure has lost health, and may have fallen of it."""
    if (lair := field.state.lairs.get(figure.pack_of or figure.id)) is None:
        return
    lair.hurt = True
    if figure.pack_of and not figure.health:
        consult(field, step, lair, "pack-fell")
    elif figure.health and not figure.pack_of:
        consult(field, step, lair, "wounded", kind=kind)


def watches(field: Battlefield, lair: Lair, at: Point, radius: float) -> bool:
    """Whether a base at this point would be in the range and the arc of a monster's sight."""
    sight, monster = monster_of(field, lair).sight, field.figures[lair.id]
    return (
        sight is not None
        and field.table.gap_to(lair.id, at, radius) <= sight.within
        and abs(turn_to(monster.at, monster.facing, at)) <= sight.arc / 2
    )


def sees(field: Battlefield, lair: Lair, figure: Figure) -> bool:
    return (
        _heeds(field, lair, figure)
        and watches(field, lair, figure.at, field.profile(figure).radius)
        and field.table.gap(lair.id, figure.id) <= hidden_beyond(field, figure)
        and not trait(field, figure, "unnoticed")
        and field.sees(field.figures[lair.id], figure)
    )


def hears(field: Battlefield, lair: Lair, figure: Figure, noise: Noise) -> bool:
    monster = monster_of(field, lair)
    return (
        monster.hearing is not None
        and _heeds(field, lair, figure)
        and field.table.gap(lair.id, figure.id) <= monster.hearing
        and any(
            it.event == "heard" and noise in (it.noise or [noise]) for it in monster.transitions
        )
    )


def _heeds(field: Battlefield, lair: Lair, figure: Figure) -> bool:
    monster = field.figures.get(lair.id)
    return (
        monster is not None
        and monster.presence == figure.presence == "standing"
        and is_wild(field, lair)
        and field.are_enemies(monster, figure)
        and figure.side not in lair.patrons
    )


def notice(lair: Lair, figure: Figure) -> None:
    lair.noticed += (figure.id,) * (figure.id not in lair.noticed)


def come_into_view(field: Battlefield, step: Step, figure: Figure) -> None:
    for lair in field.state.lairs.values():
        if monster_of(field, lair).sight and sees(field, lair, figure):
            notice(lair, figure)
            consult(field, step, lair, "seen")


def make_noise(field: Battlefield, step: Step, figure: Figure, noise: Noise) -> None:
    """On a real table the referee says who hears."""
    for lair in field.state.lairs.values():
        if not field.referee and hears(field, lair, figure, noise):
            notice(lair, figure)
            consult(field, step, lair, "heard", kind=noise)


def bribe(field: Battlefield, step: Step, side: str, target: Figure, coins: int) -> None:
    """A monster whose table takes bribes leaves the payer be, until that side attacks it."""
    lair = field.state.lairs.get(target.id)
    rows = monster_of(field, lair).transitions if lair else ()
    if lair and any(it.event == "bribed" and coins >= it.coins for it in rows):
        lair.patrons = (*(it for it in lair.patrons if it != side), side)
        consult(field, step, lair, "bribed", coins)
