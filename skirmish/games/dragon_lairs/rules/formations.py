"""Formation and position (F1-F6), and sight (B3), as pymunk measures them."""

from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.geometry import Arc, arc, bearing, is_pincer


def formation(field: Battlefield, figure: Figure) -> dict[str, Figure]:
    """The figure and every friend linked to it by contact (F1). Read it, never change it."""
    if figure.id in field.formations:
        return field.formations[figure.id]
    members = field.formations[figure.id] = {figure.id: figure}
    frontier = [figure]
    while frontier:
        for friend in field.friends_touching(frontier.pop()):
            if friend.id not in members:
                members[friend.id] = friend
                frontier.append(friend)
    return members


def arc_of(attacker: Figure, target: Figure) -> Arc:
    """The target's arc in which the attacker stands (F3)."""
    return arc(target.at, target.facing, attacker.at)


def in_pincer(field: Battlefield, figure: Figure) -> bool:
    """F6."""
    if field.referee:
        return field.referee.in_pincer(figure)
    enemies = field.enemies_touching(figure)
    return len(enemies) > 1 and is_pincer(arc_of(it, figure) for it in enemies)


def face(figure: Figure, other: Figure) -> None:
    if other.at != figure.at:
        figure.facing = bearing(figure.at, other.at)


class _Comrades:
    """The ids of a shooter's formation, which is traced only if a distant friend is in the way."""

    def __init__(self, field: Battlefield, shooter: Figure) -> None:
        self.field = field
        self.shooter = shooter

    def __contains__(self, key: object) -> bool:
        field, shooter = self.field, self.shooter
        other = field.figures[str(key)]
        if field.are_enemies(shooter, other):
            return False
        return other in field.friends_touching(shooter) or key in formation(field, shooter)


def in_sight(field: Battlefield, shooter: Figure, target: Figure) -> bool:
    """B3. Nothing hides a figure in the air, or from one, and only terrain hides a dragon."""
    if shooter.airborne or target.airborne:
        return True
    bases = field.profile(target).role != "dragon"
    return field.table.sees(shooter.id, target.id, _Comrades(field, shooter), bases)


def sight_blocker(field: Battlefield, shooter: Figure, target: Figure) -> str | None:
    """The name of what hides the target, if it is not `in_sight`."""
    if shooter.airborne or target.airborne:
        return None
    bases = field.profile(target).role != "dragon"
    blocker = field.table.sight_blocker(shooter.id, target.id, _Comrades(field, shooter), bases)
    if blocker is None:
        return None
    return field.figures[blocker].name if blocker in field.figures else f"the {blocker}"
