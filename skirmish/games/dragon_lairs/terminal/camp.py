"""Between battles: the auction, and the camp's menus."""

from functools import partial

from skirmish import play
from skirmish.games.dragon_lairs.terminal import campaign_standing, figure_text, marches, shop_text
from skirmish.games.dragon_lairs.terminal.outfitting import Outfitting
from skirmish.kernel import Json, Question, Refusal
from skirmish.terminal.prompts import Choice
from skirmish.terminal.screen import text
from skirmish.terminal.seat_menu import SeatMenu
from skirmish.text.words import whole_number

_HELP = """\
Before each battle you are paid, may bid at auction, and then shop in secret. Coins that you do \
not spend are kept. Until you march, you can put any purchase back.
Type a choice's number, or an order such as: buy ITEM [for FIGURE], recruit UNIT, \
bid 60, pass, ready, undo.
Type hint to hear what the computer would do, and why.
At any prompt: back, help, quit. Every order is saved as you give it."""

_Wares = list[tuple[str, Json]]
"""Things to trade, each with its key in an offer's goods."""


def ask(seat_menu: SeatMenu, question: Question) -> None:
    seat_menu.terminal.help = text(_HELP)
    report = play.campaign_report(seat_menu.game, seat_menu.seat)
    if question.kind == "auction" and question.detail:
        _bid(seat_menu, question, question.detail, report["auction"])
    elif question.kind == "march":
        marches.ask_march(seat_menu, question, report)
    else:
        _Camp(seat_menu, report).ask()


def _bid(seat_menu: SeatMenu, question: Question, terms: Json, lot: Json) -> None:
    def bid(line: str) -> bool:
        coins = whole_number(line.lower().removeprefix("bid").strip())
        if coins is not None:
            seat_menu.order({"bid": coins})
        return coins is not None

    def name_a_bid() -> None:
        if not bid(
            seat_menu.terminal.ask(f"How many coins, {terms['least']} to {terms['most']}? >")
        ):
            raise Refusal("a bid is a whole number of coins")

    if seat_menu.is_new:
        seat_menu.terminal.say(f"\n{lot['name']}: {' '.join(lot['words'])}")
        seat_menu.terminal.say("Only the highest bidder pays. The shop opens afterwards.", "dim")
    choices = [
        seat_menu.choice(f"Bid {terms['least']}", {"bid": terms["least"]}),
        Choice("Bid more", name_a_bid, "bid"),
        seat_menu.choice("Pass, and keep your coins for the shop", {"pass": True}, "pass"),
    ]
    who = f"{seat_menu.seat}: " * (len(seat_menu.game.people) > 1)
    seat_menu.terminal.menu(who + question.text, choices, bid, back=False)


class _Camp:
    def __init__(self, seat_menu: SeatMenu, report: Json) -> None:
        self.seat_menu, self.report, self.terminal = seat_menu, report, seat_menu.terminal
        self.camp = play.shop_offers(seat_menu.game, seat_menu.seat)
        self.items = {each["id"]: each for each in self.camp["items"]}
        self.others = [each for each in report["warbands"] if each["id"] != seat_menu.seat]

    def ask(self) -> None:
        seat_menu, camp, ahead = self.seat_menu, self.camp, self.report["next"]
        single = self.report["single"]
        if ahead:
            battle = "the battle" if single else f"battle {ahead['number']}"
            self.terminal.heading(f"Camp before {battle}: {ahead['name']}")
        else:
            self.terminal.heading(f"Camp in season {self.report['season']}")
        builds = marches.buildings(seat_menu, self.report, camp)
        returns, sales = self._returns(), self._sales()
        partners = [it for it in self.others if any(self._wares(it))]
        choices = [
            Choice("Shop for gear", self._shop, "shop"),
            Choice("Recruit", self._recruit, "recruit"),
            Choice("Your figures", self._roster, "roster"),
            Choice("The ledger" if single else "The campaign so far", self._story, "standing"),
            seat_menu.choice(
                "March to battle" if ahead else "Strike camp", {"ready": True}, "ready"
            ),
            Choice("Let the computer shop, and march", partial(seat_menu.lend, "camp"), "auto"),
        ]
        # Those that come and go stand last, so that the others keep their numbers.
        passing = [
            (camp["bearers"], Choice("Choose who bears an artifact", self._bearers, "bearers")),
            (partners, Choice("Offer a trade", partial(self._trade, partners), "trade")),
            (builds, Choice("Fortify a holding", self._sub("Build what?", builds), "fortify")),
            (sales, Choice("Sell an artifact", self._sub("Sell what?", sales), "sell")),
            (returns, Choice("Put something back", self._sub("Put back what?", returns), "return")),
        ]
        choices += Outfitting(seat_menu, camp).choices()
        choices += [choice for things, choice in passing if things]
        self.terminal.menu(shop_text.purse(camp), choices, self._typed, back=False)

    def _sub(self, title: str, choices: list[Choice]) -> "partial[None]":
        return partial(self.terminal.menu, title, choices)

    def _typed(self, line: str) -> bool:
        verb, _, thing = line.lower().partition(" ")
        orders = {"buy": "buy", "recruit": "recruit", "return": "take_back", "sell": "sell"}
        if verb == "undo":
            self.seat_menu.undo()
        elif verb == "buy" and " for " in thing:
            item, to = ("-".join(it.split()) for it in thing.rsplit(" for ", 1))
            self.seat_menu.order({"buy": {"item": item, "for": to}})
        elif verb in orders and thing:
            self.seat_menu.order({orders[verb]: "-".join(thing.split())})
        else:
            return False
        return True

    def _stall(self, title: str, order: str, offers: list[Json]) -> None:
        choices = [
            Choice(
                text(it["name"], "dim" if it["locked"] else "bold")
                + text(f", {it['price']} coins" * (it["price"] is not None), "yellow"),
                partial(self.seat_menu.order, {order: it["id"]}),
                it["id"],
                shop_text.effects(it),
            )
            for it in offers
        ]
        self.terminal.menu(f"{title} You have {self.camp['coins_left']} coins.", choices)

    def _shop(self) -> None:
        for item in self.items.values():
            if item["price"] is None and not item["owned"]:
                self.terminal.say(f"Not here: {item['locked']}.", "dim")
        priced = [each for each in self.items.values() if each["price"] is not None]
        self._stall("Buy what?", "buy", priced)

    def _recruit(self) -> None:
        self._stall("Recruit whom?", "recruit", self.camp["recruits"])

    def _returns(self) -> list[Choice]:
        things = [it for it in (*self.camp["items"], *self.camp["roster"]) if it["in_basket"]]
        names = {it["id"]: it["name"] for it in (*things, *self.camp["hired"])}
        for warband in self.report["warbands"]:
            for figure in warband["figures"]:
                if figure["id"] in self.camp["dismissed"]:
                    names[figure["id"]] = f"Keep {figure['name']} after all"
        return [self.seat_menu.choice(name, {"take_back": key}, key) for key, name in names.items()]

    def _sales(self) -> list[Choice]:
        return [
            self.seat_menu.choice(f"{it['name']}, for {it['sells_for']} coins", {"sell": key}, key)
            for key, it in self.items.items()
            if it["sells_for"] is not None
        ]

    def _figure(self, key: str) -> str:
        it = next(each for each in self.camp["roster"] if each["id"] == key)
        return f"{it['name']}, {it['unit_name']}, health {it['health']}"

    def _bearers(self) -> None:
        choices = []
        for borne in self.camp["bearers"]:
            item = borne["item"]
            able = {self._figure(key): key for key in borne["choices"]} | {"Leave it in camp": None}
            bearers = [
                self.seat_menu.choice(label, {"equip": {"item": item, "figure": key}})
                for label, key in able.items()
            ]
            now = self._figure(borne["figure"]) if borne["figure"] else "stays in camp"
            ask = self._sub(f"Who will bear {borne['name']}?", bearers)
            words = " ".join(self.items[item]["words"])
            choices.append(Choice(f"{borne['name']}: {now}", ask, item, words))
        self.terminal.menu("Which artifact?", choices)

    def _roster(self) -> None:
        def rename(key: str) -> None:
            self.seat_menu.order(
                {"rename": {"figure": key, "name": self.terminal.ask("New name >")}}
            )

        self.terminal.show(shop_text.roster(self.camp, self.report))
        if owned := [each["name"] for each in self.items.values() if each["owned"]]:
            self.terminal.say(f"The warband owns: {', '.join(owned)}.")
        figures = {each["id"]: self._figure(each["id"]) for each in self.camp["roster"]}
        renames = [Choice(label, partial(rename, key)) for key, label in figures.items()]
        pages = [Choice(label, partial(self._page, key), key) for key, label in figures.items()]
        dismissals = [
            self.seat_menu.choice(label, {"dismiss": key}) for key, label in figures.items()
        ]
        choices = [
            Choice("Rename a figure", self._sub("Rename whom?", renames), "rename"),
            Choice("Dismiss a figure", self._sub("Dismiss whom?", dismissals), "dismiss"),
            Choice("A figure's page", self._sub("Whose page?", pages), "page"),
        ]
        if rests := self._rests():
            choices.append(
                Choice("Rest a figure, or call it back", self._sub("Whom?", rests), "rest")
            )
        self.terminal.menu("", choices)

    def _page(self, figure: str) -> None:
        page = figure_text.page_of(self.seat_menu.game, self.seat_menu.seat, figure)
        figure_text.show_page(self.terminal, page)

    def _rests(self) -> list[Choice]:
        return [
            self.seat_menu.choice(
                f"{'Call back' if it['condition'] == 'resting' else 'Rest'} {it['name']}",
                {"rest": {"figure": it["id"], "rests": it["condition"] != "resting"}},
                it["id"],
            )
            for it in self.camp["roster"]
            if it["can_rest"]
        ]

    def _story(self) -> None:
        campaign_standing.show_ledger(self.terminal, self.seat_menu.game)
        if not self.report["single"]:
            campaign_standing.show_campaign(self.terminal, self.seat_menu.game)
        self.terminal.say(self.report["next"]["story"], "italic")

    def _wares(self, partner: Json) -> tuple[_Wares, _Wares]:
        """What each side could give the other."""
        (own,) = (it for it in self.report["warbands"] if it["id"] == self.seat_menu.seat)

        def of(giver: Json, getter: Json) -> _Wares:
            worn = (it for figure in giver["figures"] for it in figure["kit"])
            items = [self.items[it] for it in giver["items"] if it in self.items]
            return [
                *(("items", it) for it in items if it["tradable"]),
                *(("captives", it) for it in getter["captives"] if it["captor"] == giver["id"]),
                *(("pieces", it) for it in (*giver["stash"], *worn) if not it["lent"]),
            ]

        return of(own, partner), of(partner, own)

    def _trade(self, partners: list[Json]) -> None:
        choices = [
            Choice(f"{it['name']}, with {it['coins']} coins", partial(self._offer, it), it["id"])
            for it in partners
        ]
        self.terminal.menu("Trade with whom?", choices)

    def _offer(self, partner: Json) -> None:
        mine, theirs = self._wares(partner)
        give, take = self._goods("You give", mine), self._goods("You get", theirs)
        self.seat_menu.order({"trade": {"to": partner["id"], "give": give, "take": take}})

    def _goods(self, side: str, wares: _Wares) -> Json:
        chosen: Json = {}
        choices = [
            Choice(it["name"], partial(chosen.update, {kind: [it["id"]]}), it["id"])
            for kind, it in wares
        ]
        if choices:
            choices.append(Choice("Only coins", lambda: None, "none"))
            self.terminal.menu(f"{side} what?", choices)
        coins = whole_number(
            self.terminal.read(f"{side} how many coins? (Enter for none) >") or "0"
        )
        if coins is None:
            raise Refusal("coins are a whole number")
        return {"coins": coins, **chosen}
