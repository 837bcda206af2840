"""The camp's menus for kit, hired swords and the decisions that wait."""

from functools import partial

from skirmish.games.dragon_lairs.terminal import figure_text, kit_text, shop_text
from skirmish.kernel import Json
from skirmish.terminal.prompts import Choice
from skirmish.terminal.seat_menu import SeatMenu


class Outfitting:
    def __init__(self, seat_menu: SeatMenu, camp: Json) -> None:
        self.seat_menu, self.terminal = seat_menu, seat_menu.terminal
        self.camp = camp

    def choices(self) -> list[Choice]:
        """Those of the camp's first menu that there is any call for."""
        camp = self.camp
        lendable = [it for it in camp["market"] if it["lendable"]]
        waiting = f"Decisions that wait ({len(camp['decisions'])})"
        passing = [
            (camp["market"], Choice("Buy kit", partial(self._market, camp["market"]), "market")),
            (camp["decisions"], Choice(waiting, self._decisions, "decide")),
            (camp["pieces"], Choice("Move or sell kit", self._pieces, "kit")),
            (
                camp["aid"],
                Choice(f"Spend {camp['aid']} of aid", partial(self._aid, lendable), "aid"),
            ),
        ]
        return [choice for things, choice in passing if things]

    def _decisions(self) -> None:
        def decide(decision: Json) -> None:
            choices = [
                Choice(
                    kit_text.priced(it),
                    partial(self.seat_menu.order, it["order"]) if it["order"] else lambda: None,
                    "",
                    kit_text.advice(it),
                )
                for it in decision["choices"]
            ]
            self.terminal.menu(kit_text.question(decision), choices)

        waiting = [
            Choice(kit_text.question(it), partial(decide, it)) for it in self.camp["decisions"]
        ]
        self.terminal.menu("Decide what?", waiting)

    def _stall(self, offers: list[Json], aid: bool) -> list[Choice]:
        return [
            Choice(
                f"{self.camp['kinds'][it['item']]['name']}, {it['price']} coins",
                partial(self._buy, it["item"], aid),
                it["item"],
                kit_text.effects(self.camp, it),
            )
            for it in offers
        ]

    def _market(self, offers: list[Json]) -> None:
        title = f"Buy what? You have {self.camp['coins_left']} coins."
        self.terminal.menu(title, self._stall(offers, aid=False))

    def _aid(self, lendable: list[Json]) -> None:
        swords = [
            Choice(
                f"{it['name']}, {it['price']} coins",
                partial(self.seat_menu.order, {"hire": it["id"]}),
                it["id"],
                shop_text.effects(it),
            )
            for it in self.camp["for_hire"]
        ]
        title = f"For this battle alone. You have {self.camp['aid']} of aid."
        self.terminal.menu(title, swords + self._stall(lendable, aid=True))

    def _wearers(self, item: str) -> list[Json]:
        return [it for it in self.camp["roster"] if it["unit"] in self.camp["kinds"][item]["fits"]]

    def _buy(self, item: str, aid: bool) -> None:
        def order(to: str | None) -> Json:
            return {"buy": {"item": item, "for": to, "aid": aid}}

        figures = self._wearers(item)
        units = [it["unit"] for it in figures]
        targets = {
            it["unit"]: f"Every {it['unit_name']}" for it in figures if units.count(it["unit"]) > 1
        }
        targets |= {it["id"]: f"{it['name']}, {it['unit_name']}" for it in figures}
        choices = [
            Choice(
                label,
                partial(self._try, {"item": item, "target": key, "aid": aid}, order(key)),
                key,
            )
            for key, label in targets.items()
        ]
        choices.append(self.seat_menu.choice("The stash", order(None), "stash"))
        self.terminal.menu(f"{self.camp['kinds'][item]['name']}, for whom?", choices)

    def _try(self, trial: Json, order: Json) -> None:
        """H7: the change is shown before anything is paid."""
        seat_menu = self.seat_menu
        fitting = seat_menu.game.preview(seat_menu.seat, {"fitting": trial})
        figure_text.show_fitting(self.terminal, fitting)
        self.terminal.menu("", [seat_menu.choice("Take it", order, "yes")])

    def _pieces(self) -> None:
        choices = [
            Choice(
                f"{shop_text.piece(it)}: {kit_text.place(self.camp, it)}",
                partial(self._piece, it),
                it["id"],
            )
            for it in self.camp["pieces"]
        ]
        self.terminal.menu("Which piece?", choices)

    def _piece(self, piece: Json) -> None:
        key, choice = piece["id"], self.seat_menu.choice
        choices = [
            Choice(
                f"Give it to {it['name']}, {it['unit_name']}",
                partial(
                    self._try,
                    {"item": piece["item"], "piece": key, "target": it["id"]},
                    {"equip": {"item": key, "figure": it["id"]}},
                ),
                it["id"],
            )
            for it in self._wearers(piece["item"])
            if it["id"] != piece["figure"]
        ]
        if piece["figure"]:
            choices.append(choice("Put it in the stash", {"equip": {"item": key}}, "stash"))
        if piece["just_bought"]:
            choices.append(choice("Put it back, for its price", {"take_back": key}, "return"))
        else:
            choices.append(choice(f"Sell it for {piece['sells_for']} coins", {"sell": key}, "sell"))
        self.terminal.menu(shop_text.piece(piece), choices)
