"""What `normal` would do in a seat's place, and why. It knows only what the seat does."""

from typing import Any, NamedTuple

from skirmish.ai.levels import Computer, camp_players_of, in_battle, players_of
from skirmish.kernel import DICE, Prompt, Refusal, Reply


class Hint(NamedTuple):
    order: Reply
    words: str
    """The order, as a sentence."""
    reason: str


def hint(prompt: Prompt[Any]) -> Hint:
    """It is worked out afresh, since earlier hints may not have been followed."""
    question = prompt.question
    if question.kind == DICE:
        raise Refusal("there is no hint for a roll of the dice")
    fresh = prompt.narrowed(prompt.rules, prompt.view)
    fresh.plan, fresh.may_concede = {}, False
    order, reason = Computer("normal").choose(fresh)
    if question.choices:
        words = f"Answer “{order['answer']}”"
    elif battle := in_battle(fresh):
        words = players_of(battle).describe_order(battle, order)
    else:
        words = camp_players_of(fresh).describe_order(fresh, order)
    return Hint(order, f"{words}.", f"{reason}.")
