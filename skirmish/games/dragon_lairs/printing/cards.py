"""Cards to cut out: one for each figure, monster and item."""

from skirmish.effects import Effects, could_hold, describe, describe_ability, under_options
from skirmish.effects.vocabulary import OWN
from skirmish.games.dragon_lairs.printing.lineup import Lineup
from skirmish.games.dragon_lairs.rules.content import Codex, Options, Unit
from skirmish.games.dragon_lairs.rules.counters import lasting_uses_left
from skirmish.games.dragon_lairs.rules.outfit import current_profile
from skirmish.games.dragon_lairs.rules.state import Figure, Side
from skirmish.games.dragon_lairs.views.descriptions import describe_item
from skirmish.games.dragon_lairs.views.figure_notes import outfit_of
from skirmish.kernel import Json
from skirmish.text.words import titled

MOST_BOXES = 200


def spells_of(codex: Codex, unit: Unit, faction: str | None) -> tuple[str, ...]:
    if unit.spells is None and unit.role == "hero" and faction:
        return codex.factions[faction].spells
    return unit.spells or ()


def spell_line(codex: Codex, key: str) -> tuple[str, str]:
    spell = codex.spells[key]
    return spell.name or titled(key), describe_ability(spell, codex.content)


def effects_of(
    codex: Codex, entry: Effects, options: Options, holder: str = "the figure"
) -> list[str]:
    return describe(under_options(entry, options.as_text(codex.switches)), codex.content, holder)


def armies(lineup: Lineup) -> list[Json]:
    battle = lineup.battle
    return [
        {
            "side": side,
            "notes": lineup.notes.get(side.id, []),
            "gear": [lineup.codex.items[it].name_for(side.faction) for it in side.gear],
            "cost": sum(lineup.codex.units[it.unit].cost for it in figures),
            "cards": [_figure_card(lineup, it) for it in figures],
        }
        for side in battle.sides.values()
        for figures in [_soldiers(lineup, side)]
    ]


def monster_cards(lineup: Lineup) -> list[Json]:
    battle = lineup.battle
    return [_figure_card(lineup, battle.figures[it]) for it in battle.lairs if it in battle.figures]


def item_cards(lineup: Lineup) -> list[Json]:
    """Whatever is on the table, then the campaign's other artifacts."""
    codex, battle = lineup.codex, lineup.battle
    places: list[tuple[str, str, str | None]] = []
    for side in battle.sides.values():
        places += [(item, side.name, side.faction) for item in side.gear]
        for figure in _soldiers(lineup, side):
            bearer = f"{side.name}, borne by {figure.name}"
            places += [(it.item, bearer, figure.faction) for it in figure.carries]
    for lair in battle.lairs.values():
        places += [(it, f"{codex.monsters[lair.monster].name}'s lair", None) for it in lair.items]
    placed = {item for item, _, _ in places}
    places += [(item, at, None) for item, at in lineup.artifacts.items() if item not in placed]
    return [
        {
            "id": item,
            "name": codex.items[item].name_for(faction),
            "kind": "Artifact" if codex.items[item].unique else "Gear",
            "text": codex.items[item].text,
            "words": describe_item(codex, item, battle.ground.options),
            "holder": holder,
        }
        for item, holder, faction in places
    ]


def _soldiers(lineup: Lineup, side: Side) -> list[Figure]:
    battle = lineup.battle
    own = (it for it in battle.figures.values() if it.side == side.id and it.id not in battle.lairs)
    return [it for it in own if not it.summoned]


def _figure_card(lineup: Lineup, figure: Figure) -> Json:
    codex, options = lineup.codex, lineup.battle.ground.options
    unit = codex.units[figure.unit]
    profile = current_profile(codex, figure)
    uses = {it.item: lasting_uses_left(codex, it) for it in figure.kit}
    words = effects_of(codex, unit, options)
    if figure.faction:
        words += effects_of(codex, _felt(codex, figure, figure.faction, options), options)
    return {
        "figure": figure,
        "unit": profile,
        "outfit": [
            {**line, "uses": uses.get(line["id"]) if line["kind"] == "items" else None}
            for line in outfit_of(codex, figure, options)
        ],
        "words": words,
        "spells": [spell_line(codex, it) for it in spells_of(codex, unit, figure.faction)],
        "carries": [codex.items[it.item].name_for(figure.faction) for it in figure.carries],
        "boxes": _boxes(profile.health, figure.health),
    }


def _felt(codex: Codex, figure: Figure, faction: str, options: Options) -> Effects:
    """A faction's effects, less the modifiers that can never hold for this figure."""
    tags, people = codex.tags(figure.unit, faction), codex.factions[faction]
    kept = tuple(
        it
        for it in people.modifiers
        if it.who not in OWN or could_hold(it.when, tags, options.as_text(codex.switches))
    )
    return people.model_copy(update={"modifiers": kept})


def _boxes(full: int, health: int) -> list[bool]:
    """Whether each box is still to be struck off. Too many to tick are left to a pencil."""
    return [at < health for at in range(full)] if full <= MOST_BOXES else []
