"""The computer, which heaves only when it is losing."""

from skirmish.ai.choice import Adviser, Choice


class Puller(Adviser):
    def choose(self, prompt):
        state = prompt.view
        if (state.rope < 0) == (prompt.question.seat == state.first):
            return Choice({"tug": "heave"}, "It is behind")
        return Choice({"tug": "pull"}, "A pull cannot slip")


def battle_player(level, temperament):
    return Puller()


def describe_order(prompt, order):
    return order["tug"].capitalize()
