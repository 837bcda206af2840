"""The log between battles: each event in words."""

from functools import partial
from typing import assert_never, cast, get_args

from skirmish.games.dragon_lairs.campaign.events import (
    BasketEvent,
    CampaignEvent,
    CampRevealedEvent,
    LandChange,
    RecordedBattleEvent,
    RecordedLairEvent,
    RecordedSideEvent,
    TradeEvent,
)
from skirmish.games.dragon_lairs.campaign.state import Fate
from skirmish.kernel import Event, name_in, names_in, worded
from skirmish.text.words import listed

_TYPES = {tag for it in get_args(CampaignEvent) for tag in get_args(it.__annotations__["type"])}
_FATES: dict[Fate, str] = {
    "dead": "is dead",
    "resting": "will miss the next battle",
    "wounded": "will start the next battle at half health",
    "recovered": "recovers",
    "injured": "takes a lasting injury",
    "hurt": "is wounded",
    "captured": "is taken captive",
    "scarred": "gains a scar",
}
_LAND: dict[LandChange, str] = {
    "taken": "{warband}: {site} is theirs.",
    "falls-back": "{warband}: back to {site}.",
    "crowded-out": "{warband}: there is no room on the field at {site}.",
    "empty": "{warband}: somebody has been through {site} lately, and left nothing.",
    "mended": "{warband}: a season's rest at {site} mends {figure}.",
    "garrison": "{warband}: a garrison for {site}.",
    "wall": "{warband}: a wall for {site}.",
    "rumour": "{warband}: word comes of what the {monster} keeps at {site}.",
    "roams": "The {monster} has moved on to {site}.",
    "worse": "Left alone, the {monster} at {site} has grown worse.",
    "preys": "The {monster} makes good its hoard from {site}, which {warband} hold.",
    "wakes": "The {monster} wakes at {site}, and every road leads there.",
}


def is_the_campaigns(event: Event) -> bool:
    """Whether it is not an event of the battle. One that was fought off screen ends here."""
    if event["type"] == "battle-ended":
        return bool(event["reason"] == "recorded")
    return event["type"] in _TYPES


def told(event: Event) -> Event:
    text = _sentence(cast("CampaignEvent", event))
    return worded(event if event["type"] == "ledger" else event | {"words": text}, text)


def as_sentence(note: str) -> str:
    return note[0].upper() + note[1:] + "." * (note[-1] not in ".!?")


def goods_words(items: list[str], coins: int) -> str:
    return listed(items + [f"{coins} coins"] * bool(coins)) or "nothing"


def _sentence(event: CampaignEvent) -> str:
    name = partial(name_in, event)
    match event["type"]:
        case "chapter":
            number = "" if event["single"] else f"Battle {event['number']}: "
            return f"{number}{event['title']}. {event['story']}".strip()
        case "sits-out":
            return f"{name('warband')}: sitting this battle out."
        case "levy":
            return f"{name('warband')}: the levy brings {listed(names_in(event, 'figures'))}."
        case "lot":
            bidders = names_in(event, "bidders")
            order = f" Bidding order: {listed(bidders)}." if len(bidders) > 1 else ""
            return f"Up for auction: {name('item')}, opening at {event['opening']}.{order}"
        case "bid":
            return f"{name('warband')}: a bid of {event['coins']}."
        case "bid-passed":
            if event["short_of"] is None:
                return f"{name('warband')}: pass."
            return f"{name('warband')}: too few coins to bid {event['short_of']}."
        case "unsold":
            joins = " They will join the first side to plunder a lair." * event["joins_plunderer"]
            return f"Nobody bids for {name('item')}.{joins}"
        case "basket":
            return _basket(event)
        case "trade":
            return f"{name('from')} and {name('to')} trade {_terms(event)}."
        case "trade-declined":
            return f"{name('to')}: no to {_terms(event)}."
        case "camp-ready":
            return f"{name('warband')}: ready for battle."
        case "camp-reopened":
            return f"{name('warband')}: back in camp."
        case "camp-story":
            return f"{name('warband')}: {event['story']}"
        case "camp-choice":
            return f"{name('warband')} chose: {as_sentence(event['choice'])}"
        case "camp-chance":
            outcome = "it happens" if event["face"] <= event["chance"] else "nothing happens"
            roll = f"rolls {event['face']}, needing {event['chance']} or less"
            return f"{name('warband')}: {name('source')} {roll}, and {outcome}."
        case "camp-counter":
            return f"{name('keeper')}: {name('counter')} is now {event['value']}."
        case "camp-became":
            return f"{name('warband')}: {name('figure')} is now {name('unit')}."
        case "lot-lost":
            return f"Another warband drew the lot for {name('item')}; you keep your coins."
        case "rally":
            foot = f"{len(event['figures'])} free foot"
            return f"{name('side')}: {foot} rally for this battle against the enemy's banner."
        case "camp-revealed":
            return _revealed(event)
        case "recorded":
            return _recorded(event)
        case "battle-ended":
            victors = listed(names_in(event, "winners"))
            return f"Victory for {victors}, as recorded." if victors else "A draw, as recorded."
        case "casualty":
            fate = _FATES[event["fate"]] + (f": {name('injury')}" if "injury" in event else "")
            return f"{name('warband')}: {name('figure')} rolls {event['roll']} and {fate}."
        case "kit-lost":
            where = f"to the {name('lair')}" if event["lair"] else "in the rout"
            return f"{name('figure')}'s kit is lost {where}: {listed(names_in(event, 'items'))}."
        case "experience":
            risen = zip(names_in(event, "risen"), event["ranks"].values(), strict=True)
            ranks = listed([f"{figure} ({rank})" for figure, rank in risen])
            total = f"{name('warband')}: {sum(event['earned'].values())} experience earned."
            return f"{total} New ranks: {ranks}." if ranks else total
        case "monster-named":
            skills = "".join(f", and has learned {it}" for it in names_in(event, "skills"))
            felled = f"The {name('monster')} that felled {name('hero')}"
            return f"{felled} is now called {name('name')}{skills}."
        case "march-ready":
            return f"{name('warband')}: orders are given."
        case "season":
            return f"Season {event['season']} of {event['seasons']}."
        case "march":
            stays, (*_, site) = len(event["path"]) == 1, names_in(event, "path")
            return f"{name('warband')}: {'stays at' if stays else 'marches on'} {site}."
        case "land":
            return _LAND[event["what"]].format_map(event["names"])
        case "tale":
            return f"{name('warband')}: {event['story']}"
        case "renown":
            return f"{name('warband')}: {event['gained']:+} renown, for {event['why']}."
        case "freed":
            return f"{name('warband')}: {name('figure')} comes home {name('how')}."
        case "risen":
            figures = listed(names_in(event, "figures"))
            return f"{name('warband')}: {name('custom')} brings {figures}."
        case "aid":
            aid = f"{event['coins']} coins of aid for this battle"
            return f"{name('warband')}: weaker by {event['gap']}, so {aid}."
        case "veteran":
            return f"{name('warband')}: {name('figure')} is now a veteran, with +1 attack."
        case "level-kept":
            return f"{name('warband')}: level {event['level']}, for slaying the {name('monster')}."
        case "successor":
            return f"{name('monster')} takes over the {name('lair')}."
        case "fresh-hoard":
            return f"The {name('monster')} is back with a fresh hoard, and remembers who robbed it."
        case "settled":
            outcome = f"victory for {name('winner')}" if event["winner"] else "a draw"
            if "round" in event:
                return f"The battle of round {event['round']} is settled: {outcome}."
            return f"Battle {event['number']} is settled: {outcome}."
        case "campaign-over":
            end = f"goes to {name('winner')}" if event["winner"] else "ends with no victor"
            return f"{event['story']} The campaign {end}.".strip()
        case "ledger":
            coins = f" ({event['coins']:+} coins)" if event["coins"] else ""
            return f"{name('warband')}: {event['note']}{coins}."
        case "notice":
            if "auction" not in event:
                return f"{event['note'][0].upper()}{event['note'][1:]}."
            if event["auction"] == "called-off":
                return f"The auction for {name('item')} is called off."
            return f"The bidding for {name('item')} begins again."
        case "undo":
            return as_sentence(event["note"])
        case _:
            assert_never(event)


def _basket(event: BasketEvent) -> str:
    name = partial(name_in, event)
    match change := event["change"]:
        case "added" | "taken-back":
            heading = "In the basket" if change == "added" else "Taken back"
            is_item = "item" in event["names"]
            thing = name("item") if is_item else f"{name('figure')} ({name('unit')})"
            return f"{heading}: {thing}. {event['coins_left']} coins left."
        case "stays":
            return f"{name('figure')} stays after all."
        case "left-in-camp":
            return f"{name('item')} will stay in camp."
        case "borne":
            return f"{name('figure')} will bear {name('item')}."
        case "dismissed":
            return f"{name('figure')} will leave when the warband marches."
        case "renamed":
            return f"{name('before')} is now called {name('figure')}."
        case "fitted":
            return f"{name('figure')} takes {name('item')}."
        case "stashed":
            return f"{name('item')} goes to the stash."
        case "learned":
            return f"{name('figure')} learns {name('skill')}."
        case "rests":
            return f"{name('figure')} will sit this battle out."
        case "fights":
            return f"{name('figure')} will fight after all."
        case "unpaid":
            return f"{name('figure')} is unpaid, and sits this battle out."
        case "aided":
            return f"For this battle, out of the aid: {name('thing')}."
        case "aid-returned":
            return f"Taken back, for its share of the aid: {name('thing')}."
        case "pays-for-trade":
            return f"Taken back to pay for the trade: {listed(names_in(event, 'dropped'))}."
        case "corrected":
            dropped = listed(names_in(event, "dropped"))
            return f"Taken back after the referee's correction: {dropped}."
        case _:
            assert_never(change)


def _terms(event: TradeEvent) -> str:
    given = goods_words(names_in(event, "give"), event["give"]["coins"])
    return f"{given} for {goods_words(names_in(event, 'take'), event['take']['coins'])}"


def _revealed(event: CampRevealedEvent) -> str:
    names = partial(names_in, event)
    parts = [f"bought {listed(names('bought')) or 'nothing'}"]
    parts += [f"recruited {listed(names('recruited'))}"] if event["recruited"] else []
    parts += [f"hired {listed(names('hired'))}"] if "hired" in event else []
    borne = zip(names("bearers"), names("borne"), strict=True)
    parts += [f"{bearer} bears {item}" for bearer, item in borne]
    return f"{name_in(event, 'warband')}: {'; '.join(parts)}."


def _recorded(event: RecordedBattleEvent | RecordedSideEvent | RecordedLairEvent) -> str:
    name = partial(name_in, event)
    match event["part"]:
        case "battle":
            return f"Battle {event['number']} was fought off screen."
        case "side":
            fallen = listed(names_in(event, "fallen")) or "nobody"
            return f"{name('side')}: {fallen} fell{', and the side routed' * event['routed']}."
        case "slain" | "plundered":
            by = f" by {name('by')}" if event["by"] else ""
            return f"The {name('lair')} was {event['part']}{by}."
        case _:
            assert_never(event)
