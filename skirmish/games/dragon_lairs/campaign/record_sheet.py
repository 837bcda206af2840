"""The sheet for a battle fought off screen: who takes the field, and the template to fill in."""

import json
import re
from hashlib import sha256

from typing_extensions import TypedDict

from skirmish.games.dragon_lairs.campaign.comebacks import has_comebacks
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.graph import title
from skirmish.games.dragon_lairs.campaign.table_result import DRAW
from skirmish.games.dragon_lairs.rules.counters import lasting_uses_left
from skirmish.games.dragon_lairs.rules.state import Battle, Figure, Lair, Side
from skirmish.text.words import listed


class SheetItem(TypedDict):
    id: str
    name: str
    can_be_taken: bool


class SheetConsumable(TypedDict):
    id: str
    """The piece's."""
    name: str
    uses_left: int


class SheetFigure(TypedDict):
    id: str
    name: str
    unit: str
    unit_name: str
    role: str
    carries: list[SheetItem]
    lent: bool
    consumables: list[SheetConsumable]


class SheetSide(TypedDict):
    id: str
    name: str
    faction: str
    allies: list[str]
    comebacks: bool
    gear: list[SheetItem]
    figures: list[SheetFigure]


class SheetLair(TypedDict):
    id: str
    name: str
    alive: bool
    coins: int
    items: list[SheetItem]


class RecordSheet(TypedDict):
    battle: int
    scenario: str
    muster: str
    name: str
    round_limit: int
    prize_ground: bool
    unsold_troops: int
    has_ranks: bool
    has_kit: bool
    sides: list[SheetSide]
    lairs: list[SheetLair]


def figures_of(battle: Battle, side: str) -> list[Figure]:
    return [it for it in battle.figures.values() if it.side == side and it.id not in battle.lairs]


def unsold_troops(context: Context, battle: Battle) -> list[str]:
    """The units that will join the first plunderer (E11)."""
    armies = [context.item(item).troops for item in battle.unsold if battle.lairs]
    return [unit for army in armies for unit, count in army.items() for _ in range(count)]


def muster_mark(battle: Battle) -> str:
    """It changes with who and what is on the field, but not with names or deployment."""
    figures = [
        (it.id, it.unit, [held.item for held in it.carries]) for it in battle.figures.values()
    ]
    gear = [(side.id, side.gear) for side in battle.sides.values()]
    hoards = [(lair.id, lair.coins, lair.items) for lair in battle.lairs.values()]
    outfits = [
        (it.id, [(held.id, held.item) for held in it.kit], it.skills, it.injuries)
        for it in battle.figures.values()
        if it.kit or it.skills or it.injuries
    ]
    return sha256(json.dumps([figures, gear, hoards, *outfits]).encode()).hexdigest()[:8]


def sheet(context: Context, battle: Battle) -> RecordSheet:
    """All that an account can name. It tells every warband's purchases."""
    return {
        "battle": context.state.number,
        "scenario": battle.scenario,
        "muster": muster_mark(battle),
        "name": title(context, context.chapter, battle.scenario),
        "round_limit": battle.ground.rounds,
        "prize_ground": battle.ground.prize_ground is not None,
        "unsold_troops": len(unsold_troops(context, battle)),
        "has_ranks": context.has_ranks,
        "has_kit": any(it.kit for it in battle.figures.values()),
        "sides": [_side(context, battle, side) for side in battle.sides.values()],
        "lairs": [_lair(context, battle, lair) for lair in battle.lairs.values()],
    }


def _side(context: Context, battle: Battle, side: Side) -> SheetSide:
    units = context.codex.units
    return {
        "id": side.id,
        "name": side.name,
        "faction": side.faction,
        "allies": [
            it.id for it in battle.sides.values() if it.alliance == side.alliance and it != side
        ],
        "comebacks": has_comebacks(context.codex, battle, side),
        "gear": [_item(context, item, side.faction) for item in side.gear],
        "figures": [
            {
                "id": it.id,
                "name": it.name,
                "unit": it.unit,
                "unit_name": units[it.unit].name,
                "role": units[it.unit].role,
                "carries": [_item(context, held.item, side.faction) for held in it.carries],
                "lent": it.lent,
                "consumables": [
                    {"id": held.id, "name": context.item(held.item).name, "uses_left": left}
                    for held in it.kit
                    if (left := lasting_uses_left(context.codex, held))
                ],
            }
            for it in figures_of(battle, side.id)
        ],
    }


def _lair(context: Context, battle: Battle, lair: Lair) -> SheetLair:
    return {
        "id": lair.id,
        "name": context.codex.monsters[lair.monster].name,
        "alive": lair.id in battle.figures,
        "coins": lair.coins,
        "items": [_item(context, item) for item in lair.items],
    }


def _item(context: Context, item_id: str, faction: str = "") -> SheetItem:
    item = context.item(item_id)
    loose = (
        item.bearer is not None and item.on_fall == "dropped" and item.pick_up and not item.is_kit
    )
    return {
        "id": item_id,
        "name": item.name_for(faction),
        "can_be_taken": loose and not context.is_prize(item_id) and item.lasts != "battle",
    }


def template(sheet: RecordSheet) -> str:
    """An account as commented YAML, in which only the winner must be filled in."""
    sides = ", ".join(side["id"] for side in sheet["sides"])
    allied = " Allies win together." * any(side["allies"] for side in sheet["sides"])
    lines = [
        _line("", f"Battle {sheet['battle']}: {sheet['name']}. Only the winner must be filled in."),
        f"battle: {sheet['battle']}",
        f"scenario: {_word(sheet['scenario'])}",
        _line(f'muster: "{sheet["muster"]}"', "Marks these armies. Leave it as it is."),
        "",
        _line("winner:", f"{sides} or {DRAW}.{allied}"),
        _line("rounds:", f"1 to {sheet['round_limit']}"),
        "",
        "sides:",
    ]
    for side in sheet["sides"]:
        lines += _side_lines(sheet, side)
    if sheet["lairs"]:
        lines += ["", _line("lairs:", "Name a side, or leave it empty.")]
    for lair in sheet["lairs"]:
        lines += _lair_lines(lair)
    return "\n".join([*lines, *_dropped_lines(sheet), ""])


def _side_lines(sheet: RecordSheet, side: SheetSide) -> list[str]:
    gear = listed([item["name"] for item in side["gear"]])
    example = ", ".join(figure["id"] for figure in side["figures"][1:3])
    lines = [
        _line(f"  {_word(side['id'])}:", side["name"] + f", with {gear}" * bool(gear)),
        _line("    fallen: []", f"Ids or names, like [{example}]"),
        _line("    routed: false", "true if it conceded or fled"),
        _line("    score:", "Left empty, it is worked out (A4)"),
    ]
    if sheet["prize_ground"]:
        lines.append(_line("    rounds_held: 0", "Rounds ended alone on the prize ground"))
    if count := sheet["unsold_troops"]:
        lines.append(_line("    hired_fallen: 0", f"Of the {count} who join the first plunderer"))
    lines.append(_line("    kills:", "Enemies and monsters that each felled"))
    for figure in side["figures"]:
        bears = listed([item["name"] for item in figure["carries"]])
        who = f"{figure['name']}, {figure['unit_name']}" + f", bearing {bears}" * bool(bears)
        lines.append(
            _line(
                f"      {_word(figure['id'])}: 0",
                who + ", lent" * figure["lent"] * sheet["has_ranks"],
            )
        )
    return lines + _growth_lines(sheet, side)


def _growth_lines(sheet: RecordSheet, side: SheetSide) -> list[str]:
    lines, first = [], "".join(it["id"] for it in side["figures"][:1])
    if sheet["has_ranks"] or sheet["has_kit"]:
        lines += [
            "    # Who felled its fallen. It matters for a hero (P1) or a monster's prey (H6).",
            _line("    felled_by: {}", f"Like {{{first}: FIGURE_OR_LAIR}}"),
        ]
    if sheet["has_ranks"]:
        lines += [
            "    # Hoards carried clear, slain monsters wounded, and healing or music (P1).",
            _line("    deeds: {}", f"Like {{{first}: {{hoards: 1, monsters: 1, aided: true}}}}"),
            _line("    fought: true", "false if it conceded before any blow"),
        ]
    uses = [
        _line(f"      {_word(it['id'])}: 0", f"{by['name']}'s {it['name']}, {it['uses_left']} left")
        for by in side["figures"]
        for it in by["consumables"]
    ]
    return lines + [_line("    uses:", "Spent in this battle (H5)")] * bool(uses) + uses


def _lair_lines(lair: SheetLair) -> list[str]:
    hoard = [f"{lair['coins']} coins"] * bool(lair["coins"]) + [it["name"] for it in lair["items"]]
    lines = [_line(f"  {_word(lair['id'])}:", lair["name"] + ", dead" * (not lair["alive"]))]
    if hoard:
        lines.append(_line("    plundered_by:", listed(hoard)))
    if lair["alive"]:
        lines.append(_line("    slain_by:", "Unless they rout, slayers take an unwon hoard (L9)"))
    return lines


def _dropped_lines(sheet: RecordSheet) -> list[str]:
    lines = []
    hoards = [(it, "if it won it here") for lair in sheet["lairs"] for it in lair["items"]]
    for side in sheet["sides"]:
        borne = [(it, f"borne by {by['name']}") for by in side["figures"] for it in by["carries"]]
        items = {
            it["id"]: f"{it['name']}, {how}" for it, how in hoards + borne if it["can_be_taken"]
        }
        lines += [f"  {_word(side['id'])}:"] * bool(items)
        lines += [_line(f"    {_word(item)}:", words) for item, words in items.items()]
    heading = [
        "",
        "# If a bearer fell, name the side that picked the item up. What was left lying goes to",
        "# the winner if an enemy dropped it, and otherwise stays its owner's (E13).",
        "dropped:",
    ]
    return heading + lines if lines else []


def _line(text: str, comment: str) -> str:
    comment = "".join(each if each.isprintable() else " " for each in comment)
    return f"{text:<29} # {comment}" if text else f"# {comment}"


def _word(id: str) -> str:
    plain = re.fullmatch(r"\w[\w-]*", id) and id != "null"
    return id if plain else json.dumps(id, ensure_ascii=False)
