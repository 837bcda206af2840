"""The reference's part that comes from content: units, peoples, spells, terrain and monsters."""

from collections.abc import Iterator
from typing import NamedTuple

from skirmish.effects.vocabulary import Counter
from skirmish.games.dragon_lairs.printing.cards import effects_of, spell_line, spells_of
from skirmish.games.dragon_lairs.printing.lineup import Lineup
from skirmish.games.dragon_lairs.printing.pages import number, signed
from skirmish.games.dragon_lairs.rules.content import Monster, TerrainKind, Unit
from skirmish.games.dragon_lairs.rules.content.monsters import Behaviour, MonsterState, Transition
from skirmish.games.dragon_lairs.rules.outfit import idle_terrain
from skirmish.games.dragon_lairs.views.descriptions import describe_conditions
from skirmish.games.dragon_lairs.views.figure_notes import outfit_of
from skirmish.games.dragon_lairs.views.state_words import occasion
from skirmish.packs import Content
from skirmish.text.words import listed, titled

_BEHAVIOURS: dict[Behaviour, str] = {
    "rest": "stays put",
    "patrol": "circles {radius} from the lair",
    "hunt": "goes for the {prey} prey",
    "flee": "flees",
    "go-home": "goes home",
    "pursue": "dashes to the lair, then after the hoard, at top speed",
    "defect": "fights for the robber's enemy for {turns} turns",
    "gone": "leaves the table",
    "dead": "is dead",
    "carry-off": "drags its catch home, where that falls after {turns} of its turns",
    "steal": "goes for whatever lies on the table",
    "take-cover": "gets out of its attackers' sight",
    "leave": "runs for the edge nearest its lair",
}


class Line(NamedTuple):
    section: str
    name: str
    words: str
    on_table: bool
    """Whether this battle needs it. The others are the first to go from a full page."""
    profile: tuple[str, ...] = ()


def lore(lineup: Lineup) -> list[Line]:
    codex, battle, options = lineup.codex, lineup.battle, lineup.battle.ground.options
    fielded = {figure.unit for figure in battle.figures.values()}
    peoples = {side.faction for side in battle.sides.values()}
    hired = {unit for item in codex.items.values() for unit in item.troops}
    wild = {unit for it in codex.monsters.values() for unit in (it.unit, *it.pack)}
    units = {
        key: unit
        for key, unit in codex.units.items()
        if key in fielded
        or key in hired
        or (unit.faction in (None, *peoples) and not (_is_of_ranks(unit) or key in wild))
    }
    lines = [
        Line("Units", it.name, " ".join(_powers(lineup, it)), key in fielded, _profile(it))
        for key, it in sorted(units.items(), key=lambda each: each[1].faction is None)
    ]
    for key, faction in codex.factions.items():
        if key in peoples and (words := effects_of(codex, faction, options)):
            lines.append(Line("Peoples", faction.name, " ".join(words), True))
    known = {
        spell
        for unit in units.values()
        for people in peoples
        for spell in spells_of(codex, unit, unit.faction or people)
    }
    lines += [Line("Spells", *spell_line(codex, it), True) for it in codex.spells if it in known]
    outfits = {
        (it["kind"], it["name"]): it["words"]
        for figure in battle.figures.values()
        for it in outfit_of(codex, figure, options)
    }
    for kind, section in (("items", "Kit"), ("skills", "Skills"), ("injuries", "Injuries")):
        lines += [
            Line(section, name, words, True)
            for (of, name), words in sorted(outfits.items())
            if of == kind
        ]
    idle = idle_terrain(codex, battle)
    laid = {piece.kind for piece in battle.ground.terrain}
    lines += [
        Line("Terrain", it.name, " ".join(_ground(lineup, it)), key in laid)
        for key, it in codex.terrain.items()
        if key not in idle
    ]
    if conditions := describe_conditions(codex, battle.ground):
        lines.append(Line("Terrain", "Everywhere", " ".join(conditions), True))
    lines += [
        Line("Counters", it.name or titled(key), _counter(lineup, it), False)
        for key, it in codex.counters.items()
    ]
    return lines + list(_monsters(lineup))


def _is_of_ranks(unit: Unit) -> bool:
    """Such a unit is listed only when it takes the field."""
    return bool(unit.promoted_from or unit.needs_ranks or unit.for_hire)


def _counter(lineup: Lineup, counter: Counter) -> str:
    keeper = {"figure": "each figure", "army": "each army", "battle": "the whole table"}.get(
        counter.kept_by
    )
    keeper = keeper or lineup.codex.items[counter.item or ""].name
    capped = "at_most" in counter.model_dump(exclude_defaults=True)
    most = f" and goes up to {counter.at_most}" * capped
    return f"Kept by {keeper} for the {counter.lasts}. It starts at {counter.starts}{most}."


def _profile(unit: Unit) -> tuple[str, ...]:
    melee = f"{unit.melee}" + f"×{unit.strikes}" * (unit.strikes > 1)
    missile = f"bow {unit.bow}" if unit.bow else f"magic {unit.magic}" if unit.magic else ""
    return (
        str(unit.health),
        *map(signed, (unit.attack, unit.evasion, unit.armour)),
        melee,
        missile,
    )


def _powers(lineup: Lineup, unit: Unit) -> Iterator[str]:
    if unit.stride != 1:
        yield f"Stride {unit.stride:g}."
    if unit.fly:
        yield f"Flies by {unit.fly}."
    yield from effects_of(lineup.codex, unit, lineup.battle.ground.options)


def _ground(lineup: Lineup, kind: TerrainKind) -> list[str]:
    blocked = ["bases"] * kind.blocks_bases + ["sight"] * kind.blocks_sight
    words = [f"Blocks {listed(blocked)}."] if blocked else []
    words += [f"Each step in it costs {kind.cost:g}."] if kind.cost != 1 else []
    words += effects_of(lineup.codex, kind, lineup.battle.ground.options, "a figure in it")
    return words or ["No effect."]


def _monsters(lineup: Lineup) -> Iterator[Line]:
    """Those that the battle or its campaign has. Monsters of one mind share their lines."""
    present = {lair.monster for lair in lineup.battle.lairs.values()}
    minds: dict[tuple[tuple[str, str], ...], list[str]] = {}
    for key, monster in lineup.codex.monsters.items():
        if key in present or key in lineup.monsters:
            minds.setdefault(tuple(_mind(monster, lineup.codex.content)), []).append(key)
    for mind, keys in minds.items():
        names = listed([lineup.codex.monsters[it].name for it in keys])
        for name, words in mind:
            yield Line(names, name, words, not present.isdisjoint(keys))


def _mind(monster: Monster, content: Content) -> Iterator[tuple[str, str]]:
    yield (
        "Prey",
        f"Figures within {number(monster.prey_within)} of the lair, and its attackers; first those "
        f"within {number(monster.guards_within)}. It starts {monster.start}.",
    )
    for key, state in monster.states.items():
        ways = [_way_in(it, content) for it in monster.transitions if it.to == key]
        if state.behaviour != "dead":
            when = f"when {'; or '.join(ways)}. " if ways else ""
            yield key.capitalize(), f"{when}It {_conduct(state)}."


def _conduct(state: MonsterState) -> str:
    return _BEHAVIOURS[state.behaviour].format(
        radius=number(state.radius), turns=state.turns, prey=state.prey.replace("-", " ")
    )


def _way_in(row: Transition, content: Content) -> str:
    sources = "" if {"wild", "any"} & set(row.from_) else f" (if {listed(row.from_, 'or')})"
    return occasion(row, content) + sources
