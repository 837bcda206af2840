"""Verbs that make and remove terrain."""

from skirmish.effects import Action
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.content.scenarios import MOST_CORNERS, MOST_PIECES, Terrain
from skirmish.games.dragon_lairs.rules.events import TerrainEvent
from skirmish.games.dragon_lairs.rules.verbs.causes import Cause
from skirmish.geometry import Area, Point, Table, ahead, path_gap
from skirmish.kernel import Step

_CORNERS = 12


def _place(action: Action, cause: Cause) -> Point:
    return action.at or cause.point or (cause.target or cause.user).at


def make(field: Battlefield, step: Step, action: Action, cause: Cause) -> None:
    """What no base may overlap is made only where none stands."""
    assert action.terrain
    ground, centre = field.state.ground, _place(action, cause)
    corners = (ahead(centre, 360 * it / _CORNERS, action.radius) for it in range(_CORNERS))
    outline = tuple((round(x, 3), round(y, 3)) for x, y in corners)
    piece = Terrain(kind=action.terrain, outline=outline)
    crowded = (
        len(ground.terrain) >= MOST_PIECES
        or sum(len(it.outline) for it in ground.terrain) + _CORNERS > MOST_CORNERS
    )
    solid = field.codex.terrain[piece.kind].blocks_bases
    if crowded or piece in ground.terrain or (solid and field.table.within(centre, action.radius)):
        return
    field.change_ground(ground.model_copy(update={"terrain": (*ground.terrain, piece)}))
    step.emit(
        TerrainEvent(
            type="terrain-made",
            source=cause.source,
            terrain=piece.kind,
            at=list(centre),
            radius=action.radius,
        )
    )


def clear(field: Battlefield, step: Step, action: Action, cause: Cause) -> None:
    assert action.clear_terrain
    ground, centre = field.state.ground, _place(action, cause)

    def is_cleared(piece: Terrain) -> bool:
        if piece.kind != action.clear_terrain:
            return False
        alone = Table(*ground.table, [Area(piece.outline, piece.kind, False, False, 1)])
        edge = [*piece.outline, piece.outline[0]]
        return bool(alone.kinds_at(centre)) or path_gap(edge, 0, centre, action.radius) <= 0

    left = tuple(each for each in ground.terrain if not is_cleared(each))
    if len(left) < len(ground.terrain):
        field.change_ground(ground.model_copy(update={"terrain": left}))
        step.emit(
            TerrainEvent(
                type="terrain-cleared",
                source=cause.source,
                terrain=action.clear_terrain,
                at=list(centre),
                radius=action.radius,
            )
        )
