"""What an account tells of experience (P1), of monsters' victims (H6) and of kit spent (H5)."""

from collections import Counter
from typing import Any

from skirmish.games.dragon_lairs.campaign.table_result import DeedsAccount
from skirmish.games.dragon_lairs.campaign.typed_names import meant_by
from skirmish.games.dragon_lairs.campaign.validate_result import Fortune, ResultValidator
from skirmish.games.dragon_lairs.rules.counters import uses_key
from skirmish.games.dragon_lairs.rules.setup_and_result import Deeds
from skirmish.games.dragon_lairs.rules.state import Figure, Held
from skirmish.kernel import unknown
from skirmish.packs import Trail


def hear_deeds(hearing: ResultValidator) -> dict[str, dict[str, Any]]:
    """By side, these fields of its result. Whatever cannot be true becomes a flaw."""
    if hearing.flaws:
        return {}
    heard = {}
    for side, fortune in hearing.fortunes.items():
        if not (fortune.told.fought or fortune.routed):
            message = "only a side that conceded has not fought; set `routed` too (P1)"
            hearing.object(hearing.path_to(side, "fought"), message)
        heard[side] = _kit(hearing, fortune) | {
            "fought": fortune.told.fought,
            "deeds": _deeds(hearing, fortune),
            "felled_by": {
                victim: by for victim, by in fortune.felled_by.items() if by in hearing.battle.lairs
            },
        }
    return heard


def _is_hero(hearing: ResultValidator, figure: Figure) -> bool:
    return hearing.context.codex.units[figure.unit].role == "hero"


def _deeds(hearing: ResultValidator, fortune: Fortune) -> dict[str, Deeds]:
    told: dict[str, DeedsAccount] = {}
    paths: dict[str, Trail] = {}
    for name, given in fortune.told.deeds.items():
        path = hearing.path_to(fortune.side.id, "deeds", name)
        if figure := hearing.figure_named(fortune, name, path):
            if figure.id in told:
                hearing.object(
                    path, f"{figure.name}'s deeds are given twice; keep one", on_key=True
                )
            told[figure.id], paths[figure.id] = given or DeedsAccount(), path
    enemies, done = hearing.enemies_of(fortune), {}
    slain = sum(it.slain for it in hearing.lairs)
    for figure in fortune.figures:
        own, kills = told.get(figure.id, DeedsAccount()), fortune.kills.get(figure.id, 0)
        victims = [
            it for each in enemies for it in each.fallen if each.felled_by.get(it.id) == figure.id
        ]
        lent = sum(it.lent for it in victims)
        heroes = sum(_is_hero(hearing, it) and not it.lent for it in victims)
        heroes = heroes if own.heroes is None else own.heroes
        felled = max(kills - heroes - lent, 0) if own.felled is None else own.felled
        if felled + heroes > kills:
            message = (
                f"{figure.name} has {kills} kills, and so cannot have felled {felled + heroes}"
            )
            hearing.object(paths[figure.id], f"{message} (P1)")
        if (own.monsters or 0) > slain:
            message = f"{figure.name} wounded more slain monsters than were slain ({slain}) (P1)"
            hearing.object((*paths[figure.id], "monsters"), message)
        if not figure.lent:
            done[figure.id] = Deeds(
                felled=felled,
                heroes=heroes,
                hoards=own.hoards or 0,
                monsters=own.monsters or 0,
                aided=bool(own.aided),
            )
    _check_sums(hearing, fortune, done)
    guessed = [key for key in done if key not in told or told[key].felled is None]
    _leave_out_the_lent(hearing, fortune, done, guessed)
    return {key: it for key, it in done.items() if it != Deeds()}


def _check_sums(hearing: ResultValidator, fortune: Fortune, done: dict[str, Deeds]) -> None:
    side, enemies = fortune.side, hearing.enemies_of(fortune)
    path = hearing.path_to(side.id, "deeds")
    won = sum(it.plundered_by == side.id for it in hearing.lairs)
    if (carried := sum(it.hoards for it in done.values())) > won:
        message = f"{side.name}: more hoards carried clear ({carried}) than plundered ({won}) (P1)"
        hearing.object(path, message)
    fallen = sum(_is_hero(hearing, it) for each in enemies for it in each.fallen)
    heroes = sum(it.heroes for it in done.values())
    if heroes > fallen and not any(it.comebacks for it in enemies):
        message = (
            f"{side.name}: more heroes felled ({heroes}) than enemy heroes fell ({fallen}) (P1)"
        )
        hearing.object(path, message)


def _leave_out_the_lent(
    hearing: ResultValidator, fortune: Fortune, done: dict[str, Deeds], guessed: list[str]
) -> None:
    """Kills that can only have been of lent figures come off those who have the most."""
    enemies = hearing.enemies_of(fortune)
    if any(it.comebacks for it in enemies):
        return
    worthy = sum(not it.lent for each in enemies for it in each.fallen)
    worthy += sum(it.slain_by == fortune.side.id for it in hearing.lairs)
    for _ in range(sum(it.felled + it.heroes for it in done.values()) - worthy):
        for key, most in Counter({it: done[it].felled for it in guessed}).most_common(1):
            done[key] = done[key].model_copy(update={"felled": max(most - 1, 0)})


def _kit(hearing: ResultValidator, fortune: Fortune) -> dict[str, Any]:
    told, side, items = fortune.told, fortune.side.id, hearing.context.codex.items
    worn = {it.id: it for figure in fortune.figures for it in figure.kit}

    def piece(name: str, *path: str | int) -> Held | None:
        if len(meant := meant_by(name, {key: it.item for key, it in worn.items()})) == 1:
            return worn[meant[0]]
        several = f"several figures have {name}; write {' or '.join(meant)}"
        message = several if meant else str(unknown("piece", name, worn))
        hearing.object(hearing.path_to(side, *path), message, on_key=path[0] != "used_up")
        return None

    gone = [held.id for at, it in enumerate(told.used_up) if (held := piece(it, "used_up", at))]
    counters = {held.id: it for key, it in told.kit.items() if (held := piece(key, "kit", key))}
    for name, count in told.uses.items():
        if not count or not (held := piece(name, "uses", name)):
            continue
        item, spent = items[held.item], dict(held.counters) | counters.get(held.id, {})
        left = {
            uses_key(key): most - spent.get(uses_key(key), 0)
            for key, most in item.lasting_uses.items()
        }
        # A piece with several abilities is gone with the last use of any.
        key = min(left, key=left.__getitem__, default="")
        if count > left.get(key, 0):
            has = f"had only {left[key]} left to use" if left else "is not a consumable"
            hearing.object(hearing.path_to(side, "uses", name), f"{item.name} {has} (H5)")
        elif count == left[key]:
            gone.append(held.id)
        else:
            counters[held.id] = spent | {key: spent.get(key, 0) + count}
    return {"kit": counters, "used_up": tuple(dict.fromkeys(gone))}
