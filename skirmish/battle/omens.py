"""The omen deck (W6), for any game whose sides take turns.

A card's points are Shield Wall's. Each game says what a point is worth there, whom a favour can
go to, and which of its dice Fortune may shift.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal, assert_never

from pydantic import Field

from skirmish.battle.events import FavouredEvent, FortuneEvent, OmenDeckEvent, OmenEffect, OmenEvent
from skirmish.battle.scenes import (
    ChoiceDetail,
    GainsDetail,
    OmensShown,
)
from skirmish.kernel import (
    Event,
    Question,
    Sentence,
    Step,
    name_in,
)
from skirmish.packs import Content, Entry, Fault

DECK = "content/omens"
"""The shipped pack of cards."""

Points = Annotated[int, Field(ge=-6, le=6)]
Value = Literal["attack", "defence", "movement", "shooting"]
VALUES: tuple[Value, ...] = ("attack", "defence", "movement", "shooting")
_POWERS = {
    "fortune": "The drawer may shift one die of this turn, after seeing it.",
    "favour": "The drawer may favour one unit's attack or one archer's shooting.",
    "challenge": "A leader must challenge the enemy chief.",
}


class Card(Entry):
    """A card of the omen deck (W6)."""

    face: str = ""
    """Its rank, as drawn in its corner."""
    copies: Annotated[int, Field(ge=0, le=100)] = 4
    """How many the deck holds."""
    who: Literal["drawer", "both"] = "drawer"
    """Whose units its points fall on."""
    turns: Annotated[int, Field(ge=1, le=10)] = 1
    """How many turns it lasts, counting every side's."""
    attack: Points = 0
    """Added to attack."""
    defence: Points = 0
    """Added to defence."""
    movement: Points = 0
    """Added to movement, in steps."""
    shooting: Points = 0
    """Added to shooting."""
    power: Literal["fortune", "favour", "challenge"] | None = None
    """What the drawer may or must do."""

    def effect(self, point: int = 1) -> OmenEffect:
        """What it does, in a game where a point other than a step is worth `point`."""
        changes: dict[str, int] = {
            value: points * (1 if value == "movement" else point)
            for value in VALUES
            if (points := getattr(self, value))
        }
        return OmenEffect(who=self.who, turns=self.turns, changes=changes, power=self.power)

    def words(self, point: int = 1) -> str:
        return effect_words(self.effect(point))


def effect_words(effect: OmenEffect) -> str:
    changes = [f"{points:+} {value}" for value, points in effect["changes"].items()]
    whom = "The drawer's side has" if effect["who"] == "drawer" else "Both sides have"
    lasting = f" for {effect['turns']} turns" if effect["turns"] > 1 else " this turn"
    told = [f"{whom} {' and '.join(changes)}{lasting}."] if changes else []
    power = [_POWERS[effect["power"]]] if effect["power"] else []
    return " ".join([*told, *power]) or "No effect."


@dataclass(frozen=True, slots=True)
class Omen:
    """A card in force."""

    card: str
    drawer: str
    turns: int


@dataclass(frozen=True, slots=True)
class Omens:
    deck: tuple[str, ...] = ()
    """What is left, in no order: a draw is a lot among these, so there is no secret to keep."""
    in_force: tuple[Omen, ...] = ()
    fortune: str | None = None
    """The side that may still shift a die this turn."""
    favoured: str | None = None


def check_deck(content: Content) -> Iterator[Fault]:
    cards = content.entries("cards", Card)
    if cards and not any(card.copies for card in cards.values()):
        yield Fault(
            "cards", next(iter(cards)), ("copies",), "the deck is empty; give a card copies"
        )


def draw(
    omens: Omens, cards: Mapping[str, Card], side: str, step: Step, point: int = 1
) -> tuple[Omens, Card | None]:
    """Draw for the side about to play. An empty deck is shuffled anew."""
    deck = list(omens.deck) or [key for key, card in cards.items() for _ in range(card.copies)]
    if not deck:
        return omens, None
    key = deck.pop(step.draw(range(len(deck)), "the omen"))
    card = cards[key]
    step.emit(
        OmenEvent(
            type="omen",
            side=side,
            card=key,
            name=card.name,
            face=card.face,
            effect=card.effect(point),
        )
    )
    in_force = (*omens.in_force, Omen(key, side, card.turns))
    return Omens(tuple(deck), in_force, side if card.power == "fortune" else None), card


def turn_ended(omens: Omens) -> Omens:
    lasting = (replace(it, turns=it.turns - 1) for it in omens.in_force if it.turns > 1)
    return Omens(omens.deck, tuple(lasting))


def points(
    omens: Omens, cards: Mapping[str, Card], side: str, value: Value
) -> list[tuple[str, int]]:
    """The name and points of each card in force that changes one of a side's values."""
    found = []
    for omen in omens.in_force:
        card = cards[omen.card]
        if (added := getattr(card, value)) and (card.who == "both" or omen.drawer == side):
            found.append((card.name, added))
    return found


def favour(omens: Omens, side: str, names: Mapping[str, str], step: Step) -> Omens:
    """The Ace: ask who is favoured. `names` are those who could be, by id."""
    if not names:
        return omens
    nobody = "none" if "none" not in names else "no one"
    detail: ChoiceDetail = {"labels": {**names, nobody: "Nobody"}, "rule": "W6"}
    text = "The gods offer a favour for this turn. Who shall have it?"
    choice = step.ask(Question(side, "favour", "", text, (*names, nobody), dict(detail)))
    if choice == nobody:
        return omens
    step.emit(FavouredEvent(type="favoured", side=side, favoured=choice, name=names[choice]))
    return replace(omens, favoured=choice)


@dataclass(slots=True)
class Die:
    """A die that has been rolled and not yet applied."""

    face: int
    sides: int
    what: str
    """Whose roll it is and for what, as in `attack by Hirdmen`."""
    worth: Callable[[int, str], float]
    """What a face of it would be worth to a side. Only a change for the better is offered."""


def tempt_fortune(omens: Omens, dice: Sequence[Die], step: Step, by: int = 1) -> Omens:
    """The nine: ask once for a batch of dice, and only if a shift would help. Changes the die."""
    side = omens.fortune
    if side is None:
        return omens
    shifts: dict[str, tuple[Die, int, float]] = {}
    for die in dice:
        for face in (max(1, die.face - by), min(die.sides, die.face + by)):
            if (gain := die.worth(face, side) - die.worth(die.face, side)) > 0:
                shifts.setdefault(
                    f"{die.what[0].upper()}{die.what[1:]}: {die.face} to {face}", (die, face, gain)
                )
    if not shifts:
        return omens
    offers = {f"shift-{number}": label for number, label in enumerate(shifts, 1)}
    detail: GainsDetail = {
        "labels": offers | {"keep": "Keep it for later"},
        "gains": {key: shifts[label][2] for key, label in offers.items()},
        "rule": "W6",
    }
    text = "Fortune lets you shift one die this turn. Use it now?"
    choice = step.ask(Question(side, "fortune", "", text, (*offers, "keep"), dict(detail)))
    if choice == "keep":
        return omens
    die, face, _ = shifts[offers[choice]]
    step.emit(FortuneEvent(type="fortune", side=side, what=die.what, before=die.face, face=face))
    die.face = face
    return replace(omens, fortune=None)


def shown(omens: Omens, cards: Mapping[str, Card], point: int = 1) -> OmensShown:
    """The omens as a board draws them. The last card in force is the last drawn."""
    return {
        "left": len(omens.deck),
        "fortune": omens.fortune,
        "favoured": omens.favoured,
        "in_force": [
            {
                "card": it.card,
                "drawer": it.drawer,
                "turns": it.turns,
                "words": card.words(point),
                "name": card.name,
                "text": card.text,
                "face": card.face,
            }
            for it in omens.in_force
            for card in [cards[it.card]]
        ],
    }


def with_words(event: Event) -> Event:
    """An omen is shown with its effect in `words` too. Any other event stays as it is."""
    return event | {"words": effect_words(event["effect"])} if event["type"] == "omen" else event


def sentence(event: OmenDeckEvent) -> Sentence:
    match event["type"]:
        case "omen":
            return f"{name_in(event, 'side')} draw {event['name']}. {effect_words(event['effect'])}"
        case "favoured":
            return f"{event['name']} is favoured (W6)."
        case "fortune":
            shifts = f"Fortune shifts {event['what']} from "
            return [[shifts, [event["before"]], " to ", [event["face"]], "."]]
        case _:
            assert_never(event)
