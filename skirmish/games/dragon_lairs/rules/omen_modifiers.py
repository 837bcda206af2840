"""What the cards in force and a chief's lost respect add to a figure's rolls (K8).

The deck counts in Shield Wall's points. Here a point is 2 on the d20, and a step is a step.
"""

from skirmish.battle import omens
from skirmish.games.dragon_lairs.rules.active_effects import Term
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.kernel import Step

POINT = 2


def omen_modifiers(field: Battlefield, figure: Figure, value: omens.Value) -> list[Term]:
    """Monsters heed no omens, even in a side's service."""
    drawn = field.state.omens
    if not (drawn.in_force or field.options.duels) or not (army := field.army_of(figure)):
        return []
    found = omens.points(drawn, field.codex.cards, army.id, value)
    if drawn.favoured == figure.id and value in ("attack", "shooting"):
        found.append(("Favoured", 1))
    if army.disgraced and value != "shooting":
        found.append(("Lost respect", -1))
    worth = 1 if value == "movement" else POINT
    return [Term(name, points * worth, "K8") for name, points in found]


def draw_omen(field: Battlefield, step: Step, side: str) -> omens.Card | None:
    """Draw the side's card, and give the favour if it offers one."""
    state = field.state
    state.omens, card = omens.draw(state.omens, field.codex.cards, side, step, POINT)
    if card and card.power == "favour":
        names = {it.id: it.name for it in field.standing(side) if not field.is_keeper(it)}
        state.omens = omens.favour(state.omens, side, names, step)
    return card
