"""Kit, skills and injuries in a move to newer content."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from skirmish.games.dragon_lairs.campaign import pieces
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.state import Campaign, Member, Piece, Warband
from skirmish.kernel import Refusal


def change_all(
    state: Campaign, member: Callable[[Member], Member], piece: Callable[[Piece], Piece]
) -> None:
    """Change every figure and piece of a campaign, wherever it is."""

    def kit(some: Iterable[Piece]) -> tuple[Piece, ...]:
        return tuple(map(piece, some))

    def members(some: Iterable[Member]) -> tuple[Member, ...]:
        return tuple(member(replace(it, kit=kit(it.kit))) for it in some)

    for warband in state.warbands.values():
        warband.roster, warband.dead = members(warband.roster), members(warband.dead)
        warband.stash = kit(warband.stash)
        warband.captives = tuple(
            replace(it, member=members([it.member])[0]) for it in warband.captives
        )
    state.lairs = {key: replace(it, kit=kit(it.kit)) for key, it in state.lairs.items()}
    for seat, basket in state.baskets.items():
        if known := basket.known_as:
            known = replace(known, roster=members(known.roster), stash=kit(known.stash))
        state.baskets[seat] = replace(
            basket,
            recruits=members(basket.recruits),
            hired=members(basket.hired),
            market=kit(basket.market),
            known_as=known,
        )


def needs(members: Iterable[Member], loose: Iterable[Piece] = ()) -> Iterator[tuple[str, str]]:
    """The kind and id of each entry that these figures and pieces are made of."""
    for member in members:
        yield "units", member.unit
        yield from (("items", it.item) for it in member.kit)
        yield from (("skills", it) for it in member.skills)
        yield from (("injuries", it) for it in member.injuries)
    yield from (("items", it.item) for it in loose)


def living(warband: Warband) -> list[Member]:
    return [*warband.roster, *(it.member for it in warband.captives)]


def refit_all(context: Context) -> None:
    """Keep H1 true of slots that have changed, and offer only what there still is."""
    state, codex = context.state, context.codex

    def is_kit(item: str) -> bool:
        return item in codex.items and codex.items[item].is_kit

    def with_standing_offer(member: Member) -> Member:
        offer = (it for it in member.offer if it in codex.skills and codex.skills[it].offered)
        return replace(member, offer=tuple(it for it in offer if it not in member.skills))

    change_all(state, with_standing_offer, lambda it: it)
    for warband in state.warbands.values():
        for kind, id in needs(living(warband), warband.stash):
            if kind == "items" and not is_kit(id):
                name = context.item(id).name
                raise Refusal(
                    f"{name} would no longer be kit; {warband.name} must sell it first", "H1"
                )
        warband.stash += tuple(pieces.make(warband, it) for it in warband.gear if is_kit(it))
        warband.gear = tuple(it for it in warband.gear if not is_kit(it))
        warband.roster = tuple(pieces.dressed_anew(context, warband, it) for it in warband.roster)
        warband.captives = tuple(
            replace(it, member=pieces.dressed_anew(context, warband, it.member))
            for it in warband.captives
        )
    for key, lair in state.lairs.items():
        state.lairs[key] = replace(lair, kit=tuple(it for it in lair.kit if is_kit(it.item)))
    for seat, basket in state.baskets.items():
        stock = [it for it in basket.market if is_kit(it.item)]
        priced = (it for it in stock if codex.items[it.item].price is not None)
        context.amend_basket(seat, market=tuple(priced))
