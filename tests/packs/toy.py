"""A small schema that uses every sort of field, and a shipped pack for it."""

from typing import Annotated, Any, Literal

import pytest
from pydantic import Field

from skirmish.packs import (
    ContentError,
    DiceField,
    Entry,
    Fault,
    Id,
    Model,
    Ref,
    Schema,
    load_content,
)

UnitId = Annotated[str, Ref("units")]


class Heal(Model):
    type: Literal["heal"]
    value: int


class Summon(Model):
    type: Literal["summon"]
    value: UnitId


class Aura(Model):
    radius: float = Field(gt=0)
    source: UnitId | Literal["self"] = "self"


class Unit(Entry):
    health: int = Field(ge=1)
    armour: int = 0
    radius: float = 1
    melee: DiceField | None = None
    flies: bool = False
    faction: Annotated[str | None, Ref("factions")] = None
    tags: tuple[Id, ...] = ()
    rolls: tuple[Literal["attack", "armour"], ...] = ()
    files: Literal[2, 4] = 2
    rank: int | str = 0
    reach: int | Literal["far"] | Aura = 1
    at: tuple[float, float] = (0, 0)
    from_: str = Field(default="", alias="from")
    notes: dict[str, Any] = Field(default_factory=dict)
    do: tuple[Annotated[Heal | Summon, Field(discriminator="type")], ...] = ()
    mounts: tuple["Unit", ...] = ()


class Faction(Entry):
    warband: dict[UnitId, int] = Field(default_factory=dict)


def small_warbands(content):
    for id, faction in content.entries("factions", Faction).items():
        for unit, count in faction.warband.items():
            if count * content.get("units", unit, Unit).radius > 20:
                yield Fault("factions", id, ("warband", unit, "deeper"), "too wide; take fewer")


SCHEMA = Schema("toy", {"units": Unit, "factions": Faction}, [small_warbands])

SHIPPED = """\
factions:
  folk: {warband: {pawn: 3}}
units:
  pawn: {health: 10, armour: 2, melee: d8, faction: folk, tags: [a, b], notes: {x: 1, y: 2}}
  stray: {health: 1}
"""


def write_pack(folder, text="", head="", ruleset="toy"):
    folder.mkdir(parents=True, exist_ok=True)
    manifest = f"id: {folder.name}\nname: Pack\nversion: 1.10\nruleset: {ruleset}\n{head}"
    (folder / "pack.yaml").write_text(manifest, encoding="utf-8")
    (folder / "a.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def problems(*mods, files=()):
    """Each line of the refusal, with its file named from the pack's folder."""
    with pytest.raises(ContentError) as caught:
        load_content(SCHEMA, mods, files)
    root = (mods[0] if mods else files[0][1]).parent
    return str(caught.value).replace("\\", "/").replace(f"{root.as_posix()}/", "").splitlines()
