"""The menus for a chosen figure or formation. They offer only what the previews say is open."""

from collections.abc import Callable
from functools import partial
from math import dist

from rich.text import Text

from skirmish.games.dragon_lairs.terminal.odds import (
    chances,
    duel_chances,
    modifiers,
    percent,
    reach,
    wakings,
)
from skirmish.games.dragon_lairs.terminal.panels import show_figure
from skirmish.games.dragon_lairs.terminal.squad import Squad
from skirmish.kernel import Json, Refusal
from skirmish.terminal.compass import COMPASS, Point
from skirmish.terminal.prompts import Choice
from skirmish.terminal.screen import text

_MOST_TARGETS = 6
_MOST_GOALS = 3
_PACES = {
    "walk": "Advance {}",
    "march": "March {}: no action now, and slower next turn",
    "fly": "Fly {}",
}


class Menus:
    def __init__(self, squad: Squad) -> None:
        self.squad, self.seat_menu, self.board = squad, squad.seat_menu, squad.board
        self.terminal, self.key, self.can = squad.seat_menu.terminal, squad.keys[0], squad.can
        self.is_alone = len(squad.keys) == 1

    def ask(self) -> None:
        board, keys = self.board, self.squad.keys
        choices = [*self._strikes(), *self._volleys(), *self._charges(), *self._moves()]
        if self.is_alone:
            show_figure(self.terminal, board, self.key, self.can["profile"])
            choices += [*self._disengaging(), *self._abilities(), *self._challenges()]
        if not any(board.figures[key]["acted"] for key in keys):
            choices.append(Choice("Turn on the spot", self._turn, "turn"))
            choices.append(Choice("A standing order, for every turn", self._stand, "standing"))
        if not choices:
            raise Refusal(self.can["action"]["why"] or "there is nothing that it can do")
        self.terminal.menu(Text.assemble("Orders for ", board.listed(keys)), choices)

    def _stand(self) -> None:
        squad = self.squad
        choices = [Choice("Hold", partial(squad.stand, "hold"), "hold")]
        if any(self.board.figures[key]["missile"] for key in squad.keys):
            choices.append(Choice("Shoot the nearest", partial(squad.stand, "shoot"), "watch"))
        choices.append(Choice("None", partial(squad.stand, None), "free"))
        self.terminal.menu("Every turn, or type a place to go to:", choices, self._typed_goal)

    def _typed_goal(self, words: str) -> bool:
        self.squad.keep_going(self.squad.place(words))
        return True

    def _sub(self, label: str | Text, word: str, choices: list[Choice]) -> list[Choice]:
        # Modifiers are spelt out only where they differ from those of the target above.
        above = ["", *(each.detail for each in choices)]
        choices = [
            it._replace(detail="") if it.detail == above[at] else it
            for at, it in enumerate(choices)
        ]
        ask = partial(
            self.terminal.menu,
            "At whom? You can also type any enemy's letter.",
            choices,
            partial(self._typed_target, word),
        )
        return [Choice(label, ask, word)] if choices else []

    def _typed_target(self, verb: str, word: str) -> bool:
        self.squad.strike(verb, self.board.require(word, self.board.foes, "an enemy"))
        return True

    def _aimed(self, target: str, odds: Text, do: Callable[[], object], detail: str) -> Choice:
        label = self.board.named(target) + text(": ") + odds
        return Choice(label, do, self.board.labels[target], detail)

    def _strikes(self) -> list[Choice]:
        found = []
        for order in ("attack", "shoot") if self.is_alone else ():
            odds = [it["odds"] for it in self.can["targets"].values() if not it[order]["why"]]
            odds.sort(key=lambda it: (-it["kill"], -it["mean"]))
            choices = [
                self._aimed(
                    it["target"],
                    chances(it),
                    partial(
                        self.seat_menu.order, {order: {"figure": self.key, "target": it["target"]}}
                    ),
                    modifiers(it),
                )
                for it in odds[:_MOST_TARGETS]
            ]
            best = percent(max((it["hit"] for it in odds), default=0))
            found += self._sub(f"{order.capitalize()} (at best {best} to hit)", order, choices)
        return found

    def _volleys(self) -> list[Choice]:
        targets, choices = self.squad.archers(), []
        marks = self.board.nearest([key for key, it in targets.items() if it["volley"]], [self.key])
        for key in marks[:_MOST_TARGETS]:
            bows, odds = targets[key]["volley"], targets[key]["odds"]
            order = partial(self.squad.strike, "volley", key)
            told = text(f"{len(bows)} shots, about ") + chances(odds)
            choices.append(self._aimed(key, told, order, modifiers(odds)))
        return self._sub("Volley: the archers shoot together, and a hit slows", "volley", choices)

    def _charges(self) -> list[Choice]:
        board, squad = self.board, self.squad
        choices: list[Choice] = []
        if self.can["action"]["why"]:
            return []
        for target in board.nearest(self.can["targets"], squad.keys)[:_MOST_TARGETS]:
            order = squad.charging(target)
            forecast = self.seat_menu.preview(order)
            paths = [it for it in forecast["paths"].values() if it["odds"] and it["chance"]]
            at_target = [it for it in paths if it["odds"]["target"] == target]
            if not at_target:
                if forecast["paths"] and not (paths or choices):
                    break  # The nearest is out of reach.
                continue
            best = max(at_target, key=lambda it: it["chance"])
            many = f" (up to {len(paths)} figures)" * (not self.is_alone)
            told = text(f"{percent(best['chance'])} to reach{many}, then ") + chances(best["odds"])
            told += _warning(forecast)
            choices.append(
                self._aimed(target, told, partial(squad.go, order), modifiers(best["odds"]))
            )
        return self._sub("Charge: walk up to an enemy and attack", "charge", choices)

    def _moves(self) -> list[Choice]:
        squad, choices = self.squad, []
        paces = {
            pace: it
            for pace, it in self.can["paces"].items()
            if not self.seat_menu.preview({"move": squad.who | {"pace": pace}})["why"]
        }
        for pace, it in paces.items():
            where = partial(self._where, pace)
            choices.append(Choice(_PACES[pace].format(reach(it)), where, pace))
        if paces and not squad.has_rolled:
            rolls = [
                Choice(f"To {pace}: {it['dice']}", partial(squad.roll, pace), pace)
                for pace, it in paces.items()
            ]
            ask = partial(self.terminal.menu, "Roll for which pace?", rolls)
            choices.append(Choice("Roll first, and then choose the way", ask, "roll"))
        return choices

    def _goals(self) -> list[tuple[Text, Point, str]]:
        board, scene = self.board, self.board.scene
        goals = [
            (board.named(key), board.figures[key]["at"], board.labels[key])
            for key in board.nearest(self.can["targets"], self.squad.keys)[:_MOST_GOALS]
        ]
        if prize := scene["prize_ground"]:
            goals.append((text("the prize ground"), prize["at"], "prize"))
        for key, lair in scene["lairs"].items():
            goals.append((text(f"the {lair['name']}'s lair"), lair["at"], key))
            if lair["dropped_at"]:
                goals.append((text("the dropped hoard"), lair["dropped_at"], "hoard"))
        return goals + [(text(it["name"]), it["at"], it["id"]) for it in scene["dropped"]]

    def _where(self, pace: str) -> None:
        squad = self.squad

        def typed(words: str) -> bool:
            squad.move(squad.place(words, pace), pace)
            return True

        def compass() -> None:
            self._compass(lambda angle: squad.move(squad.toward(angle, pace=pace), pace))

        choices = []
        for name, at, word in self._goals():
            order = squad.moving(at, pace)
            away = f", {dist(at, self.board.centre(squad.keys)):.0f} away"
            label = Text.assemble("Towards ", name, away, _warning(self.seat_menu.preview(order)))
            choices.append(Choice(label, partial(squad.go, order), word))
        choices += [
            Choice("In a compass direction", compass, "compass"),
            Choice("To a spot on the map", lambda: typed(self.terminal.ask("Where, as x,y? >"))),
        ]
        self.terminal.menu("Where? You can also type 30,12 or north 5 or a letter.", choices, typed)

    def _compass(self, do: Callable[[int], object], *first: Choice) -> None:
        choices = [Choice(it.capitalize(), partial(do, angle), it) for it, angle in COMPASS.items()]
        self.terminal.menu("Which way? North is up.", [*first, *choices])

    def _turn(self) -> None:
        board, squad = self.board, self.squad
        foes = [
            Choice(text("To ") + board.named(key), partial(squad.face, board.figures[key]["at"]))
            for key in board.nearest(board.foes, squad.keys)[:2]
        ]
        self._compass(squad.turn, *foes)

    def _disengaging(self) -> list[Choice]:
        leaving = self.can["disengage"]
        if leaving["why"]:
            return []
        risks = ", ".join(
            f"{percent(chance)} that {self.board.labels[key]} catches it"
            for key, chance in leaving["caught"].items()
        )
        order = {"disengage": {"figure": self.key}}
        return [self.seat_menu.choice(f"Disengage: {risks}", order, "disengage")]

    def _challenges(self) -> list[Choice]:
        return [
            Choice(
                text("Challenge ") + self.board.named(it["target"]),
                partial(self.squad.challenge, it["target"]),
                "challenge",
                duel_chances(it["odds"]),
            )
            for it in self.can["challenges"]
            if not it["why"]
        ]

    def _abilities(self) -> list[Choice]:
        choices = []
        for it in self.can["abilities"]:
            if not it["why"] and (it["targets"] or it["target"] in ("self", "point")):
                label = f"{'Cast' if it['spell'] else 'Use'} {it['name']}{', free' * it['free']}"
                choices.append(Choice(label, partial(self._use, it), it["id"], it["text"]))
        return choices

    def _use(self, ability: Json) -> None:
        board, use = self.board, {"figure": self.key, "ability": ability["id"]}

        def aim(fields: Json) -> None:
            self.seat_menu.order({"use": use | fields})

        def typed(words: str) -> bool:
            aim({"at": list(self.squad.place(words))})
            return True

        if ability["target"] == "self":
            aim({})
        elif ability["target"] == "point":
            choices = [
                Choice(
                    Text.assemble(board.label(key), ", covering ", board.listed(covered)),
                    partial(aim, {"at": board.figures[key]["at"]}),
                )
                for key, covered in self._centres(ability).items()
            ]
            self.terminal.menu(
                "Centred on whom? You can also type a letter, or x,y.", choices, typed
            )
        else:
            choices = [
                Choice(board.named(key), partial(aim, {"target": key}), board.labels[key])
                for key in ability["targets"]
            ]
            self.terminal.menu(f"{ability['name']} on whom?", choices)

    def _centres(self, ability: Json) -> dict[str, list[str]]:
        """The figures to centre a spell on so as to cover the most friends, or the most foes."""
        board, figures = self.board, self.board.figures

        def is_within(key: str, steps: float, of: str) -> bool:
            radius: float = figures[key]["radius"]
            return dist(figures[key]["at"], figures[of]["at"]) <= steps + radius

        covering = {
            centre: [key for key in board.standing if is_within(key, ability["radius"], centre)]
            for centre in board.standing
            if is_within(self.key, ability["reach"], centre)
        }

        def best(wanted: list[str]) -> list[str]:
            keys = [key for key in covering if key in wanted]
            return sorted(keys, key=lambda key: -sum(it in wanted for it in covering[key]))

        keys = best(board.mine)[:_MOST_GOALS] + best(board.foes)[:_MOST_GOALS]
        return {key: covering[key] for key in keys}


def _warning(forecast: Json) -> Text:
    return text("".join(f"; {each}!" for each in wakings(forecast)), "bold magenta")
