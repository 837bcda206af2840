"""A duel that uses every part of the kernel: secrets, dice, a reaction and conceding.

Both seats pick a charm in secret. Then they take turns: `step` rolls nothing; `strike` rolls a d6,
asks the other seat whether to parry (another d6), and rolls 2d4 for damage; `end_turn` hands over.
"""

from copy import deepcopy

from skirmish.battle import Verdict
from skirmish.kernel import D6, Dice, Game, Position, Question, Refusal, split_reply, worded

SEATS = ["ann", "bob"]


def other(seat):
    return SEATS[1 - SEATS.index(seat)]


class Duel:
    reaction = "parry"

    def start(self):
        return {
            "charms": {},
            "turn": None,
            "round": 0,
            "health": dict.fromkeys(SEATS, 30),
            "at": dict.fromkeys(SEATS, 0),
            "struck": False,
        }

    def seats(self, state):
        return list(SEATS)

    def questions(self, state):
        if state["turn"]:
            return [Question(state["turn"], "turn", str(state["round"]))]
        return [Question(seat, "charm") for seat in SEATS if seat not in state["charms"]]

    def is_over(self, state):
        return min(state["health"].values()) <= 0

    def play(self, state, seat, order, step):
        name, value = split_reply(order)
        if name == "concede":
            state["health"][seat] = 0
            step.emit({"type": "conceded", "seat": seat})
        elif name == "charm" and not state["turn"]:
            state["charms"][seat] = value
            step.emit({"type": "charm", "charm": value, "seen_by": [seat]})
        elif name == "step" and state["turn"]:
            state["at"][seat] += value
            step.emit({"type": "stepped", "to": state["at"][seat]})
        elif name == "strike" and state["turn"] and not state["struck"]:
            self._strike(state, seat, step)
        elif name == "end_turn" and state["turn"]:
            state.update(turn=other(seat), round=state["round"] + 1, struck=False)
        else:
            state["at"][seat] = "spoilt"  # The runner must throw this away.
            raise Refusal(f"cannot {name} now", "D1")

    def _strike(self, state, seat, step):
        state["struck"] = True
        (swing,) = step.roll(D6, seat, "the swing")
        step.emit({"type": "swung", "face": swing})
        question = Question(other(seat), self.reaction, seat, "Parry?", ("parry", "pass"))
        if step.ask(question) == "parry" and step.roll(D6, other(seat), "the parry")[0] > swing:
            step.emit({"type": "parried"})
            return
        faces = step.roll(Dice(2, 4), seat, "damage")
        state["health"][other(seat)] -= sum(faces)
        step.emit({"type": "hurt", "faces": faces})

    def advance(self, state, step):
        step.reveal()
        state["turn"] = SEATS[0]
        step.emit({"type": "revealed", "charms": dict(state["charms"])})

    def out_of_turn(self, state, seat, order):
        return order == {"concede": seat} and not self.is_over(state)

    def view(self, state, seat):
        if state["turn"]:
            return state
        return state | {"charms": {k: v if k == seat else None for k, v in state["charms"].items()}}

    def sample(self, view, question, rng):
        if question.kind == "charm":
            return {"charm": rng.choice(["oak", "ash"])}
        last = {"end_turn": question.seat} if view["struck"] else {"strike": {}}
        return rng.choice([{"step": rng.randint(1, 3)}, last])

    def fallback(self, view, question):
        return {"charm": "oak"} if question.kind == "charm" else {"end_turn": question.seat}

    def named(self, state, event):
        return event | {"names": {"round": str(state["round"])}}

    def told(self, event):
        return worded(event, f"{event['type']} in round {event['names']['round']}")

    def scene(self, view):
        figures = [{"id": s, "at": (view["at"][s], 0), "health": view["health"][s]} for s in SEATS]
        return {"figures": figures, "turn": view["turn"], "charms": dict(view["charms"])}

    def verdict(self, state):
        winner = max(SEATS, key=state["health"].get)
        return Verdict(winner, (winner,), state["round"], SEATS[0], "felled")

    def copy(self, state):
        return deepcopy(state)

    dump = load = copy


class MendedDuel(Duel):
    """The same game after a rule fix that changed its reaction."""

    reaction = "dodge"


def duel(seed=1, **position):
    """A game at ann's first turn."""
    rules = Duel()
    game = Game(rules, Position(rules.start(), seed, **position))
    for seat in SEATS:
        game.answer(seat, {"charm": "oak"})
    game.settle()
    return game
