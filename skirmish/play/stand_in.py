"""How long the computer stands in for a person: this turn, this battle or this camp."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias, cast, get_args

from skirmish.kernel import Game, Refusal, unknown
from skirmish.play.fixtures import followed
from skirmish.play.game_types import CampaignType, GameType

Span: TypeAlias = Literal["turn", "battle", "camp"]


def lasting(span: Span, seat: str, kind: GameType, game: Game[Any]) -> Callable[[Game[Any]], bool]:
    """A test of whether the span that is under way now still lasts."""
    if span not in get_args(Span):
        raise unknown("span", span, get_args(Span))
    if game.is_over:
        raise Refusal("the game is over")
    if span == "turn":
        return _this_turn(seat, game)
    fighting = kind.battle(game.state) is not None
    if span == "camp":
        if fighting:
            raise Refusal("the warbands are not in camp; a battle is on")
        return lambda now: kind.battle(now.state) is None
    if not fighting:
        raise Refusal("no battle is on")
    if tables := kind.tables(game.state):
        return _at_own_table(followed(tables, seat), cast("CampaignType", kind))
    settled = kind.settled(game.position.state)
    return lambda now: kind.settled(now.position.state) == settled


def _at_own_table(number: int, kind: CampaignType) -> Callable[[Game[Any]], bool]:
    """It lasts until that battle has its result, whatever the season's others are at."""
    return lambda now: any(
        it["number"] == number and not it["over"] for it in kind.fixtures(now.state)
    )


def _this_turn(seat: str, game: Game[Any]) -> Callable[[Game[Any]], bool]:
    """It lasts while the seat's question keeps its kind and subject, and through reactions."""
    question = game.question_for(seat)
    if question is None:
        raise Refusal(f"{seat} has nothing to decide now")
    progress = game.position.progress
    if progress is None:
        turn = (question.kind, question.subject)
    elif progress.opening and progress.opening.seat == seat:
        turn = (progress.opening.kind, progress.opening.subject)
    else:
        turn = None  # It is reacting in another's turn, and that step is all there is to finish.

    def lasts(now: Game[Any]) -> bool:
        asked = now.question_for(seat)
        return bool(now.position.progress or (asked and (asked.kind, asked.subject) == turn))

    return lasts
