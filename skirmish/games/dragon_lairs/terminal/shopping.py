"""One visit to the shop, without prompts.

Orders come in batches: an answer to an auction or an offer, then a trade, then the basket. Each
batch is taken wholly or not at all, and the computer answers between them.
"""

from skirmish import play
from skirmish.games.dragon_lairs.terminal import campaign_standing, figure_text, kit_text, shop_text
from skirmish.kernel import Json, Refusal, Reply, unknown
from skirmish.terminal.screen import Screen, command, print_json
from skirmish.text.words import whole_number


def let_computers_camp(game: play.Session) -> None:
    """Let computers take the turns that a person is waiting for, short of a battle."""
    while game.people and game.battle(None) is None and game.play_computers(orders=1) == "limit":
        pass


def trade(game: play.Session, to: str, give: list[str], take: list[str]) -> Reply:
    """An offer of things as typed: coins, and the ids of artifacts, pieces and captives."""
    campaign_standing.require_campaign(game)
    report = play.campaign_report(game, None)
    captives = [it["id"] for each in report["warbands"] for it in each["captives"]]
    owners = tuple(f"{it['id']}-" for it in report["warbands"])

    def goods(things: list[str]) -> Json:
        ids = [it for it in things if whole_number(it) is None and it not in captives]
        pieces = [it for it in ids if it.startswith(owners) and it not in report["item_names"]]
        return {
            "coins": sum(whole_number(it) or 0 for it in things),
            "items": [it for it in ids if it not in pieces],
            "pieces": pieces,
            "captives": [it for it in things if it in captives],
        }

    return {"trade": {"to": to, "give": goods(give), "take": goods(take)}}


def try_on(game: play.Session, named: str | None, thing: str, on: str, *, as_json: bool) -> None:
    """H7."""
    seat = _shopper(game, named, gives_orders=False)
    let_computers_camp(game)
    owned = {it["id"]: it["item"] for it in play.shop_offers(game, seat)["pieces"]}
    trial = {"item": owned.get(thing, thing), "piece": thing if thing in owned else None}
    fitting = game.preview(seat, {"fitting": trial | {"target": on}})
    if as_json:
        print_json(fitting)
    else:
        figure_text.show_fitting(Screen(), fitting)


def _shopper(game: play.Session, named: str | None, *, gives_orders: bool) -> str:
    campaign_standing.require_campaign(game)
    seats = list(game.header.players)
    seat = campaign_standing.chosen_warband(named, game.people or seats[:1])
    if seat not in seats:
        raise unknown("warband", seat, seats)
    if seat not in game.people and (game.people or gives_orders):
        raise Refusal(f"the computer plays {seat}, and does its own shopping")
    return seat


def visit(
    game: play.Session, named: str | None, batches: list[list[Reply]], *, as_json: bool
) -> None:
    seat = _shopper(game, named, gives_orders=bool(batches))
    screen, since = Screen(aside=as_json), game.sequence
    try:
        let_computers_camp(game)
        for done, batch in enumerate(batches):
            _give(game, seat, batch, after_others=bool(done))
            let_computers_camp(game)
    finally:
        news = [each["text"] for each in game.events(seat, since) if each["text"]]
        for line in news:
            screen.say(line)
    camp, question = play.shop_offers(game, seat), game.question(seat)
    report = play.campaign_report(game, seat)
    auction = report["auction"]
    if as_json:
        asked = question and {"kind": question.kind, "text": question.text}
        print_json(camp | {"auction": auction, "question": asked, "news": news})
        return
    if not batches:
        _list(screen, camp, report)
    if not batches or camp["open"]:
        kit_text.show_decisions(screen, camp, brief=bool(batches))
    screen.say(shop_text.purse(camp), "bold")
    screen.line(_what_next(game, seat))


def _give(game: play.Session, seat: str, batch: list[Reply], *, after_others: bool) -> None:
    question = game.question(seat)
    if question is None or game.battle(seat) is not None:
        raise Refusal(f"the shop is shut. {_what_next(game, seat)}")
    try:
        game.answer_all(seat, batch)
    except play.Conflict:
        raise
    except Refusal as refusal:
        lines = [str(refusal)]
        if after_others:
            lines.append("The orders reported above stand; none of the others was taken.")
        elif len(batch) > 1:
            lines.append("None of these orders was taken.")
        if question.kind != "camp":
            lines.append(_what_next(game, seat))
        raise Refusal("\n".join(lines)) from None


def _list(screen: Screen, camp: Json, report: Json) -> None:
    for listing in (
        shop_text.goods("Item", camp["items"]),
        shop_text.goods("Recruit", camp["recruits"]),
        *kit_text.listings(camp),
        shop_text.roster(camp, report),
    ):
        screen.show(listing)
        screen.say("")


def _what_next(game: play.Session, seat: str) -> str:
    name, question = game.name or "", game.question(seat)
    shop = command("shop", name) + f" --warband {seat}" * (len(game.people) > 1)
    if game.is_over:
        return "The campaign is over."
    if game.battle(seat) is not None or not game.people:
        fighting = "A battle is on. " * (game.battle(seat) is not None)
        return f"{fighting}Go on with: {command('campaign play', name)}"
    if question is None:
        return f"Waiting for {' and '.join(game.waiting_for())}."
    if question.kind in ("event", "march") and question.detail:
        labels = question.detail.get("labels") or dict.fromkeys(question.detail["to"], "")
        answers = "".join(f"\n  {key}  {label}".rstrip() for key, label in labels.items())
        flag = "--choose ID" if question.kind == "event" else "--march SITE"
        return f"{question.text}{answers}\nAnswer with: {shop} {flag}"
    if question.kind == "choice":
        answers = "".join(f"\n  {each}" for each in question.choices)
        return f'{question.text}{answers}\nAnswer with: {shop} --choose "TEXT"'
    if question.choices:
        return f"{question.text}\nAnswer with: {shop} --accept (or --decline)"
    if question.kind == "auction" and question.detail:
        return f"{question.text}\nAnswer with: {shop} --bid {question.detail['least']} (or --pass)"
    return f"Buy with --buy ITEM or --recruit UNIT, and finish with: {shop} --ready"
