"""Why a game file cannot work, and which options would change a game."""

from collections.abc import Iterator

from skirmish.games.strategists.rules.board import armies, deployment, quotas
from skirmish.games.strategists.rules.board.state import BoardGame
from skirmish.games.strategists.rules.content import Codex, Scenario
from skirmish.games.strategists.rules.switches import BoardOptions
from skirmish.kernel import Refusal, advice
from skirmish.packs import Trail

_MOST_CELLS = 20


def faults(codex: Codex, key: str, game: Scenario) -> Iterator[tuple[Trail, str]]:
    try:
        state = armies.assemble(codex, key, game, game.options)
    except Refusal as refusal:
        yield ("options",), str(refusal)
        return
    kinds = list(dict.fromkeys(armies.game_type_of(codex, game, it) for it in armies.fielded(game)))
    for path, kind in _named_kinds(game):
        if kind not in kinds:
            yield path, f"no army of this game has the kind '{kind}'; {advice(kind, kinds)}"
    yield from _army_faults(state, game)
    yield from _turn_faults(game)
    zones = [(side.id, set(side.zone.cells())) for side in state.sides.values()]
    for at, (side, cells) in enumerate(zones):
        if other := next((it for it, taken in zones[:at] if cells & taken), None):
            yield ("sides", side, "zone"), f"this zone overlaps that of {other}; choose another"


def _named_kinds(game: Scenario) -> Iterator[tuple[Trail, str]]:
    yield from ((("turn", "quota", it), it) for it in game.turn.quota)
    for at, quota in enumerate(game.turn.opening):
        yield from ((("turn", "opening", at, it), it) for it in quota)
    if game.fronts:
        for kind, beaten in game.fronts.beats.items():
            yield ("fronts", "beats", kind), kind
            yield from ((("fronts", "beats", kind, at), it) for at, it in enumerate(beaten))
        for at, kind in enumerate(game.fronts.shots_fail_against):
            yield ("fronts", "shots_fail_against", at), kind


def _army_faults(state: BoardGame, game: Scenario) -> Iterator[tuple[Trail, str]]:
    found: dict[Trail, str] = {}
    for key, side in state.sides.items():
        path: Trail = ("army",) if game.sides[key].army is None else ("sides", key, "army")
        try:
            deployment.check_army(state, side)
        except Refusal as refusal:
            found.setdefault(path, str(refusal))
    yield from found.items()


def _turn_faults(game: Scenario) -> Iterator[tuple[Trail, str]]:
    turn, players = game.turn, len(game.sides)
    for name, dice in (("figures", turn.figures), ("cells", turn.cells)):
        if dice and dice.most < 1:
            yield ("turn", name), "nothing could ever move; give at least 1"
    if turn.cells and turn.cells.most > _MOST_CELLS:
        yield ("turn", "cells"), f"these dice can show {turn.cells.most}; the most is {_MOST_CELLS}"
    die = turn.who and turn.who.die
    if die and (die.number != 1 or die.plus or die.sides % players):
        yield ("turn", "who", "die"), f"give one die whose faces {players} players share equally"


def offered(codex: Codex, game: Scenario) -> list[str]:
    state = armies.assemble(codex, "", game, BoardOptions())
    troops = [it for side in state.sides.values() for it in side.troops.values()]
    turn, units = game.turn, armies.fielded(game)
    shooters = [it for it in troops if it.range]
    variants = {it.option for it in codex.units.values() if set(it.counts_as) & set(units)}
    limited = turn.figures or turn.cells or any(quotas.per_turn(turn, it.kind) for it in troops)
    is_rolled = turn.cells or (turn.figures and turn.figures.number)
    matters = {
        "toss": not (turn.who and turn.who.faces == "blocks"),
        "repeat": limited,
        "share_cells": turn.cells and turn.figures,
        "pass_allowance": turn.cells and any(it.move < turn.cells.most for it in troops),
        "die_per_kind": is_rolled and len({it.kind for it in troops}) > 1,
        "equals_fall": game.fronts,
        "slingers": "slingers" in variants,
        "move_and_shoot": any(not it.move_and_shoot for it in shooters),
        "long_horse": "long_horse" in variants,
        "long_horse_bonus": "long_horse" in variants and turn.cells,
        "heavy_horse": "heavy_horse" in variants and game.fronts,
        "crossbows": "crossbows" in variants,
        "rear_shots": shooters and state.has_facing,
        "counted_shots": shooters and state.has_facing,
    }
    return [name for name in BoardOptions.model_fields if matters.get(name, True)]
