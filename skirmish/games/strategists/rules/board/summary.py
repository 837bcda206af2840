"""A game's own rules in a few sentences, made from its parts and the options in force."""

from collections.abc import Iterator

from skirmish.games.strategists.rules.board.state import BoardGame
from skirmish.games.strategists.rules.switches import BoardOptions
from skirmish.kernel import Dice
from skirmish.text.words import listed

_AIMS = {"ahead": "the way they face", "not-rear": "any way but rearwards", "any": "any way"}


def kind_name(state: BoardGame, kind: str) -> str:
    named = (side.troops[kind].name for side in state.sides.values() if kind in side.troops)
    return next(named, kind.replace("-", " ")).lower()


def summary(state: BoardGame) -> list[str]:
    lines = [f"A turn: {'; '.join(_turn(state)) or 'every figure may go'}."]
    if state.turn_rule.who:
        lines.append(f"A {state.turn_rule.who.die} says whose turn it is.")
    if state.first_turn_cap is not None:
        lines.append(f"The very first turn may remove at most {state.first_turn_cap}.")
    return [*lines, *_fronts(state), *_shooters(state), *_options(state.options)]


def _turn(state: BoardGame) -> Iterator[str]:
    rule = state.turn_rule
    if rule.quota:
        yield listed(f"{count} {kind_name(state, kind)}" for kind, count in rule.quota.items())
    if rule.each is not None:
        yield f"{rule.each} of each {'other ' * bool(rule.quota)}kind"
    if rule.extra:
        yield f"{rule.extra} more of any kind"
    if rule.figures and not (rule.cells and state.options.share_cells):
        yield f"{rule.figures} figure{'s' * (rule.figures != Dice(0, 0, 1))} in all"
    if rule.cells:
        yield f"{rule.cells} cells{' for each kind' * (rule.share == 'by-kind')}"
    if rule.opening:
        yield f"the first {len(rule.opening)} turns have quotas of their own"


def _fronts(state: BoardGame) -> Iterator[str]:
    fronts = state.fronts
    if fronts is None:
        yield "A figure removes every enemy on its path."
        return
    if fronts.facing:
        yield "Figures move only forwards, or back one cell. A quarter turn costs 1."
    wins = [
        f"{kind_name(state, kind)} can beat {listed(kind_name(state, it) for it in beaten)}"
        for kind, beaten in fronts.beats.items()
    ]
    yield f"Flank and rear attacks succeed. From the front, {'; '.join(wins) or 'none do'}."


def _shooters(state: BoardGame) -> Iterator[str]:
    troops = [it for side in state.sides.values() for it in side.troops.values() if it.range]
    yield from dict.fromkeys(
        f"{it.name} move {'and' if it.move_and_shoot else 'or'} shoot: {it.shots} shots of "
        f"{it.range}{f', {it.diagonal_range} on a diagonal' * (it.diagonal_range != it.range)}."
        for it in troops
    )
    fronts = state.fronts
    if troops and fronts and fronts.facing:
        yield f"Figures shoot {_AIMS['any' if state.options.rear_shots else fronts.aim]}."
    if troops and fronts and fronts.shots_fail_against:
        proof = listed(kind_name(state, it) for it in fronts.shots_fail_against)
        yield f"A frontal shot fails against {proof}."


def _options(options: BoardOptions) -> Iterator[str]:
    for name, field in BoardOptions.model_fields.items():
        value = getattr(options, name)
        if value != field.default:
            meaning = str(field.description)
            yield meaning if value is True else f"{name.replace('_', ' ').capitalize()}: {value}."
