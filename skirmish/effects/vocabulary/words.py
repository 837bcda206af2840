"""The closed lists and small types that the rest of the vocabulary is made of."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from skirmish.packs import Model, Ref

Roll: TypeAlias = Literal["attack", "evasion", "damage", "armour", "move"]
Weapon: TypeAlias = Literal["melee", "bow", "magic"]
Trait: TypeAlias = Literal[
    "march-and-act",
    "march-again",
    "march-unslowed",
    "cannot-move",
    "cannot-act",
    "cannot-brace",
    "unnoticed",
]
TriggerEvent: TypeAlias = Literal[
    "hit",
    "miss",
    "attacked",
    "missed",
    "before-damage",
    "wounded",
    "kill",
    "fall",
    "moved",
    "entered",
    "pick-up",
    "plunder",
    "turn-start",
    "turn-end",
    "round-start",
    "battle-start",
    "battle-end",
    "camp",
]
Steps: TypeAlias = Annotated[float, Field(ge=0, le=1000)]
Share: TypeAlias = Annotated[float, Field(ge=0, le=1)]
Count: TypeAlias = Annotated[int, Field(ge=1, le=100)]
StatusId: TypeAlias = Annotated[str, Ref("statuses")]
ItemId: TypeAlias = Annotated[str, Ref("items")]
UnitId: TypeAlias = Annotated[str, Ref("units")]
TerrainId: TypeAlias = Annotated[str, Ref("terrain")]
CounterId: TypeAlias = Annotated[str, Ref("counters")]
DamageKindId: TypeAlias = Annotated[str, Ref("damage_kinds")]
Whole: TypeAlias = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]

OWN = ("self", "bearer")
ATTACK_EVENTS = ("hit", "miss", "attacked", "missed", "before-damage", "wounded")
DAMAGE_EVENTS = ("hit", "before-damage", "wounded")
"""Those that know how much damage is done."""
BATTLE_EVENTS = ("round-start", "battle-start", "battle-end")
"""Those that happen to the whole table, and so once to each thing that answers them."""


def forbid(block: Model | None, names: tuple[str, ...], why: str) -> None:
    """Refuse any of these fields that is not at its default."""
    if block is None:
        return
    for name in names:
        declared = type(block).model_fields[name]
        if getattr(block, name) != declared.get_default(call_default_factory=True):
            raise ValueError(f"`{declared.alias or name}` does nothing here: {why}")
