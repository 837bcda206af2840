"""The standings (U3)."""

from dataclasses import dataclass, field

from skirmish.games.dragon_lairs.league.state import League

BYE_POINTS = 3


@dataclass(slots=True)
class Standing:
    warband: str
    points: int = 0
    won: int = 0
    """Byes among them."""
    drawn: int = 0
    lost: int = 0
    byes: int = 0
    opponents_points: int = 0
    score: float = 0.0
    reached: int = 0
    """1 for a place in the knock-out, and 1 more for each of its rounds survived."""
    opponents: list[str] = field(default_factory=list)


def standings(league: League) -> list[Standing]:
    """Best first. A knock-out gives no points, and puts those who went farthest on top."""
    table = {id: Standing(id, reached=int(id in league.bracket)) for id in league.players}
    for each in league.rounds:
        if each.knock_out:
            for id in survivors(league, each.number):
                table[id].reached += 1
            continue
        if each.bye:
            row = table[each.bye]
            row.points, row.won, row.byes = row.points + BYE_POINTS, row.won + 1, row.byes + 1
        for match in each.matches:
            for id in match.warbands if match.outcome else ():
                assert match.outcome
                row, points = table[id], match.outcome.points(id)
                row.points += points
                row.won, row.drawn = row.won + (points > 1), row.drawn + (points == 1)
                row.lost += points == 0
                row.score += match.outcome.scores.get(id, 0)
                row.opponents.append(match.opponent_of(id))
    for row in table.values():
        row.opponents_points = sum(table[it].points for it in row.opponents)
    return sorted(
        table.values(), key=lambda it: (-it.reached, -it.points, -it.opponents_points, -it.score)
    )


def ranking(league: League) -> list[str]:
    """Those that have not withdrawn, best first."""
    return [it.warband for it in standings(league) if it.warband not in league.withdrawn]


def survivors(league: League, number: int) -> list[str]:
    """Who has come through a round of the knock-out. A draw goes to the better seed."""
    fought = league.rounds[number - 1]
    through = [fought.bye] if fought.bye else []
    for match in fought.matches:
        if match.outcome:
            through.append(match.outcome.winner or min(match.warbands, key=league.bracket.index))
    return sorted(through, key=league.bracket.index)
