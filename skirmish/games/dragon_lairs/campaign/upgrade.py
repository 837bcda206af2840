"""Moving a running campaign to newer content.

Renamed ids are followed. Whatever a warband owns must still be there, or the move is refused.
What only the record of past battles names is kept, out of the shop, so that the record reads on.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from skirmish.games.dragon_lairs.campaign import holdings, pieces, shop, upgrade_kit
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.definition import Definition
from skirmish.games.dragon_lairs.campaign.graph import choose_battle, lair_sites
from skirmish.games.dragon_lairs.campaign.lairs import restock
from skirmish.games.dragon_lairs.campaign.state import (
    BattleRecord,
    Campaign,
    LairMemory,
    Member,
    Piece,
)
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.kernel import Refusal
from skirmish.packs import Content, Entry
from skirmish.text.words import listed

Renames = Mapping[tuple[str, str], str]
"""By kind and old id."""

_RETIRED: dict[str, dict[str, object]] = {
    "items": {"price": None, "auction": None, "prize": False, "prize_option": None},
    "units": {"recruitable": False, "promoted_from": (), "for_hire": False},
    "skills": {"offered": False},
    "injuries": {"offered": False},
}


def renames_between(old: Content, new: Content) -> Renames:
    """Each id that is gone and has a declared heir, however many versions lie between."""
    found = {}
    for kind in new.schema.kinds:
        declared = {it: to for pack in new.packs for it, to in pack.renames.get(kind, {}).items()}
        present = new.entries(kind, Entry)
        for start in old.entries(kind, Entry):
            trail = [start]
            while trail[-1] not in present and declared.get(trail[-1]) not in (None, *trail):
                trail.append(declared[trail[-1]])
            if len(trail) > 1 and trail[-1] in present:
                found[kind, start] = trail[-1]
    return found


def upgraded(
    state: Campaign, old: Content, new: Content, keep_owned: bool = False
) -> tuple[Campaign, Content]:
    """The campaign on the new content, and that content with all that had to be kept."""
    if state.battle or state.result:
        raise Refusal("a battle is on; finish it, and upgrade in the camp after it")
    if state.land and (state.fixtures or state.phase in ("events", "marches")):
        raise Refusal("a season is under way; upgrade in the next season's camp")
    state = _renamed(state, renames_between(old, new))
    _empty_baskets(state)
    owned = {it: owner for it, owner in _owned(state) if it[1] not in new.entries(it[0], Entry)}
    if owned and not keep_owned:
        losses = [
            f"{owner} would lose {old.get(*it, Entry).name} ({it[0]}: {it[1]})"
            for it, owner in owned.items()
        ]
        raise Refusal(
            "\n".join(losses) + "\nDeclare what each became under `renames` in its pack.yaml, "
            "or keep the old definitions with --keep-owned"
        )
    new = _with_retired(old, new, [*owned, *_remembered(state)], list(owned))
    _check_path(state, new)
    context = Context(Codex(new), state)
    upgrade_kit.refit_all(context)
    _survey_lairs(context)
    _place_artifacts(context)
    _reopen(context)
    return state, new


def _renamed(state: Campaign, renames: Renames) -> Campaign:
    def now(kind: str, id: str) -> str:
        return renames.get((kind, id), id)

    def items(ids: tuple[str, ...]) -> tuple[str, ...]:
        return marks("items", ids)

    def counts(counters: Mapping[str, int]) -> dict[str, int]:
        return {now("counters", name): value for name, value in counters.items()}

    def marks(kind: str, ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(now(kind, it) for it in ids))

    def member(old: Member) -> Member:
        return replace(
            old,
            unit=now("units", old.unit),
            counters=counts(old.counters),
            skills=marks("skills", old.skills),
            offer=marks("skills", old.offer),
            injuries=marks("injuries", old.injuries),
        )

    def piece(old: Piece) -> Piece:
        return replace(old, item=now("items", old.item), counters=counts(old.counters))

    def record(battle: BattleRecord) -> BattleRecord:
        sides = tuple(
            replace(
                side,
                gained=items(side.gained),
                lost=items(side.lost),
                casualties=tuple(
                    replace(
                        it,
                        unit=now("units", it.unit),
                        injury=it.injury and now("injuries", it.injury),
                    )
                    for it in side.casualties
                ),
            )
            for side in battle.sides
        )
        if battle.where:
            return replace(battle, sides=sides)
        return replace(battle, scenario=now("scenarios", battle.scenario), sides=sides)

    state = state.copy()
    upgrade_kit.change_all(state, member, piece)
    state.definition = now("campaigns", state.definition)
    for warband in state.warbands.values():
        warband.faction, warband.gear = now("factions", warband.faction), items(warband.gear)
        warband.bearers = {now("items", it): figure for it, figure in warband.bearers.items()}
        warband.counters = counts(warband.counters)
        warband.pieces = {now("items", key): counts(it) for key, it in warband.pieces.items()}
    held = [now("items", it) for it in state.artifacts if state.holder_of(it)]
    if merged := [it for it in held if held.count(it) > 1]:
        raise Refusal(f"two artifacts that are held would both become '{merged[0]}'", "E13")
    owned_last = sorted(state.artifacts, key=lambda it: state.holder_of(it) is not None)
    places = {now("items", it): state.artifacts[it] for it in owned_last}
    state.artifacts = {
        key: replace(places[key], counters=counts(places[key].counters))
        for key in items(tuple(state.artifacts))
    }
    state.lairs = {
        key: replace(it, monster=now("monsters", it.monster), gear=items(it.gear))
        for key, it in state.lairs.items()
    }
    state.lots, state.unsold = items(state.lots), items(state.unsold)
    if state.auction:
        state.auction = replace(state.auction, item=now("items", state.auction.item))
    state.battles = tuple(map(record, state.battles))
    return state


def _owned(state: Campaign) -> Iterator[tuple[tuple[str, str], str]]:
    for warband in state.warbands.values():
        yield ("factions", warband.faction), warband.name
        members = upgrade_kit.living(warband)
        yield from ((it, warband.name) for it in upgrade_kit.needs(members, warband.stash))
        yield from ((("items", it), warband.name) for it in state.items_of(warband.id))


def _remembered(state: Campaign) -> Iterator[tuple[str, str]]:
    yield from (("monsters", lair.monster) for lair in state.lairs.values())
    yield from upgrade_kit.needs(it for each in state.warbands.values() for it in each.dead)
    yield from (("skills", it) for lair in state.lairs.values() for it in lair.skills)
    yield from (("sites", it.kind) for it in (state.land.sites.values() if state.land else ()))
    for basket in state.baskets.values():
        yield from upgrade_kit.needs(basket.hired)
        if known := basket.known_as:
            yield from upgrade_kit.needs(known.roster, known.stash)
    for battle in state.battles:
        if battle.where:
            yield from (("monsters", it) for it in battle.where.monsters.values())
        else:
            yield "scenarios", battle.scenario
        for side in battle.sides:
            yield from (("items", it) for it in side.gained + side.lost)
            yield from (("units", it.unit) for it in side.casualties)
            yield from (("injuries", it.injury) for it in side.casualties if it.injury)


def _with_retired(
    old: Content, new: Content, needed: list[tuple[str, str]], owned: list[tuple[str, str]]
) -> Content:
    kept: dict[str, dict[str, Entry]] = {}
    for missing in [it for it in needed if it[1] not in new.entries(it[0], Entry)]:
        for kind, id in (missing, *old.references(*missing)):
            if id not in new.entries(kind, Entry):
                changes = dict(_RETIRED.get(kind, {}))
                if kind == "items" and (kind, id) not in owned:
                    changes["unique"] = False
                kept.setdefault(kind, {})[id] = old.get(kind, id, Entry).model_copy(update=changes)
    return new.with_entries(kept, stored=True)


def _check_path(state: Campaign, content: Content) -> None:
    if state.definition not in content.entries("campaigns", Definition):
        raise Refusal(
            f"the new content has no campaign '{state.definition}'; give its pack with --mod, "
            "or its file with --from"
        )
    definition = content.get("campaigns", state.definition, Definition)
    path = dict.fromkeys([*(it.chapter for it in state.battles), state.chapter])
    if bool(state.land) != bool(definition.map):
        raise Refusal("a campaign cannot gain or lose its map once it has begun", "Y1")
    if gone := [f"'{it}'" for it in path if not state.land and it not in definition.battles]:
        raise Refusal(f"this game has reached {listed(gone)}, which the new campaign lacks", "K1")
    if len(state.warbands) not in definition.suits:
        raise Refusal(f"the new campaign is not for {len(state.warbands)} warbands", "K1")


def _survey_lairs(context: Context) -> None:
    state, codex = context.state, context.codex
    for key, site in lair_sites(codex.scenarios, context.definition).items():
        state.lairs.setdefault(key, LairMemory(key, site.monster))
    state.artifacts = {key: it for key, it in state.artifacts.items() if key in codex.items}
    for key, lair in state.lairs.items():
        state.lairs[key] = replace(
            lair,
            gear=tuple(it for it in lair.gear if it in codex.items and not codex.items[it].unique),
        )
        if (
            lair.alive and not state.land
        ):  # Nothing of a living monster's is owned, so it takes its new listing.
            state.lairs[key] = replace(lair, coins=0, gear=())
            restock(context, key)


def _place_artifacts(context: Context) -> None:
    """Keep E13 true of items that are new, or have become or ceased to be unique."""
    state, codex = context.state, context.codex
    for key, item in codex.items.items():
        owners = [it for it in state.warbands.values() if key in state.items_of(it.id)]
        kept = [state.counters_of(it.id, key) for it in owners]
        if not item.unique:
            state.artifacts.pop(key, None)
            for owner in owners:
                owner.gear = tuple(dict.fromkeys([*owner.gear, key]))
        elif len(owners) > 1:
            names = listed([it.name for it in owners])
            raise Refusal(f"{item.name} would be unique, and {names} each own one", "E13")
        elif owners and not state.holder_of(key):
            holdings.discard(owners[0], key)
            holdings.move(context, key, "warband", owners[0].id, "start", "became an artifact")
        elif not owners and _is_astray(context, key):
            holdings.move(context, key, *holdings.home_of(context, key), "start")
        for owner, counters in zip(owners, kept, strict=True):
            holdings.mark(context, owner, key, counters)


def _is_astray(context: Context, item: str) -> bool:
    artifact, codex = context.state.artifacts.get(item), context.codex
    if artifact and artifact.place == "hoard" and artifact.holder:
        keeper = codex.monsters[context.state.lairs[artifact.holder].monster]
        return item not in codex.hoards[keeper.hoard].items or context.is_prize(item)
    return not artifact or (artifact.place, artifact.holder) != holdings.home_of(context, item)


def _empty_baskets(state: Campaign) -> None:
    """Gear and recruits are not paid for yet, so they go back. Kit is, and stays."""
    for seat, basket in state.baskets.items():
        for recruit in basket.recruits:
            pieces.strip(state.warbands[seat], recruit)
        state.baskets[seat] = replace(
            basket, items=(), recruits=(), dismissed=(), bearers={}, trades_offered=0, ready=False
        )


def _reopen(context: Context) -> None:
    """A standing bid is not paid for yet, so the bidding can begin again."""
    state = context.state
    if state.phase not in ("auction", "camp"):
        return
    fighting = [it.id for it in state.fighting]
    if not state.land:
        choose_battle(context)
    if [it.id for it in state.fighting] != fighting:
        raise Refusal(
            "the new campaign gives this battle to other warbands; upgrade after it", "K1"
        )
    rare = [key for key, it in context.codex.items.items() if it.rarity and it.price is not None]
    on_sale = (*shop.lots(context), *rare)
    lots = (*([state.auction.item] if state.auction else []), *state.lots)
    state.auction, state.lots = None, tuple(it for it in lots if it in on_sale)
    state.unsold = tuple(it for it in state.unsold if it in on_sale)
