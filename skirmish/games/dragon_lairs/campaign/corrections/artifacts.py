"""Moving an artifact by the referee's word. It still has one place and a whole history (E13)."""

from typing import NamedTuple

from skirmish.games.dragon_lairs.campaign import holdings
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.corrections.request import Correction
from skirmish.games.dragon_lairs.campaign.events import RulingEvent
from skirmish.games.dragon_lairs.campaign.ledger import enter_for_all
from skirmish.games.dragon_lairs.campaign.state import Place
from skirmish.kernel import Refusal, Step, unknown


class Destination(NamedTuple):
    place: Place
    holder: str | None
    name: str


def destinations(context: Context, item: str) -> dict[str, Destination]:
    """Where an artifact can go from where it is, by the word that a referee gives for each."""
    return {key: it for key, it in _places(context).items() if not _why_not(context, item, it)}


def move(context: Context, step: Step, item: str, asked: Correction) -> str:
    """Returns the ledger's line."""
    state, places = context.state, _places(context)
    if item not in state.artifacts:
        if item in context.codex.items:
            raise Refusal(f"{context.item(item).name} is not an artifact", "E13")
        raise unknown("artifact", item, state.artifacts)
    if holdings.is_elsewhere(context, item):
        raise Refusal(f"{context.item(item).name} is elsewhere in the league", "U5")
    if asked.to is None:
        raise Refusal(f"say where it goes to: {', '.join(destinations(context, item))}")
    if asked.to not in places:
        raise unknown("place", asked.to, places)
    if refusal := _why_not(context, item, to := places[asked.to]):
        raise refusal
    origin = next(it for it in places.values() if _lies_at(context, item, it))
    line = asked.line(f"moves {context.item(item).name} from {origin.name} to {to.name}")
    if giver := state.holder_of(item):
        holdings.lose(context, step, state.warbands[giver], item, "correction", line)
    if to.place == "warband" and to.holder:
        holdings.gain(context, step, state.warbands[to.holder], item, "correction", line)
        return line
    holdings.move(context, item, to.place, to.holder, "correction", line)
    if not giver:
        enter_for_all(state, step, line, item)
        step.emit(RulingEvent(type="notice", ruling=True, note=line))
    return line


def _places(context: Context) -> dict[str, Destination]:
    state = context.state
    places = {key: Destination("warband", key, it.name) for key, it in state.warbands.items()}
    others = [(it, Destination("hoard", it, f"the {context.lair_name(it)}")) for it in state.lairs]
    others += [
        ("market", Destination("shop", None, "the market")),
        ("victor", Destination("unclaimed", None, "the next victor")),
        ("lost", Destination("away", None, "parts unknown (lost)")),
    ]
    for key, it in others:  # A mod may give a faction or a lair any of these ids.
        places[f"{it.place}:{key}" if key in places else key] = it
    return places


def _lies_at(context: Context, item: str, where: Destination) -> bool:
    artifact = context.state.artifacts[item]
    return (artifact.place, artifact.holder) == (where.place, where.holder)


def _why_not(context: Context, item_id: str, to: Destination) -> Refusal | None:
    item, is_prize = context.item(item_id), context.is_prize(item_id)
    if _lies_at(context, item_id, to):
        return Refusal(f"{item.name} is there already", "E13")
    if is_prize and to.place not in ("warband", "unclaimed"):
        return Refusal(f"{item.name} is a prize: it is with a warband or awaits a victor", "E9")
    if to.place == "unclaimed" and not is_prize:
        return Refusal(f"{item.name} is not a victor's prize", "E9")
    listed = any(item_id in it.shop.prices for it in context.definition.battles.values())
    is_sold = listed or item.price is not None or item.auction or item.resale
    if to.place == "shop" and not is_sold:
        return Refusal(f"the market never sells {item.name}", "E2")
    return None
