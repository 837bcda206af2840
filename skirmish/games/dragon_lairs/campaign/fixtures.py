"""Battles that are open side by side (Y2). Each is fought alone, and all are settled together."""

from dataclasses import replace

from skirmish.games.dragon_lairs.campaign.state import Campaign
from skirmish.games.dragon_lairs.rules.state import Battle


def being_fought(state: Campaign) -> dict[int, Battle]:
    """The battles that have no result yet, by their place in the list."""
    if state.phase != "battle":
        return {}
    return {at: it.battle for at, it in enumerate(state.fixtures) if it.battle and not it.result}


def battle_of(state: Campaign, seat: str) -> Battle | None:
    """The battle that a seat is fighting now."""
    battle = being_fought(state).get(state.place_of(seat))
    return battle if battle and seat in battle.sides else None


def unmustered(state: Campaign) -> list[int]:
    """The places of the fixtures whose warbands have no baskets yet."""
    baskets = state.baskets.keys()
    return [at for at, it in enumerate(state.fixtures) if baskets.isdisjoint(it.posts.values())]


def numbered(state: Campaign, number: int) -> Campaign:
    """The state with that battle at hand, or none if it is not open. Read it, never change it."""
    place = number - len(state.battles) - 1
    if 0 <= place < len(state.fixtures):
        return replace(state, at_hand=place)
    return replace(state, at_hand=0, fixtures=())


def tell_hosts_apart(state: Campaign) -> None:
    """A seat is at one table, so an army of the land whose id is taken gets a number."""
    taken: set[str] = set()
    for place, fixture in enumerate(state.fixtures):
        posts = {
            post: f"{seat}-{place + 1}" if seat in taken else seat
            for post, seat in fixture.posts.items()
        }
        taken.update(posts.values())
        with state.turned_to(place):
            state.amend_fixture(posts=posts)
