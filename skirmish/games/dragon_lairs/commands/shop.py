"""`shop`: the camp without prompts."""

from collections.abc import Sequence
from typing import Annotated, Any

import typer

from skirmish.cli.commands.arguments import AsJson, Name, pairs

_Many = list[str] | None
_NOBODY = ("camp", "stash")


def _option(metavar: str, help: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help)


def shop(
    name: Name,
    warband: Annotated[str | None, _option("ID", "Whose camp, if several people play.")] = None,
    bid: Annotated[int | None, _option("COINS", "Bid in the auction.")] = None,
    passes: Annotated[bool, typer.Option("--pass", help="Leave the auction.")] = False,
    buy: Annotated[_Many, _option("ITEM", "Buy gear, or kit --for a figure.")] = None,
    recruit: Annotated[_Many, _option("UNIT", "Put a recruit in the basket.")] = None,
    returns: Annotated[_Many, _option("ID", "Take a purchase or recruit back.", "--return")] = None,
    equip: Annotated[
        _Many, _option("ITEM=FIGURE", "Who has an artifact or a piece, or `stash`.")
    ] = None,
    sell: Annotated[
        _Many, _option("PIECE", "Sell kit, or an artifact that you cannot use.")
    ] = None,
    dismiss: Annotated[_Many, _option("FIGURE", "Send a figure away.")] = None,
    rename: Annotated[_Many, _option("FIGURE=NAME", "Rename a figure.")] = None,
    trade: Annotated[str | None, _option("WARBAND", "Offer it --give for --take.")] = None,
    give: Annotated[_Many, _option("ITEM_OR_COINS", "Your side of the trade.")] = None,
    take: Annotated[_Many, _option("ITEM_OR_COINS", "Their side of the trade.")] = None,
    accept: Annotated[bool, typer.Option("--accept", help="Accept a trade.")] = False,
    decline: Annotated[bool, typer.Option("--decline", help="Decline a trade.")] = False,
    ready: Annotated[bool, typer.Option("--ready", help="Pay, and break camp.")] = False,
    as_json: AsJson = False,
    choose: Annotated[str | None, _option("TEXT", "Answer a choice in camp, or an event.")] = None,
    fortify: Annotated[_Many, _option("SITE=garrison|wall", "Build at a holding.")] = None,
    march: Annotated[str | None, _option("SITE", "On a map: where to go, after --ready.")] = None,
    wearers: Annotated[
        _Many, _option("FIGURE_OR_UNIT", "Who gets the kit: one for all, or one a --buy.", "--for")
    ] = None,
    aid: Annotated[bool, typer.Option("--aid", help="Pay for each --buy with aid.")] = False,
    skill: Annotated[_Many, _option("FIGURE=SKILL", "Pick one of the skills on offer.")] = None,
    promote: Annotated[_Many, _option("FIGURE=UNIT", "Promote a figure.")] = None,
    treat: Annotated[_Many, _option("FIGURE[=INJURY]", "Pay the surgeon.")] = None,
    rest: Annotated[_Many, _option("FIGURE", "Let a figure sit this battle out.")] = None,
    fight: Annotated[_Many, _option("FIGURE", "Call a rested figure back.")] = None,
    ransom: Annotated[_Many, _option("FIGURE", "Buy a captive back.")] = None,
    hire: Annotated[_Many, _option("UNIT", "Hire a sword with aid.")] = None,
    tries: Annotated[
        str | None, _option("ITEM_OR_PIECE", "See what it would do --for a figure.", "--try")
    ] = None,
) -> None:
    """List, bid, buy, recruit, equip, train and trade, without prompts."""
    if (bid is not None) + passes + accept + decline > 1:
        raise typer.BadParameter("give only one of --bid, --pass, --accept and --decline")
    if (trade is None) == bool(give or take):
        raise typer.BadParameter("a trade is --trade WARBAND with --give, --take or both")
    if tries and (buy or len(wearers or []) != 1):
        raise typer.BadParameter("--try goes with one --for, and without --buy")
    first: list[dict[str, Any]] = [{"bid": bid}] if bid is not None else [{"pass": True}] * passes
    first += [{"answer": "accept"}] * accept + [{"answer": "decline"}] * decline
    first += [{"answer": choose}] if choose else []
    purchases = _purchases(buy or [], [] if tries else wearers or [], aid)
    given: list[tuple[str, Sequence[object] | None]] = [
        ("take_back", returns),
        ("sell", sell),
        ("dismiss", dismiss),
        ("ransom", ransom),
        ("rest", [{"figure": it, "rests": False} for it in fight or []]),
        ("rest", [{"figure": it} for it in rest or []]),
        ("treat", [_treatment(it) for it in treat or []]),
        ("skill", _paired(skill, "--skill", "skill")),
        ("promote", _paired(promote, "--promote", "unit")),
        ("buy", [it for it in purchases if isinstance(it, str)]),
        ("recruit", recruit),
        ("hire", hire),
        ("buy", [it for it in purchases if not isinstance(it, str)]),  # Recruits get theirs too.
        (
            "fortify",
            [{"site": site, "build": it} for site, it in pairs(fortify, "--fortify", "SITE=wall")],
        ),
        ("rename", _paired(rename, "--rename", "name")),
    ]
    basket: list[dict[str, Any]] = [{order: it} for order, each in given for it in each or []]
    for item, figure in pairs(equip, "--equip", "ITEM=FIGURE"):
        basket.append({"equip": {"item": item, "figure": None if figure in _NOBODY else figure}})
    basket += [{"ready": True}] * ready
    if tries and (first or trade or basket or march):
        raise typer.BadParameter("--try changes nothing; give orders in another command")

    from skirmish import play
    from skirmish.games.dragon_lairs.terminal import shopping

    with play.open_game(name) as game:
        if tries and wearers:
            shopping.try_on(game, warband, tries, wearers[0], as_json=as_json)
            return
        offer = [shopping.trade(game, trade, give or [], take or [])] if trade else []
        batches = [
            each for each in (first, offer, basket, [{"march": march}] * bool(march)) if each
        ]
        shopping.visit(game, warband, batches, as_json=as_json)


def _purchases(items: list[str], wearers: list[str], aid: bool) -> list[str | dict[str, Any]]:
    if not (wearers or aid):
        return [*items]
    if not items or len(wearers) not in (0, 1, len(items)):
        raise typer.BadParameter("--for and --aid go with --buy: one --for in all, or one for each")
    each = wearers if len(wearers) > 1 else (wearers or ["stash"]) * len(items)
    return [
        {"item": item, "for": None if to in _NOBODY else to, "aid": aid}
        for item, to in zip(items, each, strict=True)
    ]


def _paired(given: _Many, flag: str, key: str) -> list[dict[str, str]]:
    return [
        {"figure": figure, key: it} for figure, it in pairs(given, flag, f"FIGURE={key.upper()}")
    ]


def _treatment(given: str) -> dict[str, str | None]:
    figure, _, injury = given.partition("=")
    return {"figure": figure.strip(), "injury": injury.strip() or None}
