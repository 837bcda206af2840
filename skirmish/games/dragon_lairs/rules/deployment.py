"""Hidden deployment (T3): checking a side's places, ready formations, and late arrivals."""

from collections.abc import Iterator
from itertools import islice
from math import ceil, cos, dist, pi, radians, sin

from skirmish.battle.events import DeployedEvent
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield, lay_table
from skirmish.games.dragon_lairs.rules.events import FigureAndSideEvent, FigureEvent
from skirmish.games.dragon_lairs.rules.muster import facing_middle
from skirmish.games.dragon_lairs.rules.orders import Deploy, Formation, Placement
from skirmish.games.dragon_lairs.rules.reactions import set_reactions
from skirmish.games.dragon_lairs.rules.state import Figure, Side
from skirmish.geometry import Point, Table, ahead, rounded
from skirmish.kernel import Refusal, Step, unknown

_SHOULDER = 0.2
"""The gap between neighbours in a formation: well inside contact."""
_LOOSE = 1.5
_SEARCH_GRAIN = 0.5
_DENSEST = 0.8
"""The most of a zone that ready formations can cover. It spares a long search that must fail."""


def waiting(field: Battlefield, side: Side) -> list[Figure]:
    return [it for it in field.figures.values() if it.side == side.id and it.presence == "waiting"]


def zone_centre(side: Side) -> Point:
    (west, south), (east, north) = side.post.zone
    return (west + east) / 2, (south + north) / 2


def side_facing(field: Battlefield, side: Side) -> float:
    facing = side.post.facing
    return facing_middle(field.state.ground, zone_centre(side)) if facing is None else facing % 360


def deploy(field: Battlefield, step: Step, side_id: str, order: Deploy) -> None:
    side = field.state.sides[side_id]
    places = order.places
    if places is None:
        places = ready_formation(field, side, order.formation)
    else:
        check_places(field, side, places)
    for figure in waiting(field, side):
        figure.at, figure.facing = places[figure.id].at, places[figure.id].facing % 360
    side.deployed = True
    step.emit(DeployedEvent(type="deployed", side=side_id))
    if order.reactions:
        set_reactions(field, step, side_id, order.reactions)


def check_places(field: Battlefield, side: Side, places: dict[str, Placement]) -> None:
    figures = {each.id: each for each in waiting(field, side)}
    for key in places:
        if key not in figures:
            raise unknown(f"figure of {side.id}", key, figures)
    trial = lay_table(field.codex, field.state.ground)
    for key, figure in figures.items():
        if key not in places:
            raise Refusal(f"{figure.name} has no place yet", "T3")
        at, radius = places[key].at, field.profile(figure).radius
        if not _in_zone(side, at, radius):
            raise Refusal(f"{figure.name} is not wholly inside the deployment zone", "T3")
        if blocker := trial.obstruction(at, radius):
            name = figures[blocker].name if blocker in figures else blocker
            raise Refusal(f"{figure.name} overlaps {name}", "T2")
        trial.place(key, at, radius, 0)


def ready_formation(field: Battlefield, side: Side, formation: Formation) -> dict[str, Placement]:
    """Places for a side's figures, each as near its place in the formation as there is room."""
    try:
        return _form_up(field, side, formation)
    except Refusal:
        if formation == "line":
            raise
        return _form_up(field, side, "line")  # The one that a zone is known to hold.


def _form_up(field: Battlefield, side: Side, formation: Formation) -> dict[str, Placement]:
    (west, south), (east, north) = side.post.zone
    crowded = Refusal(f"{side.name} do not fit in their deployment zone", "T3")
    bases = sum(pi * field.profile(each).radius ** 2 for each in waiting(field, side))
    if bases > _DENSEST * (east - west) * (north - south):
        raise crowded
    facing = side_facing(field, side)
    front, width = _front_of_zone(side, facing)
    gap = _LOOSE if formation == "loose" else _SHOULDER
    trial = lay_table(field.codex, field.state.ground)
    places, depth = {}, 0.0
    for rank in _ranks(field, waiting(field, side), formation, width, gap):
        radii = [field.profile(each).radius for each in rank]
        across = -(2 * sum(radii) + gap * (len(rank) - 1)) / 2
        for figure, radius in zip(rank, radii, strict=True):
            wanted = ahead(ahead(front, facing, -depth - radius), facing - 90, across + radius)
            across += 2 * radius + gap
            spot = _room_near(trial, side, wanted, radius)
            if spot is None:
                raise crowded
            trial.place(figure.id, spot, radius, 0)
            places[figure.id] = Placement(at=spot, facing=facing)
        # The next rank closes up on the smallest bases, so that it touches them.
        depth += 2 * min(radii) + gap
    return places


def check_fit(field: Battlefield, side: Side) -> None:
    """Refuse an army that its zone cannot hold."""
    if not _plainly_fits(field, side):
        ready_formation(field, side, "line")


def make_room(field: Battlefield, side: Side) -> None:
    """Widen a zone a step at a time until its army fits, or it would meet another (K1)."""
    width, height = field.state.ground.table
    others = [it.post.zone for it in field.state.sides.values() if it is not side]
    while not _fits(field, side):
        (west, south), (east, north) = side.post.zone
        low = max(west - 1, 0.0), max(south - 1, 0.0)
        high = min(east + 1, width), min(north + 1, height)
        meets = any(all(low[i] < b[i] and a[i] < high[i] for i in (0, 1)) for a, b in others)
        if meets or (low, high) == side.post.zone:
            return
        side.post = side.post.model_copy(update={"zone": (low, high)})


def hold_back(field: Battlefield, side: Side) -> None:
    """Keep figures in reserve until the rest fit the zone: the last listed first (K1)."""
    figures = sorted(waiting(field, side), key=lambda it: field.profile(it).role != "hero")
    while figures and not _fits(field, side):
        figures.pop().presence = "reserve"


def call_up_reserves(field: Battlefield, step: Step) -> None:
    """They come on as late arrivals do, and count as fielded only then."""
    for figure in field.figures.values():
        if figure.presence == "reserve" and figure.side:
            figure.presence = "waiting"
            field.state.sides[figure.side].fielded -= field.profile(figure).cost
            step.emit(FigureEvent(type="in-reserve", figure=figure.id))


def _fits(field: Battlefield, side: Side) -> bool:
    try:
        check_fit(field, side)
    except Refusal:
        return False
    return True


def _plainly_fits(field: Battlefield, side: Side) -> bool:
    """Whether a grid of the largest base holds the army, which spares deploying it."""
    radii = [field.profile(it).radius for it in waiting(field, side)]
    (west, south), (east, north) = side.post.zone
    cell = 2 * max(radii, default=1)
    spots = (
        (west + cell * (column + 0.5), south + cell * (row + 0.5))
        for column in range(int((east - west) // cell))
        for row in range(int((north - south) // cell))
    )
    free = (spot for spot in spots if field.table.is_free(spot, cell / 2))
    return len(list(islice(free, 2 * len(radii)))) == 2 * len(radii)


def bring_on_late(field: Battlefield, step: Step, side: Side) -> list[Figure]:
    """Stand figures that joined in the battle on their side's own edge (E11)."""
    figures = waiting(field, side)
    (x, y), (width, height) = zone_centre(side), field.state.ground.table
    for figure in figures:
        radius = field.profile(figure).radius
        edges = [(x, radius), (x, height - radius), (radius, y), (width - radius, y)]
        edge = min(edges, key=lambda each: dist(each, (x, y)))
        if spot := field.table.free_spot(edge, radius):
            figure.facing = side_facing(field, side)
            field.put(figure, spot)
            side.fielded += field.profile(figure).cost
            step.emit(FigureAndSideEvent(type="arrived", figure=figure.id, side=side.id))
    return [each for each in figures if each.presence == "standing"]


def _in_zone(side: Side, at: Point, radius: float) -> bool:
    (west, south), (east, north) = side.post.zone
    return rounded(min(at[0] - west, east - at[0], at[1] - south, north - at[1]) - radius) >= 0


def _front_of_zone(side: Side, facing: float) -> tuple[Point, float]:
    """The middle of the zone's front, and how wide a rank can be."""
    (west, south), (east, north) = side.post.zone
    along_x, along_y = abs(cos(radians(facing))), abs(sin(radians(facing)))
    depth, width = (
        (east - west, north - south) if along_x > along_y else (north - south, east - west)
    )
    return ahead(zone_centre(side), facing, depth / 2), width


def _ranks(
    field: Battlefield, figures: list[Figure], formation: Formation, width: float, gap: float
) -> Iterator[list[Figure]]:
    """Fighters in front with riders on the wings; archers, musicians and bearers behind."""

    def having(*roles: str) -> list[Figure]:
        return [each for each in figures if field.profile(each).role in roles]

    riders, heroes = having("cavalry", "dragon", "monster"), having("hero")
    foot = [each for each in having("foot") if not each.carries]
    behind = having("archer") + [it for it in having("foot") if it.carries] + having("musician")
    front = _centred(heroes, foot)
    if formation == "block":
        half = ceil(len(front) / 2)
        ranks = [_centred(_centred([], foot[:half]), riders), _centred(heroes, foot[half:]), behind]
    elif formation == "wings":
        ranks = [
            _centred(_centred(front, having("archer")), riders),
            behind[len(having("archer")) :],
        ]
    else:
        ranks = [_centred(front, riders), behind]
    for rank in filter(None, ranks):
        files = max(1, int(width / (2 * max(field.profile(each).radius for each in rank) + gap)))
        rows = ceil(len(rank) / files)
        yield from (rank[row::rows] for row in range(rows))


def _centred(middle: list[Figure], outer: list[Figure]) -> list[Figure]:
    half = len(outer) // 2
    return [*outer[:half], *middle, *outer[half:]]


def _room_near(trial: Table, side: Side, wanted: Point, radius: float) -> Point | None:
    wanted = (round(wanted[0], 3), round(wanted[1], 3))
    if _in_zone(side, wanted, radius) and trial.is_free(wanted, radius):
        return wanted
    spot = trial.free_spot(wanted, radius)
    if spot and _in_zone(side, spot, radius):
        return spot
    (west, south), (east, north) = side.post.zone
    grid = [
        (west + radius + column * _SEARCH_GRAIN, south + radius + row * _SEARCH_GRAIN)
        for column in range(int((east - west - 2 * radius) // _SEARCH_GRAIN) + 1)
        for row in range(int((north - south - 2 * radius) // _SEARCH_GRAIN) + 1)
    ]
    grid.sort(key=lambda each: dist(each, wanted))
    return next((each for each in grid if trial.is_free(each, radius)), None)
