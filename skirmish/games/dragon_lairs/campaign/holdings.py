"""Where items are. An artifact moves only here, so it has one place and a whole history (E13)."""

from skirmish.games.dragon_lairs.campaign.context import Affairs
from skirmish.games.dragon_lairs.campaign.ledger import Reason, enter
from skirmish.games.dragon_lairs.campaign.state import Artifact, Deed, Place, Warband
from skirmish.kernel import Step

PLACE_NAMES = {"shop": "The shop", "unclaimed": "The next victor", "away": "Nobody"}


def gain(
    affairs: Affairs,
    step: Step,
    warband: Warband,
    item: str,
    reason: Reason,
    note: str,
    price: int = 0,
) -> None:
    """Give a warband an item. It owns at most one of each (E2), so a second is left behind."""
    if item in affairs.state.items_of(warband.id):
        return
    if item in affairs.state.artifacts:
        move(affairs, item, "warband", warband.id, reason, note)
    else:
        warband.gear += (item,)
    enter(affairs.state, step, warband, reason, note, -price, item)


def lose(
    affairs: Affairs,
    step: Step,
    warband: Warband,
    item: str,
    reason: Reason,
    note: str,
    price: int = 0,
) -> None:
    """Strike an item off. If it is an artifact, the caller moves it on."""
    warband.gear = tuple(each for each in warband.gear if each != item)
    warband.bearers = {key: it for key, it in warband.bearers.items() if key != item}
    enter(affairs.state, step, warband, reason, note, price, item)


def move(
    affairs: Affairs, item: str, place: Place, holder: str | None, how: str, note: str = ""
) -> None:
    artifacts = affairs.state.artifacts
    earlier = artifacts[item].history if item in artifacts else ()
    name = holder_name(affairs, Artifact(place, holder))
    deed = Deed(affairs.definition.name, affairs.state.number, name, how, note)
    artifacts[item] = Artifact(place, holder, (*earlier, deed))


def holder_name(affairs: Affairs, artifact: Artifact) -> str:
    if artifact.holder is None:
        return PLACE_NAMES[artifact.place]
    if artifact.place == "hoard":
        return affairs.lair_name(artifact.holder)
    return affairs.state.warbands[artifact.holder].name


def home_of(affairs: Affairs, item_id: str) -> tuple[Place, str | None]:
    """Where an artifact lies while no warband holds it."""
    codex, item = affairs.codex, affairs.codex.items[item_id]
    if affairs.is_prize(item_id):
        return "unclaimed", None
    lairs = [
        lair
        for lair in affairs.state.lairs.values()
        if item_id in codex.hoards[codex.monsters[lair.monster].hoard].items
    ]
    if living := [lair for lair in lairs if lair.alive]:
        return "hoard", living[0].id
    second_hand = item.resale is not None and item_id in affairs.state.artifacts
    if item.price is not None or item.auction or second_hand:
        return "shop", None
    return ("hoard", lairs[0].id) if lairs else ("away", None)


def send_home(affairs: Affairs, item: str, note: str) -> None:
    move(affairs, item, *home_of(affairs, item), "returned", note)
