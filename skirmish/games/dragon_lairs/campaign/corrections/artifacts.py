"""Moving an artifact by the referee's word. It still has one place and a whole history (E13)."""

from typing import NamedTuple

from skirmish.games.dragon_lairs.campaign import holdings
from skirmish.games.dragon_lairs.campaign.context import Affairs, tell
from skirmish.games.dragon_lairs.campaign.corrections.request import Correction
from skirmish.games.dragon_lairs.campaign.ledger import enter_for_all
from skirmish.games.dragon_lairs.campaign.state import Place
from skirmish.kernel import Refusal, Step, unknown


class Destination(NamedTuple):
    place: Place
    holder: str | None
    name: str


def destinations(affairs: Affairs, item: str) -> dict[str, Destination]:
    """Where an artifact can go from where it is, by the word that a referee gives for each."""
    return {key: it for key, it in _places(affairs).items() if not _why_not(affairs, item, it)}


def move(affairs: Affairs, step: Step, item: str, asked: Correction) -> str:
    """Returns the ledger's line."""
    state, places = affairs.state, _places(affairs)
    if item not in state.artifacts:
        if item in affairs.codex.items:
            raise Refusal(f"{affairs.item(item).name} is not an artifact", "E13")
        raise unknown("artifact", item, state.artifacts)
    if asked.to is None:
        raise Refusal(f"say where it goes to: {', '.join(destinations(affairs, item))}")
    if asked.to not in places:
        raise unknown("place", asked.to, places)
    if refusal := _why_not(affairs, item, to := places[asked.to]):
        raise refusal
    origin = next(it for it in places.values() if _lies_at(affairs, item, it))
    line = asked.line(f"moves {affairs.item(item).name} from {origin.name} to {to.name}")
    if giver := state.holder_of(item):
        holdings.lose(affairs, step, state.warbands[giver], item, "correction", line)
    if to.place == "warband" and to.holder:
        holdings.gain(affairs, step, state.warbands[to.holder], item, "correction", line)
        return line
    holdings.move(affairs, item, to.place, to.holder, "correction", line)
    if not giver:
        enter_for_all(state, step, line, item)
        tell(step, "notice", f"{line[0].upper()}{line[1:]}.", ruling=True)
    return line


def _places(affairs: Affairs) -> dict[str, Destination]:
    state = affairs.state
    places = {key: Destination("warband", key, it.name) for key, it in state.warbands.items()}
    others = [(it, Destination("hoard", it, f"the {affairs.lair_name(it)}")) for it in state.lairs]
    others += [
        ("market", Destination("shop", None, "the market")),
        ("victor", Destination("unclaimed", None, "the next victor")),
        ("lost", Destination("away", None, "parts unknown (lost)")),
    ]
    for key, it in others:  # A mod may give a faction or a lair any of these ids.
        places[f"{it.place}:{key}" if key in places else key] = it
    return places


def _lies_at(affairs: Affairs, item: str, where: Destination) -> bool:
    artifact = affairs.state.artifacts[item]
    return (artifact.place, artifact.holder) == (where.place, where.holder)


def _why_not(affairs: Affairs, item_id: str, to: Destination) -> Refusal | None:
    item, is_prize = affairs.item(item_id), affairs.is_prize(item_id)
    if _lies_at(affairs, item_id, to):
        return Refusal(f"{item.name} is there already", "E13")
    if is_prize and to.place not in ("warband", "unclaimed"):
        return Refusal(f"{item.name} is a prize: it is with a warband or awaits a victor", "E9")
    if to.place == "unclaimed" and not is_prize:
        return Refusal(f"{item.name} is not a victor's prize", "E9")
    listed = any(item_id in it.shop.prices for it in affairs.definition.battles.values())
    is_sold = listed or item.price is not None or item.auction or item.resale
    if to.place == "shop" and not is_sold:
        return Refusal(f"the market never sells {item.name}", "E2")
    return None
