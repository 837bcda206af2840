"""The computer players for the counting games.

The only choices are victims and allies. `easy` picks on anyone and trusts everyone, `normal` pulls
down the strongest army, and `hard` plays each choice out to the end many times.
"""

from collections import Counter
from typing import TypeAlias

from skirmish.ai.choice import Adviser, Choice
from skirmish.games.strategists.ai.counting_forecast import Forecast
from skirmish.games.strategists.rules.counting import alliances, turns
from skirmish.games.strategists.rules.counting.state import CountingGame
from skirmish.kernel import Prompt, Reply
from skirmish.text.words import listed

Asked: TypeAlias = Prompt[CountingGame]

_PATIENCE = 4
"""Rounds before an army that was offered an alliance is asked again."""
_TURNS_SEARCHED = 40_000
_MOST_GAMES = 600
_MARGIN = 0.02
"""A smaller gain in the chance of winning is taken for noise."""


class EasyPlayer(Adviser):
    def choose(self, prompt: Asked) -> Choice:
        state = prompt.view
        if prompt.question.kind == "alliance":
            return self.reply(prompt, prompt.question.subject)
        if state.phase == "losses":
            return self.count_out(prompt)
        asked = prompt.plan.setdefault(state.roller, {})
        others = [it for it in alliances.invitable(state) if asked.get(it, 0) <= state.round]
        if others and (offer := self.offer(prompt, others)):
            asked[offer.order["ally"]] = state.round + _PATIENCE
            return offer
        return Choice({"roll": state.roller}, "The dice decide")

    def reply(self, prompt: Asked, side: str) -> Choice:
        return Choice({"answer": "accept"}, "It is good to have a friend")

    def offer(self, prompt: Asked, others: list[str]) -> Choice | None:
        return None

    def count_out(self, prompt: Asked) -> Choice:
        return Choice(prompt.rules.sample(prompt.view, prompt.question, prompt.rng), "Why not")


class NormalPlayer(EasyPlayer):
    def reply(self, prompt: Asked, side: str) -> Choice:
        if _suits(prompt.view, prompt.view.roller):
            return Choice({"answer": "accept"}, "It leaves one opponent fewer")
        return Choice({"answer": "decline"}, "The strongest army must not be left in peace")

    def offer(self, prompt: Asked, others: list[str]) -> Choice | None:
        state = prompt.view
        willing = [it for it in _by_strength(state, others) if _suits(state, it)]
        return Choice({"ally": willing[0]}, "It leaves one opponent fewer") if willing else None

    def count_out(self, prompt: Asked) -> Choice:
        state = prompt.view
        among = _by_strength(state, turns.victims(state))
        losses = _levelled(state, among, {}) if state.colour_die else turns.heaped(state, among)
        return Choice({"count_out": losses}, "The strongest opponent is the likeliest to win")


class HardPlayer(NormalPlayer):
    def reply(self, prompt: Asked, side: str) -> Choice:
        futures = [Forecast(prompt.view, ally=side), Forecast(prompt.view)]
        best, reason = _search(prompt, side, futures)
        return Choice({"answer": prompt.question.choices[best]}, reason)

    def offer(self, prompt: Asked, others: list[str]) -> Choice | None:
        state = prompt.view
        futures = [Forecast(state), *(Forecast(state, ally=it) for it in others)]
        best, reason = _search(prompt, state.roller, futures)
        return Choice({"ally": others[best - 1]}, reason) if best else None

    def count_out(self, prompt: Asked) -> Choice:
        state, ways = prompt.view, [super().count_out(prompt).order["count_out"]]
        among = _by_strength(state, turns.victims(state))
        for key in among:
            others = [it for it in among if it != key]
            found = [turns.heaped(state, [key, *others])]
            if state.colour_die:
                found.append(_levelled(state, among, {key: turns.due(state, [key])}))
            for losses in found:
                if losses not in ways:
                    ways.append(losses)
        best, reason = _search(prompt, state.roller, [Forecast(state, it) for it in ways])
        return Choice({"count_out": ways[best]}, reason)


def _by_strength(state: CountingGame, sides: list[str]) -> list[str]:
    return sorted(sides, key=lambda key: -state.sides[key].figures)


def _suits(state: CountingGame, other: str) -> bool:
    """A lasting ally always helps. A truce with the one army in the lead only helps that army."""
    rivals = (army.figures for key, army in state.sides.items() if key != other and not army.out)
    return state.options.alliances == "lasting" or state.sides[other].figures <= max(rivals)


def _levelled(state: CountingGame, among: list[str], begun: dict[str, int]) -> dict[str, int]:
    """The rest of a common roll, a figure at a time from whichever army is then the strongest."""
    losses = Counter(begun)
    for _ in range(turns.due(state, among) - losses.total()):
        losses[max(among, key=lambda key: state.sides[key].figures - losses[key])] += 1
    return dict(losses)


def _search(prompt: Asked, side: str, futures: list[Forecast]) -> tuple[int, str]:
    """Which future is best for the side, and why. The first stands unless it is clearly beaten."""
    length = len(prompt.view.sides) + sum(futures[0].figures) / prompt.view.count_die.mean
    games = min(_MOST_GAMES, int(_TURNS_SEARCHED / length / len(futures)) + 1)
    seeds = [prompt.rng.getrandbits(32) for _ in range(games)]
    odds = [sum(it.wins(side, seed) for seed in seeds) / games for it in futures]
    best = max(range(len(odds)), key=lambda at: odds[at] - _MARGIN * bool(at))
    return best, f"It won {odds[best]:.0%} of {games} trial games"


def player(level: str) -> Adviser:
    return {"easy": EasyPlayer, "normal": NormalPlayer, "hard": HardPlayer}[level]()


def describe_order(prompt: Asked, order: Reply) -> str:
    sides = prompt.view.sides
    if "ally" in order:
        return f"Offer {sides[order['ally']].name} an alliance"
    if "count_out" in order:
        shares = (f"{lost} from {sides[key].name}" for key, lost in order["count_out"].items())
        return f"Remove {listed(shares)}"
    return "Roll"
