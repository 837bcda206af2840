"""Putting a game together from its file and its options (G3, G14-G17)."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from skirmish.games.strategists.rules.board.state import BoardGame, Side, Troop
from skirmish.games.strategists.rules.content import Army, Codex, Contingent, Scenario, Turn
from skirmish.games.strategists.rules.switches import BoardOptions
from skirmish.geometry.grid import LONGEST_SIDE, OPPOSITE, Facing, Grid
from skirmish.kernel import Refusal, unknown
from skirmish.packs.model import title

_BOARD = re.compile(r"\s*([0-9]{1,3})\s*[x×]\s*([0-9]{1,3})\s*", re.IGNORECASE)
_NUMBER = re.compile(r"(.+)[:=]([0-9]{1,4})")
_LONGEST_MOVE = 9


def assemble(codex: Codex, key: str, scenario: Scenario, options: BoardOptions) -> BoardGame:
    """A game before its first step. Whether the armies fit their zones is not checked."""
    options = BoardOptions(**{name: getattr(options, name) for name in BoardOptions.model_fields})
    grid = _board(options.board) if options.board else Grid(*scenario.board)
    sides = {}
    for seat, (side, post) in enumerate(scenario.sides.items()):
        edges = cast("list[Facing]", post.zone.split("-"))
        army = _changed(codex, scenario.army if post.army is None else post.army, options, seat)
        sides[side] = Side(
            id=side,
            name=post.name or title(side),
            zone=grid.edge(*edges, depth=scenario.home_rows),
            facing=OPPOSITE[edges[0]],
            troops=_troops(codex, scenario, army, options),
        )
    return BoardGame(
        scenario=key,
        name=scenario.name,
        text=scenario.text,
        sides=sides,
        phase="toss" if options.toss == "before" else "deployment",
        grid=grid,
        turn_rule=_turn_rule(codex, scenario, sides),
        fronts=scenario.fronts,
        first_turn_cap=scenario.first_turn_cap,
        quiet_turns=scenario.quiet_turns,
        options=options,
    )


def _turn_rule(codex: Codex, game: Scenario, sides: Mapping[str, Side]) -> Turn:
    """A kind that the options add gets one go a turn, where the quota would give it none (G14)."""
    turn, own = game.turn, {game_type_of(codex, game, it) for it in fielded(game)}
    troops = (it for side in sides.values() for it in side.troops.values())
    added = {it.kind: 1 for it in troops if it.kind not in own}
    if not added or turn.each is not None:
        return turn
    quota, *opening = (it and it | added for it in (turn.quota, *turn.opening))
    return turn.model_copy(update={"quota": quota, "opening": tuple(opening)})


def _board(text: str) -> Grid:
    match = _BOARD.fullmatch(text)
    if not match or not all(2 <= int(it) <= LONGEST_SIDE for it in match.groups()):
        wanted = f"columns x rows, each 2 to {LONGEST_SIDE}, like 12x7"
        raise Refusal(f"'{text[:20]}' is not a board; write {wanted}", "G14")
    return Grid(int(match[1]), int(match[2]))


def _numbers(text: str, known: Mapping[str, object], most: int) -> dict[str, int]:
    """Reads `horse:8 foot:20`."""
    found = {}
    for word in re.sub(r"\s*([:=])\s*", r"\1", text).replace(",", " ").split():
        match = _NUMBER.fullmatch(word)
        if not match or int(match[2]) > most:
            wanted = f"a kind, a colon and a number up to {most}"
            raise Refusal(f"cannot read '{word[:40]}'; write {wanted}", "G14")
        if match[1] not in known:
            raise Refusal(unknown("kind", match[1], known).message, "G14")
        found[match[1]] = int(match[2])
    return found


def _changed(codex: Codex, army: Army, options: BoardOptions, seat: int) -> Army:
    second, changed = seat == 1, dict(army)
    counts = f"{options.army} {options.second_army * second}"
    for unit, count in _numbers(counts, codex.units, 1000).items():
        changed[unit] = changed.get(unit, Contingent(count=0)).model_copy(update={"count": count})
    moves = f"{options.allowances} {options.second_allowances * second}"
    for unit, move in _numbers(moves, codex.units, _LONGEST_MOVE).items():
        if unit in changed:
            changed[unit] = changed[unit].model_copy(update={"move": move})
    return changed


def _troops(codex: Codex, game: Scenario, army: Army, options: BoardOptions) -> dict[str, Troop]:
    troops = {key: _troop(codex, game, key, it, options) for key, it in army.items()}
    variants = {key: it for key, it in codex.units.items() if it.option}
    for key, unit in variants.items():
        share = getattr(options, str(unit.option))
        replaced = next((troops[it] for it in unit.counts_as if it in troops), None)
        if replaced and share != "none":
            whole = army[replaced.unit].count
            count = min(replaced.count, whole if share == "all" else max(whole // 2, 1))
            troops[replaced.unit] = replace(replaced, count=replaced.count - count)
            troops[key] = replace(
                replaced,
                unit=key,
                name=unit.name,
                letter=unit.letter,
                emblem=unit.emblem,
                count=count + (troops[key].count if key in troops else 0),
                long=unit.long,
                heavy=unit.heavy,
                pierces=unit.pierces,
            )
    return {key: it for key, it in troops.items() if it.count}


def _troop(codex: Codex, game: Scenario, key: str, part: Contingent, on: BoardOptions) -> Troop:
    unit = codex.units[key]
    reach = unit.range if part.range is None else part.range
    both = game.move_and_shoot if part.move_and_shoot is None else part.move_and_shoot
    counted = on.counted_shots and game.fronts is not None and game.fronts.facing
    return Troop(
        unit=key,
        kind=game_type_of(codex, game, key),
        name=unit.name,
        letter=unit.letter,
        emblem=unit.emblem,
        count=part.count,
        move=unit.move if part.move is None else part.move,
        range=reach,
        diagonal_range=reach if part.diagonal_range is None else part.diagonal_range,
        shots="counted" if counted else part.shots or game.shots,
        move_and_shoot=both or on.move_and_shoot,
        long=unit.long,
        heavy=unit.heavy,
        pierces=unit.pierces,
    )


def fielded(game: Scenario) -> list[str]:
    """Every unit in the game's own armies."""
    armies = [game.army if it.army is None else it.army for it in game.sides.values()]
    return list(dict.fromkeys(unit for army in armies for unit in army))


def game_type_of(codex: Codex, game: Scenario, unit: str) -> str:
    """What a unit counts as: the first of its stand-ins that the game has, or else its first."""
    kinds, armies = codex.units[unit].counts_as, fielded(game)
    return next((it for it in kinds if it in armies), kinds[0] if kinds else unit)
