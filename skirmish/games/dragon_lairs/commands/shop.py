"""`shop`: the camp without prompts."""

from typing import Annotated, Any

import typer

from skirmish.cli.commands.arguments import AsJson, Name, pairs
from skirmish.text.words import whole_number

_Many = list[str] | None


def _option(metavar: str, help: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help)


def shop(
    name: Name,
    warband: Annotated[str | None, _option("ID", "Whose camp, if several people play.")] = None,
    bid: Annotated[int | None, _option("COINS", "Bid in the auction.")] = None,
    passes: Annotated[bool, typer.Option("--pass", help="Leave the auction.")] = False,
    buy: Annotated[_Many, _option("ITEM", "Put an item in the basket.")] = None,
    recruit: Annotated[_Many, _option("UNIT", "Put a recruit in the basket.")] = None,
    returns: Annotated[_Many, _option("ID", "Take an item or recruit back.", "--return")] = None,
    equip: Annotated[_Many, _option("ITEM=FIGURE", "Choose a bearer, or `camp` for none.")] = None,
    sell: Annotated[_Many, _option("ITEM", "Sell an artifact that you cannot use.")] = None,
    dismiss: Annotated[_Many, _option("FIGURE", "Send a figure away.")] = None,
    rename: Annotated[_Many, _option("FIGURE=NAME", "Rename a figure.")] = None,
    trade: Annotated[str | None, _option("WARBAND", "Offer it --give for --take.")] = None,
    give: Annotated[_Many, _option("ITEM_OR_COINS", "Your side of the trade.")] = None,
    take: Annotated[_Many, _option("ITEM_OR_COINS", "Their side of the trade.")] = None,
    accept: Annotated[bool, typer.Option("--accept", help="Accept a trade.")] = False,
    decline: Annotated[bool, typer.Option("--decline", help="Decline a trade.")] = False,
    ready: Annotated[bool, typer.Option("--ready", help="Pay, and break camp.")] = False,
    as_json: AsJson = False,
    choose: Annotated[str | None, _option("TEXT", "Answer a choice in camp.")] = None,
) -> None:
    """List, bid, buy, recruit, equip and trade, without prompts."""
    if (bid is not None) + passes + accept + decline > 1:
        raise typer.BadParameter("give only one of --bid, --pass, --accept and --decline")
    if (trade is None) == bool(give or take):
        raise typer.BadParameter("a trade is --trade WARBAND with --give, --take or both")
    first: list[dict[str, Any]] = [{"bid": bid}] if bid is not None else [{"pass": True}] * passes
    first += [{"answer": "accept"}] * accept + [{"answer": "decline"}] * decline
    first += [{"answer": choose}] if choose else []
    offer = [{"trade": {"to": trade, "give": _goods(give), "take": _goods(take)}}] if trade else []
    basket: list[dict[str, Any]] = [
        {order: each}
        for order, given in (
            ("take_back", returns),
            ("sell", sell),
            ("dismiss", dismiss),
            ("buy", buy),
            ("recruit", recruit),
        )
        for each in given or []
    ]
    for figure, called in pairs(rename, "--rename", "FIGURE=NAME"):
        basket.append({"rename": {"figure": figure, "name": called}})
    for item, figure in pairs(equip, "--equip", "ITEM=FIGURE"):
        basket.append({"equip": {"item": item, "figure": None if figure == "camp" else figure}})
    basket += [{"ready": True}] * ready

    from skirmish import play
    from skirmish.games.dragon_lairs.terminal.shopping import visit

    with play.open_game(name) as game:
        visit(game, warband, [each for each in (first, offer, basket) if each], as_json=as_json)


def _goods(given: _Many) -> dict[str, Any]:
    return {
        "coins": sum(whole_number(each) or 0 for each in given or []),
        "items": [each for each in given or [] if whole_number(each) is None],
    }
