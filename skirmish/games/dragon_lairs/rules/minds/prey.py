"""Who is a monster's prey, and which of them it wants (L4, V1)."""

from typing import assert_never

from skirmish.effects import Condition, holds
from skirmish.games.dragon_lairs.rules.active_effects import facts_of
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.content.monsters import Taste
from skirmish.games.dragon_lairs.rules.lairs import LAIR_RADIUS, lair_gap, monster_of, state_of
from skirmish.games.dragon_lairs.rules.state import Figure, Lair

COMPANY = 4
"""A figure with no friend this near is a straggler."""
_MEETS_WITHIN = 6


def suits(field: Battlefield, when: Condition | None, figure: Figure) -> bool:
    return when is None or holds(when, facts_of(field, figure), field.option_text)


def prey(field: Battlefield, lair: Lair) -> list[Figure]:
    """L4, in the order listed. A defector with no side to join hunts its robbers (L8)."""
    state, monster = state_of(field, lair), field.figures[lair.id]
    if state.behaviour == "defect":
        return [it for it in field.standing() if field.army_of(it) and it.side == lair.plundered_by]
    reach = monster_of(field, lair).prey_within if state.prey_within is None else state.prey_within
    known = {*field.table.within(lair.at, LAIR_RADIUS + reach), *lair.attackers, *lair.noticed}

    def counts(figure: Figure) -> bool:
        if figure.side is not None:
            is_fair = field.army_of(figure) and figure.side not in lair.patrons
            return bool(is_fair) and figure.id in known
        # V4: another lair's, if it is in the way.
        return (
            not figure.neutral
            and monster.presence == "standing"
            and field.are_enemies(monster, figure)
            and (figure.id in known or field.table.gap(lair.id, figure.id) <= _MEETS_WITHIN)
        )

    return [it for it in field.standing() if counts(it) and suits(field, state.only, it)]


def chosen_prey(field: Battlefield, lair: Lair) -> Figure | None:
    """By its taste; then the nearest close to the lair, or of all; then old robbers (K5)."""
    guarded, state = monster_of(field, lair).guards_within, state_of(field, lair)
    return min(
        prey(field, lair),
        key=lambda each: (
            not suits(field, state.prefers, each),
            _distaste(field, lair, state.prey, each),
            lair_gap(field, lair, each) > guarded,
            field.table.gap(lair.id, each.id),
            each.side not in lair.robbers,
        ),
        default=None,
    )


def company_of(field: Battlefield, figure: Figure) -> list[Figure]:
    near = field.table.within(figure.at, field.profile(figure).radius + COMPANY)
    others = (field.figures[it] for it in near if it != figure.id)
    return [it for it in others if not field.are_enemies(figure, it)]


def _distaste(field: Battlefield, lair: Lair, taste: Taste, figure: Figure) -> float:
    """The least is wanted most."""
    match taste:
        case "nearest":
            return 0
        case "most-wounded":
            return figure.health / field.profile(figure).health
        case "weakest":
            return figure.health
        case "most-alone":
            return len(company_of(field, figure))
        case "thickest":
            return -len(company_of(field, figure))
        case "carrier":
            has_hoard = any(it.carrier == figure.id for it in field.state.lairs.values())
            return -2 * has_hoard - bool(figure.carries)
        case "last-attacker":
            return figure.id != lair.last_attacker
        case "old-enemy":
            return -2 * (figure.id in lair.old_enemies) - (figure.side in lair.robbers)
        case _:
            assert_never(taste)
