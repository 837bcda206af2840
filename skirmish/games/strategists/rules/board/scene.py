"""A view as JSON for a board."""

from skirmish.battle.scenes import (
    Outline,
    Tally,
)
from skirmish.games.strategists.rules.board import quotas, shots, turns
from skirmish.games.strategists.rules.board.paths import Mover
from skirmish.games.strategists.rules.board.payloads import (
    BoardScene,
    BoardSide,
    SceneQuota,
    SceneTroop,
)
from skirmish.games.strategists.rules.board.state import ALL, BoardGame, Figure, Side, Troop
from skirmish.games.strategists.rules.board.summary import kind_name, summary
from skirmish.geometry.grid import cell_name
from skirmish.text.words import listed

_FATES = {"beaten": "beaten", "withdrawal": "withdrew", "concession": "resigned"}


def scene(state: BoardGame, outline: Outline) -> BoardScene:
    return {
        **outline,
        "play": state.play,
        "board": list(state.grid),
        "turns": state.turns,
        "first": state.first,
        "fronts": ("facing" if state.fronts.facing else "fixed") if state.fronts else None,
        "quiet": {"turns": state.turns - state.last_removal, "limit": state.quiet_turns},
        "options": state.options.model_dump(mode="json"),
        "rules": summary(state),
        "sides": {it.id: _side(state, it, seat) for seat, it in enumerate(state.sides.values())},
        "figures": {
            key: {
                "id": it.id,
                "side": it.side,
                "unit": it.unit,
                "cells": [cell_name(cell) for cell in it.cells],
                "facing": it.facing,
            }
            for key, it in state.figures.items()
        },
        "quota": _quota(state, state.turn) if state.turn and state.phase == "turn" else None,
        "tally": _tally(state) if state.result else None,
    }


def _side(state: BoardGame, side: Side, seat: int) -> BoardSide:
    whole = {unit: it.count for unit, it in side.troops.items()}
    left = whole if state.screened else turns.survivors(state, side.id)
    return {
        "id": side.id,
        "name": side.name,
        "seat": seat,
        "out": side.out,
        "zone": [cell_name(it) for it in side.zone],
        "facing": side.facing,
        "deployed": side.deployed,
        "saved_turns": side.saved_turns,
        "strength": sum(whole.values()),
        "figures": sum(left.values()),
        "troops": {key: _troop(it, left.get(key, 0)) for key, it in side.troops.items()},
    }


def _troop(troop: Troop, left: int) -> SceneTroop:
    return {
        "unit": troop.unit,
        "kind": troop.kind,
        "name": troop.name,
        "letter": troop.letter,
        "emblem": troop.emblem,
        "count": troop.count,
        "move": troop.move,
        "range": troop.range,
        "diagonal_range": troop.diagonal_range,
        "shots": troop.shots,
        "move_and_shoot": troop.move_and_shoot,
        "long": troop.long,
        "heavy": troop.heavy,
        "pierces": troop.pierces,
        "left": left,
    }


def _quota(state: BoardGame, side: str) -> SceneQuota:
    quota = state.quota
    lines: list[tuple[str, int | None]] = [
        *((kind_name(state, kind).capitalize(), it) for kind, it in (quota.kinds or {}).items()),
        ("Any kind", quota.extra if state.turn_rule.extra else None),
        ("Figures", quota.figures),
        *(
            ("Cells" if kind == ALL else f"Cells for {kind_name(state, kind)}", it)
            for kind, it in (quota.cells or {}).items()
        ),
        ("More cells for long horse", quota.long_bonus or None),
        ("Removals", quota.removals),
    ]
    return {
        "lines": [{"label": label, "left": left} for label, left in lines if left is not None],
        "gone": list(dict.fromkeys(quota.gone)),
        "ready": {it.id: actions for it in state.army(side) if (actions := _actions(state, it))},
    }


def _actions(state: BoardGame, figure: Figure) -> list[str]:
    moves = quotas.may(state, figure, "move") and Mover(state, figure).can_stir()
    shoots = quotas.may(state, figure, "shoot") and shots.shots(state, figure)
    return ["move"] * moves + ["shoot"] * bool(shoots)


def _tally(state: BoardGame) -> Tally:
    rows = []
    for key, side in state.sides.items():
        kept = {} if state.screened else turns.survivors(state, key)
        told = listed(f"{count} {side.troops[unit].name.lower()}" for unit, count in kept.items())
        rows.append([side.name, told or "none", _FATES.get(side.out or "", "holds the board")])
    return {"columns": ["Side", "Survivors", "Fate"], "rows": rows}
