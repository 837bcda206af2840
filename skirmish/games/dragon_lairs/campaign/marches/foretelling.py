"""What an event's choice would cost and bring, in words, before it is made (Y6)."""

from typing_extensions import TypedDict

from skirmish.effects import Action, describe_actions
from skirmish.games.dragon_lairs.campaign.marches.event_content import EventChoice, Outcome
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.kernel import Dice

_INJURIES = {"wound": "a wound", "lasting": "a lasting injury", "scar": "a scar"}


class ChoiceTerms(TypedDict):
    id: str
    text: str
    open: bool
    costs: int
    chance: int
    brings: list[str]
    otherwise: list[str]


def terms_of(
    codex: Codex, key: str, choice: EventChoice, text: str, figure: str, is_open: bool
) -> ChoiceTerms:
    return {
        "id": key,
        "text": text,
        "open": is_open,
        "costs": choice.costs,
        "chance": choice.chance,
        "brings": results_of(codex, choice, figure),
        "otherwise": results_of(codex, choice.fails, figure) if choice.chance < 100 else [],
    }


def in_one_line(terms: ChoiceTerms) -> str:
    parts = [f"Costs {terms['costs']} coins."] * bool(terms["costs"])
    if terms["chance"] < 100:
        parts += [f"{terms['chance']}%:", *(terms["brings"] or ["Nothing."])]
        parts += [f"{100 - terms['chance']}%:", *(terms["otherwise"] or ["Nothing."])]
    else:
        parts += terms["brings"]
    return f"{terms['text']} [{' '.join(parts)}]" if parts else terms["text"]


def results_of(codex: Codex, outcome: Outcome, figure: str) -> list[str]:
    joins = outcome.joins and (
        "A foot soldier" if outcome.joins == "levy" else codex.units[outcome.joins].name
    )
    lines = (
        *(_deed(codex, it, figure) for it in outcome.do if not it.story),
        outcome.experience and f"{figure} gains {outcome.experience} experience.",
        outcome.experience_for_all and f"Everyone gains {outcome.experience_for_all} experience.",
        outcome.injury and f"{figure} takes {_INJURIES[outcome.injury]}.",
        outcome.mends and f"{figure} is cured of every wound and lasting injury.",
        joins and f"{joins} joins, if there is room.",
        outcome.leaves and f"{figure} leaves for good.",
        outcome.renown and f"{outcome.renown:+} renown.",
        outcome.rumour and "You learn what one hoard holds.",
    )
    return [str(it) for it in lines if it]


def _deed(codex: Codex, action: Action, figure: str) -> str:
    """Plain coins and gifts are the warband's, whichever figure the event names."""
    if action.when is None and action.who in ("self", "target"):
        if isinstance(action.coins, int):
            return f"{action.coins:+} coins."
        if action.give:
            return f"You get: {codex.items[action.give].name}."
        if isinstance(action.coins, Dice):
            return f"+{action.coins} coins."
    return describe_actions([action], codex.content, figure)
