"""The words in which content says what things do. None of them runs a modder's code."""

from skirmish.effects.vocabulary.action import (
    CAMP_VERBS,
    VERBS,
    Action,
    Actions,
    Choice,
    Contest,
    Verb,
    every_action,
)
from skirmish.effects.vocabulary.amount import Amount, Change, Counter, Measure, Quantity
from skirmish.effects.vocabulary.blocks import Ability, Effects, Modifier, Spell, Status, Trigger
from skirmish.effects.vocabulary.condition import Bounds, Condition, Tagged
from skirmish.effects.vocabulary.weapon import Band, DamageKind, WeaponKind
from skirmish.effects.vocabulary.words import (
    BATTLE_EVENTS,
    OWN,
    Count,
    Share,
    Steps,
    Trait,
    TriggerEvent,
    Weapon,
    forbid,
)

__all__ = [
    "BATTLE_EVENTS",
    "CAMP_VERBS",
    "OWN",
    "VERBS",
    "Ability",
    "Action",
    "Actions",
    "Amount",
    "Band",
    "Bounds",
    "Change",
    "Choice",
    "Condition",
    "Contest",
    "Count",
    "Counter",
    "DamageKind",
    "Effects",
    "Measure",
    "Modifier",
    "Quantity",
    "Share",
    "Spell",
    "Status",
    "Steps",
    "Tagged",
    "Trait",
    "Trigger",
    "TriggerEvent",
    "Verb",
    "Weapon",
    "WeaponKind",
    "every_action",
    "forbid",
]
