"""Effects as data: modifiers, statuses, triggers and abilities.

Internal: the public API is in `skirmish` itself.
"""

from skirmish.effects.conditions import (
    Encounter,
    Subject,
    could_hold,
    has_tags,
    holds,
    holds_now,
    under_options,
)
from skirmish.effects.describe import describe, describe_ability
from skirmish.effects.phrases import describe_tags
from skirmish.effects.statuses import Timed, at_turn_end, at_turn_start, with_status, without_status
from skirmish.effects.vocabulary import (
    Ability,
    Action,
    Condition,
    Effects,
    Modifier,
    Spell,
    Status,
    Tagged,
    Trait,
    Trigger,
    TriggerEvent,
    Weapon,
)

__all__ = [
    "Ability",
    "Action",
    "Condition",
    "Effects",
    "Encounter",
    "Modifier",
    "Spell",
    "Status",
    "Subject",
    "Tagged",
    "Timed",
    "Trait",
    "Trigger",
    "TriggerEvent",
    "Weapon",
    "at_turn_end",
    "at_turn_start",
    "could_hold",
    "describe",
    "describe_ability",
    "describe_tags",
    "has_tags",
    "holds",
    "holds_now",
    "under_options",
    "with_status",
    "without_status",
]
