"""What a card says of a figure's passing state: weapons in hand, counters and uses left."""

from skirmish.effects import weapon_words
from skirmish.games.dragon_lairs.rules import abilities, counters
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.content import Codex, Injury, Item, Options, Skill
from skirmish.games.dragon_lairs.rules.state import Figure, Side
from skirmish.games.dragon_lairs.views.descriptions import describe_mark
from skirmish.games.dragon_lairs.views.preview_types import OutfitKind, OutfitLine
from skirmish.text.words import counted, titled


def figure_notes(field: Battlefield, figure: Figure) -> list[str]:
    profile = field.profile(figure)
    held = (profile.melee_weapon, profile.missile_weapon)
    notes = [f"Wields {weapon_words(it, field.codex.content)}" for it in held if it.name]
    if figure.neutral:
        notes.append("Stands by")
    if figure.loaded_in_round > field.state.round:
        notes.append(f"Reloading until round {figure.loaded_in_round}")
    for key, counter in field.codex.counters.items():
        kept = counters.keeper_of(field, figure, key)
        value = counters.read(field, figure, key)
        # Every figure has every counter of a figure, so one is told only once it has changed.
        if kept and value and not (kept is figure and value == counter.starts):
            notes.append(f"{counter.name or titled(key)}: {value}")
    for key, ability in abilities.abilities_of(field, figure).items():
        if ability.uses:
            left = counted(abilities.uses_left(field, figure, key), "use")
            notes.append(f"{abilities.ability_name(key, ability)}: {left} left")
    return notes


def outfit_of(codex: Codex, figure: Figure, options: Options) -> list[OutfitLine]:
    """Its kit, skills and injuries, each with what it does."""
    entries: list[tuple[OutfitKind, str, Item | Skill | Injury]] = []
    entries += [("items", it.item, codex.items[it.item]) for it in figure.kit]
    entries += [("skills", it, codex.skills[it]) for it in figure.skills]
    entries += [("injuries", it, codex.injuries[it]) for it in figure.injuries]
    return [
        {
            "kind": kind,
            "id": key,
            "name": entry.name_for(figure.faction) if isinstance(entry, Item) else entry.name,
            "words": " ".join(describe_mark(codex, entry, options)),
        }
        for kind, key, entry in entries
    ]


def spendable(field: Battlefield, side: Side) -> int:
    """A side's coins, if some figure of it has a use for them."""
    known = (abilities.abilities_of(field, it).values() for it in field.standing(side.id))
    return side.cash if side.cash and any(it.coins for each in known for it in each) else 0
