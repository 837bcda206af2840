"""A lair's card on the referee's page: how its monster stands, and what may be said of it."""

from skirmish.games.dragon_lairs.referee.measured_field import MeasuredField
from skirmish.games.dragon_lairs.referee.monster_calls import Deed, Fact, deeds_open
from skirmish.games.dragon_lairs.referee.monster_conduct import conduct, pack_conduct
from skirmish.games.dragon_lairs.referee.wire import FactAsked, LairCard
from skirmish.games.dragon_lairs.rules import abilities, hoards, lairs
from skirmish.games.dragon_lairs.rules.minds import state_table
from skirmish.games.dragon_lairs.rules.minds.prey import COMPANY
from skirmish.games.dragon_lairs.rules.state import Lair
from skirmish.games.dragon_lairs.views.state_words import occasion, those
from skirmish.geometry import CONTACT
from skirmish.text.words import counted

_DEEDS: dict[Deed, str] = {
    "sees": "It sees",
    "march": "It hears marching",
    "melee": "It hears a melee",
    "instrument": "It hears music",
    "seizes": "It seizes",
    "steals": "It steals",
    "lifts-hoard": "It takes up the hoard",
    "gets-away": "Gets away by an edge",
}


def lair_card(field: MeasuredField, lair: Lair) -> LairCard:
    monster, watch = lairs.monster_of(field, lair), field.top.watch(lair.id)
    figure = field.figures.get(lair.id)
    on_table = figure is not None and figure.presence == "standing"
    state = lair.state
    if figure and on_table and figure.side is None and field.state.phase != "monsters":
        state = state_table.foresee(field, lair, "turn-start", 0, state)
    marked = {row.within for row in monster.transitions if row.within is not None}
    reaches = {it.prey_within for it in monster.states.values() if it.prey_within is not None}
    bands = sorted(
        {*marked, *reaches, monster.prey_within, monster.guards_within, CONTACT}, reverse=True
    )
    return {
        "id": lair.id,
        "name": monster.name,
        "state": lair.state,
        "next_state": state,
        "on_table": on_table,
        "does": conduct(field, lair, figure, state) if figure and on_table else [],
        "text": monster.states[lair.state].text,
        "notes": _notes(field, lair) if on_table else [],
        "facts": _facts(field, lair),
        "deeds": [
            {"deed": deed, "label": _DEEDS[deed], "of": objects}
            for deed, objects in deeds_open(field, lair).items()
        ],
        "nearest": watch.nearest,
        "at_home": watch.at_home,
        "bands": [
            {"nearest": it, "label": f"{it:g}" if it > CONTACT else "Inside"} for it in bands
        ],
        "hoard": lair.hoard,
        "loot": [f"{lair.coins} coins", *(field.codex.items[it].name for it in lair.items)],
        "won_from": hoards.WON_FROM,
        "carrier": lair.carrier,
        "plundered_by": lair.plundered_by,
        "slain_by": lair.slain_by,
        "exits": [
            {"to": row.to, "when": occasion(row, field.codex.content), "rule": row.rule}
            for row in monster.transitions
            if on_table and row.to != lair.state and monster.leaves(row, lair.state)
        ],
    }


def _facts(field: MeasuredField, lair: Lair) -> list[FactAsked]:
    """Those that its state table tests, and that only a tape can tell."""
    guards = [it.when for it in lairs.monster_of(field, lair).transitions if it.when]
    labels: dict[Fact, str] = {}
    for guard in guards:
        if guard.engaged is not None:
            labels["engaged"] = "It touches an enemy"
        if guard.straggler is not None:
            labels["straggler"] = f"Some prey has no friend within {COMPANY}"
        if guard.prey_with:
            labels["prey_with"] = f"Its prey includes {those(guard.prey_with, field.codex.content)}"
    return [
        {"id": key, "label": label, "on": field.observes(lair.id, key)}
        for key, label in labels.items()
    ]


def _notes(field: MeasuredField, lair: Lair) -> list[str]:
    """What it watches, has marked, holds, has stolen and has been paid."""
    monster, state, told = lairs.monster_of(field, lair), lairs.state_of(field, lair), []
    if sight := monster.sight:
        arc = f", in an arc of {sight.arc:g}°" if sight.arc < 360 else ""
        told.append(f"It sees {sight.within:g}{arc}. Terrain hides.")
    if monster.hearing is not None:
        told.append(f"It hears within {monster.hearing:g}.")
    known = abilities.abilities_of(field, field.figures[lair.id])
    if lair.mark and (ability := known.get(lair.mark.ability)):
        name = abilities.ability_name(lair.mark.ability, ability)
        told.append(f"{name} lands on its marker as its next turn begins (V2).")
    if held := lairs.held_by(field, lair):
        left = counted(state.turns - lair.turns_served, "more turn")
        told.append(f"It holds {held.name}, who falls once it has begun {left} at home.")
    if lair.taken:
        told.append(
            f"It has stolen {', '.join(field.codex.items[it.item].name for it in lair.taken)}."
        )
    if pack := lairs.pack_of(field, lair):
        does = pack_conduct(field, pack[0]) or "stays where it is"
        told.append(f"Each of its pack of {len(pack)} {does}.")
    for side in lair.patrons:
        name = field.state.sides[side].name
        told.append(f"{name} have paid: leave their figures out, unless one enters the lair.")
    return told
