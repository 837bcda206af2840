"""A side may settle its reactions beforehand, and not be asked (T9)."""

from dataclasses import replace

from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.events import ReactionsSetEvent
from skirmish.games.dragon_lairs.rules.orders import SetReactions
from skirmish.games.dragon_lairs.rules.state import Habit
from skirmish.kernel import Question, Step


def set_reactions(field: Battlefield, step: Step, side: str, order: SetReactions) -> None:
    army = field.state.sides[side]
    army.reactions = habits = replace(army.reactions, **order.model_dump(exclude_none=True))
    step.emit(
        ReactionsSetEvent(
            type="reactions-set",
            second_rank=habits.second_rank,
            free_attack=habits.free_attack,
            seen_by=[side],
        )
    )


def react(step: Step, habit: Habit, question: Question) -> str:
    """The question's first choice is to react."""
    if habit == "ask":
        return step.ask(question)
    return question.choices[0 if habit == "always" else -1]
