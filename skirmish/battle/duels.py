"""Challenges and duels (W13-W15), for any game that has chiefs.

A game says who the fighters are and how many wounds each can take. It keeps the `Duel` in its
state and plays one exchange a step, so that a duel is seen blow by blow.
"""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import product
from typing import Literal, TypeAlias, assert_never

from skirmish.battle.events import (
    ChallengeEvent,
    DuelEvent,
    DuellingEvent,
    Duellist,
    ExchangeEvent,
    RefusalEvent,
)
from skirmish.battle.omens import Die, Omens, tempt_fortune
from skirmish.battle.scenes import ChallengeDetail, DuelOdds
from skirmish.kernel import (
    D6,
    Line,
    Question,
    Refusal,
    Sentence,
    Step,
    name_in,
)

HITS_FROM = (6, 5, 4, 4)
"""W14: thrown spears, then three exchanges of blows."""
TURNS_BETWEEN = 3

Refused: TypeAlias = Literal["disgrace", "hero", "nothing"]
_REFUSAL_WORTH = {"disgrace": -3.0, "hero": -1.0, "nothing": 0.0}


@dataclass(frozen=True, slots=True)
class Fighter:
    id: str
    name: str
    side: str
    wounds: int
    dies_at: int

    @property
    def dead(self) -> bool:
        return self.wounds >= self.dies_at

    def told(self) -> Duellist:
        return Duellist(
            id=self.id, name=self.name, side=self.side, wounds=self.wounds, dies_at=self.dies_at
        )


@dataclass(frozen=True, slots=True)
class Duel:
    fighters: tuple[Fighter, Fighter]
    """The challenger first."""
    exchanges: int = 0
    """How many have been fought."""

    @property
    def over(self) -> bool:
        return self.exchanges == len(HITS_FROM) or any(each.dead for each in self.fighters)


def why_not_challenge(last_challenge: int | None, turn: int) -> Refusal | None:
    """`last_challenge` is the side's own turn in which it last challenged of its own will."""
    if last_challenge is None or turn - last_challenge >= TURNS_BETWEEN:
        return None
    return Refusal(f"the next challenge can come in turn {last_challenge + TURNS_BETWEEN}", "W13")


def hits(face: int, wounds: int, exchange: int) -> bool:
    return face - wounds >= HITS_FROM[exchange]


def odds(challenger: Fighter, defender: Fighter) -> DuelOdds:
    """The exact chance that only the `challenger` dies, only the `defender`, `both`, `neither`."""
    chances = {(challenger.wounds, defender.wounds): 1.0}
    for exchange in range(len(HITS_FROM)):
        after: dict[tuple[int, int], float] = defaultdict(float)
        for (ours, theirs), chance in chances.items():
            if ours >= challenger.dies_at or theirs >= defender.dies_at:
                after[ours, theirs] += chance
                continue
            for a, b in product(range(1, 7), repeat=2):
                after[ours + hits(b, theirs, exchange), theirs + hits(a, ours, exchange)] += (
                    chance / 36
                )
        chances = after
    found = [0.0] * 4
    for (ours, theirs), chance in chances.items():
        found[(ours >= challenger.dies_at) + 2 * (theirs >= defender.dies_at)] += chance
    return {"neither": found[0], "challenger": found[1], "defender": found[2], "both": found[3]}


def challenge(
    challenger: Fighter, chief: Fighter, hero: Fighter | None, omens: Omens, step: Step
) -> tuple[Duel | None, bool, Omens]:
    """Challenge a chief. Gives any duel, whether he has lost respect, and the omens."""
    chances = odds(challenger, chief)
    step.emit(
        ChallengeEvent(
            type="challenge", challenger=challenger.name, chief=chief.name, side=challenger.side
        )
    )
    text = (
        f"{challenger.name} challenges {chief.name}.\n"
        f"{challenger.name} dies {chances['challenger']:.1%}, {chief.name} dies "
        f"{chances['defender']:.1%}, both {chances['both']:.1%}, "
        f"neither {chances['neither']:.1%}.\n"
        "Refuse, and on 1-2 he loses respect" + (f"; on 3-4 {hero.name} fights." if hero else ".")
    )
    detail: ChallengeDetail = {
        "challenger": challenger.told(),
        "chief": chief.told(),
        "hero": hero.told() if hero else None,
        "odds": chances,
        "hero_odds": odds(challenger, hero) if hero else None,
        "rule": "W13",
    }
    question = Question(
        chief.side, "challenge", challenger.id, text, ("accept", "refuse"), dict(detail)
    )
    if step.ask(question) == "accept":
        return _begin(challenger, chief, step), False, omens

    def result(face: int) -> Refused:
        return "disgrace" if face <= 2 else "hero" if face <= 4 and hero else "nothing"

    def worth(face: int, side: str) -> float:
        return _REFUSAL_WORTH[result(face)] * (1 if side == chief.side else -1)

    what = f"{chief.name}'s refusal"
    die = Die(step.roll(D6, chief.side, what)[0], 6, what, worth)
    omens = tempt_fortune(omens, [die], step)
    step.emit(
        RefusalEvent(
            type="refusal",
            chief=chief.name,
            side=chief.side,
            face=die.face,
            result=result(die.face),
        )
    )
    duel = _begin(challenger, hero, step) if hero and result(die.face) == "hero" else None
    return duel, result(die.face) == "disgrace", omens


def _begin(challenger: Fighter, defender: Fighter, step: Step) -> Duel:
    step.emit(DuelEvent(type="duel", fighters=[challenger.told(), defender.told()]))
    return Duel((challenger, defender))


def exchange(duel: Duel, omens: Omens, step: Step) -> tuple[Duel, Omens]:
    """One exchange. Both strike at once, so both may die (W15)."""
    number = duel.exchanges

    def thrown(fighter: Fighter) -> Die:
        def worth(face: int, side: str) -> float:
            return hits(face, fighter.wounds, number) * (3.0 if side == fighter.side else -3.0)

        what = f"{fighter.name}'s {'blow' if number else 'spear'}"
        return Die(step.roll(D6, fighter.side, what)[0], 6, what, worth)

    dice = [thrown(each) for each in duel.fighters]
    omens = tempt_fortune(omens, dice, step)
    landed = [
        hits(die.face, it.wounds, number) for die, it in zip(dice, duel.fighters, strict=True)
    ]
    one, other = duel.fighters
    after = Duel(
        (
            replace(one, wounds=one.wounds + landed[1]),
            replace(other, wounds=other.wounds + landed[0]),
        ),
        number + 1,
    )
    step.emit(
        ExchangeEvent(
            type="exchange",
            number=number + 1,
            needs=[HITS_FROM[number] + each.wounds for each in duel.fighters],
            faces=[die.face for die in dice],
            hits=landed,
            fighters=[each.told() for each in after.fighters],
            over=after.over,
        )
    )
    return after, omens


def sentence(event: DuellingEvent) -> Sentence:
    match event["type"]:
        case "challenge":
            return f"{event['challenger']} challenges {event['chief']} (W13)."
        case "refusal":
            sequel = {
                "disgrace": f"{name_in(event, 'side')} lose respect for him",
                "hero": "his hero accepts without leave",
                "nothing": "nothing comes of it",
            }[event["result"]]
            return [[f"{event['chief']} refuses, and {sequel}."], ["d6 ", [event["face"]]]]
        case "duel":
            names = " and ".join(it["name"] for it in event["fighters"])
            return f"{names} meet between the armies."
        case "exchange":
            return _told_exchange(event)
        case _:
            assert_never(event)


def _told_exchange(event: ExchangeEvent) -> Sentence:
    fighters = event["fighters"]
    heading = "Spears fly." if event["number"] == 1 else f"Exchange {event['number']}."
    dead = [it["name"] for it in fighters if it["wounds"] >= it["dies_at"]]
    if dead:
        heading += " Both fall dead." if len(dead) > 1 else f" {dead[0]} falls dead."
    elif event["over"]:
        heading += " Both live, and go back."
    rolls = zip(fighters, event["faces"], event["needs"], event["hits"], strict=True)
    lines: list[Line] = [
        [f"{it['name']} d6 ", [face], f", needing {needs}: {'a wound' if hit else 'a miss'}"]
        for it, face, needs, hit in rolls
    ]
    return [[heading], *lines]
